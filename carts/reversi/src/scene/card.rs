//! The how-to-play card, with a move acted out.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::layout::CELL;
use crate::rules::Side;
use crate::table::Seats;
use crate::table::wave::{DROP_FRAMES, Disc, TURN_FRAMES};
use crate::view::{self, INK, PANEL, board, garden};
use crate::{assets, text};

const PAGE: Rect = Rect::pixels(16, 10, WIDTH - 32, 206);
/// A corner of the board, five squares by two.
const EXAMPLE: Rect = Rect::pixels(30, 106, 8 + 5 * CELL, 8 + 2 * CELL);
const LOOP_FRAMES: u32 = 170;
const PLACED: u32 = 60;

pub(super) fn draw(screen: &mut Screen, age: u32, seats: Seats) {
    garden::draw_around(screen, seats, PAGE);
    PANEL.draw(screen, PAGE);
    view::heading(screen, text::CARD, 19);
    screen.text(text::HOW_TO_PLAY, (30, 51)).wrap(264).line_gap(4).color(INK);
    draw_example(screen, age % LOOP_FRAMES);
    screen.text(text::TIP, (EXAMPLE.center().x, 172)).center().color(PANEL.accent);
    PANEL.controls(screen, text::CONTROLS, (228, 108), 19);
    let y = ease::sway(age, 50, 1) + 222;
    screen.text(text::START, (WIDTH / 2, y)).center().buttons(&[Button::A]).outline(INK);
}

/// Black takes the corner, and three white discs with it.
fn draw_example(screen: &mut Screen, age: u32) {
    screen.rect(EXAMPLE.grown(1), INK);
    screen.set_clip(EXAMPLE);
    screen.sprite(assets::BOARD, EXAMPLE.corner);
    screen.set_clip(Rect::SCREEN);
    let center =
        |column: u32, row: i32| EXAMPLE.corner + (20 + column as i32 * CELL, 20 + row * CELL);
    board::disc(screen, Disc::Resting(Side::Black), center(4, 0), (0, 0));
    for column in 1..4 {
        let disc = match age.checked_sub(PLACED + 6 + column * 6) {
            None => Disc::Resting(Side::White),
            Some(age @ ..TURN_FRAMES) => Disc::Turning(Side::Black, age),
            Some(_) => Disc::Resting(Side::Black),
        };
        board::disc(screen, disc, center(column, 0), (1, 0));
    }
    let corner = center(0, 0);
    match age.checked_sub(PLACED) {
        None => board::dot(screen, corner, age > 36),
        Some(age @ ..DROP_FRAMES) => {
            board::disc(screen, Disc::Dropping(Side::Black, age), corner, (0, 0))
        }
        Some(_) => board::disc(screen, Disc::Resting(Side::Black), corner, (0, 0)),
    }
    let row = center(1, 1).lerp(center(0, 1), ease::out(age, 16..24));
    board::cursor(screen, row.lerp(corner, ease::out(age, 32..40)), false, 32);
}
