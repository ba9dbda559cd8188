//! What each cell of a room is made of, and what is on it.

use super::cell::{COLUMNS, Cell, ROWS, Way};
use crate::assets::{Map, TileClass};

/// Colours of switch. A channel is powered while all of its switches are on.
pub(super) const CHANNELS: usize = 4;
const CELLS: usize = (COLUMNS * ROWS) as usize;
/// The rows above this one lie under the gauges.
const FIRST_ROW: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Pit,
    Plain,
    /// Holds crates, but is as bad as a pit for Gimmick.
    Glitch,
    Belt(Way),
    /// Cracked floor, which a slam brings down.
    Pane,
    /// Solid while its channel is powered.
    Bridge(u8),
    /// A pit with a crate in it.
    Filled {
        iron: bool,
    },
}

/// What the things in a room do to a cell. It is worked out afresh in every frame.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    pub(super) blocked: bool,
    /// Something that moves is here, or on its way: it keeps crates out and a gate open.
    pub(super) occupied: bool,
    /// Something is fixed here that a crate would hide.
    pub(super) reserved: bool,
    /// A plate, which catches what is thrown over it.
    pub(super) catches: bool,
    pub(super) weight: Weight,
    pub(super) beam: bool,
    pub(super) wind: Option<Way>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    None,
    Light,
    Iron,
}

impl Marks {
    const CLEAR: Self = Self {
        blocked: false,
        occupied: false,
        reserved: false,
        catches: false,
        weight: Weight::None,
        beam: false,
        wind: None,
    };
}

#[derive(Clone)]
pub(crate) struct Floor {
    ground: [Ground; CELLS],
    marks: [Marks; CELLS],
    pub(crate) powered: [bool; CHANNELS],
}

/// Everything outside the room shares the top left cell, which is a wall.
const fn place(cell: Cell) -> usize {
    if cell.is_inside() { (cell.1 * COLUMNS + cell.0) as usize } else { 0 }
}

impl Floor {
    pub(super) const EMPTY: Self = Self {
        ground: [Ground::Wall; CELLS],
        marks: [Marks::CLEAR; CELLS],
        powered: [true; CHANNELS],
    };

    pub(super) fn lay(&mut self, map: &Map) {
        self.powered = Self::EMPTY.powered;
        for cell in Cell::all().filter(|cell| cell.1 >= FIRST_ROW) {
            let ground = match map.class(cell.0, cell.1) {
                None | Some(TileClass::Pit) => Ground::Pit,
                Some(TileClass::Wall) => Ground::Wall,
                Some(TileClass::Floor) => Ground::Plain,
                Some(TileClass::Glitch) => Ground::Glitch,
                Some(TileClass::BeltNorth) => Ground::Belt(Way::North),
                Some(TileClass::BeltEast) => Ground::Belt(Way::East),
                Some(TileClass::BeltSouth) => Ground::Belt(Way::South),
                Some(TileClass::BeltWest) => Ground::Belt(Way::West),
            };
            self.set_ground(cell, ground);
        }
    }

    pub(crate) const fn ground(&self, cell: Cell) -> Ground {
        self.ground[place(cell)]
    }

    pub(super) const fn set_ground(&mut self, cell: Cell, ground: Ground) {
        self.ground[place(cell)] = ground;
    }

    pub(super) const fn marks(&self, cell: Cell) -> Marks {
        self.marks[place(cell)]
    }

    pub(super) const fn mark(&mut self, cell: Cell) -> &mut Marks {
        &mut self.marks[place(cell)]
    }

    pub(super) fn weigh_down(&mut self, cell: Cell, weight: Weight) {
        let marks = self.mark(cell);
        marks.weight = marks.weight.max(weight);
    }

    pub(super) fn clear_marks(&mut self) {
        self.marks.fill(Marks::CLEAR);
    }

    pub(crate) const fn is_powered(&self, channel: u8) -> bool {
        self.powered[channel as usize]
    }

    /// Nothing gets through.
    pub(crate) fn is_solid(&self, cell: Cell) -> bool {
        self.ground(cell) == Ground::Wall || self.marks(cell).blocked
    }

    /// Gimmick does not get through, at any height.
    pub(crate) fn bars(&self, cell: Cell) -> bool {
        self.is_solid(cell) || self.marks(cell).beam
    }

    pub(super) fn has_room_for_a_crate(&self, cell: Cell) -> bool {
        let marks = self.marks(cell);
        !self.is_solid(cell) && !marks.occupied && !marks.reserved
    }

    /// What is put here does not fall.
    pub(super) const fn holds(&self, cell: Cell) -> bool {
        match self.ground(cell) {
            Ground::Pit => false,
            Ground::Bridge(channel) => self.is_powered(channel),
            _ => true,
        }
    }

    pub(crate) fn is_footing(&self, cell: Cell) -> bool {
        self.holds(cell) && self.ground(cell) != Ground::Glitch
    }

    pub(crate) fn is_walkable(&self, cell: Cell) -> bool {
        self.is_footing(cell) && !self.bars(cell)
    }
}
