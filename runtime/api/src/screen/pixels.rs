//! Pictures that are in the cart's state.

use bytemuck::{Pod, Zeroable};
use kyotai_format::command::Source;
use kyotai_format::limits::{PICTURE_SIDE, PIXELS_BYTES};
use kyotai_format::rom::{AssetId, Entry, Kind, NO_KEY};

use super::art::Art;
use super::sprite::SpriteShape;
use super::{Draw, Screen, Style};
use crate::{Color, Vec2};

/// For numbers that are given no colours.
static GRAYS: [Color; 256] = {
    let (mut grays, mut number) = ([Color::BLACK; 256], 0);
    while number < grays.len() {
        grays[number] = Color::rgb(number as u8, number as u8, number as u8);
        number += 1;
    }
    grays
};

/// A [`Color`], or a `u8` that is the number of one in a palette.
pub trait Pixel: Pod + sealed::Value {}

impl Pixel for Color {}
impl Pixel for u8 {}

mod sealed {
    pub trait Value {
        fn value(self) -> u32;
    }

    impl Value for crate::Color {
        fn value(self) -> u32 {
            self.bits().into()
        }
    }

    impl Value for u8 {
        fn value(self) -> u32 {
            self.into()
        }
    }
}

/// Rows of pixels: see [`Screen::pixels`].
pub struct Pixels<'a, P> {
    pixels: &'a [P],
    size: [u16; 2],
    key: u32,
}

impl Screen {
    /// Rows of pixels from the state, drawn as a [`sprite`](Self::sprite) is. They are copied into
    /// the list, so they may take 40 KiB at most: 160×120 colours, or twice as many numbers. Numbers
    /// are shades of grey until they are given [`colors`](Draw::colors) or a
    /// [`palette`](Draw::palette).
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, heat: &[[u8; 160]; 120], fire: &[Color], map: &[[Color; 32]; 24]) {
    /// screen.pixels(heat, (0, 0)).origin((0, 0)).scale(2).colors(fire).clear_where(0);
    /// screen.pixels(map, (280, 8)).alpha(24);
    /// # }
    /// ```
    ///
    /// ```compile_fail,E0080
    /// # use kyotai::prelude::*;
    /// fn draw(screen: &mut Screen, too_many: &[[Color; 320]; 240]) {
    ///     screen.pixels(too_many, (0, 0));
    /// }
    /// # std::hint::black_box(draw as fn(_, _));
    /// ```
    pub fn pixels<'p, P: Pixel, const COLUMNS: usize, const ROWS: usize>(
        &mut self,
        rows: &'p [[P; COLUMNS]; ROWS],
        at: impl Into<Vec2>,
    ) -> Draw<'_, SpriteShape<Pixels<'p, P>>> {
        const {
            assert!(
                COLUMNS * ROWS * size_of::<P>() <= PIXELS_BYTES,
                "pixels may take 40 KiB at most"
            );
            let most = PICTURE_SIDE as usize;
            assert!(
                COLUMNS * ROWS > 0 && COLUMNS <= most && ROWS <= most,
                "a side is 1 to 4,096 pixels"
            );
        }
        self.__pixels(rows.as_flattened(), [COLUMNS as u16, ROWS as u16], at.into())
    }

    /// For a caller that has checked the size as it runs.
    #[doc(hidden)]
    pub fn __pixels<'p, P: Pixel>(
        &mut self,
        pixels: &'p [P],
        size: [u16; 2],
        at: Vec2,
    ) -> Draw<'_, SpriteShape<Pixels<'p, P>>> {
        self.art(Pixels { pixels, size, key: NO_KEY }, at)
    }
}

impl<P: Pixel> Draw<'_, SpriteShape<Pixels<'_, P>>> {
    /// With nothing drawn for the pixels that have this value.
    pub fn clear_where(mut self, value: P) -> Self {
        self.shape.art.key = value.value();
        self
    }
}

impl<P: Pixel> Art for Pixels<'_, P> {
    fn size(&self) -> (i32, i32) {
        self.size.map(i32::from).into()
    }

    fn palette_len(&self) -> u16 {
        256
    }

    fn source(&self) -> Source {
        Source::zeroed()
    }

    fn carry(&self, screen: &mut Screen, style: Style, mut source: Source) -> Option<Source> {
        let Self { pixels, size: [width, height], key } = *self;
        let (data, bits): (&[u8], _) = (bytemuck::cast_slice(pixels), 8 * size_of::<P>() as u8);
        if bits == 8 && source.palette == AssetId::NONE {
            source.palette = screen.carry_colors(style, &GRAYS, 256)?;
        }
        let len = data.len() as u32;
        let entry = Entry {
            kind: Kind::PICTURE,
            bits,
            frames: 1,
            width,
            height,
            key,
            len,
            ..Entry::zeroed()
        };
        source.picture = screen.list.carry(style.layer, entry, data)?;
        Some(source)
    }
}
