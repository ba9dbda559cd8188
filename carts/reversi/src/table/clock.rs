//! The clock that keeps a go on a kiosk to about three minutes.

use super::Seats;
use crate::rules::Side;

const SECOND: u32 = 60;

/// Each person has a store of time, and after that a few seconds for each move.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    frames: [u32; 2],
    move_frames: u32,
}

impl Clock {
    pub(super) const fn new(seats: Seats) -> Self {
        let (store, each_move) = if seats.rival().is_some() { (80, 3) } else { (40, 2) };
        Self { frames: [store * SECOND; 2], move_frames: each_move * SECOND }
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

    pub(crate) const fn seconds(&self, side: Side) -> u32 {
        self.frames[side as usize].div_ceil(SECOND)
    }

    /// Whether the side's store is spent.
    pub(crate) const fn is_low(&self, side: Side) -> bool {
        self.frames[side as usize] <= self.move_frames
    }
}
