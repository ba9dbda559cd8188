//! The title screen.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::view::{FLOOR, INK, PANEL, scenery};
use crate::{assets, text};

pub(super) fn draw(screen: &mut Screen, age: u32, menu: Menu, best: u32) {
    scenery::MEADOW.draw_lane(screen, age);
    let dog = Vec2::new(ease::out(age, 0..60) * 72 - 24, Fix::int(FLOOR));
    screen.sprite(assets::DOG_RUN.frame(age / 2), dog).origin((16, 32));
    screen.sprite(assets::EGG_MOVE.frame(age / 3), (272, FLOOR)).origin((12, 24));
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
    PANEL.menu(screen, menu, &text::COURSES, 128, 156);
    if best > 0 {
        let label = text::BEST.get(screen.language());
        screen.text(format_args!("{label} {best}"), (WIDTH / 2, 216)).center().outline(INK);
    }
}
