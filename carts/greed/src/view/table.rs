//! The upper part of a game: the players, the cards on the baize and what they scored.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::cast::{self, Mood};
use super::layout::{self, CAPTION, EDGE};
use super::{GOLD, INK, IVORY, PANEL, card, tone};
use crate::computer::Rival;
use crate::play::picker::Picker;
use crate::play::{CROWNING_FRAMES, FLIP, LAY_FRAMES, PAY_FRAMES, Phase, Play, SWEEP_FRAMES};
use crate::rules::{Card, EXCHANGED, SEATS, Scoring, TURNS, Verdict};
use crate::seating::Player;
use crate::{assets, text};

pub(super) fn draw_room(screen: &mut Screen, play: &Play) {
    let open = play.game.open();
    let (scoring, language) = (open.scoring(), screen.language());
    super::hall(screen, EDGE, scoring.late);
    for seat in 0..SEATS {
        cast::player(screen, &play.seating, seat, mood(play, seat), EDGE);
    }
    screen.sprite(assets::TABLE, (0, EDGE));

    let (label, turn) = (text::TURN.get(language), (open.turn + 1).min(TURNS));
    super::letter(screen, format_args!("{label} {turn}/{TURNS}"), (6, 1)).color(IVORY).shadow(INK);
    if scoring.late {
        super::letter(screen, text::TEN_IS_KING, (WIDTH - 6, 1)).right().color(GOLD).shadow(INK);
    } else {
        let (label, faces) = (text::FACES_LEFT.get(language), open.faces_left());
        super::letter(screen, format_args!("{label} {faces}"), (WIDTH - 6, 1))
            .right()
            .color(IVORY)
            .shadow(INK);
    }

    for (order, seat) in (0..).zip(open.order()) {
        let total = play.counters[seat];
        cast::plate(screen, &play.seating, seat, EDGE, (total, tone(total)));
        if total > 0 && play.counters.iter().all(|&other| other <= total) {
            screen.sprite(assets::CROWN, layout::purse(seat) + (9, -13)).centered();
        }
        if matches!(play.phase, Phase::Deal | Phase::Choosing(_) | Phase::Laying(_)) {
            screen.sprite(assets::CARD_PLACE.frame(order), layout::place(seat)).centered();
        }
        // The lesson has no use for counting cards.
        if play.asked().is_some() {
            continue;
        }
        let hand = &open.hands[seat];
        for (slot, &held) in hand.cards.iter().enumerate() {
            let sprite = if hand.holds(slot) {
                card(assets::CARD_SMALL, held, scoring)
            } else {
                card(assets::CARD_GONE, held, Scoring::default())
            };
            screen.sprite(sprite, layout::spent(seat, slot)).centered();
        }
    }
}

fn mood(play: &Play, seat: usize) -> Mood {
    match (play.phase, verdict(play, seat)) {
        (Phase::Choosing(chooser), _) if chooser == seat => Mood::Think,
        (Phase::Laying(layer), _) if layer == seat => Mood::Play,
        (Phase::TurningOver, _) if play.age < FLIP.end => Mood::Blink,
        (_, Some(verdict)) if verdict.points > 0 => Mood::Glad,
        (_, Some(verdict)) if verdict.points < 0 => Mood::Hurt,
        (Phase::Choosing(_) | Phase::Laying(_), _) => match play.tell(seat) {
            Some(Rival::Rabbit) => Mood::Hurt,
            Some(_) => Mood::Glad,
            None => Mood::Idle,
        },
        _ => Mood::Idle,
    }
}

/// A seat's score for this turn, once it has been told.
fn verdict(play: &Play, seat: usize) -> Option<Verdict> {
    (seat < play.paid()).then(|| play.game.showdown()).flatten().map(|(_, all)| all[seat])
}

pub(super) fn draw_cards(screen: &mut Screen, play: &Play) {
    let scoring = play.game.open().scoring();
    screen.shake(play.feedback.jolt());
    match play.phase {
        Phase::Choosing(seat) => draw_chooser(screen, play, seat),
        Phase::Laying(seat) if play.remarks(seat) => {
            if let Player::Computer(rival) = play.seating.0[seat] {
                let name = text::name(&play.seating, seat).get(screen.language());
                let remark = text::lines(rival).showing.get(screen.language());
                super::caption(screen, format_args!("{name}: {remark}"), CAPTION, GOLD);
            }
        }
        Phase::LayingLast => super::caption(screen, text::LAST_CARD, CAPTION, GOLD),
        Phase::Exchange => draw_exchange(screen, play),
        Phase::Crowning => draw_crowning(screen, play.age, scoring),
        _ => {}
    }
    if play.is_introducing() {
        super::caption(screen, text::CARD_AIM, CAPTION + 7, IVORY);
        super::caption(screen, text::GIST, CAPTION + 25, GOLD);
    }
    for seat in 0..SEATS {
        if let Some(slot) = play.game.laid(seat) {
            draw_laid(screen, play, seat, slot, scoring);
        }
        if let (Phase::Paying(_), Some(verdict)) = (play.phase, verdict(play, seat)) {
            let told = seat as u32 * PAY_FRAMES;
            let drop = ease::overshoot(play.age, told..told + 10) * 14;
            let at = layout::place(seat) + (0, drop);
            screen.sprite(assets::BADGE, at).centered();
            super::points(screen, verdict.points, at);
            let tag = text::explain(verdict.reason).0;
            super::letter(screen, tag, (at.x, CAPTION))
                .center()
                .color(tone(verdict.points))
                .outline(INK);
        }
    }
    screen.set_camera((0, 0));
}

/// Marks whose go it is.
fn draw_chooser(screen: &mut Screen, play: &Play, seat: usize) {
    let at = layout::place(seat);
    let glow = GOLD.mix(Color::WHITE, ease::sway(play.age, 40, 12).round() + 12);
    screen.rect(Rect::around(at, Vec2::pixels(38, 50)), glow).border(1);
    screen.sprite(assets::BUBBLE.frame(play.age / 8), (at.x + 18, EDGE - 48));
    if let Some(frames) = play.clock() {
        let seconds = frames.div_ceil(60);
        let sheet = if seconds > 3 { assets::DIGITS_NIL } else { assets::DIGITS_LOSS };
        super::figures(screen, sheet, None, seconds, at - (0, 12));
    }
}

fn draw_laid(screen: &mut Screen, play: &Play, seat: usize, slot: usize, scoring: Scoring) {
    let (open, age, place) = (play.game.open(), play.age, layout::place(seat));
    let face = card(assets::CARD_FACE, open.hands[seat].cards[slot], scoring);
    let shown = open.shown[seat].is_some();
    let as_laid = if shown { face } else { assets::CARD_BACK.frame(seat as u32) };
    let is_laying = [Phase::Laying(seat), Phase::LayingLast].contains(&play.phase);
    match play.phase {
        _ if is_laying && age < LAY_FRAMES => {
            let from = match (play.seating.pad(seat), play.picker) {
                (Some(pad), Picker::Cursor(_)) if screen.is_here(pad) => layout::held(slot),
                // A card that came out of its slot would give a secret away.
                _ => Vec2::pixels(layout::column(seat) + 21, EDGE - 26),
            };
            let share = ease::out(age, 0..LAY_FRAMES);
            let tilt = Angle::turns((Fix::ONE - share) / 10);
            let size = (share + 1) / 2;
            screen.sprite(as_laid, from.lerp(place, share)).centered().scale(size).rotate(tilt);
            return;
        }
        Phase::TurningOver if age < FLIP.start => {
            let tremble = if shown { 0 } else { (age / 2 + seat as u32) as i32 % 2 };
            screen.sprite(as_laid, place - (0, tremble + age as i32 / 8)).centered();
        }
        Phase::TurningOver => {
            let turned = Angle::turns(ease::linear(age, FLIP) / 2);
            let width = if shown { Fix::ONE } else { turned.cos() };
            let side = if width > 0 { as_laid } else { face };
            let at = place - (0, turned.sin() * 8);
            screen.sprite(side, at).centered().stretch((width.abs(), 1));
        }
        Phase::Paying(_) => _ = screen.sprite(face, place).centered(),
        Phase::Sweeping => {
            let share = ease::smooth(age, 0..SWEEP_FRAMES);
            let at = place.lerp(layout::spent(seat, slot), share);
            screen.sprite(face, at).centered().scale(Fix::ONE - share * fix!(0.75));
            return;
        }
        _ => _ = screen.sprite(as_laid, place).centered(),
    }
    if shown && play.asked().is_none() {
        screen.sprite(assets::EYE, place + (19, -20)).centered();
    }
}

fn draw_exchange(screen: &mut Screen, play: &Play) {
    for (seat, cards) in play.game.open().received.iter().flatten().enumerate() {
        let (from, to) = (layout::place((seat + SEATS - 1) % SEATS), layout::place(seat));
        for (&passed, number) in cards.iter().zip(0..) {
            let start = 30 + number as u32 * 8;
            let share = ease::smooth(play.age, start..start + 36);
            let hop = Angle::turns(share / 2).sin() * if seat == 0 { 20 } else { -14 };
            let at = from.lerp(to, share) + ((number - EXCHANGED as i32 / 2) * 23, hop);
            screen.sprite(card(assets::CARD_HELD, passed, Scoring::default()), at).centered();
        }
    }
    super::caption(screen, text::EXCHANGED, CAPTION, IVORY);
}

fn draw_crowning(screen: &mut Screen, age: u32, scoring: Scoring) {
    let away = ease::smooth(age, CROWNING_FRAMES - 12..CROWNING_FRAMES);
    let left = 44 + ((Fix::ONE - ease::out(age, 0..16) - away) * WIDTH).round();
    PANEL.draw(screen, (left, 82, 232, 64));
    let width = Angle::turns(ease::linear(age, 30..46) / 2).cos();
    let ten = card(assets::CARD_FACE, Card::TEN, Scoring { late: width < 0, ..scoring });
    screen.sprite(ten, (left + 32, 114)).centered().stretch((width.abs(), 1));
    super::letter(screen, text::FACES_GONE, (left + 140, 93)).center().color(IVORY);
    if age > 38 {
        super::letter(screen, text::TEN_IS_KING, (left + 140, 110))
            .center()
            .font(assets::HEADINGS)
            .color(GOLD);
    }
}
