//! The board, its discs, and the marks on it.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::assets;
use crate::layout::{BOARD, center_of};
use crate::rules::{Side, squares};
use crate::table::wave::{DROP_FRAMES, Disc, TURN_FRAMES};
use crate::table::{Phase, Table};

const SHADOW: Color = Color::hex(0x105038);
/// Frames in the sheet for each colour and each of the nine ways, counted by rows.
const TURN_STEPS: u32 = 7;

pub(super) fn draw(screen: &mut Screen, table: &Table) {
    let wave = &table.show.wave;
    screen.sprite(assets::BOARD, BOARD.corner);
    for side in Side::BOTH {
        for square in squares(wave.settled(side)) {
            screen.sprite(assets::DISC.frame(side as u32), center_of(square)).centered();
        }
    }
    for square in squares(wave.changing()) {
        if let Some(seen) = wave.disc(square) {
            let way = center_of(square) - center_of(wave.origin);
            disc(screen, seen, center_of(square), (way.x.signum(), way.y.signum()));
        }
    }
    let counting = matches!(table.phase, Phase::Counting | Phase::Counted | Phase::Reviewing);
    if let Some(last) = table.game.last_move().filter(|_| !counting)
        && (wave.changing() & last.bit() == 0 || matches!(wave.disc(last), Some(Disc::Resting(_))))
    {
        screen.sprite(assets::LAST_MOVE, center_of(last) - (4, 5));
    }
    for square in squares(table.dots()) {
        dot(screen, center_of(square), square == table.cursor);
    }
    // What a move here would flip.
    if table.can_place() {
        let token = assets::BEAD.frame(table.game.side() as u32);
        for square in squares(table.game.board().flips(table.cursor)) {
            screen.sprite(token, center_of(square) - (0, 1)).centered();
        }
    }
    if let Some(square) = table.hint() {
        let bob = ease::sway(screen.frame(), 40, 1);
        screen.sprite(assets::STAR, center_of(square) + (0, bob)).centered();
    }
    if !table.is_over() {
        draw_cursors(screen, table);
    }
}

fn draw_cursors(screen: &mut Screen, table: &Table) {
    let [own, rivals] = table.show.cursors;
    let rival_moves = table.rival_to_move().is_some();
    let shake = ease::sway(table.show.refusal, 5, 2).round();
    let second_player = table.seats.rival().is_none() && table.game.side() == Side::White;
    cursor(screen, own + (shake, 0), second_player, if rival_moves { 14 } else { 32 });
    if rival_moves && matches!(table.phase, Phase::Choosing | Phase::Aiming(_)) {
        cursor(screen, rivals, true, 32);
    }
}

/// A disc in the square centred on `at`. If it is turning, it rolls this `way`.
pub(crate) fn disc(screen: &mut Screen, disc: Disc, at: Vec2, way: (i32, i32)) {
    let turning = |side: Side, step: u32| {
        let way = (way.1 + 1) * 3 + way.0 + 1;
        assets::TURNING.frame((side as u32 * 9 + way as u32) * TURN_STEPS + step)
    };
    let mut shadow = |radii: (i32, i32)| drop(screen.ellipse(at + (0, 2), radii, SHADOW));
    match disc {
        Disc::Resting(side) => _ = screen.sprite(assets::DISC.frame(side as u32), at).centered(),
        Disc::Dropping(side, age) => {
            let height = (DROP_FRAMES - age) as i32;
            shadow((10 - height, 9 - height));
            let held = screen.sprite(turning(side, TURN_STEPS - 1), at - (0, height * 2));
            held.centered().scale(Fix::ONE + Fix::ratio(height, 12));
        }
        Disc::Lifting(side, age) => {
            let height = age as i32;
            let held = screen.sprite(turning(side, TURN_STEPS - 1), at - (0, height * 3));
            held.centered().alpha(32 - height * 5);
        }
        Disc::Turning(side, age) => {
            let height = (Angle::cycle(age, 2 * TURN_FRAMES as u16).sin() * 7).round();
            shadow((9 - height / 3, 8 - height / 2));
            let step = age * TURN_STEPS / TURN_FRAMES;
            screen.sprite(turning(side, step), at - (0, height)).centered();
        }
    }
}

pub(crate) fn dot(screen: &mut Screen, at: Vec2, chosen: bool) {
    screen.sprite(assets::DOT.frame(chosen.into()), at - (7, 7));
}

/// The frame round a square: gold, or blue for the other player.
pub(crate) fn cursor(screen: &mut Screen, at: Vec2, blue: bool, alpha: i32) {
    let frame = assets::CURSOR.frame(u32::from(blue) * 2 + screen.frame() / 20 % 2);
    screen.sprite(frame, (at.x.round() - 16, at.y.round() - 16)).alpha(alpha);
}
