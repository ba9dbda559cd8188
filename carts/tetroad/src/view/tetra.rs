//! Tetra's words during a game. They take the place of the waiting player's panel, so that they
//! cover neither the field nor the prompts.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::hud::{HEIGHT, PANEL_WIDTH};
use super::{WOOD, color, letter};
use crate::play::{Lesson, Play, Remark, Show, buttons};
use crate::rules::Setting;
use crate::{assets, text};

/// From a panel's left edge.
const WORDS_LEFT: i32 = 35;
const HINT_TOP: i32 = 203;

/// Her face and three lines, in a panel along the top.
pub(crate) fn speak(screen: &mut Screen, left: i32, width: i32, words: impl Words) {
    WOOD.draw(screen, (left, 0, width, HEIGHT));
    let nod = ease::sway(screen.frame(), 50, 1).round();
    screen.sprite(assets::TETRA_SMALL.frame(0), (left + 5, 14 + nod));
    let at = (left + WORDS_LEFT, 9);
    letter(screen, words, at).wrap(width - WORDS_LEFT - 5).line_gap(1).color(color::INK);
}

pub(super) fn remark(screen: &mut Screen, play: &Play, remark: Remark, left: i32, width: i32) {
    let rules = play.position().rules;
    let points = (rules.get(Setting::OpeningPoints), rules.get(Setting::Points));
    let words = text::Remarked { remark, points, language: screen.language() };
    speak(screen, left, width, format_args!("{words}"));
}

/// What she asks for, and under the field the next button to press for it.
pub(super) fn teach(screen: &mut Screen, play: &Play, lesson: Lesson, verb: Phrase) {
    let said = play.remark.map(|(said, _)| said);
    match said.filter(|&said| said != Remark::NotAsked) {
        Some(said) => remark(screen, play, said, PANEL_WIDTH, WIDTH - PANEL_WIDTH),
        None => speak(screen, PANEL_WIDTH, WIDTH - PANEL_WIDTH, play.spoken.speech()),
    }
    let hint = lesson.hint(play.position(), play.cursor).filter(|_| play.show == Show::Ready);
    let (buttons, words): (&[Button], _) = match hint {
        None => return,
        Some(Button::Up) => (&[Button::Up], text::lesson::UP),
        Some(Button::Down) => (&[Button::Down], text::lesson::DOWN),
        Some(Button::Left) => (&[Button::Left], text::lesson::LEFT),
        Some(Button::Right) => (&[Button::Right], text::lesson::RIGHT),
        Some(buttons::ROTATE) => (&[buttons::ROTATE], text::ROTATE_IT),
        Some(buttons::ERASE) => (&[buttons::ERASE], text::ERASE_IT),
        Some(buttons::HOLD) => (&[buttons::HOLD], text::HOLD_IT),
        Some(buttons::UNDO) => (&[buttons::UNDO], text::UNDO_IT),
        Some(buttons::END_TURN) => (&[buttons::END_TURN], text::END_THE_TURN),
        Some(_) => (&[buttons::ACT], verb),
    };
    let plate = Rect::pixels(WIDTH / 2 - 48, HINT_TOP - 3, 96, 18);
    if said == Some(Remark::NotAsked) {
        let language = screen.language();
        let words = text::Remarked { remark: Remark::NotAsked, points: (0, 0), language };
        screen.rect((plate.left() - 88, plate.top(), 88, 18), color::RED);
        letter(screen, format_args!("{words}"), (plate.left() - 44, HINT_TOP)).center();
    }
    screen.rect(plate, color::INK);
    screen.rect(plate, color::GOLD).border(1);
    let x = ease::sway(screen.frame(), 40, 2) + WIDTH / 2;
    letter(screen, words, (x, HINT_TOP)).center().buttons(buttons).color(color::GOLD);
}
