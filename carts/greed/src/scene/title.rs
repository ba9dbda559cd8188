//! The title screen.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::rules::{Card, SEATS, Scoring};
use crate::view::{self, GOLD, INK, IVORY, PANEL, cast};
use crate::{Greed, assets, text};

/// The far edge of the table.
pub(super) const EDGE: i32 = 154;

pub(super) fn draw(screen: &mut Screen, greed: &Greed, menu: Menu) {
    let age = greed.age;
    let waving = (age % 120 > 80).then_some(age as usize / 120 % SEATS);
    cast::line_up(screen, &greed.seating, EDGE, waving);

    screen.set_clip((0, 20, WIDTH, EDGE - 20));
    for coin in 0..10 {
        let x = if coin % 2 == 0 { 8 + coin * 3 } else { 306 - coin * 3 };
        let y = (age.wrapping_mul(2 + coin % 3) / 3 + coin * 47) % 300;
        screen.sprite(assets::COIN.looped(age + coin * 5), (x as i32, y as i32 - 10));
    }
    screen.set_clip(Rect::SCREEN);
    let y = ease::overshoot(age, 4..36) * 90 - 42 + ease::sway(age, 180, 2);
    screen.sprite(assets::LOGO, (WIDTH / 2, y)).centered();
    for (glint, at) in (0..).zip([(60, 36), (150, 32), (262, 66), (110, 72)]) {
        let frame = (age + glint * 30) % 120 / 4;
        if age > 36 && frame < assets::GLINT.frames() {
            screen.sprite(assets::GLINT.frame(frame), at).centered();
        }
    }
    screen.polygon([(58, 85), (262, 85), (256, 93), (262, 101), (58, 101), (64, 93)], GOLD);
    screen.polygon([(60, 86), (260, 86), (255, 93), (260, 100), (60, 100), (65, 93)], PANEL.paper);
    view::letter(screen, text::MOTTO, (WIDTH / 2, 87)).center().color(IVORY).reveal(age / 2);

    for (card, x, outwards) in [(Card::ACE, 44, -12), (Card::KING, 276, 12)] {
        let face = view::card(assets::CARD_FACE, card, Scoring::default());
        screen.sprite(assets::CARD_BACK.frame(0), (x - outwards, 202)).centered();
        screen.sprite(face, (x + outwards / 2, 198)).centered();
    }
    PANEL.menu(screen, menu, &text::TITLE_MENU, 172, 164);
    view::letter(screen, text::JOIN.action, (4, 1))
        .buttons(text::JOIN.buttons)
        .player(1)
        .color(IVORY);
    if greed.records.best > 0 {
        let (label, best) = (text::BEST.get(screen.language()), greed.records.best);
        view::letter(screen, format_args!("{label} {best}"), (WIDTH - 6, 1))
            .right()
            .color(GOLD)
            .shadow(INK);
    }
    greed.effects.draw(screen);
}
