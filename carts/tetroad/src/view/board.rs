//! The river, the roads on it, and whatever is happening to them.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::pawn::{self, Pose};
use super::{CELL, Grid, aim, color, hud, mascot, scenery};
use crate::assets;
use crate::play::{FLIGHT_FRAMES, FLOOD_ROW_FRAMES, Play, Show};
use crate::rules::{Cells, Field, Outcome, River, Side};

/// How far a bank's picture reaches over the field's edge.
const BANK_OVERLAP: i32 = 2;
const DROP_HEIGHT: i32 = 22;

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    let (field, grid) = (&play.shown, Grid::of(&play.shown));
    draw_river(screen, field, play.river, play.position().mover);
    draw_rocks(screen, field, u32::MAX);
    draw_roads(screen, field);
    let doomed = match play.show {
        Show::Ready => aim::draw(screen, play, grid),
        Show::Drop | Show::Flood => play.effect.flood.columns,
        _ => Cells::NONE,
    };
    let mut sides = Side::BOTH;
    if field.pawn(Side::Left).y() > field.pawn(Side::Right).y() {
        sides.reverse();
    }
    for side in sides {
        draw_pawn(screen, play, grid, side, doomed);
    }
    if let Some(lesson) = play.lesson.filter(|_| play.show == Show::Ready) {
        aim::mark(screen, play, grid, lesson.mark(play.position()));
    }
    draw_show(screen, play, grid);
    for spark in play.sparks.iter() {
        spark.kind.draw(screen, spark.at);
    }
}

/// A field before its game, with the rocks rising out of the water by `age`.
pub(crate) fn draw_unplayed(screen: &mut Screen, field: &Field, river: River, age: u32) {
    draw_river(screen, field, river, Side::Left);
    draw_rocks(screen, field, age);
    draw_roads(screen, field);
    for side in Side::BOTH {
        let pose = Pose::idle(screen.frame() + 70 * side as u32);
        pawn::draw(screen, side, pose, Grid::of(field).center(field.pawn(side)), Fix::ZERO);
    }
}

fn draw_roads(screen: &mut Screen, field: &Field) {
    for side in Side::BOTH {
        for (_, piece) in field.pieces(field.road(side)) {
            Grid::of(field).road(screen, side, piece);
        }
    }
}

fn draw_rocks(screen: &mut Screen, field: &Field, age: u32) {
    for cell in field.rocks().iter() {
        let (x, y) = (cell.x() as u32, cell.y() as u32);
        let Some(risen) = age.checked_sub(x) else { continue };
        let lapping = (screen.frame() / 24 + x) % 2;
        let rock = assets::ROCK.frame((x + 2 * y) % 3 * 2 + lapping);
        let at = Grid::of(field).center(cell) - (0, pawn::arc(risen.min(10), 10, 5) + 1);
        screen.sprite(rock, at).centered();
    }
}

fn draw_river(screen: &mut Screen, field: &Field, river: River, mover: Side) {
    let grid = Grid::of(field);
    let [deep, ..] = scenery::waters(river);
    let area = Rect::pixels(0, hud::HEIGHT, WIDTH, scenery::PLANKS_TOP - hud::HEIGHT);
    scenery::water(screen, area, river);
    let ((left, top), width, height) =
        (grid.corner.floor(), field.width() * CELL, field.height() * CELL);
    for column in 1..field.width() {
        screen.rect((left + column * CELL, top, 1, height), deep);
    }
    for row in 0..=field.height() {
        screen.rect((left, top + row * CELL, width, 1), deep);
    }
    for column in 0..field.width() {
        let bob = ease::sway(screen.frame() + 17 * column as u32, 120, 1).round();
        for y in [top - 9, top + height + 1] {
            screen.sprite(assets::BUOYS, (left + column * CELL, y + bob));
        }
    }
    for side in Side::BOTH {
        let chequers = assets::GOAL.frame(side as u32 + 2 * u32::from(side == mover));
        for cell in (field.goal(side) & field.water()).iter() {
            screen.sprite(chequers, grid.corner_of(cell));
        }
        // The bank that a side starts from flies the flag that the other is making for.
        let shore = WIDTH / 2 - side.forward() * width / 2;
        let bank = assets::BANK.frame(side as u32);
        let origin = (bank.width() - BANK_OVERLAP, 0);
        screen.sprite(bank, (shore, hud::HEIGHT - 8)).origin(origin).flip_x_if(side == Side::Right);
        let flag = assets::FLAG.frame(4 * side.other() as u32 + screen.frame() / 9 % 4);
        for y in [top + 24, top + height - 2] {
            let foot = (shore - side.forward() * 11, y);
            screen.sprite(flag, foot).origin((2, 25)).flip_x_if(side == Side::Left);
        }
    }
}

fn draw_pawn(screen: &mut Screen, play: &Play, grid: Grid, side: Side, doomed: Cells) {
    let (position, age) = (play.position(), play.age);
    let cell = play.shown.pawn(side);
    let (from, to) = (grid.center(cell), grid.center(position.field.pawn(side)));
    let (moving, swept) = (side == position.mover, play.effect.flood.sent_back[side as usize]);
    let (mut at, mut lift) = (from, Fix::ZERO);
    let pose = match play.show {
        Show::Step(_) if moving => {
            let frames = play.show_frames() - 2;
            (at, lift) = (from.lerp(to, ease::linear(age, 0..frames)), pawn::arc(age, frames, 6));
            if age < frames { Pose::Leap } else { Pose::Crouch }
        }
        Show::Flood if swept && age >= play.swept_at(side) => {
            let flown = age - play.swept_at(side);
            let at = from.lerp(to, ease::linear(flown, 0..FLIGHT_FRAMES));
            let turn = Angle::turns(ease::out(flown, 0..FLIGHT_FRAMES) * 2 * -side.forward());
            let lift = pawn::arc(flown, FLIGHT_FRAMES, 40) + 7;
            screen.sprite(pawn::picture(side, Pose::Hurt), at - (0, lift)).centered().rotate(turn);
            return;
        }
        Show::Over => match position.outcome.and_then(Outcome::winner) {
            Some(winner) if winner == side => {
                lift = pawn::arc(age % 24, 20, 10);
                Pose::Cheer
            }
            _ => Pose::Slump,
        },
        _ if doomed.contains(cell) => Pose::Scared,
        Show::Drop | Show::Gnaw if moving => Pose::Point,
        Show::Banner if moving => {
            lift = pawn::arc(age, 16, 7);
            Pose::Cheer
        }
        _ => Pose::idle(screen.frame() + 70 * side as u32),
    };
    pawn::draw(screen, side, pose, at, lift);
}

fn draw_show(screen: &mut Screen, play: &Play, grid: Grid) {
    let effect = play.effect;
    match play.show {
        Show::Drop => {
            let fallen = ease::linear(play.age, 0..play.show_frames());
            let height = (Fix::ONE - fallen * fallen) * DROP_HEIGHT;
            grid.rim(screen, effect.piece, color::FOAM);
            grid.raised(height).road(screen, play.position().mover, effect.piece);
        }
        Show::Flood => {
            let rushed = play.age as i32 * CELL / FLOOD_ROW_FRAMES as i32 - CELL;
            let tops = Cells::rows(1).iter();
            for top in tops.filter(|top| effect.flood.columns.meets(Cells::column(top.x()))) {
                screen.sprite(assets::WAVE, grid.center(top) + (0, rushed)).origin((15, 32));
            }
        }
        Show::Gnaw => {
            let next = (effect.piece - play.shown.water()).first();
            if let Some(cell) = next.or(effect.piece.iter().last()) {
                mascot::gnaw(screen, grid.center(cell), play.age);
            }
        }
        _ => {}
    }
    if !matches!(play.show, Show::Over | Show::Flood | Show::Gnaw) {
        grid.cursor(screen, play.cursor.at);
    }
}
