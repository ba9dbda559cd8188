//! Text: in the system fonts, and as the dots that a cart has set in its own.

use core::ops::Range;

use kyotai_format::command::{self, Blend, Bounds, Command, OUTLINED};
use kyotai_format::font::{Font, RIGHT_HALF};
use kyotai_format::rom::{AssetId, Bank, Kind};

use super::Banks;
use super::blend::blended;
use super::strip::Strip;

/// The rows of a few cells, with two blank rows above and below. Bit 30 is their leftmost dot, and
/// the bit on each side is the neighbouring cell's, for the outline.
type Dots = [u32; 16];
/// A whole number of cells, in either font.
const GROUP_DOTS: i32 = 30;
const OWN_DOTS: u32 = 0x7fff_fffe;

const _: () =
    assert!(GROUP_DOTS % Font::Normal.cell().0 == 0 && GROUP_DOTS % Font::Small.cell().0 == 0);

pub(super) struct Glyphs<'a> {
    data: &'a [u16],
    first_row: usize,
    width: usize,
    height: usize,
}

impl<'a> Glyphs<'a> {
    pub(super) fn new(banks: &Banks<'a>, font: u8) -> Option<Self> {
        let font = banks.get(AssetId::new(Bank::System, font.into()), Kind::FONT)?;
        let (width, height) = (font.entry.width.into(), font.entry.height.into());
        Some(Self { data: font.halves(), first_row: font.entry.link as usize, width, height })
    }

    pub(super) fn number(&self, code: u16) -> u16 {
        let page = usize::from(self.data[usize::from(code >> 8)]);
        self.data[256 + page * 256 + usize::from(code & 255)]
    }

    /// Adds these `lines` of the cell `at`, if there is one, with its left edge so many bits below
    /// the top one.
    #[inline(never)]
    fn add(
        &self,
        dots: &mut Dots,
        codes: &[u16],
        at: i32,
        edge: i32,
        lines: &Range<usize>,
    ) -> Option<()> {
        let code = |at: i32| codes.get(usize::try_from(at).ok()?).copied();
        let (code, half) = match code(at)? {
            RIGHT_HALF => (code(at - 1)?, self.width as i32),
            code => (code, 0),
        };
        let rows = &self.data[self.first_row + usize::from(self.number(code)) * self.height..];
        let columns = !(u32::MAX >> self.width);
        let columns = if edge < 0 { columns << -edge } else { columns >> edge };
        let turn = (16 + edge - half) as u32;
        for (bits, &row) in dots[2 + lines.start..].iter_mut().zip(&rows[lines.clone()]) {
            *bits |= u32::from(row).rotate_right(turn) & columns;
        }
        Some(())
    }
}

#[inline(never)]
pub(super) fn text(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
) -> Option<()> {
    let (text, tail) = command.body::<command::Text>()?;
    let glyphs = Glyphs::new(banks, text.font)?;
    let codes = bytemuck::cast_slice::<u32, u16>(tail).get(..text.cells.into())?;
    let ([x, y], scale) = (text.at.map(i32::from), i32::from(text.scale));
    let (width, outlined) = (glyphs.width as i32, command.head.flags & OUTLINED != 0);
    let column = |pixel: u16| (i32::from(pixel) - x).div_euclid(width * scale);
    let row = |pixel: u8| (i32::from(pixel) - y).div_euclid(scale);
    let rows = row(bounds.top).max(-1)..(row(bounds.bottom - 1) + 1).min(glyphs.height as i32 + 1);
    let columns = column(bounds.left).max(-1)..column(bounds.right - 1).min(codes.len() as i32) + 1;
    let (cells, around) = (GROUP_DOTS / width, i32::from(outlined));
    let [first_line, end_line] = [rows.start - around, rows.end + around]
        .map(|line| line.clamp(0, glyphs.height as i32) as usize);
    let lines = first_line..end_line.max(first_line);
    let mut pen = Pen { strip, bounds, blend: command.head.blend, scale };
    for first in columns.step_by(cells as usize) {
        let mut dots = Dots::default();
        for cell in -around..cells + around {
            glyphs.add(&mut dots, codes, first + cell, 1 + cell * width, &lines);
        }
        for row in rows.clone() {
            let place = (row + 2) as usize;
            let corner = [x + (first * width - 1) * scale, y + row * scale];
            pen.dots(corner, dots[place] & OWN_DOTS, text.color);
            if outlined {
                pen.dots(corner, halo(dots[place - 1], dots[place], dots[place + 1]), text.outline);
            }
        }
    }
    Some(())
}

/// The outline in a row, from its dots and those above and below.
#[inline(always)]
fn halo(above: u32, own: u32, below: u32) -> u32 {
    let near = above | own | below;
    (near << 1 | near | near >> 1) & !own & OWN_DOTS
}

#[inline(never)]
pub(super) fn dots(strip: &mut Strip, bounds: Bounds, command: Command) -> Option<()> {
    let (body, words) = command.body::<command::Dots>()?;
    let ([x, y], scale) = (body.at.map(i32::from), i32::from(body.scale));
    let (row_words, height) = (i32::from(body.row_words), i32::from(body.rows));
    let column = |pixel: u16| (i32::from(pixel) - x).div_euclid(scale);
    let row = |pixel: u8| (i32::from(pixel) - y).div_euclid(scale);
    let rows = row(bounds.top).max(-1)..row(bounds.bottom - 1).min(height) + 1;
    let columns = column(bounds.left).max(-1)..column(bounds.right - 1).min(row_words * 32) + 1;
    let word = |row: i32, at: i32| {
        let is_inside = (0..height).contains(&row) && (0..row_words).contains(&at);
        if is_inside { words[(row * row_words + at) as usize] } else { 0 }
    };
    let mut pen = Pen { strip, bounds, blend: command.head.blend, scale };
    for first in columns.step_by(GROUP_DOTS as usize) {
        let (at, past) = ((first - 1) >> 5, (first - 1) as u32 % 32);
        let read = |row| word(row, at) << past | word(row, at + 1).unbounded_shr(32 - past);
        let (mut above, mut own) = (read(rows.start - 1), read(rows.start));
        for row in rows.clone() {
            let (corner, below) = ([x + (first - 1) * scale, y + row * scale], read(row + 1));
            pen.dots(corner, own & OWN_DOTS, body.color);
            if command.head.flags & OUTLINED != 0 {
                pen.dots(corner, halo(above, own, below), body.outline);
            }
            (above, own) = (own, below);
        }
    }
    Some(())
}

struct Pen<'a, 's> {
    strip: &'a mut Strip<'s>,
    bounds: Bounds,
    blend: Blend,
    scale: i32,
}

impl Pen<'_, '_> {
    /// Draws a dot for each set bit, the top one at `corner`.
    #[inline(always)]
    fn dots(&mut self, [x, y]: [i32; 2], bits: u32, color: u16) {
        let Self { bounds, blend, scale, .. } = *self;
        if bits == 0 {
            return;
        }
        if scale != 1 {
            return self.runs([x, y], bits, color);
        }
        let row = &mut self.strip.rows[y as usize - self.strip.top];
        let span = &mut row[bounds.left.into()..bounds.right.into()];
        let start = x - i32::from(bounds.left);
        if blend == Blend::OPAQUE {
            each_dot(span, start, bits, |_| color);
        } else {
            each_dot(span, start, bits, |under| blended(under, color, blend));
        }
    }

    #[inline(never)]
    fn runs(&mut self, [mut x, y]: [i32; 2], mut bits: u32, color: u16) {
        let Self { bounds, blend, scale, .. } = *self;
        while bits != 0 {
            let gap = bits.leading_zeros();
            let run = (bits << gap).leading_ones();
            let left = x + gap as i32 * scale;
            x = left + run as i32 * scale;
            self.strip.block(bounds, [left, y, x, y + scale], color, blend);
            bits = bits.unbounded_shl(gap + run);
        }
    }
}

/// Paints a pixel for each set bit, the top one so far into `span`.
#[inline(always)]
fn each_dot(span: &mut [u16], start: i32, mut bits: u32, over: impl Fn(u16) -> u16) {
    while bits != 0 {
        let gap = bits.leading_zeros();
        if let Some(pixel) = span.get_mut((start + gap as i32) as usize) {
            *pixel = over(*pixel);
        }
        bits ^= 1 << 31 >> gap;
    }
}
