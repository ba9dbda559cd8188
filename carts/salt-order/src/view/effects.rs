//! Particles, lightning, and things on their way down a pit.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{FLAT, GOLD};
use crate::rules::show::{BOLT_FRAMES, Effect, FALLING_FRAMES, Show};

const BOLT_BENDS: i32 = 5;

pub(super) fn draw(screen: &mut Screen, show: &Show) {
    for task in show.effects.iter() {
        match task.kind {
            Effect::Particle(particle) => particle.draw(screen, task.at),
            Effect::Bolt { to, age } => draw_bolt(screen, task.at - (0, 10), to - (0, 10), age),
            Effect::Falling { sprite, age } => {
                let gone = ease::linear(age, 0..FALLING_FRAMES);
                let falling = screen.sprite(sprite, task.at + (0, gone * gone * 12)).centered();
                falling.scale(Fix::ONE - gone).rotate(Angle::turns(gone / 4)).layer(FLAT);
            }
        }
    }
}

fn draw_bolt(screen: &mut Screen, from: Vec2, to: Vec2, age: u32) {
    let across = (to - from).rotated(Angle::QUARTER).with_length(1);
    let mut last = from;
    for bend in 1..=BOLT_BENDS {
        let swerve = if bend == BOLT_BENDS { 0 } else { (bend * 7 + age as i32 / 3 * 5) % 11 - 5 };
        let next = from.lerp(to, Fix::ratio(bend, BOLT_BENDS)) + across * swerve;
        if age < BOLT_FRAMES * 2 / 3 {
            screen.line(last, next, GOLD).width(3);
        }
        screen.line(last, next, Color::WHITE);
        last = next;
    }
}
