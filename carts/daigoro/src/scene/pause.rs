//! The pause screen, which acts out the controls.

use kyotai::prelude::*;
use kyotai_kit::Menu;

use crate::rules::{Course, Field};
use crate::view::{PANEL, dog, heading, letter, scenery};
use crate::{assets, text};

const ROWS_TOP: i32 = 29;
const ROW_PITCH: i32 = 34;
const WELL: Color = Color::hex(0xa8e4ff);

pub(super) const fn rows(course: Course) -> &'static [Phrase] {
    if course.is_trial() { &text::TRIAL_PAUSE_ROWS } else { &text::PAUSE_ROWS }
}

pub(super) fn draw(screen: &mut Screen, field: &Field, menu: Menu) {
    let age = screen.frame();
    scenery::of(field.stage).draw_lane(screen, 0);
    PANEL.draw(screen, (8, 16, WIDTH - 16, 156));
    heading(screen, text::PAUSED, 1);
    PANEL.controls(screen, text::CONTROLS, (132, ROWS_TOP + 3), ROW_PITCH);
    for (row, tip) in (0..).zip(text::TIPS) {
        let top = ROWS_TOP + row * ROW_PITCH;
        letter(screen, tip, (132, top + 17)).color(PANEL.accent);
        let well = Rect::pixels(20, top, 84, ROW_PITCH - 2);
        screen.rect(well, WELL);
        screen.set_clip(well);
        show_move(screen, row, well.corner + (24, ROW_PITCH - 2), age);
        screen.set_clip(Rect::SCREEN);
    }
    PANEL.menu(screen, menu, rows(field.course), 174, 172);
}

/// Acts out one row of the controls.
fn show_move(screen: &mut Screen, row: i32, feet: Vec2, age: u32) {
    let beat = age % 48;
    let middle = feet - (0, 13);
    let pose = match row {
        0 => {
            screen.sprite(assets::FLAG.frame(1 + age / 6 % 6), feet + (28, -31));
            assets::DOG_RUN.frame(age / 2)
        }
        1 => {
            screen.sprite(assets::EGG_HURT, feet + (36, 0)).origin((12, 24));
            assets::DOG_JUMP.frame(beat / 8)
        }
        2 => {
            screen.sprite(assets::STAR, middle + (14 + beat as i32, 0)).centered();
            assets::DOG_THROW.frame((beat / 4).min(3))
        }
        _ if beat < 20 => {
            screen.sprite(assets::SHOT, middle + (62 - beat as i32 * 2, 0)).centered();
            assets::DOG_IDLE.looped(age)
        }
        _ => {
            let flown = beat as i32 - 20;
            for side in [-1, 1] {
                let at = middle + (22 + flown * 2, side * (3 + flown / 3));
                screen.sprite(assets::SHOT_RETURNED, at).centered();
            }
            dog::draw_arrows(screen, middle, Fix::int(14), age);
            assets::DOG_SPIN.frame(flown as u32 * 2 / 7)
        }
    };
    screen.sprite(pose, feet).origin((16, 32));
}
