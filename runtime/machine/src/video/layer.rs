//! The cells of a tile layer, and where they are on the screen.

use kyotai_format::command::{self, Bounds, Command, WRAP_X, WRAP_Y, Walk};
use kyotai_format::rom::{AssetId, Kind, cell};

use super::Banks;
use super::frames::{Frames, Placed};
use super::swaps::{Swaps, Table};

/// Whether tiles of this size are too small to be worth drawing one by one.
pub(super) fn is_tiny([width, height]: [i32; 2]) -> bool {
    width < 8 || height < 4
}

/// A cell with something in it.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    frame: u16,
    pub(super) at: [i32; 2],
    /// As the layer has them, before any swap.
    pub(super) contents: u16,
}

impl Cell {
    #[inline(always)]
    pub(super) fn placed(self, [width, height]: [i32; 2]) -> Placed {
        let Self { frame, at, contents } = self;
        Placed {
            frame,
            at,
            flip_x: contents & cell::FLIP_X != 0,
            flip_y: contents & cell::FLIP_Y != 0,
            transposed: contents & cell::FLIP_DIAGONAL != 0 && width == height,
        }
    }
}

/// The cells along one axis that are in view: each one's place on the screen, and its column or
/// row.
#[derive(Clone)]
pub(super) struct InView {
    place: i32,
    end: i32,
    side: i32,
    number: usize,
    count: usize,
}

impl Iterator for InView {
    type Item = (i32, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let found = (self.place < self.end).then_some((self.place, self.number))?;
        self.place += self.side;
        self.number = if self.number + 1 == self.count { 0 } else { self.number + 1 };
        Some(found)
    }
}

pub(super) struct Layer<'a> {
    /// Where its top left corner is on the screen.
    pub(super) at: [i32; 2],
    size: [u16; 2],
    flags: u8,
    tile_size: [i32; 2],
    frames: u16,
    swaps: Swaps<'a>,
    cells: &'a [u16],
}

impl<'a> Layer<'a> {
    /// With a tileset of so many frames of this size.
    #[inline(always)]
    pub(super) fn of(
        command: Command<'a>,
        banks: &Banks<'a>,
        tile_size: [i32; 2],
        frames: u16,
        room: &'a mut Option<Table>,
    ) -> Option<Self> {
        let (&command::Tiles { at, layer, swaps, size, .. }, tail) = command.body()?;
        let (swaps, inline) = tail.split_at_checked(swaps.into())?;
        let cells = match layer {
            AssetId::NONE => bytemuck::cast_slice(inline),
            layer => banks.get(layer, Kind::LAYER)?.halves(),
        };
        let swaps = Swaps::new(bytemuck::cast_slice(swaps), is_tiny(tile_size), room);
        Some(Self { at, size, flags: command.head.flags, tile_size, frames, swaps, cells })
    }

    /// That of a plane, at the top left of the screen, with the plane's walks.
    #[inline(always)]
    pub(super) fn of_plane(
        command: Command<'a>,
        banks: &Banks<'a>,
        tileset: &Frames,
        room: &'a mut Option<Table>,
    ) -> Option<(Self, &'a [Walk])> {
        let (body, tail) = command.body::<command::Plane>()?;
        let (swaps, walks) = tail.split_at_checked(body.swaps.into())?;
        let cells = banks.get(body.layer, Kind::LAYER)?;
        let layer = Self {
            at: [0; 2],
            size: [cells.entry.width, cells.entry.height],
            flags: command.head.flags,
            tile_size: [tileset.width, tileset.height],
            frames: tileset.count,
            swaps: Swaps::new(bytemuck::cast_slice(swaps), false, room),
            cells: cells.halves(),
        };
        Some((layer, bytemuck::cast_slice(walks)))
    }

    /// What a cell holds, after any wrapping. Outside the layer, nothing.
    #[inline(always)]
    pub(super) fn contents(&self, column: u32, row: u32) -> u16 {
        let wrapped = |number: u32, count: u32, wrap: u8| match self.flags & wrap {
            _ if number < count => Some(number),
            0 => None,
            _ => number.checked_rem(count),
        };
        let [columns, rows] = self.size.map(u32::from);
        let cell = wrapped(column, columns, WRAP_X).zip(wrapped(row, rows, WRAP_Y));
        cell.map_or(0, |(column, row)| self.cells[(row * columns + column) as usize])
    }

    /// The columns and the rows that touch `bounds`.
    #[inline(always)]
    pub(super) fn in_view(&self, bounds: Bounds) -> [InView; 2] {
        let along = |axis: usize, start: i32, end: i32, wrap: u8| {
            let (at, side, count) =
                (self.at[axis], self.tile_size[axis], i32::from(self.size[axis]));
            let first = (start - at).div_euclid(side);
            let (first, number, end) = match self.flags & wrap {
                0 => (first.max(0), first.max(0), end.min(at + count * side)),
                _ => (first, first.rem_euclid(count), end),
            };
            InView {
                place: at + first * side,
                end,
                side,
                number: number as usize,
                count: count as usize,
            }
        };
        [
            along(0, bounds.left.into(), bounds.right.into(), WRAP_X),
            along(1, bounds.top.into(), bounds.bottom.into(), WRAP_Y),
        ]
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &'a [u16] {
        &self.cells[row * usize::from(self.size[0])..]
    }

    /// The frame that a cell shows, and whether it shows one at all.
    #[inline(always)]
    pub(super) fn frame(&self, contents: u16) -> (u16, bool) {
        let tile = contents & cell::TILE;
        let frame = self.swaps.shown(tile).wrapping_sub(1);
        (frame, (tile != 0) & (frame < self.frames))
    }

    /// Calls `draw` for each cell in view, with the part of `bounds` that its row takes.
    #[inline(always)]
    pub(super) fn each_cell(&self, bounds: Bounds, mut draw: impl FnMut(Bounds, Cell)) {
        let [columns, rows] = self.in_view(bounds);
        for (y, row) in rows {
            let (top, bottom) =
                (y.max(bounds.top.into()), (y + self.tile_size[1]).min(bounds.bottom.into()));
            let (line, part) =
                (self.row(row), Bounds { top: top as u8, bottom: bottom as u8, ..bounds });
            for (x, column) in columns.clone() {
                let contents = line[column];
                if contents != 0
                    && let (frame, true) = self.frame(contents)
                {
                    draw(part, Cell { frame, at: [x, y], contents });
                }
            }
        }
    }
}
