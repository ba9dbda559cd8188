//! The mouse, as the console's pointer.

use kyotai_format::input::{PointerButton, PointerInput};
use kyotai_format::limits::FRAME_RATE;
use winit::dpi::PhysicalPosition;
use winit::event::MouseButton;

use super::latch::Latch;
use crate::screen::Viewport;

/// The cursor is hidden once the mouse has been still this long.
const IN_USE_FRAMES: u32 = 3 * FRAME_RATE;

#[derive(Default)]
pub(super) struct Mouse {
    place: Option<PhysicalPosition<f64>>,
    buttons: Latch,
    in_use_frames: u32,
}

impl Mouse {
    /// `None` is outside the window.
    pub(super) fn move_to(&mut self, place: Option<PhysicalPosition<f64>>) {
        self.place = place;
        self.in_use_frames = IN_USE_FRAMES;
    }

    pub(super) fn set_button(&mut self, button: MouseButton, down: bool) {
        let bit = match button {
            MouseButton::Left => PointerButton::Primary.bit(),
            MouseButton::Right => PointerButton::Secondary.bit(),
            _ => return,
        };
        let held = self.buttons.held();
        self.buttons.set(if down { held | bit } else { held & !bit });
        self.in_use_frames = IN_USE_FRAMES;
    }

    pub(super) fn release_all(&mut self) {
        self.buttons.set(0);
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.in_use_frames > 0
    }

    pub(super) fn sample(&mut self, viewport: Viewport) -> PointerInput {
        self.in_use_frames = self.in_use_frames.saturating_sub(1);
        let buttons = self.buttons.sample();
        let pixel = self.place.and_then(|place| viewport.pixel_at(place));
        pixel.map(|at| PointerInput { at, buttons, present: 1 }).unwrap_or_default()
    }
}
