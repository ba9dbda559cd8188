//! The pixels of a band that later commands will draw over, and that earlier ones may leave out.
//!
//! They are kept by cell, and a cell counts only if all of it is hidden. Drawing a hidden pixel
//! does no harm, so every doubt is settled that way.

use core::slice;

use heapless::Vec;
use kyotai_format::command::{Blend, Bounds};
use kyotai_format::limits::WIDTH;

use super::bands::BAND_ROWS;
use super::{Scene, cover};

/// A row of cells is the bits of a word, the leftmost in the lowest.
const CELL_WIDTH: u32 = WIDTH as u32 / 32;
pub(super) const CELL_ROWS: usize = 4;
const CELLS_DOWN: usize = BAND_ROWS / CELL_ROWS;
/// Wide commands that can hide something in one band. Those further back are not looked at.
const COVERS: usize = 16;

/// Boxes that do not overlap. Two that are side by side have three or more cells between them.
pub(super) type Parts = Vec<Bounds, { CELLS_DOWN * 8 }>;

/// The bits from `first` up to `end`.
#[inline(always)]
fn bits(first: u32, end: u32) -> u32 {
    u32::MAX.unbounded_shl(first) & !u32::MAX.unbounded_shl(end)
}

#[inline(always)]
fn cells_touched(bounds: &Bounds) -> u32 {
    bits(u32::from(bounds.left) / CELL_WIDTH, u32::from(bounds.right).div_ceil(CELL_WIDTH))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Hidden {
    cells: [u32; CELLS_DOWN],
    /// The columns in which any cell is hidden.
    columns: u32,
}

impl Hidden {
    const NOTHING: Self = Self { cells: [0; CELLS_DOWN], columns: 0 };

    /// Boxes within `bounds` that hold all of it that is not hidden.
    #[inline(always)]
    pub(super) fn visible<'a>(&self, bounds: &'a Bounds, room: &'a mut Parts) -> &'a [Bounds] {
        if self.columns == 0 || cells_touched(bounds) & self.columns == 0 {
            return slice::from_ref(bounds);
        }
        self.cut(*bounds, room);
        room
    }

    #[inline(never)]
    fn cut(&self, bounds: Bounds, parts: &mut Parts) {
        parts.clear();
        let (touched, mut top) = (cells_touched(&bounds), bounds.top);
        let shown_at = |row: u8| touched & !self.cells[usize::from(row) / CELL_ROWS % CELLS_DOWN];
        while top < bounds.bottom {
            let (mut shown, mut bottom) = (shown_at(top), top);
            // Each part costs as much to start as a few cells do to draw, so rows that are nearly
            // alike go together, and narrow gaps are drawn.
            while bottom < bounds.bottom && are_alike(shown, shown_at(bottom)) {
                shown |= shown_at(bottom);
                bottom = bounds.bottom.min((bottom | (CELL_ROWS as u8 - 1)) + 1);
            }
            shown |= (shown << 1 & (shown >> 1 | shown >> 2)) | (shown << 2 & shown >> 1);
            while shown != 0 {
                let first = shown.trailing_zeros();
                let end = first + (shown >> first).trailing_ones();
                let left = bounds.left.max((first * CELL_WIDTH) as u16);
                let right = bounds.right.min((end * CELL_WIDTH) as u16);
                parts.push(Bounds { left, right, top, bottom }).expect("a row has at most eight");
                shown &= u32::MAX.unbounded_shl(end);
            }
            top = bottom;
        }
    }
}

/// Whether two rows of cells differ in three places at most, and neither or both are empty.
#[inline(always)]
fn are_alike(one: u32, other: u32) -> bool {
    let unlike = (0..3).fold(one ^ other, |unlike, _| unlike & unlike.wrapping_sub(1));
    unlike == 0 && (one == 0) == (other == 0)
}

/// The hidden cells of each row of a band, while they are being found.
pub(super) struct Covered([u32; BAND_ROWS]);

impl Covered {
    fn rows(bounds: Bounds) -> core::ops::RangeInclusive<usize> {
        usize::from(bounds.top) % BAND_ROWS..=usize::from(bounds.bottom - 1) % BAND_ROWS
    }

    #[inline(never)]
    pub(super) fn add(&mut self, bounds: Bounds) {
        let cells =
            bits(u32::from(bounds.left).div_ceil(CELL_WIDTH), u32::from(bounds.right) / CELL_WIDTH);
        self.0[Self::rows(bounds)].iter_mut().for_each(|row| *row |= cells);
    }

    pub(super) fn holds(&self, bounds: Bounds) -> bool {
        let cells = cells_touched(&bounds);
        self.0[Self::rows(bounds)].iter().all(|row| row & cells == cells)
    }

    fn hidden(&self) -> Hidden {
        let rows = self.0.as_chunks::<CELL_ROWS>().0;
        let cells: [u32; CELLS_DOWN] =
            core::array::from_fn(|at| rows[at].iter().fold(u32::MAX, |all, row| all & row));
        Hidden { cells, columns: cells.iter().fold(0, |any, row| any | row) }
    }
}

fn hull(one: Bounds, other: Bounds) -> Bounds {
    Bounds {
        left: one.left.min(other.left),
        right: one.right.max(other.right),
        top: one.top.min(other.top),
        bottom: one.bottom.max(other.bottom),
    }
}

/// From the front to the back: a command's number, and what it and those in front of it hide.
pub(super) struct Covers(Vec<(usize, Hidden), COVERS>);

impl Covers {
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    #[inline(never)]
    pub(super) fn find(&mut self, scene: &Scene, band: Bounds) {
        let mut wide = Vec::<_, COVERS>::new();
        for number in scene.room.bands.wide_commands(band) {
            if let Some((command, bounds)) = scene.command_in(number, band)
                && wide.push((number, command, bounds)).is_err()
            {
                break;
            }
        }
        let (mut covered, mut before) = (Covered([0; BAND_ROWS]), Hidden::NOTHING);
        for (at, &(number, command, bounds)) in wide.iter().enumerate() {
            if command.head.blend != Blend::OPAQUE {
                continue;
            }
            // Reading a picture to find its solid parts costs more than filling behind them.
            let pictures = wide[at + 1..].iter().filter(|behind| behind.1.head.op.has_source());
            let worth_reading = pictures.map(|behind| behind.2).reduce(hull);
            cover::add(&mut covered, bounds, command, &scene.banks, worth_reading);
            let hidden = covered.hidden();
            if hidden != before {
                self.0.push((number, hidden)).ok();
            }
            before = hidden;
        }
    }

    /// What the commands from `number` on hide. Each call's number is at least the last one's.
    #[inline(always)]
    pub(super) fn in_front_of(&mut self, number: usize) -> &Hidden {
        while self.0.last().is_some_and(|&(cover, _)| cover < number) {
            self.0.pop();
        }
        self.0.last().map_or(&Hidden::NOTHING, |(_, hidden)| hidden)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BAND: Bounds = Bounds { top: 16, bottom: 32, ..Bounds::SCREEN };

    fn visible_behind(cover: Bounds) -> Parts {
        let mut covered = Covered([0; BAND_ROWS]);
        covered.add(cover);
        covered.hidden().visible(&BAND, &mut Parts::new()).iter().copied().collect()
    }

    #[test]
    fn only_whole_cells_are_left_out() {
        let beside =
            [Bounds { right: 100, top: 20, ..BAND }, Bounds { left: 200, top: 20, ..BAND }];
        let parts = visible_behind(Bounds { left: 91, right: 209, top: 17, ..BAND });
        assert_eq!(parts, [Bounds { bottom: 20, ..BAND }, beside[0], beside[1]]);
        assert_eq!(visible_behind(BAND), []);
    }

    #[test]
    fn a_narrow_gap_is_drawn() {
        assert_eq!(visible_behind(Bounds { left: 100, right: 120, ..BAND }), [BAND]);
    }
}
