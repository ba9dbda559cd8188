//! Drawing the table and all that is round it.

pub(crate) mod board;
pub(crate) mod cast;
pub(crate) mod garden;
pub(crate) mod slip;

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;
use kyotai_kit::{Lettered, Panel, PromptBar, ease};

use crate::layout::{BOARD, HINT_PROMPT, MENU_PROMPT, UNDO_PROMPT, column_of};
use crate::rules::Side;
use crate::table::{Mode, Mood, PASS_FRAMES, Phase, Seats, Table};
use crate::{assets, text};

pub(crate) const INK: Color = Color::hex(0x181020);
pub(crate) const GOLD: Color = Color::hex(0xf8c840);
pub(crate) const RED: Color = Color::hex(0xb02830);
pub(crate) const PANEL: Lettered =
    Panel { frame: assets::PANEL, paper: Color::hex(0xf8e8c0), ink: INK, accent: RED }
        .in_font(assets::LETTERS);
pub(crate) const PAPER_SHADE: Color = Color::hex(0xe8cc9c);
const DIM: Color = Color::hex(0x606080);

const PLAQUE_TOP: i32 = 42;
const SEAT: i32 = 208;
const PROMPTS_TOP: i32 = 226;

pub(crate) fn draw(screen: &mut Screen, table: &Table) {
    // The margin is for the board's shake.
    garden::draw_around(screen, table.seats, BOARD.grown(-3));
    for side in Side::BOTH {
        draw_side(screen, table, side);
    }
    screen.shake(table.show.feedback.jolt());
    board::draw(screen, table);
    screen.set_camera((0, 0));
    for spark in table.show.sparks.iter() {
        spark.kind.draw(screen, spark.at);
    }
    if table.phase == Phase::Passing {
        draw_pass(screen, table.game.side().other(), table.age);
    }
}

/// What the buttons do, under the board.
pub(crate) fn draw_prompts(screen: &mut Screen, table: &Table) {
    let (seats, may_move) = (table.seats, table.rival_to_move().is_none());
    let mover = seats.pads(table.game.side()).start;
    let second = if matches!(table.mode, Mode::Puzzle(_)) { text::HINT } else { text::HOP };
    let left = |area: Rect| area.left().floor() + 4;
    let prompts = [
        (text::PLACE, 8, mover, table.can_place()),
        (second, left(HINT_PROMPT), mover, may_move),
        (text::UNDO, left(UNDO_PROMPT), seats.undoing_pads(&table.game).start, table.allows_undo()),
        (text::MENU, left(MENU_PROMPT), mover, true),
    ];
    draw_bar(screen, prompts);
}

/// Each with its left edge, its player, and whether it can be used.
pub(crate) fn draw_bar(
    screen: &mut Screen,
    prompts: impl IntoIterator<Item = (Control, i32, usize, bool)>,
) {
    screen.rect((0, BOARD.bottom(), WIDTH, 16), INK);
    for (control, x, player, is_usable) in prompts {
        let bar = PromptBar::new(PROMPTS_TOP).in_font(assets::LETTERS).player(player);
        let words = bar.place(screen, control.buttons, control.action, x);
        words.color(if is_usable { PANEL.paper } else { DIM });
    }
}

/// Words in the game's own letters.
pub(crate) fn letter<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at).font(assets::LETTERS)
}

/// Large words, centred.
pub(crate) fn heading(screen: &mut Screen, words: impl Words, x: i32, y: i32) {
    screen.text(words, (x, y)).font(assets::HEADINGS).center().color(RED).shadow(PAPER_SHADE);
}

/// A count of discs, centred on `at`.
pub(crate) fn count(screen: &mut Screen, count: u32, at: Vec2) {
    if count >= 10 {
        screen.sprite(assets::DIGITS.frame(count / 10), at - (6, 0)).centered();
    }
    let x = if count >= 10 { 7 } else { 0 };
    screen.sprite(assets::DIGITS.frame(count % 10), at + (x, 0)).centered();
}

pub(crate) fn name(seats: Seats, side: Side) -> Phrase {
    match (seats.computer(side), seats.rival()) {
        (Some(level), _) => text::rival(level).name,
        (None, Some(_)) => text::YOU,
        (None, None) => text::colour(side),
    }
}

fn draw_side(screen: &mut Screen, table: &Table, side: Side) {
    let (x, frame) = (column_of(side), screen.frame());
    let lit = match table.phase {
        Phase::Counted => !table.has_lost(side),
        Phase::Reviewing => table.game.side() == side,
        _ => !table.is_over() && table.game.side() == side,
    };
    screen.sprite(assets::LANTERN.frame(if lit { 1 + frame / 14 % 2 } else { 0 }), (x - 16, 0));
    screen.sprite(assets::PLAQUE, (x - 27, PLAQUE_TOP));
    letter(screen, name(table.seats, side), (x, PLAQUE_TOP + 8)).center().color(INK);
    screen.sprite(assets::TOKEN.frame(side as u32), (x - 23, PLAQUE_TOP + 29));
    let discs = table.show.wave.count(side);
    let hop = i32::from(table.show.wave.changing() != 0 && discs % 2 == 1);
    count(screen, discs, Vec2::pixels(x + 7, PLAQUE_TOP + 36 - hop));

    let computer = table.seats.computer(side);
    if let (Some(clock), None, false) = (table.clock, computer, table.is_over()) {
        let (seconds, top) = (clock.seconds(side), PLAQUE_TOP + 50);
        screen.rect((x - 17, top, 34, 15), INK);
        screen.rect((x - 16, top, 32, 14), if clock.is_low(side) { PANEL.accent } else { DIM });
        letter(screen, format_args!("{}:{:02}", seconds / 60, seconds % 60), (x, top + 1)).center();
    }
    let pose = cast::pose(cast::sheet(computer, side), mood(table, side), frame + x as u32);
    screen.sprite(pose, (x, SEAT)).origin((28, 56)).flip_x_if(side == Side::White);
}

fn mood(table: &Table, side: Side) -> Mood {
    let own_turn = table.game.side() == side;
    match (table.phase, table.show.moods[side as usize].get()) {
        (Phase::Counted, _) if table.has_lost(side) => Mood::Sad,
        (Phase::Counted, _) => Mood::Glad,
        (_, Some(mood)) => mood,
        (Phase::Aiming(_), _) if own_turn => Mood::Reaching,
        (Phase::Choosing | Phase::Reviewing, _) if own_turn => Mood::Thinking,
        _ => Mood::Calm,
    }
}

/// A sign that slides in over the side that must pass, and back.
fn draw_pass(screen: &mut Screen, side: Side, age: u32) {
    let shown = ease::overshoot(age, 0..12) - ease::smooth(age, PASS_FRAMES - 10..PASS_FRAMES);
    let away = ((Fix::ONE - shown) * 60).round();
    let x = column_of(side) + if side == Side::Black { -away } else { away };
    PANEL.draw(screen, (x - 28, 114, 56, 38));
    screen.text(text::PASS, (x, 121)).font(assets::HEADINGS).center().color(RED);
}
