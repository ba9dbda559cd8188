//! The over-capacity whale. He spits volleys, charges along the roof, and then rains rings of shots
//! from out of reach.

use kyotai::prelude::*;
use kyotai_kit::{Particle, ease};

use super::{Boss, FLOOR_Y, LEFT_X, RIGHT_X};
use crate::assets;
use crate::rules::shot::{Blow, Shot};
use crate::rules::{Body, Field, Pool, emit};

const VOLLEY_PERIOD: u32 = 84;
/// When in that period he spits.
const VOLLEY: [u32; 5] = [42, 51, 60, 69, 78];
/// A charge: sinking to the floor at one side, trembling, and crossing to the other.
const CHARGE_PERIOD: u32 = 124;
const CHARGE_START: u32 = 60;
const RING_PERIOD: u32 = 66;
const RING_SHOTS: u16 = 16;
/// His mouth opens this long before he shoots.
const GAPE_FRAMES: u32 = 20;

/// After the first phase, he shrugs small stars off.
pub(super) fn damage(boss: &Boss, blow: Blow) -> i32 {
    match blow {
        Blow::Star => i32::from(boss.phase == 0),
        Blow::BigStar => 4,
        Blow::Returned => 2,
    }
}

pub(super) fn gapes(boss: &Boss) -> bool {
    match boss.phase {
        0 => boss.age % VOLLEY_PERIOD >= VOLLEY[0] - GAPE_FRAMES,
        1 => boss.age % CHARGE_PERIOD >= CHARGE_START - GAPE_FRAMES,
        _ => boss.age % RING_PERIOD >= RING_PERIOD - GAPE_FRAMES,
    }
}

/// Where he is after so many frames of fighting.
pub(super) fn place(boss: &Boss, age: u32) -> Vec2 {
    match boss.phase {
        0 => Vec2::new(ease::sway(age, 260, 16) + 256, ease::sway(age, 170, 36) + 124),
        1 => {
            let (pass, age) = (age / CHARGE_PERIOD, age % CHARGE_PERIOD);
            let (from, to) = if pass % 2 == 0 { (RIGHT_X, LEFT_X) } else { (LEFT_X, RIGHT_X) };
            let across = ease::smooth(age, CHARGE_START..CHARGE_PERIOD);
            let low = ease::smooth(age, 10..CHARGE_START - 10)
                - ease::smooth(age, CHARGE_PERIOD - 16..CHARGE_PERIOD);
            Vec2::new(across * (to - from) + from, low * 64 + FLOOR_Y - 64)
        }
        _ => Vec2::new(ease::sway(age, 420, 84) + 160, ease::sway(age, 100, 4) + 66),
    }
}

pub(super) fn attack(boss: &mut Boss, body: &Body, field: &mut Field, pool: &mut Pool) {
    let mouth = boss.mouth(body);
    let aim = field.dog.center() - mouth;
    match boss.phase {
        0 if VOLLEY.contains(&(boss.age % VOLLEY_PERIOD)) => {
            let stray = Angle::degrees(field.rng.range(-9..=9));
            pool.spawn(Shot::hostile(mouth, aim.with_length(fix!(2.8)).rotated(stray)));
            field.feedback.sound(assets::SFX_SHOOT);
        }
        1 => {
            let age = boss.age % CHARGE_PERIOD;
            boss.facing = if (boss.age / CHARGE_PERIOD).is_multiple_of(2) { -1 } else { 1 };
            if [CHARGE_START - GAPE_FRAMES, CHARGE_START - 6].contains(&age) {
                pool.spawn(Shot::hostile(mouth, aim.with_length(fix!(2.4))));
                field.feedback.sound(assets::SFX_SHOOT);
            }
            if age == CHARGE_START {
                field.feedback.sound(assets::SFX_CHARGE);
                field.feedback.shake(10);
            }
            if age > CHARGE_START && age.is_multiple_of(3) {
                let wake = Particle::new(assets::DUST, 24).drifting((-boss.facing, -1));
                emit(pool, body.feet() - (boss.facing * 30, 4), [wake]);
            }
        }
        2 if boss.age.is_multiple_of(RING_PERIOD) => {
            let first = field.rng.angle();
            for ray in 0..RING_SHOTS {
                let way = (first + Angle::cycle(ray.into(), RING_SHOTS)).direction();
                pool.spawn(Shot::hostile(body.at + way * 20, way * fix!(1.8)));
            }
            pool.spawn(Shot::hostile(mouth, aim.with_length(fix!(2.2))));
            field.feedback.sound(assets::SFX_RING);
        }
        2 if boss.age % RING_PERIOD == 1 => boss.facing = field.way_to_dog(body.at.x),
        _ => {}
    }
}
