//! The discs as they are seen: going from one arrangement to the next, outwards from a square.

use crate::rules::{Side, Square, squares};

/// Frames for a disc to fall on the board, or be lifted from it.
pub(crate) const DROP_FRAMES: u32 = 6;
pub(crate) const TURN_FRAMES: u32 = 14;
/// The hit pause between the landing and the first flip.
const PAUSE_FRAMES: u32 = 3;
/// Frames for the wave to cross a square.
const RING_FRAMES: u32 = 4;

/// A disc, and the frames for which it has been moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disc {
    Resting(Side),
    Dropping(Side, u32),
    Lifting(Side, u32),
    /// Turning over, to this side.
    Turning(Side, u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Wave {
    before: [u64; 2],
    after: [u64; 2],
    pub(crate) origin: Square,
    age: u32,
}

impl Wave {
    pub(super) const fn still(discs: [u64; 2]) -> Self {
        Self { before: discs, after: discs, origin: Square::A1, age: 0 }
    }

    pub(super) const fn begin(&mut self, after: [u64; 2], origin: Square) {
        *self = Self { before: self.after, after, origin, age: 0 };
    }

    pub(super) fn advance(&mut self) {
        self.age = self.age.saturating_add(1);
        if squares(self.changing()).all(|square| self.age >= self.start(square) + TURN_FRAMES) {
            self.before = self.after;
        }
    }

    pub(crate) const fn changing(&self) -> u64 {
        (self.before[0] ^ self.after[0]) | (self.before[1] ^ self.after[1])
    }

    /// The discs of a side that the wave leaves alone.
    pub(crate) const fn settled(&self, side: Side) -> u64 {
        self.before[side as usize] & self.after[side as usize]
    }

    fn start(&self, square: Square) -> u32 {
        match self.origin.distance(square) {
            0 => 0,
            rings => DROP_FRAMES + PAUSE_FRAMES + (rings - 1) * RING_FRAMES,
        }
    }

    /// What is seen on a square that is [`changing`](Self::changing).
    pub(crate) fn disc(&self, square: Square) -> Option<Disc> {
        let owner = |discs: [u64; 2]| {
            Side::BOTH.into_iter().find(|&side| discs[side as usize] & square.bit() != 0)
        };
        match (owner(self.before), owner(self.after), self.age.checked_sub(self.start(square))) {
            (was, _, None) => was.map(Disc::Resting),
            (None, Some(side), Some(age @ ..DROP_FRAMES)) => Some(Disc::Dropping(side, age)),
            (Some(side), None, Some(age @ ..DROP_FRAMES)) => Some(Disc::Lifting(side, age)),
            (Some(_), Some(side), Some(age @ ..TURN_FRAMES)) => Some(Disc::Turning(side, age)),
            (_, now, _) => now.map(Disc::Resting),
        }
    }

    /// How many discs show this side just now.
    pub(crate) fn count(&self, side: Side) -> u32 {
        let shows = |square: &Square| match self.disc(*square) {
            Some(Disc::Turning(to, age)) => (to == side) == (age >= TURN_FRAMES / 2),
            disc => disc == Some(Disc::Resting(side)),
        };
        self.settled(side).count_ones() + squares(self.changing()).filter(shows).count() as u32
    }
}
