//! Stars, the enemies' shots, and those shots sent back.

use kyotai::prelude::*;
use kyotai_kit::{Particle, slide};

use super::{Body, Field, Kind, Pool, emit, sparkle};
use crate::assets;

const STAR_SPEED: Fix = fix!(4.5);
const STAR_FRAMES: u32 = 22;
const BIG_STAR_SPEED: Fix = fix!(5.5);
const RETURN_SPEED: Fix = fix!(4.5);
/// The two returned shots part by this much on either side.
const RETURN_SPREAD: Angle = Angle::degrees(3);

/// What one of Daigoro's shots hits with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blow {
    Star,
    /// It goes on through whatever it beats.
    BigStar,
    Returned,
}

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    /// `None` for an enemy's shot.
    pub(crate) blow: Option<Blow>,
    pub(crate) velocity: Vec2,
    pub(crate) age: u32,
}

impl Shot {
    fn task(blow: Option<Blow>, at: Vec2, velocity: Vec2, side: i32) -> Task<Kind> {
        Kind::Shot(Self { blow, velocity, age: 0 }).task(at, (side, side))
    }

    pub(super) fn star(from: Vec2, way: i32, big: bool) -> Task<Kind> {
        let (blow, speed, side) =
            if big { (Blow::BigStar, BIG_STAR_SPEED, 30) } else { (Blow::Star, STAR_SPEED, 14) };
        Self::task(Some(blow), from + (way * 6, -1), Vec2::new(speed * way, Fix::ZERO), side)
    }

    pub(crate) fn hostile(at: Vec2, velocity: Vec2) -> Task<Kind> {
        Self::task(None, at, velocity, 6)
    }

    pub(crate) const fn is_hostile(&self) -> bool {
        self.blow.is_none()
    }

    /// Retweet: each enemy shot within `radius` goes back the way it came, as two.
    pub(super) fn return_those_near(center: Vec2, radius: i32, field: &mut Field, pool: &mut Pool) {
        let caught = |task: &Task<Kind>| match &task.kind {
            Kind::Shot(shot) if shot.is_hostile() && (task.at - center).length() <= radius => {
                Some((task.id(), task.at, -shot.velocity.with_length(RETURN_SPEED)))
            }
            _ => None,
        };
        loop {
            let Some((id, at, back)) = pool.iter().find_map(caught) else { return };
            pool.destroy(id);
            for turn in [RETURN_SPREAD, -RETURN_SPREAD] {
                pool.spawn(Self::task(Some(Blow::Returned), at, back.rotated(turn), 12));
            }
            emit(pool, at, [Particle::new(assets::RING, 12)]);
            field.feedback.sound(assets::SFX_RETURN);
            field.feedback.pause(2);
        }
    }

    pub(super) fn update(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        self.age += 1;
        body.at += self.velocity;
        if let Some(blow) = self.blow {
            self.strike(blow, body, field, pool);
        }
        if self.blow == Some(Blow::BigStar) && self.age.is_multiple_of(3) {
            let beside = (0, field.attempt_frames as i32 * 7 % 21 - 10);
            emit(pool, body.at + beside, [Particle::new(assets::SPARKLE, 16)]);
        }
        let (column, row) = slide::cell_at(body.at);
        let spent = self.blow == Some(Blow::Star) && self.age >= STAR_FRAMES;
        if spent || field.class(column, row) == Some(assets::TileClass::Solid) {
            emit(pool, body.at, [Particle::new(assets::SPARKLE, 12)]);
            body.gone = true;
        }
        body.gone |= !field.shows(body.at.x, 16) || body.at.y < -16 || body.at.y > HEIGHT + 16;
    }

    fn strike(&self, blow: Blow, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        let (mut landed, mut stopped) = (false, false);
        for other in pool.overlapping_mut(body.area()) {
            let (hit, yields) = match &mut other.kind {
                Kind::Enemy(enemy) => (enemy.strike(blow, self.velocity.x.signum()), true),
                Kind::Boss(boss) => (boss.strike(blow), false),
                Kind::Fixture(fixture) if fixture.is_block() => (fixture.smash(), true),
                _ => continue,
            };
            landed |= hit;
            stopped |= !(hit && yields && blow == Blow::BigStar);
        }
        if landed {
            field.feedback.pause(2);
        } else if stopped {
            field.feedback.sound(assets::SFX_CLINK);
            let back = (-self.velocity.x / 3, -3);
            emit(pool, body.at, [Particle::new(assets::STAR, 24).thrown(back)]);
        }
        if stopped {
            sparkle(pool, body.at, 3);
            body.gone = true;
        }
    }
}
