//! One player's cards.

use super::{Card, TURNS};

/// Thirteen cards from low to high. Each keeps its slot for the whole game, played or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    pub(crate) cards: [Card; TURNS],
    /// A bit for each slot whose card was played in an earlier turn.
    spent: u16,
}

impl Hand {
    /// A to K.
    pub(crate) const FULL: Self = {
        let mut cards = [Card::ACE; TURNS];
        let mut slot = 0;
        while slot < TURNS {
            cards[slot] = Card(slot as u8 + 1);
            slot += 1;
        }
        Self { cards, spent: 0 }
    };

    pub(crate) const fn holds(&self, slot: usize) -> bool {
        slot < TURNS && self.spent & 1 << slot == 0
    }

    /// The slots that are still held, from low to high.
    pub(crate) fn slots(&self) -> impl Iterator<Item = usize> {
        (0..TURNS).filter(|&slot| self.holds(slot))
    }

    pub(crate) const fn spend(&mut self, slot: usize) {
        self.spent |= 1 << slot;
    }
}
