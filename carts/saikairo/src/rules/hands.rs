//! Turns the two buttons into taps, holds and the two together.

use kyotai_kit::Grace;

/// 0.8 seconds.
pub(crate) const HOLD_FRAMES: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Tap,
    Hold,
}

/// A button that acts when it is let go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trigger {
    frames: u8,
    /// This press has had its use, or began on another screen.
    spent: bool,
    stroke: Stroke,
    released: Grace,
}

impl Trigger {
    pub(super) const SPENT: Self =
        Self { frames: 0, spent: true, stroke: Stroke::Tap, released: Grace::OVER };

    /// For how long it has been held.
    pub(crate) const fn charge(self) -> u8 {
        if self.spent { 0 } else { self.frames }
    }

    pub(super) fn update(&mut self, down: bool) {
        let released = !down && self.charge() > 0;
        self.released.update(released);
        if released {
            self.stroke = if self.frames >= HOLD_FRAMES { Stroke::Hold } else { Stroke::Tap };
        }
        self.frames = if down { self.frames.saturating_add(1) } else { 0 };
        self.spent &= down;
    }

    pub(super) fn take(&mut self) -> Option<Stroke> {
        self.released.take().then_some(self.stroke)
    }
}
