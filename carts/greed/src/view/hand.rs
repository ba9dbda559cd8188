//! The near rail: a person's hand while cards go down, and then the rule behind each score.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::layout::{self, PROMPTS, RAIL};
use super::{GOLD, INK, IVORY, WINE, card, guidance, prompts, tone};
use crate::play::picker::{Picker, code_of};
use crate::play::{DEAL_FRAMES, PAID, PAY_FRAMES, Phase, Play};
use crate::{assets, text};

const SEAT_COLORS: [Color; 4] =
    [Color::hex(0xd83040), Color::hex(0x3878d8), Color::hex(0xf08030), Color::hex(0x8850c0)];

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    let viewer = viewer(screen, play);
    match play.phase {
        Phase::Paying(paid) => draw_reasons(screen, play, paid),
        Phase::Choosing(seat) if seat == play.holder && viewer != Some(seat) => {
            draw_hand(screen, play, viewer, false);
            let [name, doing] = [text::name(&play.seating, seat), text::IS_CHOOSING]
                .map(|it| it.get(screen.language()));
            super::caption(screen, format_args!("{name}{doing}"), layout::CAPTION, IVORY);
        }
        Phase::Choosing(seat) if seat == play.holder => {
            draw_hand(screen, play, viewer, true);
            guidance::draw(screen, play);
        }
        _ => {
            draw_hand(screen, play, viewer, false);
            prompts(screen, &[text::RULES], 0, PROMPTS);
        }
    }
}

/// The person at this screen whose hand is shown. Over a network that is always the same one.
fn viewer(screen: &Screen, play: &Play) -> Option<usize> {
    let is_here = |&seat: &usize| play.seating.pad(seat).is_some_and(|pad| screen.is_here(pad));
    [play.holder].into_iter().chain(play.seating.people()).find(is_here)
}

fn draw_hand(screen: &mut Screen, play: &Play, viewer: Option<usize>, choosing: bool) {
    let (open, laid) = (play.game.open(), viewer.and_then(|seat| play.game.laid(seat)));
    let (hand, scoring) = (&open.hands[viewer.unwrap_or(0)], open.scoring());
    let shade = if choosing || play.phase == Phase::Deal { 0 } else { 13 };
    for slot in hand.slots() {
        let mut at = layout::held(slot);
        if play.phase == Phase::Deal {
            let start = slot as u32 * DEAL_FRAMES / 24;
            at.y += (Fix::ONE - ease::overshoot(play.age, start..start + DEAL_FRAMES / 2)) * 52;
        }
        match play.picker {
            Picker::Cursor(_) if laid == Some(slot) => continue,
            Picker::Cursor(cursor) if cursor == slot && viewer == Some(play.holder) => {
                at.y -= 6;
                if choosing {
                    at.y += ease::sway(play.age, 40, 1).round();
                    screen.rect(Rect::around(at, Vec2::pixels(24, 34)), GOLD);
                }
            }
            Picker::Cursor(_) => {}
            _ => {
                at.y -= 8;
                for (arrow, x) in code_of(slot).into_iter().zip([-4, 4]).filter(|_| choosing) {
                    screen.sprite(assets::ARROW.frame(arrow as u32), at + (x, 21)).centered();
                }
            }
        }
        let sprite = card(assets::CARD_HELD, hand.cards[slot], scoring);
        screen.sprite(sprite, at).centered().tint(WINE, shade);
        if let Some(prospect) = play.forecast.prospects[slot].filter(|_| choosing) {
            screen.rect(Rect::pixels(-9, 4, 18, 9).moved(at), INK);
            let mean = super::Signed(prospect.mean);
            screen
                .text(format_args!("{mean}"), at + (1, 5))
                .font(Font::Small)
                .center()
                .color(tone(mean.0));
        }
        if choosing && play.asked().is_some_and(|asked| asked.slot == slot) {
            let y = ease::sway(play.age, 30, 2).round() - 21;
            screen.sprite(assets::ARROW.frame(3), at + (0, y)).centered().scale(2).tint(GOLD, 12);
        }
    }
}

fn draw_reasons(screen: &mut Screen, play: &Play, paid: usize) {
    let Some((table, verdicts)) = play.game.showdown() else { return };
    screen.rect((0, RAIL, WIDTH, HEIGHT - RAIL), WINE);
    for (seat, verdict) in verdicts[..paid].iter().enumerate() {
        let (y, points) = (RAIL + 2 + seat as i32 * 14, verdict.points);
        let typed = play.age.saturating_sub(seat as u32 * PAY_FRAMES) * 3;
        screen.rect((0, y, 22, 13), SEAT_COLORS[seat]);
        screen
            .sprite(card(assets::CARD_SMALL, table[seat], play.game.open().scoring()), (10, y + 1));
        super::letter(screen, format_args!("{}", super::Signed(points)), (45, y))
            .right()
            .color(tone(points));
        super::letter(screen, text::explain(verdict.reason).1, (52, y)).color(IVORY).reveal(typed);
    }
    if play.age >= PAID {
        let y = ease::sway(play.age, 50, 1) + PROMPTS - 1;
        super::letter(screen, text::NEXT.action, (WIDTH - 4, y))
            .right()
            .buttons(text::NEXT.buttons)
            .color(GOLD);
    }
}
