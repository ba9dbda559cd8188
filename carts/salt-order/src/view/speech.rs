//! The comms link: a strip during play, and a full box in the story's scenes.

use kyotai::prelude::*;
use kyotai_kit::{Panel, ease};

use super::{GOLD, INK, PANEL};
use crate::comms::{Comms, Line, Speaker};
use crate::{assets, text};

const STRIP_HEIGHT: i32 = 36;
/// Pixels for a row of words in the strip.
const STRIP_WORDS: i32 = 252;
/// With Gimmick below here, the strip moves to the top.
const CROWDED: i32 = 190;

fn portrait(line: &Line, comms: &Comms) -> Sprite {
    let sheet = match line.speaker {
        Speaker::Salt => assets::PORTRAIT_SALT,
        Speaker::Sugar => assets::PORTRAIT_SUGAR,
        Speaker::Nampla => assets::PORTRAIT_NAMPLA,
        Speaker::Gimmick => assets::PORTRAIT_GIMMICK,
        Speaker::Voice => assets::PORTRAIT_VOICE,
        Speaker::Pepper => assets::PORTRAIT_BOSS,
    };
    let mouth_open = comms.is_typing() && comms.age / 5 % 2 == 1;
    sheet.frame(line.mood as u32 * 2 + u32::from(mouth_open))
}

fn panel(line: &Line) -> Panel {
    match line.speaker {
        Speaker::Voice | Speaker::Pepper => {
            Panel { frame: assets::PANEL_ALERT, accent: Color::PINK, ..PANEL }
        }
        Speaker::Gimmick => Panel { frame: assets::PANEL_GOLD, accent: GOLD, ..PANEL },
        _ => PANEL,
    }
}

pub(crate) fn draw_in_play(screen: &mut Screen, comms: &Comms, gimmick: Vec2) {
    let Some(line) = comms.lines.first() else { return };
    let (panel, high) = (panel(line), gimmick.y > CROWDED);
    let rise = ((Fix::ONE - ease::out(comms.age, 0..8)) * 8).round();
    let top = if high { 32 } else { HEIGHT - STRIP_HEIGHT } + rise;
    let (face_top, name_top) = if high { (top, top + STRIP_HEIGHT) } else { (top - 20, top - 13) };
    panel.draw(screen, (50, top, WIDTH - 50, STRIP_HEIGHT));
    screen.sprite(portrait(line, comms), (4, face_top + 4));
    screen.sprite(assets::PORTRAIT_FRAME, (0, face_top));
    let name = text::SPEAKERS[line.speaker as usize];
    let width = screen.text(name, (0, 0)).measure().x + 8;
    screen.rect((56, name_top - 1, width, 14), INK);
    screen.text(name, (60, name_top)).color(panel.accent);
    screen.text("", (WIDTH - 18, name_top)).buttons(&[Button::Y]);
    let typed = comms.age * if screen.language() == Language::Japanese { 1 } else { 2 };
    screen.text(line.words, (61, top + 5)).wrap(STRIP_WORDS).line_gap(1).reveal(typed);
}

pub(crate) fn draw_scene(screen: &mut Screen, picture: Sprite, comms: &Comms) {
    screen.sprite(picture, (0, 0));
    let Some(line) = comms.lines.first() else { return };
    let who = (portrait(line, comms), text::SPEAKERS[line.speaker as usize]);
    panel(line).speech(screen, 168, who, line.words, comms.age);
    if !comms.is_typing() {
        screen.sprite(assets::MORE.frame(comms.age / 15), (296, 222));
    }
    screen.text(text::SKIP, (WIDTH - 6, 2)).right().buttons(&[Button::Start]).outline(INK);
}
