//! A voice's filters: two poles of low-pass and one of high-pass.

use kyotai_format::score::{FILTER_OPEN, Instrument};

use super::Block;
use super::tape::{Tape, carry};
use super::voice::fall;

#[derive(Clone)]
pub(super) struct Filter {
    /// The low-pass setting, times 256.
    opening: i32,
    low: [i32; 2],
    rumble: i32,
}

impl Filter {
    pub(super) const fn new(instrument: &Instrument) -> Self {
        Self { opening: (instrument.lowpass_start as i32) << 8, low: [0; 2], rumble: 0 }
    }

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        let Self { opening, low, rumble } = self;
        carry!(tape: opening, low, rumble);
    }

    pub(super) fn step(&mut self, instrument: &Instrument) {
        let settled = i32::from(instrument.lowpass) << 8;
        self.opening = fall(self.opening, settled, instrument.lowpass_fall);
    }

    pub(super) fn apply(&mut self, instrument: &Instrument, block: &mut Block) {
        if instrument.lowpass.min(instrument.lowpass_start) < FILTER_OPEN {
            let share = (self.opening >> 8).min(FILTER_OPEN.into());
            for value in block.iter_mut() {
                let once = follow(&mut self.low[0], *value, share);
                *value = follow(&mut self.low[1], once, share);
            }
        }
        if instrument.highpass != 0 {
            let share = instrument.highpass.min(FILTER_OPEN).into();
            for value in block {
                // Taking the mean of before and after leaves the highest tones at full strength.
                let before = self.rumble;
                *value -= (before + follow(&mut self.rumble, *value, share)) >> 1;
            }
        }
    }
}

/// Moves `state` part of the way to `value`, and never past it.
#[inline]
fn follow(state: &mut i32, value: i32, share: i32) -> i32 {
    *state += ((value - *state) * share + (1 << 13)) >> 14;
    *state
}
