//! What the person who is choosing can do now, and what it would bring.

use kyotai::prelude::*;

use super::layout::{self, CAPTION, PROMPTS};
use super::{GOLD, INK, IVORY, Signed, bar, card, letter, prompts, tone};
use crate::play::Play;
use crate::play::picker::Picker;
use crate::rules::TURNS;
use crate::{assets, text};

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    let (open, seat) = (play.game.open(), play.holder);
    let pad = play.seating.pad(seat).unwrap_or(0);
    if open.turn == TURNS - 1 {
        return super::caption(screen, text::LAST_CARD, CAPTION, GOLD);
    }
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
    let prospect = play.forecast.prospects[slot];
    if let Some(prospect) = prospect {
        let [least, most] = [prospect.least, prospect.most].map(Signed);
        screen.rect(Rect::pixels(-30, 8, 60, 14).moved(place), INK);
        let at = place + (0, 9);
        if prospect.least == prospect.most {
            letter(screen, format_args!("= {most}"), at).center().color(tone(most.0));
        } else {
            letter(screen, format_args!("{least}"), at - (7, 0)).right().color(tone(least.0));
            letter(screen, text::TO, at).center().color(IVORY);
            letter(screen, format_args!("{most}"), at + (7, 0)).color(tone(most.0));
        }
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

    let hidden = prospect.map(|prospect| prospect.mean);
    let bait = play.forecast.baits[slot];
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
        None => super::caption(screen, text::hint(held, open.scoring()), CAPTION, IVORY),
    }
    bar(0, PROMPTS).place(screen, text::CHOOSE.buttons, text::CHOOSE.action, 10);
    let ways = [(text::FACE_DOWN, hidden, 88), (text::FACE_UP, bait.map(|bait| bait.mean), 206)];
    for (control, mean, x) in ways {
        let bar = bar(0, PROMPTS);
        let width = bar.place(screen, control.buttons, control.action, x).measure().x.floor();
        bar.place(screen, control.buttons, control.action, x);
        if let Some(mean) = mean {
            letter(screen, format_args!("{}", Signed(mean)), (x + width + 4, PROMPTS))
                .color(tone(mean));
        }
    }
}
