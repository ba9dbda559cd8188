use kyotai::prelude::*;

use crate::Wipe;

/// The [`Wipe`] between two scenes, which takes `FRAMES` updates to shut and as many to open.
///
/// ```
/// # use kyotai::prelude::*;
/// # use kyotai_kit::Curtain;
/// # fn update(io: &mut Io, curtain: &mut Curtain<u8, 10>, level: &mut u8) {
/// if let Some(next) = curtain.update() {
///     *level = next;
/// } else if !curtain.is_shutting() && io.pad(0).pressed(Button::A) {
///     curtain.shut(*level + 1);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Curtain<S, const FRAMES: u32> {
    next: Option<S>,
    frames: u32,
}

impl<S, const FRAMES: u32> Curtain<S, FRAMES> {
    /// About to open.
    pub const SHUT: Self = Self { next: None, frames: 0 };

    /// Starts to shut, with this scene behind it.
    pub fn shut(&mut self, next: S) {
        *self = Self { next: Some(next), frames: 0 };
    }

    /// The old scene should stand still.
    pub const fn is_shutting(&self) -> bool {
        self.next.is_some()
    }

    /// Moves it on, and gives the new scene once the screen is covered.
    pub fn update(&mut self) -> Option<S> {
        if self.frames < FRAMES {
            self.frames += 1;
            return None;
        }
        self.next.take().inspect(|_| self.frames = 0)
    }

    /// Draws it over everything so far, as [`Wipe::Slats`].
    pub fn draw(&self, screen: &mut Screen, color: Color) {
        self.draw_as(screen, Wipe::Slats, color);
    }

    /// The same in another style.
    #[inline]
    pub fn draw_as(&self, screen: &mut Screen, wipe: Wipe, color: Color) {
        let moved = crate::ease::linear(self.frames, 0..FRAMES);
        wipe.draw(screen, color, if self.is_shutting() { moved } else { Fix::ONE - moved });
    }
}
