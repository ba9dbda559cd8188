//! What the person who is choosing can do now, and what it would bring.

use kyotai::prelude::*;

use super::layout::{self, CAPTION, PROMPTS};
use super::{GOLD, INK, IVORY, Signed, bar, card, letter, prompts, tone};
use crate::play::Play;
use crate::play::picker::Picker;
use crate::rules::SEATS;
use crate::{assets, text};

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    let seat = play.holder;
    let pad = play.seating.pad(seat).unwrap_or(0);
    let (arrows, request, controls): (_, _, &[Control]) = match play.picker {
        Picker::Cursor(slot) => return draw_for_cursor(screen, play, slot),
        Picker::NoArrow => (0, text::ENTER_CODE, &[text::CODE]),
        Picker::OneArrow(_) => (1, text::ENTER_CODE, &[text::CODE, text::UNDO]),
        Picker::Coded(_) => (2, text::CODE_IS_IN, &[text::FACE_DOWN, text::FACE_UP, text::UNDO]),
    };
    let name = text::name(&play.seating, seat).get(screen.language());
    let request = request.get(screen.language());
    super::caption(screen, format_args!("{name}: {request}"), CAPTION, IVORY);
    prompts(screen, controls, pad, PROMPTS);
    for (number, x) in [-7, 7].into_iter().enumerate() {
        let coin = screen.sprite(assets::COIN.frame(0), layout::place(seat) + (x, 12)).centered();
        coin.tint(INK, if number < arrows { 0 } else { 28 });
    }
}

fn draw_for_cursor(screen: &mut Screen, play: &Play, slot: usize) {
    let (open, language) = (play.game.open(), screen.language());
    let (held, place) = (open.hands[play.holder].cards[slot], layout::place(play.holder));
    screen.sprite(card(assets::CARD_FACE, held, open.scoring()), place).centered().tint(INK, 8);
    if let Some(prospect) = play.forecast.prospects[slot] {
        let (label, mean) = (text::AVERAGE.get(language), Signed(prospect.mean));
        letter(screen, format_args!("{label} {mean}"), (WIDTH - 6, PROMPTS))
            .right()
            .color(tone(mean.0));
    }
    if let Some(asked) = play.asked() {
        super::caption(screen, text::LESSONS[open.turn], CAPTION, GOLD);
        let control = match slot.cmp(&asked.slot) {
            core::cmp::Ordering::Less => text::GO_RIGHT,
            core::cmp::Ordering::Greater => text::GO_LEFT,
            _ if asked.face_up => text::FACE_UP,
            _ => text::FACE_DOWN,
        };
        return prompts(screen, &[control], 0, PROMPTS);
    }

    let tell = (0..SEATS).find_map(|seat| text::tell(play.tell(seat)?));
    match play.forecast.advice(slot) {
        Some(bait) => {
            let name = text::name(&play.seating, bait.seat).get(language);
            let [before, between, after] = text::BAIT.map(|words| words.get(language));
            let answer = text::FIGURES[bait.answer.number() as usize - 1];
            let words = format_args!("{before}{name}{between}{answer}{after}");
            super::caption(screen, words, CAPTION, GOLD);
        }
        None if play.is_guided && open.turn == crate::play::LESSON_TURNS => {
            super::caption(screen, text::ON_YOUR_OWN, CAPTION, GOLD);
        }
        None => match tell.filter(|_| play.is_coached) {
            Some(tell) => super::caption(screen, tell, CAPTION, GOLD),
            None => super::caption(screen, text::hint(held, open.scoring()), CAPTION, IVORY),
        },
    }
    let controls = [text::CHOOSE, text::FACE_DOWN, text::FACE_UP];
    if !play.is_coached {
        return prompts(screen, &controls, 0, PROMPTS);
    }
    for (control, x) in controls.into_iter().zip([6, 70, 160]) {
        bar(0, PROMPTS).place(screen, control.buttons, control.action, x);
    }
}
