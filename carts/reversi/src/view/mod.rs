//! Drawing the table and all that is round it.

pub(crate) mod board;
pub(crate) mod cast;
pub(crate) mod garden;

use kyotai::prelude::*;
use kyotai_kit::{Panel, PromptBar, ease};

use crate::layout::{BOARD, MENU_PROMPT, UNDO_PROMPT, column_of};
use crate::rules::Side;
use crate::table::{Mood, PASS_FRAMES, Phase, Remark, Seats, Table};
use crate::{assets, text};

pub(crate) const INK: Color = Color::hex(0x181020);
pub(crate) const GOLD: Color = Color::hex(0xf8c840);
pub(crate) const PANEL: Panel = Panel {
    frame: assets::PANEL,
    paper: Color::hex(0xf8e8c0),
    ink: INK,
    accent: Color::hex(0xb02830),
};
const PAPER_SHADE: Color = Color::hex(0xe8cc9c);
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
    draw_slip(screen, table);
    if table.phase == Phase::Passing {
        draw_pass(screen, table.game.side().other(), table.age);
    }
}

/// What the buttons do, under the board.
pub(crate) fn draw_prompts(screen: &mut Screen, table: &Table) {
    screen.rect((0, BOARD.bottom(), WIDTH, 16), INK);
    let bar = PromptBar::new(PROMPTS_TOP).player(table.seats.pads(table.game.side()).start);
    let prompts = [
        (text::PLACE, Fix::int(12), table.rival_to_move().is_none()),
        (text::HOP, Fix::int(72), table.rival_to_move().is_none()),
        (text::UNDO, UNDO_PROMPT.left() + 4, table.allows_undo()),
        (text::MENU, MENU_PROMPT.left() + 2, true),
    ];
    for (control, x, usable) in prompts {
        let words = bar.place(screen, control.buttons, control.action, x.floor());
        words.color(if usable { PANEL.paper } else { DIM });
    }
}

/// Large words, centred.
pub(crate) fn heading(screen: &mut Screen, words: impl Words, y: i32) {
    screen.text(words, (WIDTH / 2, y)).center().scale(2).color(PANEL.accent).shadow(PAPER_SHADE);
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
        Phase::Counted => table.game.leader() != Some(side.other()),
        _ => !table.is_over() && table.game.side() == side,
    };
    screen.sprite(assets::LANTERN.frame(if lit { 1 + frame / 14 % 2 } else { 0 }), (x - 16, 0));
    screen.sprite(assets::PLAQUE, (x - 27, PLAQUE_TOP));
    screen.text(name(table.seats, side), (x, PLAQUE_TOP + 8)).center().color(INK);
    screen.sprite(assets::TOKEN.frame(side as u32), (x - 23, PLAQUE_TOP + 29));
    let discs = table.show.wave.count(side);
    let hop = i32::from(table.show.wave.changing() != 0 && discs % 2 == 1);
    count(screen, discs, Vec2::pixels(x + 7, PLAQUE_TOP + 36 - hop));

    let computer = table.seats.computer(side);
    if let (Some(clock), None, false) = (table.clock, computer, table.is_over()) {
        let (seconds, top) = (clock.seconds(side), PLAQUE_TOP + 50);
        screen.rect((x - 17, top, 34, 15), INK);
        screen.rect((x - 16, top, 32, 14), if clock.is_low(side) { PANEL.accent } else { DIM });
        screen.text(format_args!("{}:{:02}", seconds / 60, seconds % 60), (x, top + 1)).center();
    }
    let pose = cast::pose(cast::sheet(computer, side), mood(table, side), frame + x as u32);
    screen.sprite(pose, (x, SEAT)).origin((28, 56)).flip_x_if(side == Side::White);
}

fn mood(table: &Table, side: Side) -> Mood {
    let own_turn = table.game.side() == side;
    match (table.phase, table.show.moods[side as usize].get()) {
        (Phase::Counted, _) if table.game.leader() == Some(side.other()) => Mood::Sad,
        (Phase::Counted, _) => Mood::Glad,
        (_, Some(mood)) => mood,
        (Phase::Aiming(_), _) if own_turn => Mood::Reaching,
        (Phase::Choosing, _) if own_turn => Mood::Thinking,
        _ => Mood::Calm,
    }
}

/// The strip over the board: what the rival says, or else what is going on.
fn draw_slip(screen: &mut Screen, table: &Table) {
    screen.sprite(assets::SLIP, (BOARD.left(), 0));
    let remark = match (table.phase, table.game.leader()) {
        (Phase::Counted, Some(winner)) if table.seats.computer(winner).is_some() => {
            Some(Remark::Won)
        }
        (Phase::Counted, Some(_)) => Some(Remark::Lost),
        (Phase::Settling | Phase::Choosing | Phase::Aiming(_), _) => table.show.remark.get(),
        _ => None,
    };
    if let (Some(remark), Some(level)) = (remark, table.seats.rival()) {
        let language = screen.language();
        let (open, close) =
            if language == Language::Japanese { ('「', '」') } else { ('"', '"') };
        let words = text::rival(level).says(remark).get(language);
        screen
            .text(format_args!("{open}{words}{close}"), (WIDTH / 2, 2))
            .center()
            .color(PANEL.accent);
        return;
    }
    let words = match (table.phase, table.game.end()) {
        (Phase::Passing, _) => text::NO_MOVE,
        (Phase::FinalLook, Some(end)) => text::end(end),
        (Phase::Counting, _) => text::COUNTING,
        (Phase::Counted, _) => text::WELL_PLAYED,
        (_, Some(_)) => text::GAME_OVER,
        _ if table.rival_to_move().is_some() => text::THINKING,
        _ if table.seats.rival().is_some() => text::YOUR_MOVE,
        _ => text::to_move(table.game.side()),
    };
    screen.text(words, (WIDTH / 2, 2)).center().color(INK);
}

/// A sign that slides in from the side that must pass, and back.
fn draw_pass(screen: &mut Screen, side: Side, age: u32) {
    let shown = ease::overshoot(age, 0..12) - ease::smooth(age, PASS_FRAMES - 10..PASS_FRAMES);
    let away = ((Fix::ONE - shown) * 220).round();
    screen.set_camera((if side == Side::Black { away } else { -away }, 0));
    PANEL.draw(screen, (WIDTH / 2 - 52, 100, 104, 40));
    screen.sprite(assets::TOKEN.frame(side as u32), (WIDTH / 2 - 38, 113));
    screen.text(text::PASS, (WIDTH / 2 - 14, 107)).scale(2).color(PANEL.accent);
    screen.set_camera((0, 0));
}
