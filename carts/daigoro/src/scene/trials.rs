//! The list of stages to race, with their times and medals.

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu, PromptBar};

use crate::records::Records;
use crate::rules::Stage;
use crate::text;
use crate::view::hud::Clock;
use crate::view::{INK, PANEL, draw_medal, heading, letter, scenery};

const TOP: i32 = 29;
const PITCH: i32 = 19;
const FADED: Color = Color::hex(0xc8a888);
const SHUT: Color = Color::hex(0x886050);
const PROMPTS: PromptBar<Typeface> = PromptBar::new(225).in_font(PANEL.font).outline(INK);

pub(super) fn draw(screen: &mut Screen, menu: Menu, records: &Records) {
    let chosen = Stage::ALL[menu.row];
    scenery::of(chosen).draw_lane(screen, 0);
    PANEL.draw(screen, (16, 16, WIDTH - 32, 172));
    heading(screen, text::TRIAL, 1);
    for (row, &stage) in (0..).zip(Stage::ALL) {
        let y = TOP + row * PITCH;
        if stage == chosen {
            screen.rect((24, y, WIDTH - 72, PITCH - 3), PANEL.accent);
            screen.rect((25, y - 1, WIDTH - 74, PITCH - 1), PANEL.accent);
        }
        let ink = if records.is_open(stage) { INK } else { SHUT };
        let ink = if stage == chosen { PANEL.paper } else { ink };
        letter(screen, format_args!("{}-{}", row / 4 + 1, row % 4 + 1), (30, y + 2)).color(ink);
        letter(screen, text::stage_name(stage), (60, y + 2)).color(ink);
        match records.frames(stage) {
            Some(frames) => {
                _ = letter(screen, Time::frames(frames), (266, y + 2)).right().color(ink)
            }
            None if !records.is_open(stage) => {
                let [before, after] = text::OPENED_BY.map(|words| words.get(screen.language()));
                let words = format_args!("{before}{}-{}{after}", row / 4 + 1, row % 4);
                letter(screen, words, (266, y + 2)).right().color(ink);
            }
            None => _ = letter(screen, "-:--.--", (266, y + 2)).right().color(ink),
        }
        draw_medal(screen, records.medal(stage), (285, y + 9), FADED);
    }

    PANEL.draw(screen, (16, 188, WIDTH - 32, 34));
    if !records.is_open(chosen) {
        letter(screen, text::LOCKED, (WIDTH / 2, 199)).center().color(INK);
        return PROMPTS.draw(screen, &text::TRIAL_PROMPTS[1..]);
    }
    for (column, medal) in (0..).zip(Medal::ALL) {
        let x = 62 + column * 82;
        medal.draw(screen, (x, 207));
        letter(screen, Clock::for_medal(chosen, medal), (x + 13, 199)).color(INK);
    }
    PROMPTS.draw(screen, &text::TRIAL_PROMPTS);
}
