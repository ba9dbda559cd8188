//! Where things are in the world, in pixels.

use kyotai::prelude::*;

use crate::terrain::Pos;

/// The side of a cell in pixels.
pub(crate) const CELL: i32 = 24;

/// The middle of a cell, in the world's pixels.
pub(crate) const fn middle(at: Pos) -> Vec2 {
    Vec2::pixels(at.x as i32 * CELL + CELL / 2, at.y as i32 * CELL + CELL / 2)
}
