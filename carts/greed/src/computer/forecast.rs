//! What each of a person's cards may score, worked out from what everyone can see.

use kyotai::prelude::*;

use super::{Rival, Thought};
use crate::rules::{Card, Move, Open, SEATS, TURNS};

/// Over every table that the hidden cards allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub(crate) mean: i32,
}

impl Prospect {
    pub(crate) fn of(open: &Open, seat: usize, slot: usize) -> Self {
        let [a, b, c] = [1, 2, 3].map(|step| {
            let other = (seat + step) % SEATS;
            let hand = &open.hands[other];
            let possible =
                hand.slots().filter(|&it| open.shown[other].is_none_or(|shown| shown == it));
            let mut cards = [None; TURNS];
            cards.iter_mut().zip(possible).for_each(|(card, slot)| *card = Some(hand.cards[slot]));
            cards
        });
        let (own, scoring) = (open.hands[seat].cards[slot], open.scoring());
        let (mut sum, mut tables) = (0, 0);
        for &a in a.iter().flatten() {
            for &b in b.iter().flatten() {
                for &c in c.iter().flatten() {
                    sum += scoring.judge([own, a, b, c])[0].points;
                    tables += 1;
                }
            }
        }
        Self { mean: (2 * sum + tables).div_euclid(2 * tables.max(1)) }
    }
}

/// Showing a card tells the rivals much, so it must promise this many more points to be advised.
const WORTH_SHOWING: i32 = 5;

/// What showing a card would bring, if each rival after it gave its likeliest answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bait {
    /// The answer that helps the most, and whose it is.
    pub(crate) answer: Card,
    pub(crate) seat: usize,
    pub(crate) mean: i32,
}

/// A bait that is being worked out.
#[derive(Clone, Debug)]
struct Trial {
    slot: usize,
    /// With the card and the answers so far on view.
    table: Open,
    /// The rival who answers next.
    seat: usize,
    thought: Thought,
    /// So far, and what its answer added.
    found: Option<(Bait, i32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    pub(crate) prospects: [Option<Prospect>; TURNS],
    pub(crate) baits: [Option<Bait>; TURNS],
    trial: Option<Trial>,
}

impl Forecast {
    pub(crate) const BLANK: Self = Self { prospects: [None; _], baits: [None; _], trial: None };

    /// The bait of a card that is better shown than hidden.
    pub(crate) fn advice(&self, slot: usize) -> Option<Bait> {
        let hidden = self.prospects[slot]?.mean;
        self.baits[slot].filter(|bait| bait.mean >= hidden + WORTH_SHOWING)
    }

    /// Does a frame's work: the card under the cursor, the rest of the hand, and then its bait.
    /// `rival_after` gives the computer that follows a seat.
    pub(crate) fn step(
        &mut self,
        open: &Open,
        seat: usize,
        cursor: Option<usize>,
        rival_after: impl Fn(usize) -> Option<(usize, Rival)>,
    ) {
        let mut slots = cursor.into_iter().chain(open.hands[seat].slots());
        if let Some(slot) = slots.find(|&slot| self.prospects[slot].is_none()) {
            self.prospects[slot] = Some(Prospect::of(open, seat, slot));
            return;
        }
        let unknown = cursor.filter(|&slot| self.baits[slot].is_none());
        let Some((slot, (first, rival))) = unknown.zip(rival_after(seat)) else { return };
        self.trial.take_if(|trial| trial.slot != slot);
        let trial = self.trial.get_or_insert_with(|| {
            let mut table = open.clone();
            table.shown[seat] = Some(slot);
            Trial { slot, table, seat: first, thought: Thought::new(rival, first), found: None }
        });
        // The same dice for each card leave its whims out.
        let Some(Move { slot: answer, .. }) = trial.thought.step(&trial.table, &mut Rng::new(0))
        else {
            return;
        };
        trial.table.shown[trial.seat] = Some(answer);
        let hidden = self.prospects[slot].map_or(0, |prospect| prospect.mean);
        let mean = Prospect::of(&trial.table, seat, slot).mean;
        let added = mean - trial.found.map_or(hidden, |(bait, _)| bait.mean);
        let new = Bait { answer: open.hands[trial.seat].cards[answer], seat: trial.seat, mean };
        let (best, most) = trial.found.filter(|&(_, most)| most >= added).unwrap_or((new, added));
        trial.found = Some((Bait { mean, ..best }, most));
        match rival_after(trial.seat) {
            Some((next, rival)) => (trial.seat, trial.thought) = (next, Thought::new(rival, next)),
            None => self.baits[slot] = Some(Bait { mean, ..best }),
        }
    }
}
