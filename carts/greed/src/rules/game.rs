//! A game from the deal to the last turn.

use core::array;

use kyotai::prelude::*;

use super::{Card, Hand, SEATS, Scoring, TURNS, Verdict};

/// Cards that each player passes on in the exchange.
pub(crate) const EXCHANGED: usize = 3;
/// Who lays a card when, counted from the turn's opener. Going simply round the table would let
/// each player see one neighbour's card three times as often as the other's; this way everyone
/// is ahead of everyone else twice in four turns.
const ORDER: [usize; SEATS] = [0, 1, 3, 2];

/// The optional rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variants {
    pub(crate) jack_reverses: bool,
    pub(crate) exchange: bool,
}

impl Variants {
    pub(crate) const NONE: Self = Self { jack_reverses: false, exchange: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) slot: usize,
    pub(crate) face_up: bool,
}

/// What everyone at the table can see. It is all that a computer is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Open {
    /// As they were at the start of the turn.
    pub(crate) hands: [Hand; SEATS],
    /// The slots laid face up in this turn.
    pub(crate) shown: [Option<usize>; SEATS],
    pub(crate) totals: [i32; SEATS],
    /// Turns finished.
    pub(crate) turn: usize,
    /// The slots played in each of them.
    pub(crate) history: [[u8; SEATS]; TURNS],
    /// What each seat got from the one before it, if there was an exchange.
    pub(crate) received: Option<[[Card; EXCHANGED]; SEATS]>,
    first_opener: usize,
    jack_reverses: bool,
}

impl Open {
    /// The seats in the order in which they play this turn.
    pub(crate) fn order(&self) -> [usize; SEATS] {
        ORDER.map(|offset| (self.first_opener + self.turn + offset) % SEATS)
    }

    pub(crate) fn faces_left(&self) -> usize {
        let faces = |hand: &Hand| hand.slots().filter(|&slot| hand.cards[slot].is_face()).count();
        self.hands.iter().map(faces).sum()
    }

    pub(crate) fn scoring(&self) -> Scoring {
        Scoring { late: self.faces_left() == 0, jack_reverses: self.jack_reverses }
    }

    pub(crate) const fn is_over(&self) -> bool {
        self.turn == TURNS
    }

    /// 0 for the highest total. Equal totals share a place.
    pub(crate) fn place(&self, seat: usize) -> usize {
        self.totals.iter().filter(|&&total| total > self.totals[seat]).count()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    open: Open,
    /// The slots laid in this turn, face down or not.
    laid: [Option<usize>; SEATS],
}

impl Game {
    pub(crate) const FRESH: Self = Self {
        open: Open {
            hands: [Hand::FULL; SEATS],
            shown: [None; SEATS],
            totals: [0; SEATS],
            turn: 0,
            history: [[0; SEATS]; TURNS],
            received: None,
            first_opener: 0,
            jack_reverses: false,
        },
        laid: [None; SEATS],
    };

    pub(crate) fn deal(variants: Variants, rng: &mut Rng) -> Self {
        let mut game = Self::FRESH;
        game.open.first_opener = rng.range(0..SEATS as i32) as usize;
        game.open.jack_reverses = variants.jack_reverses;
        if variants.exchange {
            game.exchange(rng);
        }
        game
    }

    pub(crate) const fn opened_by(seat: usize) -> Self {
        let mut game = Self::FRESH;
        game.open.first_opener = seat;
        game
    }

    fn exchange(&mut self, rng: &mut Rng) {
        let hands = &mut self.open.hands;
        for hand in hands.iter_mut() {
            rng.shuffle(&mut hand.cards);
        }
        let received: [[Card; EXCHANGED]; SEATS] = array::from_fn(|seat| {
            array::from_fn(|slot| hands[(seat + SEATS - 1) % SEATS].cards[slot])
        });
        for (hand, cards) in hands.iter_mut().zip(&received) {
            hand.cards[..EXCHANGED].copy_from_slice(cards);
            hand.cards.sort_unstable();
        }
        self.open.received = Some(received);
    }

    pub(crate) const fn open(&self) -> &Open {
        &self.open
    }

    /// The slot that a seat has laid in this turn. It may be a secret.
    pub(crate) const fn laid(&self, seat: usize) -> Option<usize> {
        self.laid[seat]
    }

    /// Who lays the next card, unless all four are down or the game is over.
    pub(crate) fn to_play(&self) -> Option<usize> {
        let waiting = self.open.order().into_iter().find(|&seat| self.laid[seat].is_none());
        waiting.filter(|_| !self.open.is_over())
    }

    /// Lays a card for the seat whose go it is, if that seat holds it.
    pub(crate) fn lay(&mut self, Move { slot, face_up }: Move) {
        if let Some(seat) = self.to_play().filter(|&seat| self.open.hands[seat].holds(slot)) {
            self.laid[seat] = Some(slot);
            self.open.shown[seat] = face_up.then_some(slot);
        }
    }

    /// Lays each seat's lowest card face down, which in the last turn is its only one.
    pub(crate) fn lay_last_cards(&mut self) {
        self.laid = self.open.hands.map(|hand| hand.slots().next());
    }

    /// The four cards and their scores, once all are down.
    pub(crate) fn showdown(&self) -> Option<([Card; SEATS], [Verdict; SEATS])> {
        let mut table = [Card::ACE; SEATS];
        for (seat, card) in table.iter_mut().enumerate() {
            *card = self.open.hands[seat].cards[self.laid[seat]?];
        }
        Some((table, self.open.scoring().judge(table)))
    }

    /// Adds up the scores and clears the table, once all four cards are down.
    pub(crate) fn finish_turn(&mut self) {
        let Some((_, verdicts)) = self.showdown() else { return };
        let open = &mut self.open;
        for (seat, slot) in self.laid.iter_mut().filter_map(Option::take).enumerate() {
            open.hands[seat].spend(slot);
            open.history[open.turn][seat] = slot as u8;
            open.totals[seat] += verdicts[seat].points;
        }
        open.shown = [None; SEATS];
        open.turn += 1;
    }
}
