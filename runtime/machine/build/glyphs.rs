//! Finds the rows of each glyph.

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use kyotai_format::font::{Font, cells};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use crate::symbols;

/// The box drawn for a character that the font lacks.
pub(crate) fn missing(font: Font, cells: i32) -> Vec<u16> {
    let (width, height) = (font.cell().0 * cells - 1, font.cell().1);
    let row = |y| match y {
        _ if y == 0 || y == height - 1 => 0,
        _ if y == 1 || y == height - 2 => u16::MAX << (16 - width),
        _ => 0x8000 | 0x8000 >> (width - 1),
    };
    (0..height).map(row).collect()
}

/// The glyph's rows, leftmost pixel in the top bit.
pub(crate) fn find(font: Font, character: char) -> Option<Vec<u16>> {
    const JAPANESE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_b12_t_japanese3>();
    const LATIN: FontRenderer = FontRenderer::new::<fonts::u8g2_font_6x12_te>();
    const SMALL: FontRenderer = FontRenderer::new::<fonts::u8g2_font_5x8_tf>();
    if character.is_control() {
        return None;
    }
    let character = symbols::alias(character);
    let from = |source, baseline| unpack(font, source, baseline, character);
    // A search for a glyph that is not there reads most of a font, so each is asked only about the
    // blocks that it has.
    match (font, u32::from(character)) {
        (Font::Small, ..0x100) => from(&SMALL, 7),
        (Font::Small, _) => None,
        (_, 0x4e00..0xa000) => symbols::find(character).or_else(|| from(&JAPANESE, 10)),
        (_, ..0x300 | 0x2000..0x2700 | 0x3000..0x3100 | 0xfa00..) => {
            symbols::find(character).or_else(|| from(&JAPANESE, 10)).or_else(|| from(&LATIN, 10))
        }
        _ => None,
    }
}

fn unpack(font: Font, source: &FontRenderer, baseline: i32, character: char) -> Option<Vec<u16>> {
    let (origin, position) = (Point::new(0, baseline), VerticalPosition::Baseline);
    let advance = source.get_rendered_dimensions(character, origin, position).ok()?.advance.x;
    let spare = font.cell().0 * cells(character) as i32 - advance;
    if spare < 0 {
        return None;
    }
    let mut rows = Rows(vec![0; font.cell().1 as usize]);
    let ink = FontColor::Transparent(BinaryColor::On);
    source.render(character, origin + Point::new(spare / 2, 0), position, ink, &mut rows).ok()?;
    Some(rows.0)
}

struct Rows(Vec<u16>);

impl OriginDimensions for Rows {
    fn size(&self) -> Size {
        Size::new(16, self.0.len() as u32)
    }
}

impl DrawTarget for Rows {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, _) in pixels {
            assert!(self.bounding_box().contains(at), "a glyph reaches {at:?}, outside its cell");
            self.0[at.y as usize] |= 0x8000 >> at.x;
        }
        Ok(())
    }
}
