//! The gauges along the top of the screen.

use core::fmt;

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{AIR, GOLD, ICE, INK, PANEL, lift, prompts, write};
use crate::journey::Journey;
use crate::rules::device::Device;
use crate::rules::gimmick::{Gimmick, MERCY_FRAMES, Motion};
use crate::rules::skill::Skill;
use crate::rules::{Room, Thing};
use crate::{assets, text};

const LIME: Color = Color::hex(0xb0f078);
const GAUGES_BOTTOM: i32 = 32;
const BAR_WIDTH: i32 = 60;
/// Between the gauges on the left and those on the right.
const MIDDLE: i32 = 176;

/// The frames of the gauges' sheet.
#[derive(Clone, Copy)]
pub(crate) enum Bar {
    Hp,
    Battery,
    Time,
    Flash,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Data,
    Crystal,
    Clock,
    Crown,
}

impl Icon {
    pub(crate) const fn sprite(self) -> Sprite {
        assets::ICONS.frame(self as u32)
    }
}

/// Seconds, shown as minutes and seconds.
pub(crate) struct Clock(pub(crate) u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

pub(crate) fn skill_icon(skill: Option<Skill>) -> Sprite {
    assets::SKILL_ICONS.frame(skill.map_or(0, |skill| skill as u32 + 1))
}

pub(crate) fn battery_cell(screen: &mut Screen, at: (i32, i32)) {
    screen.sprite(assets::HUD_BAR.frame(Bar::Battery as u32).part((0, 0, 6, 6)), at);
}

pub(crate) fn gauge(screen: &mut Screen, bar: Bar, (x, y): (i32, i32), width: i32) {
    screen.set_clip((x, y, width, 6));
    screen.sprite(assets::HUD_BAR.frame(bar as u32), (x, y));
    screen.set_clip(Rect::SCREEN);
}

pub(super) fn draw(screen: &mut Screen, room: &Room, journey: &Journey) {
    let gimmick = &room.gimmick;
    let flashing = |now: bool, bar| if now { Bar::Flash } else { bar };
    screen.sprite(assets::HUD_GAUGES, (2, 2));
    let hp = flashing(gimmick.mercy > MERCY_FRAMES - 10, Bar::Hp);
    gauge(screen, hp, (40, 8), i32::from(gimmick.hp) * 6);
    let battery = flashing(gimmick.drained / 10 % 2 == 1, Bar::Battery);
    gauge(screen, battery, (40, 18), i32::from(gimmick.battery) * 6);

    if let Some(time) = gimmick.time {
        screen.sprite(assets::HUD_TIME, (246, 2));
        gauge(
            screen,
            Bar::Time,
            (252, 17),
            BAR_WIDTH * i32::from(time.left) / i32::from(time.total),
        );
    } else {
        screen.sprite(assets::HUD_SKILL, (290, 2));
        screen.sprite(skill_icon(gimmick.skill()), (294, 6));
        draw_data(screen, room);
    }

    // The last stomp takes him up to where the words are.
    if !matches!(gimmick.motion, Motion::Finale { .. } | Motion::Cheer) {
        draw_name(screen, journey);
        draw_prompts(screen, gimmick);
    }
}

/// How much of the room's data he has.
fn draw_data(screen: &mut Screen, room: &Room) {
    let (taken, left) = (usize::from(room.gimmick.chips), room.data_left());
    let all = taken + left;
    if all > 0 {
        screen.sprite(Icon::Data.sprite(), (249, 8));
        let color = if left == 0 { LIME } else { Color::WHITE };
        write(screen, format_args!("{taken}/{all}"), (266, 10)).color(color).outline(INK);
    }
}

/// The room's number and name, or on the course its clock.
fn draw_name(screen: &mut Screen, journey: &Journey) {
    if let Some(left) = journey.seconds_left() {
        let color = if left <= 20 { Color::RED } else { GOLD };
        screen.rect((MIDDLE - 30, 0, 60, 16), PANEL.paper);
        screen.rect((MIDDLE - 30, -1, 60, 17), color).border(1);
        screen.sprite(Icon::Clock.sprite(), (MIDDLE - 26, -1));
        write(screen, Clock(left), (MIDDLE - 5, 2)).color(color);
    } else {
        let place = journey.place();
        let (number, name) = (place.number, place.script.name.get(screen.language()));
        write(screen, format_args!("{number} {name}"), (MIDDLE, 2))
            .center()
            .color(ICE)
            .outline(INK);
    }
}

/// What the buttons do just now.
fn draw_prompts(screen: &mut Screen, gimmick: &Gimmick) {
    let mut prompt = |words: Phrase, buttons: &'static [Button], x: i32| {
        prompts(17).outline(INK).place(screen, buttons, words, x).center();
    };
    match gimmick.skill() {
        Some(skill) if gimmick.battery < skill.cost() && gimmick.time.is_none() => {
            prompt(text::RESET, &[Button::Select], MIDDLE);
        }
        Some(skill) => {
            prompt(text::SKILLS[skill as usize], &[Button::B], MIDDLE - 33);
            prompt(text::THROW, &[Button::X], MIDDLE + 36);
        }
        None => prompt(text::JUMP, &[Button::A], MIDDLE),
    }
}

/// What floats over devices: a save point's word, and an arrow on the way out once it is open.
pub(super) fn draw_signs(screen: &mut Screen, room: &Room) {
    for task in room.things.iter() {
        if let Thing::Device(Device::Exit { secret: false, lit: true }) = task.kind {
            let at = task.at + (0, ease::sway(screen.frame(), 30, 2) - 20);
            screen.sprite(assets::MORE.frame(0), at).centered().scale(2).layer(AIR);
        }
        if let Thing::Device(Device::SavePoint { lit: Some(age @ ..80) }) = task.kind {
            let at = task.at - (0, 30 + 8.min(i32::from(age) / 2));
            let at = (at.x, at.y.max(Fix::int(GAUGES_BOTTOM + lift(&room.floor))));
            write(screen, text::SAVED, at).center().color(LIME).outline(INK).layer(AIR);
        }
    }
}
