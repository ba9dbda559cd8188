//! What a sprite command can show. Each kind is a type, so a cart has the code of only those it uses.

use kyotai_format::command::{self, Bounds, FLIP_X, FLIP_Y, Source};
use kyotai_format::rom::AssetId;

use super::{Screen, Style};
use crate::{Part, Picture, Sprite};

/// What [`Screen::sprite`] takes: a [`Picture`] or a [`Part`].
pub trait Drawable<A> {
    #[doc(hidden)]
    fn art(self, frame: u32) -> A;
}

impl<P: Picture> Drawable<Sprite> for P {
    #[inline]
    fn art(self, frame: u32) -> Sprite {
        self.sprite_at(frame)
    }
}

impl Drawable<Part> for Part {
    fn art(self, _: u32) -> Self {
        self
    }
}

#[allow(unreachable_pub, reason = "it bounds public methods, and carts cannot name it")]
pub trait Art {
    fn size(&self) -> (i32, i32);

    fn palette_len(&self) -> u16;

    fn source(&self) -> Source;

    /// Puts in the list whatever is not in ROM, once it is known to be seen.
    #[inline]
    fn carry(&self, _: &mut Screen, _: Style, source: Source) -> Option<Source> {
        Some(source)
    }

    /// How far into its picture it starts, when that is flipped so.
    #[inline]
    fn inset(&self, _flips: u8) -> [i32; 2] {
        [0; 2]
    }

    fn push_warp(
        &self,
        screen: &mut Screen,
        style: Style,
        flags: u8,
        bounds: Bounds,
        warp: command::Warp,
    ) {
        screen.push(style, flags, bounds, warp, 0);
    }
}

impl Art for Sprite {
    #[inline]
    fn size(&self) -> (i32, i32) {
        (self.width(), self.height())
    }

    fn palette_len(&self) -> u16 {
        Sprite::palette_len(*self)
    }

    #[inline]
    fn source(&self) -> Source {
        Source { picture: self.picture, frame: self.frame, palette: AssetId::NONE, tint: 0 }
    }
}

impl Art for Part {
    fn size(&self) -> (i32, i32) {
        self.size.map(i32::from).into()
    }

    fn palette_len(&self) -> u16 {
        self.sprite.palette_len()
    }

    fn source(&self) -> Source {
        self.sprite.source()
    }

    fn inset(&self, flips: u8) -> [i32; 2] {
        let along = |axis: usize, side: i32, flip: u8| {
            let (start, size) = (i32::from(self.corner[axis]), i32::from(self.size[axis]));
            if flips & flip == 0 { start } else { side - start - size }
        };
        [along(0, self.sprite.width(), FLIP_X), along(1, self.sprite.height(), FLIP_Y)]
    }

    fn push_warp(
        &self,
        screen: &mut Screen,
        style: Style,
        flags: u8,
        bounds: Bounds,
        warp: command::Warp,
    ) {
        let Self { corner, size, .. } = *self;
        screen.push(style, flags, bounds, command::Part { warp, corner, size }, 0);
    }
}
