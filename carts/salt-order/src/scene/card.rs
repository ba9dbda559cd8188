//! The how-to-play card, and the list of controls that Start shows.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::journey::Journey;
use crate::rules::Room;
use crate::rules::cell::Way;
use crate::rules::skill::Skill;
use crate::text::headings;
use crate::view::{self, GOLD, INK, PANEL, actors, gimmick, hud, write};
use crate::world::Area;
use crate::{assets, text};

const STEP_BUTTONS: [&[Button]; 3] = [&[Button::A], &[Button::X], &[Button::B]];
const STEP_FRAMES: u32 = 72;
const FLOOR_TILE: u32 = 53;
const CLIFF_TILE: u32 = 64;

pub(super) fn draw(screen: &mut Screen, area: &Area, age: u32) {
    view::backdrop(screen, area);
    PANEL.draw(screen, (6, 16, WIDTH - 12, 206));
    view::heading(screen, headings::CARD, 5);
    for (step, buttons) in STEP_BUTTONS.into_iter().enumerate() {
        let left = 16 + step as i32 * 98;
        screen.rect((left, 36, 92, 71), INK);
        for column in if step == 2 { &[0, 4][..] } else { &[0, 1, 2, 3, 4] } {
            for (tile, y) in [(FLOOR_TILE, 78), (CLIFF_TILE, 94)] {
                screen.sprite(assets::PORT_TILES.frame(tile), (left + 6 + column * 16, y));
            }
        }
        draw_step(screen, step, Vec2::pixels(left + 46, 86), age % STEP_FRAMES);
        screen.text("", (left + 3, 39)).buttons(buttons);
        write(screen, text::STEPS[step], (left + 46, 109)).center().color(GOLD);
    }
    screen.sprite(assets::PICKUP_DATA, (28, 128));
    screen.sprite(assets::WARP.frame(4 + age / 5 % 4), (272, 124));
    write(screen, text::GOAL, (WIDTH / 2, 130)).center();
    PANEL.controls(screen, &text::CONTROLS[..3], (44, 153), 16);
    PANEL.controls(screen, &text::CONTROLS[3..6], (206, 153), 16);
    PANEL.menu(screen, Menu::TOP, &[text::START], 205, 120);
}

/// A little loop of Gimmick doing one of the three steps, about the point `at` of the floor.
fn draw_step(screen: &mut Screen, step: usize, at: Vec2, age: u32) {
    let owl = |row: u32| assets::ENEMY_FLIGHT.frame(row * 4 + age / 6 % 4);
    let (sheet, place, owl, owl_place) = match step {
        0 => {
            let leap = ease::linear(age, 8..36);
            let rise = leap * (Fix::ONE - leap) * 90 + leap * 14;
            let place = at + (leap * 36 - 26, -rise);
            (assets::GIMMICK_JUMP, place, owl(if age < 36 { 0 } else { 4 }), at + (10, 0))
        }
        1 => {
            let lift = ease::out(age, 20..32);
            let sheet = if age < 22 { assets::GIMMICK_IDLE } else { assets::GIMMICK_CARRY_IDLE };
            (sheet, at - (6, 0), owl(4), (at + (14, 0)).lerp(at - (6, 20), lift))
        }
        _ => {
            let place = at + (ease::linear(age, 6..72) * 64 - 34, -ease::out(age, 0..14) * 10);
            (assets::GIMMICK_FLIGHT, place, owl(2), place - (0, 20))
        }
    };
    screen.sprite(owl, owl_place).origin(actors::FEET);
    screen.sprite(gimmick::facing(sheet, Way::East, age / 8 % 8 + 1), place).origin(gimmick::FEET);
}

pub(super) fn draw_paused(screen: &mut Screen, room: &Room, journey: &Journey, menu: Menu) {
    view::backdrop(screen, journey.place().area);
    PANEL.draw(screen, (6, 16, WIDTH - 12, 156));
    view::heading(screen, headings::PAUSED, 5);
    PANEL.controls(screen, text::CONTROLS, (66, 38), 18);
    screen.rect((170, 38, 1, 124), PANEL.accent).alpha(12);
    let skills = [Skill::Flight, Skill::Dash, Skill::Magnet, Skill::Spark, Skill::Heavy];
    for skill in skills {
        let y = 37 + skill as i32 * 21;
        screen.sprite(actors::bearer(skill).frame(0), (178, y - 3));
        write(screen, text::SKILLS[skill as usize], (206, y + 4)).color(GOLD);
        hud::gauge(screen, hud::Bar::Battery, (280, y + 7), i32::from(skill.cost()) * 6);
        screen.sprite(hud::skill_icon(Some(skill)), (257, y));
    }
    let (found, all) = (journey.chips.saturating_add(room.gimmick.chips), journey.chips_to_find());
    screen.sprite(hud::Icon::Data.sprite(), (180, 146));
    write(screen, format_args!("{found}/{all}"), (199, 148));
    screen.sprite(hud::Icon::Clock.sprite(), (246, 146));
    write(screen, hud::Clock(journey.frames / 60), (265, 148));
    PANEL.menu(screen, menu, &text::WHILE_PAUSED, 174, 160);
}
