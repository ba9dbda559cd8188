//! What the mover could do: the cells in reach, the ghost piece, and a column about to clear.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{CELL, Grid, color};
use crate::assets;
use crate::play::{Lesson, Play};
use crate::rules::{Action, Cell, Cells};

/// A column with no more free cells than this is marked as nearly full.
const NEARLY_FULL: i32 = 2;

/// Returns the columns that the ghost would clear.
pub(super) fn draw(screen: &mut Screen, play: &Play, grid: Grid) -> Cells {
    let (position, field) = (play.position(), &play.shown);
    let action = play.cursor.action(position);
    let (mut route, mut doomed) = (Cells::NONE, Cells::NONE);
    match action.map(|action| (action, position.cost(action).is_ok())) {
        Some((Action::Place { turns, at }, true)) => {
            let ghost = position.ghost(turns, at);
            doomed = field.filled_by(ghost);
            grid.ghost(screen, position.mover, ghost);
        }
        Some((Action::Place { turns, at }, false)) => {
            grid.rim(screen, position.ghost(turns, at) & field.area(), color::RED);
        }
        Some((Action::Erase(cell), true)) => {
            let piece = field.piece_at(cell);
            grid.rim(screen, piece, Color::WHITE);
            for cell in piece.iter() {
                screen.sprite(assets::CROSS, grid.center(cell)).centered();
            }
        }
        Some((Action::Walk(_), _)) => route = play.cursor.route(position),
        _ => {}
    }
    for cell in position.reach().iter() {
        let mark = if route.contains(cell) { assets::FOOTPRINT } else { assets::REACH };
        screen.sprite(mark, grid.center(cell) - (0, 1)).centered();
    }

    let knows_floods = play.lesson.is_none_or(Lesson::is_about_floods);
    for x in (0..field.width()).filter(|_| knows_floods) {
        let top = Cell::new(x, 0);
        let sign = grid.center(top) - (0, CELL - 3);
        if doomed.meets(Cells::column(x)) {
            let column = Rect::at(grid.corner_of(top), Vec2::pixels(CELL, field.height() * CELL));
            let glow = 13 + ease::sway(screen.frame(), 40, 5).round();
            screen.rect(column, color::FOAM).alpha(glow);
            screen.rect(column.grown(1), color::GOLD).border(1);
            screen.sprite(assets::WARNING, sign).centered().tint(color::RED, 12);
        } else if (field.water() & Cells::column(x)).len() <= NEARLY_FULL {
            screen.sprite(assets::WARNING, sign).centered();
        }
    }
    doomed
}

/// Lights up the cells that a lesson is about, under a bobbing arrow.
pub(super) fn mark(screen: &mut Screen, play: &Play, grid: Grid, cells: Cells) {
    let Some(first) = cells.first() else { return };
    let glow = 10 + ease::sway(screen.frame(), 40, 5).round();
    let ghost = match play.cursor.action(play.position()) {
        Some(Action::Place { turns, at }) => play.position().ghost(turns, at),
        _ => Cells::NONE,
    };
    for cell in (cells - ghost).iter() {
        let square = Rect::at(grid.corner_of(cell), Vec2::pixels(CELL, CELL));
        screen.rect(square, Color::WHITE).alpha(glow);
    }
    grid.rim(screen, cells, color::GOLD);
    let above = grid.center(first) - (0, ease::sway(screen.frame(), 40, 2) + 15);
    screen.sprite(assets::ARROW, above).centered();
}
