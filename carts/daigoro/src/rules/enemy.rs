//! The ten kinds of enemy.

use kyotai::prelude::*;
use kyotai_kit::{Particle, ease, slide};

use super::shot::{Blow, Shot};
use super::{Body, Field, Kind, Pool, emit};
use crate::assets::{self, Object};

const GRAVITY: Fix = fix!(0.25);
const SAFE_PIXELS: i32 = 20;
/// After a miss, a walker this near the flag stands still for so long.
const TRUCE_PIXELS: i32 = 160;
const TRUCE_FRAMES: u32 = 60;
const HOP_PERIOD: u32 = 84;
const HOP_VELOCITY: Vec2 = Vec2::new(fix!(1.1), fix!(-4.8));
const FLAME_PERIOD: u32 = 110;
const FLAME_FLIGHT_FRAMES: u32 = 72;
const FLAME_HEIGHT: i32 = 112;
const SHOT_SPEED: Fix = fix!(2.0);
const BOT_PERIOD: u32 = 64;
const LOCK_PERIOD: u32 = 96;
const PUFFER_PERIOD: u32 = 90;
const PUFFER_SHOTS: u16 = 6;
/// A shooter winds up for this long.
pub(crate) const WIND_UP_FRAMES: u32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Species {
    /// Walks to and fro.
    Egg,
    /// Walks faster, and cannot be stomped.
    Spiky,
    /// Hovers as a stepping stone, or flies at him.
    Bird,
    Hopper,
    /// Leaps out of the liquid. Only a big star puts it out.
    Flame,
    /// Aims at him. Its tin turns small stars away.
    Bot,
    /// Walks behind a padlock that turns small stars away, and shoots straight ahead.
    Lock,
    /// Scuttles fast. Its shell turns small stars away.
    Crab,
    /// Drifts up and down, stings, and yields only to a big star.
    Jelly,
    /// Swells, and shoots all round.
    Puffer,
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub(crate) species: Species,
    pub(crate) facing: i32,
    pub(crate) age: u32,
    pub(crate) velocity: Vec2,
    home: Vec2,
    beaten: bool,
}

impl Enemy {
    pub(crate) fn task(object: Object, feet: Vec2) -> Option<Task<Kind>> {
        let (species, size, speed, age) = match object {
            Object::Egg => (Species::Egg, (14, 18), fix!(0.6), 0),
            Object::Spiky => (Species::Spiky, (16, 16), fix!(0.9), 0),
            Object::Bird { speed } => (Species::Bird, (20, 14), speed, 0),
            Object::Hopper => (Species::Hopper, (16, 14), Fix::ZERO, 0),
            Object::Flame { head_start } => (Species::Flame, (12, 18), Fix::ZERO, head_start),
            Object::Bot => (Species::Bot, (22, 24), Fix::ZERO, 20),
            Object::Lock => (Species::Lock, (20, 24), fix!(0.4), 40),
            Object::Crab => (Species::Crab, (20, 14), fix!(1.2), 0),
            Object::Jelly => (Species::Jelly, (16, 20), Fix::ZERO, 0),
            Object::Puffer => (Species::Puffer, (16, 16), Fix::ZERO, 40),
            _ => return None,
        };
        let (home, velocity) = (feet - (0, size.1 / 2), Vec2::new(speed, Fix::ZERO));
        let enemy = Self { species, facing: -1, age: age as u32, velocity, home, beaten: false };
        Some(Kind::Enemy(enemy).standing(feet, size))
    }

    /// Says whether the dog bounces off it.
    pub(super) fn stomp(&mut self) -> bool {
        let soft = !matches!(
            self.species,
            Species::Spiky | Species::Flame | Species::Jelly | Species::Puffer
        );
        self.beaten |= soft;
        soft
    }

    /// Says whether the blow, travelling in direction `way`, beat it.
    pub(super) fn strike(&mut self, blow: Blow, way: i32) -> bool {
        let proof = match self.species {
            Species::Flame | Species::Jelly => blow != Blow::BigStar,
            Species::Bot | Species::Crab => blow == Blow::Star,
            Species::Lock => blow == Blow::Star && way != self.facing,
            _ => false,
        };
        self.beaten |= !proof;
        !proof
    }

    /// Frames until it next shoots or hops, if it ever does.
    pub(crate) fn until_act(&self) -> Option<u32> {
        let period = match self.species {
            Species::Hopper => HOP_PERIOD,
            Species::Bot => BOT_PERIOD,
            Species::Lock => LOCK_PERIOD,
            Species::Puffer => PUFFER_PERIOD,
            _ => return None,
        };
        Some(period - 1 - self.age % period)
    }

    pub(super) fn update(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        if self.beaten {
            return self.pop(body, field, pool);
        }
        self.age += 1;
        let acts = self.until_act() == Some(0) && field.shows(body.at.x, -8);
        match self.species {
            Species::Egg | Species::Spiky | Species::Crab => self.patrol(body, field),
            Species::Jelly => body.at.y = self.home.y + ease::sway(self.age, 170, 30),
            Species::Puffer if acts => {
                let aim = (field.dog.center() - body.at).with_length(fix!(1.4));
                for ray in 0..PUFFER_SHOTS {
                    let way = aim.rotated(Angle::cycle(ray.into(), PUFFER_SHOTS));
                    pool.spawn(Shot::hostile(body.at + way * 6, way));
                }
                field.feedback.sound(assets::SFX_RING);
            }
            Species::Puffer => {
                self.facing = field.way_to_dog(body.at.x);
                body.at.y = self.home.y + ease::sway(self.age, 120, 4);
            }
            Species::Bird => {
                body.at.x -= self.velocity.x;
                body.at.y = self.home.y + ease::sway(self.age, 90, 8);
            }
            Species::Hopper => self.hop(body, acts, field),
            Species::Flame => self.leap(body, field),
            Species::Bot => {
                self.facing = field.way_to_dog(body.at.x);
                if acts {
                    self.shoot(body, field.dog.center() - body.at, field, pool);
                }
            }
            Species::Lock if acts => self.shoot(body, Vec2::pixels(self.facing, 0), field, pool),
            Species::Lock if self.until_act() > Some(WIND_UP_FRAMES) => self.patrol(body, field),
            Species::Lock => self.facing = field.way_to_dog(body.at.x),
        }
        body.gone = body.at.y > HEIGHT + 48;
    }

    /// Walks, and turns at walls, edges, spikes and the place where the dog comes back.
    fn patrol(&mut self, body: &mut Body, field: &Field) {
        let is_near = body.at.x < field.checkpoint.x + TRUCE_PIXELS;
        if is_near && field.is_retry() && field.attempt_frames < TRUCE_FRAMES {
            return;
        }
        let ahead = body.feet() + (body.size.x / 2 * self.facing, 1);
        let (column, row) = slide::cell_at(ahead);
        let barred = field.is_solid(column, row - 1) || field.class(column, row - 1).is_some();
        let to_checkpoint = (field.checkpoint.x - ahead.x) * self.facing;
        if barred
            || to_checkpoint > 0 && to_checkpoint < SAFE_PIXELS
            || !field.is_floor(column, row)
        {
            self.facing = -self.facing;
        }
        body.at.x += self.velocity.x * self.facing;
    }

    fn hop(&mut self, body: &mut Body, acts: bool, field: &mut Field) {
        if acts {
            self.velocity = Vec2::new(HOP_VELOCITY.x * self.facing, HOP_VELOCITY.y);
            field.feedback.sound(assets::SFX_HOP);
        }
        self.velocity.y += GRAVITY;
        body.at.x += slide::sideways(body.area(), self.velocity.x, |x, y| field.is_solid(x, y));
        let falling = self.velocity.y > 0;
        let fall =
            slide::vertically(body.area(), self.velocity.y, |x, y| falling && field.is_floor(x, y));
        body.at.y += fall;
        if fall != self.velocity.y {
            (self.velocity, self.facing) = (Vec2::ZERO, field.way_to_dog(body.at.x));
        }
    }

    fn leap(&mut self, body: &mut Body, field: &mut Field) {
        let age = self.age % FLAME_PERIOD;
        if age == 0 && field.shows(body.at.x, 0) {
            field.feedback.sound(assets::SFX_FLAME);
        }
        let share = ease::linear(age, 0..FLAME_FLIGHT_FRAMES);
        let y = self.home.y - share * (Fix::ONE - share) * 4 * FLAME_HEIGHT;
        (self.velocity.y, body.at.y) = (y - body.at.y, y);
    }

    fn shoot(&self, body: &Body, way: Vec2, field: &mut Field, pool: &mut Pool) {
        pool.spawn(Shot::hostile(body.at + (self.facing * 8, 0), way.with_length(SHOT_SPEED)));
        field.feedback.sound(assets::SFX_SHOOT);
    }

    fn pop(&self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        let dazed = match self.species {
            Species::Egg => assets::EGG_HURT,
            Species::Spiky => assets::SPIKY_HURT,
            Species::Bird => assets::BIRD_HURT,
            Species::Hopper => assets::HOPPER_HURT,
            Species::Flame => assets::FLAME_HURT,
            Species::Bot => assets::BOT_HURT,
            Species::Lock => assets::SHIELD_HURT,
            Species::Crab => assets::CRAB_HURT,
            Species::Jelly => assets::JELLY_HURT,
            Species::Puffer => assets::PUFFER_HURT,
        };
        let away = (fix!(-1.5) * field.way_to_dog(body.at.x), -3);
        emit(
            pool,
            body.at,
            [Particle::new(dazed, 56).thrown(away), Particle::new(assets::POP, 21)],
        );
        field.feedback.sound(assets::SFX_POP);
        field.feedback.shake(3);
        body.gone = true;
    }
}
