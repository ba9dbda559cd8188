use kyotai_format::rom::{AssetId, Bank};

use super::{Step, duration, step_at};
use crate::Vec2;

/// Updates for each frame of a sheet that has no timing of its own.
const DEFAULT_PACE: u32 = 6;

/// In a sprite's `width`, which leaves it no larger in a cart's state: 16 colours serve it.
const FEW_COLORS: u16 = 0x8000;

/// One picture. `assets/rock.png` is `assets::ROCK`.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, rock: Sprite) {
/// screen.sprite(rock, (40, HEIGHT - rock.height()));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub(crate) picture: AssetId,
    pub(crate) frame: u16,
    width: u16,
    height: u16,
}

impl Sprite {
    #[doc(hidden)]
    pub const fn __new(index: u16, frame: u16, width: u16, height: u16) -> Self {
        Self { picture: AssetId::new(Bank::Cart, index), frame, width, height }
    }

    #[doc(hidden)]
    pub const fn __of_few_colors(self) -> Self {
        Self { width: self.width | FEW_COLORS, ..self }
    }

    /// How many colours a palette must have for it.
    pub(crate) const fn palette_len(self) -> u16 {
        if self.width & FEW_COLORS == 0 { 256 } else { 16 }
    }

    #[doc(hidden)]
    pub const fn __in_bank(self, bank: Bank) -> Self {
        Self { picture: AssetId::new(bank, self.picture.index() as u16), ..self }
    }

    #[doc(hidden)]
    pub const fn __asset(self) -> AssetId {
        self.picture
    }

    #[doc(hidden)]
    pub const fn __frame(self) -> u16 {
        self.frame
    }

    #[doc(hidden)]
    pub const fn __at_frame(self, frame: u16) -> Self {
        Self { frame, ..self }
    }

    /// Its width in pixels.
    pub const fn width(self) -> i32 {
        (self.width & !FEW_COLORS) as i32
    }

    /// Its height in pixels.
    pub const fn height(self) -> i32 {
        self.height as i32
    }

    /// Its width and height.
    pub const fn size(self) -> Vec2 {
        Vec2::pixels(self.width(), self.height())
    }
}

/// Pictures of one size: an animation or a tileset. `assets/run.32x32.png` is `assets::RUN`, cut
/// into frames in reading order, and so is the tag `run` of an Aseprite file.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, run: Sheet, age: u32) {
/// screen.sprite(run, (0, 0)); // loops by the console's frame count
/// screen.sprite(run.once(age), (40, 0)); // plays from the start, and stops on its last frame
/// screen.sprite(run.frame(age / 2), (80, 0)); // at a pace of your own
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub(crate) first: Sprite,
    count: u16,
    steps: &'static [Step],
}

impl Sheet {
    /// With `steps`, the sheet is those frames; without, it is frames 0 to `count`.
    #[doc(hidden)]
    pub const fn __new(first: Sprite, count: u16, steps: &'static [Step]) -> Self {
        Self { first, count, steps }
    }

    /// How many frames it has.
    pub const fn frames(self) -> u32 {
        if self.steps.is_empty() { self.count as u32 } else { self.steps.len() as u32 }
    }

    /// The width and height of a frame.
    pub const fn size(self) -> Vec2 {
        self.first.size()
    }

    /// The frame with this number, from 0. Past the last, it starts again.
    pub const fn frame(self, number: u32) -> Sprite {
        let number = number % self.frames();
        let frame =
            if self.steps.is_empty() { number as u16 } else { self.steps[number as usize].0 };
        Sprite { frame, ..self.first }
    }

    /// As [`frame`](Self::frame), for a `usize` such as an index.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, faces: Sheet, seats: &[Vec2]) {
    /// for (player, &seat) in seats.iter().enumerate() {
    ///     screen.sprite(faces.nth(player), seat);
    /// }
    /// # }
    /// ```
    pub const fn nth(self, number: usize) -> Sprite {
        self.frame(number as u32)
    }

    /// Updates in one pass. Frames cut from a PNG take 6 each.
    pub fn duration(self) -> u32 {
        if self.steps.is_empty() { self.frames() * DEFAULT_PACE } else { duration(self.steps) }
    }

    /// The frame shown `age` updates after the start, looping.
    pub fn looped(self, age: u32) -> Sprite {
        if self.steps.is_empty() {
            return self.frame(age / DEFAULT_PACE);
        }
        Sprite { frame: step_at(self.steps, age), ..self.first }
    }

    /// The frame shown `age` updates after the start, staying on the last.
    pub fn once(self, age: u32) -> Sprite {
        self.looped(age.min(self.duration() - 1))
    }
}

/// A whole picture: a [`Sprite`], or a [`Sheet`] to loop.
pub trait Picture {
    /// The sprite to show when the cart has run for `frame` updates.
    fn sprite_at(self, frame: u32) -> Sprite;
}

impl Picture for Sprite {
    fn sprite_at(self, _: u32) -> Sprite {
        self
    }
}

impl Picture for Sheet {
    fn sprite_at(self, frame: u32) -> Sprite {
        self.looped(frame)
    }
}

/// Colours to draw an indexed picture with instead of its own. The pixels of
/// `assets/night.palette.png`, in reading order, are `assets::NIGHT`.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, house: Sprite, night: Palette) {
/// screen.sprite(house, (40, 120)).palette(night);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette(pub(crate) AssetId);

impl Palette {
    /// The asset must hold 256 colours, so that it suits any picture.
    #[doc(hidden)]
    pub const fn __new(index: u16) -> Self {
        Self(AssetId::new(Bank::Cart, index))
    }
}
