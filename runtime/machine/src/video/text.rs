//! Text in the system fonts.

use kyotai_format::command::{self, Blend, Bounds, Command, OUTLINED};
use kyotai_format::font::RIGHT_HALF;
use kyotai_format::rom::{AssetId, Bank, Kind};

use super::Banks;
use super::strip::Strip;

/// The rows of one cell, leftmost pixel in the top bit, with two blank rows above and below.
type Cell = [u8; 16];

pub(super) struct Glyphs {
    data: &'static [u16],
    first_row: usize,
    width: usize,
    height: usize,
}

impl Glyphs {
    pub(super) fn new(banks: &Banks, font: u8) -> Option<Self> {
        let font = banks.get(AssetId::new(Bank::System, font.into()), Kind::FONT)?;
        let (width, height) = (font.entry.width.into(), font.entry.height.into());
        Some(Self { data: font.halves(), first_row: font.entry.link as usize, width, height })
    }

    pub(super) fn number(&self, code: u16) -> u16 {
        let page = usize::from(self.data[usize::from(code >> 8)]);
        self.data[256 + page * 256 + usize::from(code & 255)]
    }

    fn cell(&self, codes: &[u16], at: i32) -> Cell {
        let code = |at: i32| codes.get(usize::try_from(at).ok()?).copied();
        let (code, shift) = match code(at) {
            Some(RIGHT_HALF) => (code(at - 1), self.width),
            other => (other, 0),
        };
        let mut cell = Cell::default();
        if let Some(code) = code {
            let rows = &self.data[self.first_row + usize::from(self.number(code)) * self.height..];
            for (bits, row) in cell[2..].iter_mut().zip(&rows[..self.height]) {
                *bits = (row << shift >> 8) as u8 & !(u8::MAX >> self.width);
            }
        }
        cell
    }
}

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
    let cell_width = glyphs.width as i32 * scale;
    let column = |pixel: u16| (i32::from(pixel) - x).div_euclid(cell_width);
    let row = |pixel: u8| (i32::from(pixel) - y).div_euclid(scale);
    let rows = row(bounds.top).max(-1)..(row(bounds.bottom - 1) + 1).min(glyphs.height as i32 + 1);
    let first = column(bounds.left).max(-1);
    let mut around = [Cell::default(), glyphs.cell(codes, first - 1), glyphs.cell(codes, first)];
    let mut pen = Pen { strip, bounds, blend: command.head.blend, scale };
    for at in first..=column(bounds.right - 1).min(codes.len() as i32) {
        around = [around[1], around[2], glyphs.cell(codes, at + 1)];
        for row in rows.clone() {
            let (place, corner) = ((row + 2) as usize, [x + at * cell_width, y + row * scale]);
            let ink = around[1][place];
            pen.dots(corner, ink, text.color);
            if command.head.flags & OUTLINED != 0 {
                let [before, near, after] =
                    around.each_ref().map(|cell| cell[place - 1] | cell[place] | cell[place + 1]);
                let seam = glyphs.width - 1;
                let halo = before << seam | near << 1 | near | near >> 1 | after >> seam;
                pen.dots(corner, halo & !ink & !(u8::MAX >> glyphs.width), text.outline);
            }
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
    #[inline]
    fn dots(&mut self, [mut x, y]: [i32; 2], mut bits: u8, color: u16) {
        let Self { bounds, blend, scale, .. } = *self;
        if scale == 1 && blend == Blend::OPAQUE {
            let row = &mut self.strip.rows[y as usize - self.strip.top];
            let span = &mut row[bounds.left.into()..bounds.right.into()];
            while bits != 0 {
                let gap = bits.leading_zeros();
                if let Some(pixel) =
                    span.get_mut((x + gap as i32 - i32::from(bounds.left)) as usize)
                {
                    *pixel = color;
                }
                bits ^= 0x80 >> gap;
            }
        }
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
