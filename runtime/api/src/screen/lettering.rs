//! Setting a line in a cart's own font. The chip is given its dots, so it needs to know nothing of
//! widths, or of characters that reach into their neighbours.

use kyotai_format::command::{self, OUTLINED};
use kyotai_format::font::Glyph;
use kyotai_format::limits::GLYPH_SIDE;

use super::{Screen, Style};
use crate::Color;
use crate::assets::{Glyphs, read};

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// The pen's first place, and the top of the line.
    pub(super) at: (i32, i32),
    pub(super) color: Color,
    pub(super) outline: Option<Color>,
    pub(super) scale: i32,
}

pub(super) trait Lettering {
    fn height(&self) -> i32;

    fn advance(&self, character: char) -> i32;

    fn emit(&self, screen: &mut Screen, style: Style, line: &Line);
}

impl Lettering for Glyphs {
    fn height(&self) -> i32 {
        self.height.into()
    }

    fn advance(&self, character: char) -> i32 {
        self.find(character).unwrap_or(&self.missing).advance.into()
    }

    fn emit(&self, screen: &mut Screen, style: Style, line: &Line) {
        let Line { text, at: (x, y), color, outline, scale } = *line;
        let (mut first, mut end, mut missing) = (i32::MAX, i32::MIN, 0u8);
        for (left, glyph) in self.inked(text) {
            first = first.min(left);
            end = end.max(left + i32::from(glyph.width));
            missing = missing.saturating_add(core::ptr::eq(glyph, &self.missing).into());
        }
        if first >= end {
            return;
        }
        let margin = i32::from(outline.is_some());
        let (left, right) = (x + (first - margin) * scale, x + (end + margin) * scale);
        let (top, bottom) = (y - margin * scale, y + (self.height() + margin) * scale);
        let Some(bounds) = screen.visible(style, [left, top, right, bottom]) else { return };

        // Only the dots in view are set, and those whose outline is.
        let dot = |pixel: u16| (i32::from(pixel) - x).div_euclid(scale);
        let first = first.max(dot(bounds.left) - margin);
        let end = end.min(dot(bounds.right - 1) + 1 + margin);
        let row_words = ((end - first) as usize).div_ceil(32);
        let body = command::Dots {
            color: color.0,
            outline: outline.unwrap_or_default().0,
            at: [(x + first * scale) as i16, y as i16],
            missing,
            scale: scale as u8,
            row_words: row_words as u8,
            rows: self.height,
        };
        let (flags, words) = (OUTLINED * margin as u8, row_words * usize::from(self.height));
        let Some(dots) = screen.push(style, flags, bounds, body, words) else { return };
        for (left, glyph) in self.inked(text) {
            if left < end && left + i32::from(glyph.width) > first {
                self.set(glyph, left - first, dots, row_words);
            }
        }
    }
}

impl Glyphs {
    /// Each character that has dots, after the column of its first.
    fn inked(&self, text: &str) -> impl Iterator<Item = (i32, &Glyph)> {
        let placed = text.chars().scan(0, |pen, character| {
            let glyph = self.find(character).unwrap_or(&self.missing);
            let left = *pen + i32::from(glyph.left);
            *pen += i32::from(glyph.advance);
            Some((left, glyph))
        });
        placed.filter(|(_, glyph)| glyph.width > 0)
    }

    /// Adds a glyph's dots from this column on, which may be before the first.
    fn set(&self, glyph: &Glyph, column: i32, dots: &mut [u32], row_words: usize) {
        let mut room = [0; GLYPH_SIDE * GLYPH_SIDE / 8];
        let stride = usize::from(glyph.width).div_ceil(8);
        let data = &mut room[..stride * usize::from(glyph.rows)];
        read(self.dots, glyph.offset, data);
        let (word, past) = (column >> 5, column as u32 % 32);
        let rows = dots.chunks_exact_mut(row_words).skip(glyph.top.into());
        for (row, bytes) in rows.zip(data.chunks_exact(stride)) {
            let bits = bytes.iter().rfold(0, |bits, &byte| bits >> 8 | u32::from(byte) << 24);
            for (at, bits) in [(word, bits >> past), (word + 1, bits.unbounded_shl(32 - past))] {
                if let Some(word) = row.get_mut(at as usize) {
                    *word |= bits;
                }
            }
        }
    }
}
