//! The echo: a ring of whole frames, in room that the cart's program lends.

use kyotai_format::limits::ECHO_FRAMES;
use kyotai_format::output::{Echo, EchoFrame};

use super::tape::{Tape, carry};
use super::{Samples, saturate};

#[derive(Clone)]
pub(super) struct Delay {
    echo: Echo,
    /// The frame of the ring to hear and replace next.
    next: u8,
    /// Until the ring has gone round, it is heard as silence. So the room is never cleared.
    is_full: bool,
    /// What was last added to the mix.
    last: i16,
}

impl Delay {
    pub(super) const NONE: Self =
        Self { echo: Echo { frames: 0, level: 0, feedback: 0 }, next: 0, is_full: false, last: 0 };

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        let Self { echo: Echo { frames, level, feedback }, next, is_full, last } = self;
        *frames = tape.through(*frames).min(ECHO_FRAMES);
        *next = tape.through(*next).min(frames.saturating_sub(1));
        *is_full = tape.through(u8::from(*is_full)) != 0;
        carry!(tape: level, feedback, last);
    }

    /// Another delay starts from silence.
    pub(super) fn set(&mut self, echo: Echo, tail: &mut [i32; 2]) {
        if echo.frames != self.echo.frames {
            *tail = tail.map(|side| side + i32::from(self.last));
            *self = Self::NONE;
        }
        self.echo = echo;
    }

    /// How much of the room holds sound that is still to be heard.
    pub(super) fn frames_held(&self) -> usize {
        usize::from(if self.is_full { self.echo.frames } else { self.next })
    }

    pub(super) fn apply(&mut self, room: &mut [EchoFrame], samples: &mut Samples) {
        let ring = room.get_mut(..self.echo.frames.into()).unwrap_or_default();
        let Some(frame) = ring.get_mut(usize::from(self.next)) else { return };
        let (level, feedback) = (i32::from(self.echo.level), i32::from(self.echo.feedback));
        let mut last = i32::from(self.last);
        for (kept, three) in frame.iter_mut().zip(samples.as_chunks_mut::<3>().0) {
            let old = if self.is_full { i32::from(*kept) } else { 0 };
            let dry = three.as_flattened().iter().map(|&it| i32::from(it)).sum::<i32>() / 6;
            // Division rounds towards zero, so the repeats die away to nothing.
            *kept = saturate(dry + old * feedback / 256);
            let wet = old * level / 256;
            for (sample, thirds) in three.iter_mut().zip(1..) {
                let added = last + (wet - last) * thirds / 3;
                *sample = sample.map(|side| saturate(i32::from(side) + added));
            }
            last = wet;
        }
        self.last = last as i16;
        self.next = (self.next + 1) % self.echo.frames;
        self.is_full |= self.next == 0;
    }
}
