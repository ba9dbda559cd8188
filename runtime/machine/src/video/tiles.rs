//! Tile layers.

use kyotai_format::command::{self, Bounds, Command, WRAP_X, WRAP_Y};
use kyotai_format::rom::{AssetId, Kind, cell};

use super::Banks;
use super::blend::Put;
use super::frames::{Frames, Placed};
use super::picture::{Job, dispatch};
use super::strip::Strip;
use super::texels::Texels;

pub(super) struct Layer<'a, 's> {
    strip: &'a mut Strip<'s>,
    bounds: Bounds,
    body: &'a command::Tiles,
    flags: u8,
    swaps: &'a [[u16; 2]],
    cells: &'a [u16],
}

pub(super) fn tiles(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
) -> Option<()> {
    let layer = Layer::of(strip, bounds, command, banks)?;
    let source = &layer.body.source;
    dispatch(layer, command.head, source, banks)
}

/// A cell with something in it.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    frame: u16,
    at: [i32; 2],
    flips: u16,
}

impl Cell {
    #[inline(always)]
    pub(super) fn placed(self, [width, height]: [i32; 2]) -> Placed {
        let Self { frame, at, flips } = self;
        Placed {
            frame,
            at,
            flip_x: flips & cell::FLIP_X != 0,
            flip_y: flips & cell::FLIP_Y != 0,
            transposed: flips & cell::FLIP_DIAGONAL != 0 && width == height,
        }
    }
}

/// The cells along one axis that reach from `start` to `end`: each one's place on the screen, and
/// its column or row.
#[inline]
fn in_view(
    start: i32,
    end: i32,
    at: i32,
    side: i32,
    count: u16,
    wraps: bool,
) -> impl Iterator<Item = (i32, usize)> {
    let count = i32::from(count);
    let first = (start - at).div_euclid(side);
    let (first, mut number) =
        if wraps { (first, first.rem_euclid(count)) } else { (first.max(0), first.max(0)) };
    let mut place = at + first * side;
    core::iter::from_fn(move || {
        let found = (place < end && number < count).then_some((place, number as usize))?;
        place += side;
        number = if wraps && number + 1 == count { 0 } else { number + 1 };
        Some(found)
    })
}

impl<'a, 's> Layer<'a, 's> {
    #[inline(always)]
    pub(super) fn of(
        strip: &'a mut Strip<'s>,
        bounds: Bounds,
        command: Command<'a>,
        banks: &Banks<'a>,
    ) -> Option<Self> {
        let (body, tail) = command.body::<command::Tiles>()?;
        let (swaps, inline) = tail.split_at_checked(body.swaps.into())?;
        let cells = match body.layer {
            AssetId::NONE => bytemuck::cast_slice(inline),
            layer => banks.get(layer, Kind::LAYER)?.halves(),
        };
        Some(Self {
            strip,
            bounds,
            body,
            flags: command.head.flags,
            swaps: bytemuck::cast_slice(swaps),
            cells,
        })
    }

    /// Calls `draw` for each cell in view, with the part of the layer's box that its row takes.
    #[inline(always)]
    pub(super) fn each_cell(
        self,
        [width, height]: [i32; 2],
        frames: u16,
        draw: impl Fn(&mut Strip, Bounds, Cell),
    ) {
        let Self { strip, bounds, body, flags, swaps, cells } = self;
        let ([at_x, at_y], [columns, rows]) = (body.at, body.size);
        let (top, bottom) = (bounds.top.into(), bounds.bottom.into());
        let (left, right) = (bounds.left.into(), bounds.right.into());
        for (y, row) in in_view(top, bottom, at_y, height, rows, flags & WRAP_Y != 0) {
            let line = &cells[row * usize::from(columns)..];
            let band =
                Bounds { top: y.max(top) as u8, bottom: (y + height).min(bottom) as u8, ..bounds };
            for (x, column) in in_view(left, right, at_x, width, columns, flags & WRAP_X != 0) {
                let (flips, tile) = (line[column], line[column] & cell::TILE);
                if tile == 0 {
                    continue;
                }
                let tile = swaps.iter().find(|swap| swap[0] == tile).map_or(tile, |swap| swap[1]);
                if (1..=frames).contains(&tile) {
                    draw(strip, band, Cell { frame: tile - 1, at: [x, y], flips });
                }
            }
        }
    }
}

impl Job for Layer<'_, '_> {
    fn plain_pixels(&self) -> u32 {
        self.bounds.area()
    }

    #[inline(never)]
    fn run(self, frames: &Frames, texels: impl Texels, put: impl Put) {
        let size = [frames.width, frames.height];
        self.each_cell(
            size,
            frames.count,
            #[inline(always)]
            |strip, band, cell @ Cell { frame, at: [x, y], flips }| {
                let is_whole = i32::from(band.left) <= x && x + frames.width <= band.right.into();
                if flips <= cell::TILE && frames.width % 8 == 0 && is_whole {
                    let from = (frame, i32::from(band.top) - y);
                    frames.whole_rows(strip.rows_of(band), x as usize, from, texels, put);
                } else {
                    frames.blit(strip, band, cell.placed(size), texels, put);
                }
            },
        );
    }
}
