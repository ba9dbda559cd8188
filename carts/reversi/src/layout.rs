//! Where things are on the screen, for both the pointer and the drawing.

use kyotai::prelude::*;

use crate::rules::{Side, Square};

pub(crate) const CELL: i32 = 24;
pub(crate) const BOARD: Rect = Rect::pixels(56, 16, 208, 208);
/// The board without its rim.
pub(crate) const FELT: Rect = Rect::pixels(64, 24, 8 * CELL, 8 * CELL);

/// The prompts under the board that can also be clicked.
pub(crate) const HINT_PROMPT: Rect = Rect::pixels(64, 224, 96, 16);
pub(crate) const UNDO_PROMPT: Rect = Rect::pixels(160, 224, 66, 16);
pub(crate) const MENU_PROMPT: Rect = Rect::pixels(226, 224, 94, 16);

/// The middle of a square.
pub(crate) fn center_of(square: Square) -> Vec2 {
    FELT.corner + (square.column() * CELL + CELL / 2, square.row() * CELL + CELL / 2)
}

pub(crate) fn square_at(point: Vec2) -> Option<Square> {
    let (x, y) = (point - FELT.corner).floor();
    FELT.contains(point).then(|| Square::at(x / CELL, y / CELL))
}

/// The middle of the column that holds a side's lantern, plaque and cushion.
pub(crate) const fn column_of(side: Side) -> i32 {
    [28, WIDTH - 28][side as usize]
}

/// Where the pointer was clicked in this update.
pub(crate) fn click(io: &Io) -> Option<Vec2> {
    io.pointer().at().filter(|_| io.pointer().pressed(PointerButton::Primary))
}

pub(crate) fn clicked(io: &Io, area: Rect) -> bool {
    click(io).is_some_and(|at| area.contains(at))
}

/// Where the pointer is, if it moved or was clicked: at rest, it leaves the choice to the pad.
pub(crate) fn pointed(io: &Io) -> Option<Vec2> {
    click(io).or(io.pointer().at().filter(|_| io.pointer().moved()))
}
