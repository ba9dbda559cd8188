//! The card that explains the rules, which is also the pause screen.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::play::buttons;
use crate::rules::{Cell, Cells, River, Rules, Setting, Shape, Side};
use crate::view::pawn::{self, Pose};
use crate::view::{BAR, CELL, Grid, WOOD, color, letter, mascot, price, scenery};
use crate::{assets, text};

const ROWS_TOP: i32 = 38;
const ROW_PITCH: i32 = 44;
const WORDS_LEFT: i32 = 134;
/// Each rule is acted out again after this long.
const LOOP_FRAMES: u32 = 150;

pub(super) fn draw(screen: &mut Screen, rules: Rules, paused: bool) {
    scenery::water(screen, Rect::pixels(0, 0, WIDTH, 220), River::Ford);
    WOOD.draw(screen, (6, 29, WIDTH - 12, 191));
    letter(screen, text::AIM, (10, 2)).outline(color::INK);
    let [before, after] = text::LIMIT.map(|words| words.get(screen.language()));
    let rounds = rules.get(Setting::Rounds);
    letter(screen, format_args!("{before}{rounds}{after}"), (10, 16)).outline(color::INK);
    let incomes =
        [(text::EACH_TURN, Setting::Points, 2), (text::FIRST_TURN, Setting::OpeningPoints, 16)];
    for (words, setting, top) in incomes {
        letter(screen, words, (290, top)).right().color(color::GOLD).outline(color::INK);
        price(screen, rules.get(setting), (294, top), color::GOLD);
    }

    let prompts: [&[Button]; 4] = [&[buttons::ACT], &[buttons::ACT], &[buttons::ERASE], &[]];
    let costs = [Setting::PlaceCost, Setting::StepCost, Setting::EraseCost];
    for (row, (heading, words)) in text::RULES.into_iter().enumerate() {
        let top = ROWS_TOP + row as i32 * ROW_PITCH;
        let at = (WORDS_LEFT, top);
        letter(screen, heading, at).buttons(prompts[row]).color(WOOD.accent);
        if let Some(&cost) = costs.get(row) {
            price(screen, rules.get(cost), (WORDS_LEFT + 54, top), color::INK);
        }
        letter(screen, words, (WORDS_LEFT, top + 15)).wrap(174).line_gap(0).color(color::INK);

        let pool = Rect::pixels(16, top, 6 * CELL + 2, 2 * CELL + 5);
        screen.rect(pool, color::RIVER);
        screen.set_clip(pool);
        let act = [place, walk, erase, flood][row];
        act(screen, Grid { corner: pool.corner + (1, 4) }, screen.frame() % LOOP_FRAMES);
        screen.set_clip(Rect::SCREEN);
    }

    scenery::planks(screen);
    if paused {
        BAR.place(screen, &[], text::PAUSED, 10).color(color::GOLD);
    }
    BAR.draw(screen, if paused { text::PAUSE_PROMPTS } else { text::RULES_PROMPTS });
}

fn first_piece() -> Cells {
    Shape::J.cells(0, Cell::new(1, 1))
}

fn second_piece() -> Cells {
    Shape::S.cells(0, Cell::new(4, 1))
}

fn place(screen: &mut Screen, grid: Grid, age: u32) {
    grid.road(screen, Side::Left, first_piece());
    if age < 60 {
        grid.raised(ease::smooth(age, 10..40) * -30 + 30).ghost(screen, Side::Left, second_piece());
    } else {
        grid.raised(ease::linear(age, 60..68) * -12 + 12).road(screen, Side::Left, second_piece());
    }
    let pose = if (60..90).contains(&age) { Pose::Point } else { Pose::idle(age) };
    pawn::draw(screen, Side::Left, pose, grid.center(Cell::new(1, 1)), Fix::ZERO);
}

fn walk(screen: &mut Screen, grid: Grid, age: u32) {
    grid.road(screen, Side::Left, first_piece());
    grid.road(screen, Side::Left, second_piece());
    let walked = ease::linear(age, 50..98) * 3;
    for x in 2 + walked.floor()..5 {
        screen.sprite(assets::FOOTPRINT, grid.center(Cell::new(x, 1))).centered();
    }
    grid.cursor(screen, Cell::new(4, 1));
    let (pose, lift) = match age {
        50..98 => (Pose::Leap, pawn::arc((age - 50) % 16, 16, 5)),
        _ => (Pose::idle(age), Fix::ZERO),
    };
    pawn::draw(screen, Side::Left, pose, grid.center(Cell::new(1, 1)) + (walked * CELL, 0), lift);
}

fn erase(screen: &mut Screen, grid: Grid, age: u32) {
    grid.road(screen, Side::Left, first_piece());
    let eaten = age.saturating_sub(50) / 14;
    let left: Cells = second_piece().iter().skip(eaten as usize).collect();
    grid.road(screen, Side::Right, left);
    match left.first() {
        Some(cell) if age >= 50 => mascot::gnaw(screen, grid.center(cell) + (0, 9), age / 2),
        Some(cell) => grid.cursor(screen, cell),
        None => {}
    }
    pawn::draw(screen, Side::Left, Pose::idle(age), grid.center(Cell::new(1, 1)), Fix::ZERO);
}

fn flood(screen: &mut Screen, grid: Grid, age: u32) {
    let column = Cell::new(2, 1);
    let gone = Cells::column(column.x()) & Cells::rows((age as i32 - 56) / 6);
    grid.road(screen, Side::Right, Shape::I.cells(0, Cell::new(3, 1)) - gone);
    let plug = Shape::L.cells(2, Cell::new(1, 0));
    if age < 44 {
        grid.ghost(screen, Side::Left, plug);
    } else {
        grid.road(screen, Side::Left, plug - gone);
    }
    let wave = grid.center(column) + (0, (age as i32 - 68) * 3);
    screen.sprite(assets::WAVE, wave).origin((15, 36));
    let at = grid.center(column).lerp(grid.center(Cell::new(5, 1)), ease::linear(age, 68..98));
    let pose = if age < 68 { Pose::Scared } else { Pose::Hurt };
    pawn::draw(screen, Side::Right, pose, at, pawn::arc(age.saturating_sub(68), 30, 12));
}
