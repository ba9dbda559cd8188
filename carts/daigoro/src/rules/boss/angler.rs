//! The phishing angler, who is fought swimming. She baits and spits, lunges along the dog's row, and
//! then spins a spiral of spam.

use kyotai::prelude::*;
use kyotai_kit::{Particle, ease};

use super::{Boss, FLOOR_Y, LEFT_X, RIGHT_X};
use crate::assets;
use crate::rules::shot::{Blow, Shot};
use crate::rules::{Body, Field, Pool, emit};

/// She gapes from `BAIT_START`, and spits two fans of shots, the second as the period ends.
const BAIT_PERIOD: u32 = 84;
const BAIT_START: u32 = 32;
const FAN_DEGREES: [i32; 5] = [-38, -19, 0, 19, 38];
/// Longer than a Retweet, so that one of the two fans has to be dodged.
const FAN_GAP: u32 = 32;
const FAN_SPEED: Fix = fix!(2.8);
/// A fan is aimed this far to either side of him, at most.
const STRAY_DEGREES: i32 = 9;
/// A lunge: finding the dog's row, holding it as a warning, and crossing. She turns, and spits.
const LUNGE_PERIOD: u32 = 136;
const LUNGE_AIMED: u32 = 40;
const LUNGE_START: u32 = 84;
const HIGHEST_Y: i32 = 56;
/// She rests for the first part of each period, so that there is a way through.
const SPIRAL_PERIOD: u32 = 110;
const SPIRAL_START: u32 = 30;
const SPIRAL_ARMS: u16 = 4;
const SPIRAL_SHOT_FRAMES: u32 = 10;
const SPIRAL_SPEED: Fix = fix!(2.1);

/// Small stars hurt only in her open mouth, in the first phase.
pub(super) fn damage(boss: &Boss, blow: Blow) -> i32 {
    match blow {
        Blow::Star if boss.phase == 0 && gapes(boss) => 2,
        Blow::Star => 0,
        Blow::BigStar if boss.phase == 1 => 7,
        Blow::BigStar => 4,
        Blow::Returned => 1,
    }
}

pub(super) fn gapes(boss: &Boss) -> bool {
    match boss.phase {
        0 => boss.age % BAIT_PERIOD >= BAIT_START,
        1 => boss.age % LUNGE_PERIOD >= LUNGE_AIMED || is_turning(boss),
        _ => boss.age % SPIRAL_PERIOD >= SPIRAL_START / 2,
    }
}

/// Whether she has just ended a lunge, and is spitting.
fn is_turning(boss: &Boss) -> bool {
    boss.age >= LUNGE_PERIOD && boss.age % LUNGE_PERIOD <= FAN_GAP
}

/// Whether she has chosen the row of a lunge, and has yet to set off.
pub(super) fn is_poised(boss: &Boss) -> bool {
    boss.phase == 1 && (LUNGE_AIMED..LUNGE_START).contains(&(boss.age % LUNGE_PERIOD))
}

/// Where she is after so many frames of fighting.
pub(super) fn place(boss: &Boss, age: u32) -> Vec2 {
    match boss.phase {
        0 => Vec2::new(ease::sway(age, 300, 14) + 254, ease::sway(age, 240, 48) + 116),
        1 => {
            let (pass, age) = (age / LUNGE_PERIOD, age % LUNGE_PERIOD);
            let (from, to) = if pass % 2 == 0 { (RIGHT_X, LEFT_X) } else { (LEFT_X, RIGHT_X) };
            let across = ease::smooth(age, LUNGE_START..LUNGE_PERIOD);
            Vec2::new(across * (to - from) + from, boss.row)
        }
        _ => Vec2::new(ease::sway(age, 600, 20) + 196, ease::sway(age, 260, 8) + 100),
    }
}

pub(super) fn attack(boss: &mut Boss, body: &Body, field: &mut Field, pool: &mut Pool) {
    match boss.phase {
        0 if [0, BAIT_PERIOD - FAN_GAP].contains(&(boss.age % BAIT_PERIOD)) => {
            spit(boss, body, field, pool)
        }
        0 => {}
        1 => lunge(boss, body, field, pool),
        _ => spin(boss, body, field, pool),
    }
}

fn spit(boss: &Boss, body: &Body, field: &mut Field, pool: &mut Pool) {
    let mouth = boss.mouth(body);
    let stray = Angle::degrees(field.rng.range(-STRAY_DEGREES..=STRAY_DEGREES));
    let aim = (field.dog.center() - mouth).with_length(FAN_SPEED).rotated(stray);
    for degrees in FAN_DEGREES {
        pool.spawn(Shot::hostile(mouth, aim.rotated(Angle::degrees(degrees))));
    }
    field.feedback.sound(assets::SFX_RING);
}

fn lunge(boss: &mut Boss, body: &Body, field: &mut Field, pool: &mut Pool) {
    let age = boss.age % LUNGE_PERIOD;
    boss.facing = if (boss.age / LUNGE_PERIOD).is_multiple_of(2) { -1 } else { 1 };
    if is_turning(boss) && age.is_multiple_of(FAN_GAP) {
        spit(boss, body, field, pool);
    }
    match age {
        ..LUNGE_AIMED => {
            boss.row = boss.row.approach(field.dog.center().y.clamp(HIGHEST_Y, FLOOR_Y), fix!(2.5));
        }
        LUNGE_AIMED => field.feedback.sound(assets::SFX_WARNING),
        LUNGE_START => {
            field.feedback.sound(assets::SFX_CHARGE);
            field.feedback.shake(10);
        }
        _ if age > LUNGE_START && age.is_multiple_of(2) => {
            let wake = Particle::new(assets::BUBBLE, 30).drifting((-boss.facing, -1));
            emit(pool, body.at - (boss.facing * 40, age as i32 * 7 % 31 - 15), [wake]);
        }
        _ => {}
    }
}

fn spin(boss: &mut Boss, body: &Body, field: &mut Field, pool: &mut Pool) {
    boss.facing = field.way_to_dog(body.at.x);
    if [SPIRAL_START + FAN_GAP, SPIRAL_START + 2 * FAN_GAP].contains(&(boss.age % SPIRAL_PERIOD)) {
        spit(boss, body, field, pool);
    }
    if boss.age % SPIRAL_PERIOD >= SPIRAL_START && boss.age.is_multiple_of(SPIRAL_SHOT_FRAMES) {
        for arm in 0..SPIRAL_ARMS {
            let angle = Angle::cycle(boss.age, 290) + Angle::cycle(arm.into(), SPIRAL_ARMS);
            let way = angle.direction();
            pool.spawn(Shot::hostile(body.at + way * 20, way * SPIRAL_SPEED));
        }
        field.feedback.sound(assets::SFX_SHOOT);
    }
}
