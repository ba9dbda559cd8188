//! The computer players.
//!
//! Every card has to be played some time, so the question is not which scores most now, but which
//! gains most by being played now rather than later. Each card is tried against every table that
//! the others' hands allow: weighted by what is shown and by their habits for now, and evenly for
//! later.

mod forecast;
mod temperament;

use core::array;

use kyotai::prelude::*;

pub(crate) use forecast::Forecast;
#[cfg(test)]
pub(crate) use forecast::Prospect;
use temperament::Temperament;
pub(crate) use temperament::{Manner, Rival};

use crate::rules::{Card, Hand, Move, Open, SEATS, Scoring, TURNS};

/// The weight that takes a thing at face value.
const UNIT: i32 = 16;
/// No held card is ever ruled out by habit alone.
const LEAST_ODDS: i32 = 2;
/// Turns that pass before face cards start to feel like a burden.
const CALM_TURNS: usize = 5;

/// Far more than any temperament adds.
const CARELESS_WHIM: i32 = 400;

/// A choice in the making. It sees only what is [`Open`].
#[derive(Clone, Debug)]
pub(crate) struct Thought {
    rival: Rival,
    seat: usize,
    /// Cards weighed so far.
    weighed: usize,
    /// The worth and slot of the best of them.
    best: (i32, usize),
    is_careless: bool,
    is_open: bool,
}

impl Thought {
    pub(crate) const fn new(rival: Rival, seat: usize) -> Self {
        Self { rival, seat, weighed: 0, best: (i32::MIN, 0), is_careless: false, is_open: false }
    }

    pub(crate) fn in_manner(self, manner: Manner, dice: &mut Rng) -> Self {
        let is_careless = dice.chance(manner.careless, 100);
        Self { is_careless, is_open: dice.chance(manner.open, 100), ..self }
    }

    /// Weighs one more card, which takes at most 2,197 tables, or else gives the move.
    pub(crate) fn step(&mut self, open: &Open, dice: &mut Rng) -> Option<Move> {
        let (temperament, hand) = (self.rival.temperament(), &open.hands[self.seat]);
        let Some(slot) = hand.slots().nth(self.weighed) else {
            let (slot, percent) = (self.best.1, temperament.shows.1);
            let anyone_follows = open.order()[SEATS - 1] != self.seat;
            let tempted = self.rival.likes_to_show(open.scoring().rank(hand.cards[slot]));
            return Some(Move {
                slot,
                face_up: anyone_follows && (self.is_open || tempted && dice.chance(percent, 100)),
            });
        };
        let card = hand.cards[slot];
        let burden = if card.is_face() { open.turn.saturating_sub(CALM_TURNS) as i32 } else { 0 };
        let gain = match self.is_careless && open.shown[0].is_none() {
            true => dice.range(0..CARELESS_WHIM),
            false => Outlook::of(open, self.seat, temperament).gain_by_playing_now(card),
        };
        let worth = gain
            + temperament.appetite * card.number()
            + temperament.hurry * burden
            + dice.range(0..=temperament.whim);
        self.best = self.best.max((worth, slot));
        self.weighed += 1;
        None
    }
}

/// What an opponent may play.
struct Opponent {
    /// The cards still held come first.
    cards: [Card; TURNS],
    /// How likely each is in this turn, against the others.
    odds: [i32; TURNS],
    /// Weight of this opponent's points.
    envy: i32,
}

impl Opponent {
    fn of(open: &Open, seat: usize, insight: i32, envy: i32) -> Self {
        let (hand, lean) = (&open.hands[seat], lean(open, seat));
        let mut opponent = Self { cards: [Card::ACE; TURNS], odds: [0; TURNS], envy };
        for (index, slot) in hand.slots().enumerate() {
            let habit = lean * height(hand, slot) * insight / (UNIT * UNIT);
            opponent.cards[index] = hand.cards[slot];
            opponent.odds[index] = match open.shown[seat] {
                Some(shown) => UNIT * i32::from(slot == shown),
                None => (UNIT + habit).max(LEAST_ODDS),
            };
        }
        opponent
    }

    fn all_odds(&self) -> i32 {
        self.odds.iter().sum()
    }
}

/// Where a slot is among those held: from `-UNIT` for the lowest to `UNIT` for the highest.
fn height(hand: &Hand, slot: usize) -> i32 {
    let others = hand.slots().count() as i32 - 1;
    let below = hand.slots().filter(|&other| other < slot).count() as i32;
    (2 * below - others) * UNIT / others.max(1)
}

/// The [`height`] that a seat has been playing from, its latest cards counting most.
fn lean(open: &Open, seat: usize) -> i32 {
    let (mut hand, mut lean) = (Hand::FULL, 0);
    for slots in &open.history[..open.turn] {
        let slot = usize::from(slots[seat]);
        lean = (2 * lean + height(&hand, slot)) / 3;
        hand.spend(slot);
    }
    lean
}

/// The table as one player sees it.
struct Outlook {
    opponents: [Opponent; SEATS - 1],
    /// Cards in each hand.
    held: usize,
    scoring: Scoring,
    temperament: &'static Temperament,
}

impl Outlook {
    fn of(open: &Open, seat: usize, temperament: &'static Temperament) -> Self {
        let seats: [usize; SEATS - 1] = array::from_fn(|step| (seat + 1 + step) % SEATS);
        let opponents = seats.map(|other| {
            let leads = seats.iter().all(|&third| open.totals[third] <= open.totals[other]);
            let envy = temperament.envy + temperament.spite * i32::from(leads);
            Opponent::of(open, other, temperament.insight, envy)
        });
        Self { opponents, held: TURNS - open.turn, scoring: open.scoring(), temperament }
    }

    #[inline]
    fn worth(&self, table: [Card; SEATS]) -> i32 {
        let [own, first, second, third] = self.scoring.judge(table).map(|verdict| verdict.points);
        let [a, b, c] = &self.opponents;
        own * if own < 0 { self.temperament.caution } else { UNIT }
            - first * a.envy
            - second * b.envy
            - third * c.envy
    }

    fn gain_by_playing_now(&self, card: Card) -> i32 {
        let [a, b, c] = &self.opponents;
        let (held, count) = (self.held.min(TURNS), self.held as i32);
        // For each card of each opponent, the worth of all the tables that hold it.
        let mut given = [[0; TURNS]; SEATS - 1];
        let mut now = 0;
        for i in 0..held {
            let mut likely = 0;
            for j in 0..held {
                let (mut evenly, mut by_odds) = (0, 0);
                for (k, given_third) in given[2][..held].iter_mut().enumerate() {
                    let worth = self.worth([card, a.cards[i], b.cards[j], c.cards[k]]);
                    *given_third += worth;
                    evenly += worth;
                    by_odds += worth * c.odds[k];
                }
                given[0][i] += evenly;
                given[1][j] += evenly;
                likely += by_odds * b.odds[j];
            }
            now += likely / (b.all_odds() * c.all_odds()) * a.odds[i];
        }
        let later = given[0].iter().sum::<i32>() / count.pow(3);
        // A card that some shown card would suit is worth keeping while turns remain.
        let upside: i32 = given
            .iter()
            .flat_map(|sums| &sums[..held])
            .map(|sum| (sum / count.pow(2) - later).max(0))
            .sum();
        let keeping = upside * (count - 1) / count * self.temperament.patience / (UNIT * UNIT);
        now / a.all_odds() - later - keeping
    }
}
