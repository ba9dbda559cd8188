//! What the frame would cost a board.

use kyotai::prelude::*;
use kyotai_format::command::{Bounds, Op};
use kyotai_format::limits::BOARD_FRAME_INSTRUCTIONS;
use kyotai_machine::Estimate;

use super::pages::{LINE, shade, small};
use crate::look::{self, DIM, GOLD, INK, MINT, ROSE};

/// The meter, the headings and six rows.
pub(super) const LINES: i32 = 8;
const COLUMNS: [i32; 3] = [4, 78, 184];

fn percent(instructions: u32) -> u32 {
    let one = BOARD_FRAME_INSTRUCTIONS / 100;
    instructions.saturating_add(one / 2) / one
}

/// As an author would call it.
fn name(op: Op) -> &'static str {
    match op {
        Op::FILL => "rect",
        Op::SPRITE => "sprite",
        Op::WARP => "warped",
        Op::TILES => "tiles",
        Op::LINE => "line",
        Op::ELLIPSE => "ellipse",
        Op::POLYGON => "polygon",
        Op::TEXT => "text",
        Op::PART => "part",
        Op::PLANE => "plane",
        Op::DOTS => "font",
        _ => "data",
    }
}

pub(super) fn draw_meter(screen: &mut Screen, top: i32, estimate: &Estimate) {
    let (now, peak) = (percent(estimate.total()), percent(estimate.peak));
    let color = |percent| if percent > 90 { ROSE } else { MINT };
    shade(screen, top, 1);
    small(screen, "board", (4, top + 1), DIM);
    look::gauge(screen, (48, top + 3, 40, 4), now.into(), 100, color(now));
    small(screen, format_args!("about {now}%"), (92, top + 1), Color::WHITE);
    small(screen, format_args!("peak {peak}%"), (164, top + 1), color(peak));
    if estimate.code.is_none() {
        small(screen, "without its code", (220, top + 1), DIM);
    }
}

pub(super) fn draw(screen: &mut Screen, estimate: &Estimate) {
    for (number, load) in (1..).zip(&estimate.heaviest) {
        let Bounds { left, right, top, bottom } = load.bounds;
        let [left, right, top, bottom] = [left, right, top.into(), bottom.into()].map(i32::from);
        screen.rect((left, top, right - left, bottom - top), GOLD).border(1);
        // Side by side, since many boxes have one corner.
        let at = (left.max(right - 7 * number - 1), bottom.min(HEIGHT - LINE - 2) - LINE);
        screen.text(number, at).font(Font::Small).color(GOLD).outline(INK);
    }
    draw_meter(screen, 0, estimate);
    shade(screen, LINE + 2, LINES - 1);
    for (left, heading) in COLUMNS.into_iter().zip(["work", "by kind", "by command"]) {
        small(screen, heading, (left, LINE + 3), DIM);
    }
    let Estimate { code, list, picture, sound, .. } = *estimate;
    let work =
        [("picture", Some(picture)), ("sound", Some(sound)), ("list", Some(list)), ("code", code)];
    for (row, (name, instructions)) in (0..).zip(work) {
        instructions.inspect(|&instructions| entry(screen, (0, row), instructions, name));
    }
    for (row, load) in (0..).zip(&estimate.kinds) {
        let words = format_args!("{} x{}", name(load.op), load.commands);
        entry(screen, (1, row), load.instructions, words);
    }
    for (row, load) in (0..).zip(&estimate.heaviest) {
        let Bounds { left, right, top, bottom } = load.bounds;
        let words = format_args!("  {} {}x{}", name(load.op), right - left, bottom - top);
        entry(screen, (2, row), load.instructions, words);
        small(screen, row + 1, (COLUMNS[2] + 25, (2 + row) * LINE + 3), GOLD);
    }
}

fn entry(screen: &mut Screen, (column, row): (usize, i32), instructions: u32, words: impl Words) {
    let (left, top) = (COLUMNS[column], (2 + row) * LINE + 3);
    small(screen, format_args!("{:3}%", percent(instructions)), (left, top), MINT);
    small(screen, words, (left + 25, top), Color::WHITE);
}
