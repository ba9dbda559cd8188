//! The clock that keeps a go on a kiosk to about three minutes.

use super::Seats;
use crate::rules::Side;

const SECOND: u32 = 60;
/// Whoever lets the time run out for this many moves in a row has left, and loses.
const MOST_MISSES: u8 = 3;

/// Each person has a store of time, and after that a few seconds for each move.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    frames: [u32; 2],
    move_frames: u32,
    misses: [u8; 2],
}

impl Clock {
    pub(super) const fn new(seats: Seats) -> Self {
        let (store, each_move) = if seats.rival().is_some() { (80, 3) } else { (40, 2) };
        Self { frames: [store * SECOND; 2], move_frames: each_move * SECOND, misses: [0; 2] }
    }

    pub(super) fn begin_turn(&mut self, side: Side) {
        self.frames[side as usize] = self.frames[side as usize].max(self.move_frames);
    }

    /// Takes a frame from a side, and gives its seconds if they have just changed.
    pub(super) fn tick(&mut self, side: Side) -> Option<u32> {
        let frames = &mut self.frames[side as usize];
        *frames = frames.saturating_sub(1);
        frames.is_multiple_of(SECOND).then_some(*frames / SECOND)
    }

    /// Notes whether a side moved in time, and says if it has left.
    pub(super) const fn has_left(&mut self, side: Side, is_missed: bool) -> bool {
        let misses = &mut self.misses[side as usize];
        *misses = if is_missed { *misses + 1 } else { 0 };
        *misses >= MOST_MISSES
    }

    pub(crate) const fn seconds(&self, side: Side) -> u32 {
        self.frames[side as usize].div_ceil(SECOND)
    }

    /// Whether the side's store is spent.
    pub(crate) const fn is_low(&self, side: Side) -> bool {
        self.frames[side as usize] <= self.move_frames
    }
}
