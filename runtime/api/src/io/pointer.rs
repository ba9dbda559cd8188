use kyotai_format::input::{PointerButton, PointerInput};

use super::buttons::Buttons;
use crate::Vec2;

/// The mouse or touch screen in this update.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn update(io: &mut Io, target: &mut Vec2) {
/// let pointer = io.pointer();
/// if let Some(at) = pointer.at()
///     && pointer.pressed(PointerButton::Primary)
/// {
///     *target = at;
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    buttons: Buttons,
    at: Option<Vec2>,
    moved: bool,
}

impl Pointer {
    pub(crate) const AWAY: Self = Self { buttons: Buttons::UP, at: None, moved: false };

    pub(crate) fn advance(&mut self, input: PointerInput) {
        let at = (input.present != 0).then(|| Vec2::pixels(input.at[0].into(), input.at[1].into()));
        self.moved = at.is_some() && at != self.at;
        self.at = at;
        self.buttons.advance(if at.is_some() { input.buttons } else { 0 });
    }

    /// Where it is, while it is on the screen.
    pub const fn at(&self) -> Option<Vec2> {
        self.at
    }

    /// It came to a new place in this update.
    pub const fn moved(&self) -> bool {
        self.moved
    }

    /// The button is down.
    pub const fn held(&self, button: PointerButton) -> bool {
        self.buttons.held & button.bit() != 0
    }

    /// The button went down in this update.
    pub const fn pressed(&self, button: PointerButton) -> bool {
        self.buttons.pressed & button.bit() != 0
    }

    /// The button came up in this update.
    pub const fn released(&self, button: PointerButton) -> bool {
        self.buttons.released & button.bit() != 0
    }

    /// As [`Pad::repeated`](crate::Pad::repeated).
    pub const fn repeated(&self, button: PointerButton) -> bool {
        self.buttons.repeated & button.bit() != 0
    }
}
