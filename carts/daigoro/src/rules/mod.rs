//! The rules: one go, from the first stage to the boss. Nothing here sees the screen or the pad.

pub(crate) mod boss;
pub(crate) mod dog;
pub(crate) mod enemy;
mod field;
pub(crate) mod fixture;
pub(crate) mod shot;
mod stage;
mod tally;

use kyotai::prelude::*;
use kyotai_kit::Particle;

pub(crate) use dog::{Controls, Dog};
pub(crate) use field::{Fate, Field};
pub(crate) use stage::{Course, Stage, Villain};
pub(crate) use tally::Tally;

use crate::assets::{self, Object};
use boss::Boss;
use enemy::Enemy;
use fixture::Fixture;
use shot::Shot;

/// From a death to being back in control.
pub(crate) const FALLEN_FRAMES: u32 = 46;
/// From the goal to the next stage.
pub(crate) const CLEARED_FRAMES: u32 = 120;

const POOL_TASKS: usize = 160;
/// Particles leave this many slots to things that matter.
const RESERVED_TASKS: usize = 48;
/// How far beyond the screen's right edge things come to life.
const WAKE_MARGIN: i32 = 40;

/// The one pool that every object lives in.
pub(crate) type Pool = Tasks<Kind, POOL_TASKS>;

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Fixture(Fixture),
    Dog(Dog),
    Enemy(Enemy),
    Boss(Boss),
    Shot(Shot),
    Particle(Particle),
}

impl Kind {
    /// A task of this kind. Platforms move before the dog who rides them, and shots after both.
    fn task(self, at: Vec2, size: (i32, i32)) -> Task<Self> {
        let order = match self {
            Self::Fixture(_) => 0,
            Self::Enemy(_) | Self::Boss(_) => 1,
            Self::Dog(_) => 2,
            Self::Shot(_) => 3,
            Self::Particle(_) => 4,
        };
        Task::new(self, at).size(size).order(order)
    }

    /// As [`task`](Self::task), standing on `feet`.
    fn standing(self, feet: Vec2, size: (i32, i32)) -> Task<Self> {
        self.task(feet - (0, size.1 / 2), size)
    }
}

/// The parts of a task that its kind's rules move.
pub(crate) struct Body {
    at: Vec2,
    size: Vec2,
    gone: bool,
}

impl Body {
    fn area(&self) -> Rect {
        Rect::around(self.at, self.size)
    }

    fn feet(&self) -> Vec2 {
        self.at + (0, self.size.y / 2)
    }
}

fn emit(pool: &mut Pool, at: Vec2, particles: impl IntoIterator<Item = Particle>) {
    for particle in particles {
        if pool.free() > RESERVED_TASKS {
            pool.spawn(Kind::Particle(particle).task(at, (0, 0)));
        }
    }
}

fn sparkle(pool: &mut Pool, at: Vec2, count: u16) {
    emit(pool, at, Particle::new(assets::SPARKLE, 20).burst(count, fix!(2.2)));
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) pool: Pool,
    pub(crate) field: Field,
    /// Buttons that were down during a hit pause, so that a tap within one is not lost.
    latched: Controls,
}

impl World {
    pub(crate) const EMPTY: Self =
        Self { pool: Pool::EMPTY, field: Field::new(Course::Whole, 0), latched: Controls::NONE };

    /// Starts a go.
    pub(crate) fn begin(&mut self, course: Course, seed: u32) {
        self.field = Field::new(course, seed);
        self.enter(course.stages()[0]);
    }

    pub(crate) fn enter(&mut self, stage: Stage) {
        self.field.enter(stage);
        self.restart();
    }

    /// Puts everything back as it was at the checkpoint, except for what has been collected.
    pub(crate) fn restart(&mut self) {
        self.pool.clear();
        self.field.rewind();
        self.pool.spawn(Dog::task(self.field.checkpoint));
        if self.field.stage == Stage::Volcano {
            self.pool.spawn(Fixture::blaze(&self.field));
        }
        self.wake();
    }

    /// Runs a frame, and returns how the go ended if it did.
    pub(crate) fn update(&mut self, controls: Controls) -> Option<Ending> {
        self.field.tally.frames += 1;
        self.field.stage_clock += u32::from(!matches!(self.field.fate, Fate::Cleared(_)));
        self.latched = controls.with_buttons_of(self.latched);
        if self.field.feedback.tick() {
            let controls = core::mem::replace(&mut self.latched, Controls::NONE);
            self.move_tasks(controls);
            self.field.follow_dog();
            self.wake();
        }
        self.follow_fate()
    }

    fn move_tasks(&mut self, controls: Controls) {
        let field = &mut self.field;
        field.attempt_frames += 1;
        field.stage_frames += 1;
        self.pool.update(|task, pool| {
            let mut body = Body { at: task.at, size: task.size, gone: false };
            match &mut task.kind {
                Kind::Fixture(fixture) => fixture.update(&mut body, field, pool),
                Kind::Dog(dog) => dog.update(&mut body, controls, field, pool),
                Kind::Enemy(enemy) => enemy.update(&mut body, field, pool),
                Kind::Boss(boss) => boss.update(&mut body, field, pool),
                Kind::Shot(shot) => shot.update(&mut body, field, pool),
                Kind::Particle(particle) => body.gone = !particle.update(&mut body.at),
            }
            task.at = body.at;
            if body.gone || body.at.x < field.rear - 128 {
                task.destroy();
            }
        });
    }

    /// Spawns the map's objects as the camera nears them. They are sorted from left to right.
    fn wake(&mut self) {
        let field = &mut self.field;
        while let Some(object) = field.stage.map().objects.get(field.woken)
            && object.area.left() < field.camera + WIDTH + WAKE_MARGIN
        {
            let number = field.woken;
            field.woken += 1;
            let feet = Vec2::new(object.area.center().x, object.area.bottom());
            let task = match object.kind {
                _ if feet.x < field.rear => None,
                Object::Boss => Some(Boss::task(field.stage.villain(), field.boss_phase)),
                kind => Fixture::task(kind, feet, number, field).or_else(|| {
                    // Nothing may be waiting for him where he comes back.
                    Enemy::task(kind, feet).filter(|_| feet.x > field.checkpoint.x)
                }),
            };
            if let Some(task) = task {
                self.pool.spawn(task);
            }
        }
    }

    fn follow_fate(&mut self) -> Option<Ending> {
        let field = &mut self.field;
        match &mut field.fate {
            Fate::Fallen(FALLEN_FRAMES) => match field.tally.continues.checked_sub(1) {
                Some(left) => {
                    field.tally.continues = left;
                    field.feedback.sound(assets::SFX_CONTINUE);
                    self.restart();
                }
                None => return Some(Ending::Lost),
            },
            Fate::Cleared(CLEARED_FRAMES) => {
                field.tally.stages += 1;
                match field.course.after(field.stage) {
                    Some(stage) => self.enter(stage),
                    None => return Some(Ending::Finished),
                }
            }
            Fate::Fallen(frames) | Fate::Cleared(frames) => *frames += 1,
            Fate::Playing => {}
        }
        None
    }

    /// Daigoro's box, and the rest of him.
    pub(crate) fn dog(&self) -> Option<(Rect, &Dog)> {
        self.pool.iter().find_map(|task| match &task.kind {
            Kind::Dog(dog) => Some((task.area(), dog)),
            _ => None,
        })
    }

    pub(crate) fn boss(&self) -> Option<&Boss> {
        self.pool.iter().find_map(|task| match &task.kind {
            Kind::Boss(boss) => Some(boss),
            _ => None,
        })
    }
}
