//! The comms link: a strip during play, and a full box in the story's scenes.

use kyotai::prelude::*;
use kyotai_kit::{Panel, ease};

use super::{GOLD, ICE, INK, PANEL, prompts, write};
use crate::comms::{Comms, Line, Speaker};
use crate::hints::Hints;
use crate::{assets, text};

/// No room is drawn with floor below here, so talk never covers a puzzle.
pub(crate) const STRIP_TOP: i32 = 208;
/// Pixels for a row of words in the strip.
const STRIP_WORDS: i32 = 256;
/// The part of a portrait that the strip has room for: from the brow to the chin.
const FACE: (i32, i32, i32, i32) = (5, 15, 38, 26);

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
            Panel { frame: assets::PANEL_ALERT, accent: Color::PINK, ..*PANEL }
        }
        Speaker::Gimmick => Panel { frame: assets::PANEL_GOLD, accent: GOLD, ..*PANEL },
        _ => *PANEL,
    }
}

pub(crate) fn draw_in_play(screen: &mut Screen, comms: &Comms, hints: Hints) {
    let Some(line) = comms.lines.first() else { return draw_requests(screen, comms, hints) };
    let top = STRIP_TOP + ((Fix::ONE - ease::out(comms.age, 0..8)) * 8).round();
    panel(line).draw(screen, (0, top, WIDTH, HEIGHT - STRIP_TOP));
    screen.sprite(portrait(line, comms).part(FACE), (3, top + 3));
    screen.text("", (WIDTH - 16, top + 16)).buttons(&[Button::Y]);
    let typed = comms.age * if screen.language() == Language::Japanese { 1 } else { 2 };
    write(screen, line.words, (46, top + 4)).wrap(STRIP_WORDS).line_gap(0).reveal(typed);
}

/// What may be asked for while nobody is talking.
fn draw_requests(screen: &mut Screen, comms: &Comms, hints: Hints) {
    let bar = prompts(HEIGHT - 15).color(ICE).outline(INK);
    bar.place(screen, &[Button::Select], text::RESET, WIDTH - 5).right();
    if comms.takes_requests() {
        let words = if hints == Hints::Untold { text::HINT } else { text::ANSWER };
        bar.place(screen, &[Button::Y], words, 5);
    }
}

pub(crate) fn draw_scene(screen: &mut Screen, picture: Sprite, comms: &Comms) {
    screen.sprite(picture, (0, 0));
    let Some(line) = comms.lines.first() else { return };
    let who = (portrait(line, comms), text::SPEAKERS[line.speaker as usize]);
    panel(line).in_font(assets::LETTERS).speech(screen, 168, who, line.words, comms.age);
    if !comms.is_typing() {
        screen.sprite(assets::MORE.frame(comms.age / 15), (296, 222));
    }
    write(screen, text::SKIP, (WIDTH - 6, 2)).right().buttons(&[Button::Start]).outline(INK);
}
