//! Turns a button into taps and holds.

/// 0.8 seconds.
pub(crate) const HOLD_FRAMES: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Tap,
    Hold,
}

/// A button that acts as it goes down, and again each time that it has been held for long enough.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trigger {
    is_down: bool,
    frames: u8,
    /// This press has had its use, or began on another screen.
    is_spent: bool,
    /// It waits for the hands to be free.
    stroke: Option<Stroke>,
}

impl Trigger {
    pub(super) const SPENT: Self = Self { is_down: true, frames: 0, is_spent: true, stroke: None };

    pub(super) const fn is_held(self) -> bool {
        self.is_down && !self.is_spent
    }

    /// Frames towards the next hold.
    pub(crate) const fn charge(self) -> u8 {
        self.frames
    }

    pub(super) const fn update(&mut self, is_down: bool) {
        if is_down && !self.is_down {
            self.stroke = Some(Stroke::Tap);
        }
        self.is_down = is_down;
        self.is_spent &= is_down;
        self.frames = if self.is_held() { self.frames + 1 } else { 0 };
        if self.frames == HOLD_FRAMES {
            self.frames = 0;
            self.stroke = Some(Stroke::Hold);
        }
    }

    pub(super) const fn take(&mut self) -> Option<Stroke> {
        self.stroke.take()
    }
}
