//! The title screen.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::records::Records;
use crate::rules::{Course, Stage};
use crate::view::{FLOOR, INK, PANEL, draw_medal, letter, scenery};
use crate::{assets, text};

/// The menu's rows. The time trial follows them.
pub(super) const COURSES: [Course; 3] = [Course::Whole, Course::Short, Course::Sea];

/// A kiosk has no time trial, as each visitor's turn is one go for a score.
pub(super) fn rows(is_kiosk: bool) -> &'static [Phrase] {
    &text::TITLE_ROWS[..COURSES.len() + usize::from(!is_kiosk)]
}

pub(super) fn draw(screen: &mut Screen, age: u32, menu: Menu, records: &Records, is_kiosk: bool) {
    scenery::MEADOW.draw_lane(screen, age);
    let dog = Vec2::new(ease::out(age, 0..60) * 72 - 24, Fix::int(FLOOR));
    screen.sprite(assets::DOG_RUN.frame(age / 2), dog).origin((16, 32));
    screen.sprite(assets::EGG_MOVE.frame(age / 3), (280, FLOOR)).origin((12, 24));
    screen.sprite(assets::BIRD_MOVE, (296, ease::sway(age, 90, 6) + 140)).centered();

    let logo =
        if screen.language() == Language::Japanese { assets::LOGO_JA } else { assets::LOGO_EN };
    let drop = ease::overshoot(age, 4..40) * 120 - 56 + ease::sway(age, 160, 2);
    screen.sprite(logo, (WIDTH / 2, drop)).centered();
    for (glint, at) in (0..).zip([(52, 30), (268, 44), (226, 100), (84, 96)]) {
        let frame = (age + glint * 25) % 100 / 4;
        if age > 40 && frame < assets::SPARKLE.frames() {
            screen.sprite(assets::SPARKLE.frame(frame), at).centered();
        }
    }
    PANEL.menu(screen, menu, rows(is_kiosk), 116, 176);
    let Some(course) = COURSES.get(menu.row) else {
        for (column, &stage) in (0..).zip(Stage::ALL) {
            draw_medal(screen, records.medal(stage), (90 + column * 20, 222), INK);
        }
        return;
    };
    let best = records.score(course.villain());
    if best > 0 {
        let label = text::BEST.get(screen.language());
        letter(screen, format_args!("{label} {best}"), (WIDTH / 2, 216)).center().outline(INK);
    }
}
