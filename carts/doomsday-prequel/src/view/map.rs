//! The map of what has been seen, small over the world or large in the menu.

use kyotai::prelude::*;

use super::{BLUE, CYAN, GOLD, GREEN, INK, PAPER, RED};
use crate::data::Passive;
use crate::rules::Game;
use crate::terrain::{COLUMNS, Cell, Pos, ROWS};

pub(super) fn small(screen: &mut Screen, game: &Game) {
    const SIDE: i32 = 2;
    let (width, height) = (COLUMNS as i32 * SIDE, ROWS as i32 * SIDE);
    let corner = (WIDTH - 4 - width, super::hud::BAR_HEIGHT + 4);
    screen.rect((corner.0 - 1, corner.1 - 1, width + 2, height + 2), INK).alpha(20);
    draw(screen, game, corner, SIDE);
}

/// With cells of `side` pixels.
pub(super) fn draw(screen: &mut Screen, game: &Game, corner: (i32, i32), side: i32) {
    let floor = &game.floor;
    let blinks = screen.frame() % 40 < 28;
    let mut cells = |at: Pos, count: i32, color: Color| {
        let (x, y) = (corner.0 + i32::from(at.x) * side, corner.1 + i32::from(at.y) * side);
        screen.rect((x, y, count * side, side), color);
    };
    for (y, (row, &seen)) in
        (0..).zip(floor.cells.iter().zip(&floor.seen)).filter(|row| *row.1.1 != 0)
    {
        // A run of passage is one rectangle.
        let mut run = 0;
        for (x, &cell) in (0..).zip(row.iter().chain(&[Cell::Wall])) {
            let color = match if seen >> x & 1 == 1 { cell } else { Cell::Wall } {
                Cell::Room | Cell::Corridor => {
                    run += 1;
                    continue;
                }
                Cell::Stairs => Some(GREEN),
                Cell::Sigil | Cell::Ore | Cell::Fish => Some(CYAN),
                Cell::Wall | Cell::Water => None,
            };
            if run > 0 {
                cells(Pos::new(x - run, y), core::mem::take(&mut run), BLUE.mix(INK, 8));
            }
            if let Some(color) = color {
                cells(Pos::new(x, y), 1, color);
            }
        }
    }
    let (sees_all, sight) = (game.has(Passive::FarSight), game.sight());
    for heap in game.ground.iter().filter(|heap| sees_all || floor.is_seen(heap.at)) {
        cells(heap.at, 1, GOLD);
    }
    for enemy in game.enemies.iter().filter(|enemy| sees_all || sight.covers(enemy.body.at)) {
        cells(enemy.body.at, 1, RED);
    }
    cells(game.hero.body.at, 1, if blinks { PAPER } else { CYAN });
}
