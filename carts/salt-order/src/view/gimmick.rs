//! Gimmick, what he carries, and the marks that show what his next press would do.

use kyotai::prelude::*;
use kyotai_kit::ease;
use kyotai_kit::slide::CELL;

use super::actors::{self, Pose};
use super::{AIR, FLAT, GOLD, ICE, INK, SHADOWS, depth, devices, shadow, write};
use crate::rules::cell::Way;
use crate::rules::enemy::Species;
use crate::rules::gimmick::{FALL_FRAMES, Gimmick, MERCY_FRAMES, Motion, WARP_FRAMES};
use crate::rules::skill::{SLAM_REACH, Skill};
use crate::rules::{Room, Thing};
use crate::{assets, text};

/// The point of his sprite that is over his place on the floor.
pub(crate) const FEET: (i32, i32) = (16, 26);
const CARRY_HEIGHT: i32 = 20;

/// A frame of a sheet that has a row each for down, right and up.
pub(crate) const fn facing(sheet: Sheet, way: Way, tick: u32) -> Sprite {
    let length = sheet.frames() / 3;
    sheet.frame([2, 1, 0, 1][way as usize] * length + tick % length)
}

/// What the magnet would take hold of.
pub(super) fn aim(room: &Room) -> Option<TaskId> {
    let ready = room.gimmick.skill() == Some(Skill::Magnet);
    ready.then(|| room.magnet_target()).flatten().map(|(task, _)| task.id())
}

pub(super) fn draw(screen: &mut Screen, room: &Room) {
    let gimmick = &room.gimmick;
    let (at, age) = (gimmick.at, gimmick.age);
    if room.floor.is_footing(gimmick.cell()) {
        shadow(screen, at, gimmick.height());
    } else if gimmick.is_airborne() {
        // A shadow would be lost in the void, and it is what he is steered by.
        screen.ellipse(at + (0, 3), (6, 3), ICE).border(1).layer(SHADOWS);
    }
    draw_guides(screen, room);
    screen.set_layer(if gimmick.motion == Motion::Fall { FLAT } else { depth(at + (0, 1)) });
    let (place, scale) = (at - (0, gimmick.height()), scale(gimmick));
    let (left, blink) = (gimmick.facing == Way::West, gimmick.mercy / 4 % 2 == 1);
    let alpha = if blink && !gimmick.is_done() { 12 } else { 32 };
    screen.sprite(pose(gimmick), place).origin(FEET).flip_x_if(left).stretch(scale).alpha(alpha);
    if let Some(skill) = gimmick.skill() {
        let pose = if gimmick.time.is_some() { Pose::Act } else { Pose::Off };
        let sprite = pose.of(actors::bearer(skill), screen.frame());
        let raised = if gimmick.motion == Motion::Lift { ease::out(age, 0..9) } else { Fix::ONE };
        let place = place - (0, raised * scale.y * CARRY_HEIGHT);
        screen.sprite(sprite, place).origin(actors::FEET).flip_x_if(left).stretch(scale);
    }
    if gimmick.drained > 0 {
        screen.sprite(assets::FX_BUBBLE.frame(1), place + (14, -28)).centered().layer(AIR);
    }
}

fn pose(gimmick: &Gimmick) -> Sprite {
    let (age, carrying) = (gimmick.age, gimmick.carrying.is_some());
    let moving = gimmick.velocity != Vec2::ZERO;
    let (sheet, tick) = match gimmick.motion {
        Motion::Down => return assets::GIMMICK_SHUTDOWN.frame(3.min(age / 10)),
        Motion::Cheer => return assets::GIMMICK_CHEER.looped(age),
        Motion::Fall => (assets::GIMMICK_FALL, age / 3),
        Motion::Walk if gimmick.mercy > MERCY_FRAMES - 14 => (assets::GIMMICK_HURT, age / 7),
        Motion::Lift => (assets::GIMMICK_LIFT, age / 4),
        Motion::Throw => (assets::GIMMICK_THROW, 1.min(age / 3)),
        Motion::Fly | Motion::Finale { .. } => (assets::GIMMICK_FLIGHT, age / 6),
        Motion::Dash => (assets::GIMMICK_DASH, age / 2),
        Motion::Pull(_) | Motion::Zip(_) => (assets::GIMMICK_MAGNET, age / 3),
        Motion::Slam => (assets::GIMMICK_HEAVY, 1),
        Motion::Jump | Motion::Bounce if carrying => (assets::GIMMICK_CARRY_JUMP, age / 13),
        Motion::Jump | Motion::Bounce if age < 13 => (assets::GIMMICK_JUMP, 1),
        Motion::Jump | Motion::Bounce => (assets::GIMMICK_FALL, age / 4),
        Motion::Push(_) if carrying => (assets::GIMMICK_CARRY_RUN, age / 5),
        Motion::Push(_) => (assets::GIMMICK_PUSH, age / 5),
        _ => match gimmick.active_skill().filter(|_| age < 20 || !moving) {
            Some(Skill::Spark) => (assets::GIMMICK_SPARK, age / 3),
            Some(Skill::Heavy) => (assets::GIMMICK_HEAVY, 3.min(2 + age / 10)),
            _ if carrying && moving => (assets::GIMMICK_CARRY_RUN, age / 5),
            _ if carrying => (assets::GIMMICK_CARRY_IDLE, age / 10),
            _ if gimmick.leaning > 0 => (assets::GIMMICK_PUSH, age / 6),
            _ if moving => (assets::GIMMICK_RUN, age / 4),
            _ => (assets::GIMMICK_IDLE, age / 10),
        },
    };
    facing(sheet, gimmick.facing, tick)
}

/// Squash and stretch.
fn scale(gimmick: &Gimmick) -> Vec2 {
    let age = gimmick.age;
    let thin = |share: Fix| Vec2::new(Fix::ONE - share, Fix::ONE + share * fix!(0.75));
    match gimmick.motion {
        Motion::Arrive => thin(Fix::ONE - ease::out(age, 6..WARP_FRAMES)),
        Motion::Warp(_) | Motion::Leave { .. } => thin(ease::linear(age, 0..WARP_FRAMES / 2)),
        Motion::Fall => Vec2::ONE * (Fix::ONE - ease::linear(age, 0..FALL_FRAMES)),
        Motion::Jump | Motion::Bounce => thin((Fix::ONE - ease::linear(age, 0..8)) / 5),
        Motion::Walk => thin((ease::linear(age, 0..5) - 1) / 6),
        _ => Vec2::ONE,
    }
}

fn draw_guides(screen: &mut Screen, room: &Room) {
    let gimmick = &room.gimmick;
    let field_end = match gimmick.motion {
        Motion::Zip(to) => Some(to.center() + gimmick.facing.vector() * CELL),
        Motion::Pull(id) => room.things.get(id).map(|task| task.at),
        _ => None,
    };
    if let Some(end) = field_end {
        let way = gimmick.facing;
        for step in 1..=(end - gimmick.at).length().floor() / CELL {
            let at = gimmick.at + way.vector() * (step * CELL) - (0, 6);
            devices::stream(screen, assets::FX_PULL, at, way);
        }
    }
    if gimmick.motion != Motion::Walk {
        return;
    }
    let Some(skill) = gimmick.skill() else {
        if let Some((husk, _)) = room.husk_in_reach() {
            let at = Vec2::new(husk.at.x, husk.at.y.max(gimmick.at.y) + 9);
            write(screen, text::LIFT, at).center().buttons(&[Button::X]).outline(INK).layer(AIR);
        }
        return;
    };
    screen.set_layer(SHADOWS);
    if gimmick.velocity == Vec2::ZERO {
        screen.ellipse(room.landing().center() + (0, 1), (5, 3), Color::WHITE).border(1).alpha(20);
    }
    if skill == Skill::Heavy {
        corners(screen, gimmick.cell().center(), SLAM_REACH * CELL + CELL / 2);
    } else if let Some(task) = aim(room).and_then(|id| room.things.get(id)) {
        screen.set_layer(AIR);
        corners(screen, task.at - (0, 3), 12 + (screen.frame() / 10 % 2) as i32);
    }
}

/// Pixels: two jumps.
const CUE_REACH: i32 = 72;

/// Names the button over an enemy that is near enough to think of stomping.
pub(super) fn draw_stomp_cue(screen: &mut Screen, room: &Room) {
    for task in room.things.iter() {
        if let Thing::Enemy(enemy) = &task.kind
            && matches!(enemy.species, Species::Bearer(_) | Species::Turret)
            && (task.at - room.gimmick.at).length() < CUE_REACH
        {
            write(screen, text::STOMP, task.at - (0, 33))
                .center()
                .buttons(&[Button::A])
                .outline(INK);
        }
    }
}

/// The four corners of a square.
fn corners(screen: &mut Screen, middle: Vec2, reach: i32) {
    for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let corner = middle + (x * reach, y * reach);
        screen.line(corner, corner - (x * 5, 0), GOLD).width(2);
        screen.line(corner, corner - (0, y * 5), GOLD).width(2);
    }
}
