//! The map of what has been seen, small over the world or large in the menu.

use kyotai::prelude::*;

use super::{BLUE, CYAN, DUSK, GOLD, GREEN, INK, PAPER, RED};
use crate::data::Passive;
use crate::play::{CELL, VIEW_TOP, middle};
use crate::rules::Game;
use crate::terrain::{Area, Cell, Pos};

/// Beside the room, with the camera at `camera`. It makes way for anyone who would be under it.
pub(super) fn small(screen: &mut Screen, game: &Game, camera: Vec2) {
    const SIDE: i32 = 2;
    let start = Area { first: game.hero.body.at, last: game.hero.body.at };
    let rooms = game.floor.rooms.iter().map(|room| room.area.grown(1));
    // A custom map's corridors may wander far from its rooms.
    let seen = (0..).zip(game.floor.seen).filter(|row| row.1 != 0).map(|(y, row)| Area {
        first: Pos::new(row.trailing_zeros() as i32, y),
        last: Pos::new(row.ilog2() as i32, y),
    });
    let dug = rooms.chain(seen).fold(start, Area::with);
    let (width, height) = (dug.size().0 * SIDE, dug.size().1 * SIDE);
    let corner = (WIDTH - 3 - width, VIEW_TOP + 3);
    let frame = Rect::pixels(corner.0, corner.1, width, height).grown(1);
    let mut cells = game.foes_in_sight().map(|foe| foe.body.at).chain([game.hero.body.at]);
    if !cells.any(|at| frame.grown(CELL / 2).contains(middle(at) - camera)) {
        screen.rect(frame.grown(1), DUSK);
        screen.rect(frame, INK);
        screen.set_clip(frame);
        let (left, top) = (i32::from(dug.first.x), i32::from(dug.first.y));
        draw(screen, game, (corner.0 - left * SIDE, corner.1 - top * SIDE), SIDE);
        screen.set_clip(Rect::SCREEN);
    }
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
