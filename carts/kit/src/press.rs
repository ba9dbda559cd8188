/// Frames for which a grace period lasts.
const FRAMES: u8 = 6;

/// Something that still counts for six frames: a press that came early, or ground just left.
///
/// ```
/// use kyotai_kit::Grace;
///
/// let (mut jump, mut footing) = (Grace::OVER, Grace::OVER);
/// jump.update(true); // pressed in the air,
/// jump.update(false);
/// footing.update(true); // just before landing
/// assert!(footing.holds() && jump.take());
/// assert!(!jump.take());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grace(u8);

impl Grace {
    /// Nothing to count.
    pub const OVER: Self = Self(0);

    /// Call it each frame, with whether the thing is so now.
    pub const fn update(&mut self, now: bool) {
        self.0 = if now { FRAMES + 1 } else { self.0.saturating_sub(1) };
    }

    /// Whether it still counts.
    pub const fn holds(self) -> bool {
        self.0 > 0
    }

    /// As [`holds`](Self::holds), and uses it up.
    pub const fn take(&mut self) -> bool {
        core::mem::replace(self, Self::OVER).holds()
    }
}
