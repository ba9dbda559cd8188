//! Where cells are on the screen, and the pieces drawn in them.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::assets;
use crate::rules::{Cell, Cells, Field, Side};

/// The side of a cell, in pixels.
pub(crate) const CELL: i32 = 18;
/// Half way between the panels and the planks.
const FIELD_MIDDLE: i32 = 139;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) corner: Vec2,
}

impl Grid {
    pub(crate) const fn of(field: &Field) -> Self {
        let (width, height) = (field.width() * CELL, field.height() * CELL);
        Self { corner: Vec2::pixels((WIDTH - width) / 2, FIELD_MIDDLE - height / 2) }
    }

    /// The same grid, held above the water.
    pub(crate) fn raised(self, by: Fix) -> Self {
        Self { corner: self.corner - (0, by) }
    }

    pub(crate) fn corner_of(self, cell: Cell) -> Vec2 {
        self.corner + (cell.x() * CELL, cell.y() * CELL)
    }

    pub(crate) fn center(self, cell: Cell) -> Vec2 {
        self.corner_of(cell) + (CELL / 2, CELL / 2)
    }

    /// One piece, afloat.
    pub(crate) fn road(self, screen: &mut Screen, side: Side, piece: Cells) {
        for (cell, joins) in joins(piece) {
            screen.sprite(slab(side, joins), self.corner_of(cell));
        }
    }

    /// One piece, about to be placed.
    pub(crate) fn ghost(self, screen: &mut Screen, side: Side, piece: Cells) {
        let level = 29 + ease::sway(screen.frame(), 60, 3).round();
        for (cell, joins) in joins(piece) {
            screen
                .sprite(slab(side, joins), self.corner_of(cell))
                .tint(super::color::light(side), 16)
                .alpha(level);
        }
        self.rim(screen, piece, Color::WHITE);
    }

    /// A line round some cells.
    pub(crate) fn rim(self, screen: &mut Screen, cells: Cells, color: Color) {
        for (cell, joins) in joins(cells) {
            screen.sprite(assets::RIM.frame(joins), self.corner_of(cell)).tint(color, 32);
        }
    }

    pub(crate) fn cursor(self, screen: &mut Screen, cell: Cell) {
        screen.sprite(assets::CURSOR.frame(screen.frame() / 20), self.center(cell)).centered();
    }
}

fn slab(side: Side, joins: u32) -> Sprite {
    assets::ROAD.frame(16 * side as u32 + joins)
}

/// Each cell, with a bit for a neighbour above it, to its right, below it and to its left.
fn joins(piece: Cells) -> impl Iterator<Item = (Cell, u32)> {
    piece.iter().map(move |cell| {
        let neighbours = Cells::of(cell).nudged().into_iter().enumerate();
        (cell, neighbours.map(|(bit, neighbour)| u32::from(piece.meets(neighbour)) << bit).sum())
    })
}
