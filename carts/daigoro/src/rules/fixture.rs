//! The parts of a stage that are not terrain: platforms, blocks, pick-ups, flags and the goal.

use kyotai::prelude::*;
use kyotai_kit::Particle;

use super::{Body, Fate, Field, Kind, Pool, emit, sparkle};
use crate::assets::{self, Object};

const PLATFORM_PERIOD: u16 = 180;
/// A biscuit holds for this long after it is stepped on, and is whole again later.
pub(crate) const CRUMBLE_FRAMES: u32 = 22;
pub(crate) const REGROW_FRAMES: u32 = 150;
/// Feet this far below a platform's top still land on it.
const LANDING_DEPTH: i32 = 4;
/// A hoop answers a Retweet from this far, and then rests.
const HOOP_REACH: i32 = 32;
/// The first one answers even from the ground below it.
const FIRST_HOOP_REACH: i32 = 50;
pub(crate) const HOOP_REST_FRAMES: u32 = 30;
const BLAZE_SPEED: Fix = fix!(1.0);
/// The fire hurries until it is this far into the screen.
const BLAZE_SHOWN: i32 = 14;
const BLAZE_HURRY: Fix = fix!(2.6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Platform {
        home: Vec2,
        travel: Vec2,
    },
    Biscuit,
    Spring,
    Block,
    /// Throws him up when he Retweets it.
    Hoop,
    /// Solid only while its colour is the field's.
    Pad {
        is_blue: bool,
    },
    /// A column of bubbles that pushes him up.
    Vent,
    /// The front of a wall of fire, which follows him from the first flag on.
    Blaze,
    Bone {
        object: usize,
    },
    Ball {
        object: usize,
    },
    Flag,
    Goal,
}

#[derive(Clone, Debug)]
pub(crate) struct Fixture {
    pub(crate) part: Part,
    pub(crate) age: u32,
    /// Frames since it was stepped on, struck or passed.
    pub(crate) touched: Option<u32>,
    /// How far it went in this frame.
    pub(super) moved: Vec2,
}

/// A fixture that the dog has come down on.
#[derive(Clone, Copy)]
pub(super) struct Support {
    pub(super) id: TaskId,
    /// From his feet to its top.
    pub(super) drop: Fix,
    pub(super) springs: bool,
}

impl Support {
    /// Finds what `area` lands on within `fall`, and steps on it.
    pub(super) fn under(area: Rect, fall: Fix, field: &mut Field, pool: &mut Pool) -> Option<Self> {
        let mut found = None;
        for task in pool.overlapping_mut(area.moved((0, fall + 1))) {
            let (id, drop) = (task.id(), task.area().top() - area.bottom());
            let Kind::Fixture(fixture) = &mut task.kind else { continue };
            let (bears, depth) = match fixture.part {
                Part::Platform { .. } => (true, LANDING_DEPTH),
                Part::Biscuit => (fixture.touched < Some(CRUMBLE_FRAMES), LANDING_DEPTH),
                Part::Pad { is_blue } => (is_blue == field.is_blue, 2 * LANDING_DEPTH),
                // Walking into a spring is enough.
                Part::Spring => (true, task.size.y.floor()),
                _ => continue,
            };
            if bears && drop >= -depth && drop <= fall {
                let springs = fixture.part == Part::Spring;
                if springs {
                    field.feedback.sound(assets::SFX_SPRING);
                }
                fixture.touched = fixture.touched.filter(|_| !springs).or(Some(0));
                found = Some(Self { id, drop, springs });
            }
        }
        found
    }
}

impl Fixture {
    /// The task for the map's object with this number, if it is a fixture that is still there.
    pub(crate) fn task(
        kind: Object,
        feet: Vec2,
        object: usize,
        field: &mut Field,
    ) -> Option<Task<Kind>> {
        let (part, size) = match kind {
            Object::Platform { across, down } => (
                Part::Platform { home: feet - (0, 8), travel: Vec2::pixels(across, down) },
                (46, 16),
            ),
            Object::Biscuit => (Part::Biscuit, (16, 16)),
            Object::Spring => (Part::Spring, (16, 12)),
            Object::Block => (Part::Block, (16, 16)),
            Object::Bone if !field.taken[object] => (Part::Bone { object }, (18, 16)),
            Object::Ball if !field.taken[object] => (Part::Ball { object }, (20, 16)),
            Object::Hoop => (Part::Hoop, (16, 16)),
            Object::Pad { blue } => (Part::Pad { is_blue: blue != 0 }, (42, 16)),
            Object::Vent => (Part::Vent, (24, 150)),
            Object::Flag => (Part::Flag, (8, 48)),
            Object::Goal => (Part::Goal, (8, 80)),
            _ => return None,
        };
        let passed = part == Part::Flag && feet.x <= field.checkpoint.x;
        let fixture = Self { part, age: 0, touched: passed.then_some(60), moved: Vec2::ZERO };
        let task = Kind::Fixture(fixture).standing(feet, size);
        if part == Part::Block {
            field.set_block(task.at, true);
        }
        Some(task)
    }

    pub(super) fn blaze(field: &Field) -> Task<Kind> {
        let fixture = Self { part: Part::Blaze, age: 0, touched: None, moved: Vec2::ZERO };
        Kind::Fixture(fixture).task(Vec2::new(field.camera - 48, Fix::ZERO), (0, 0))
    }

    /// Whether a hoop at `hoop` would answer a Retweet from `center`.
    pub(crate) fn hoop_answers(hoop: Vec2, center: Vec2, field: &Field) -> bool {
        let reach = if field.is_before_first_flag() { FIRST_HOOP_REACH } else { HOOP_REACH };
        hoop.is_within(reach, center)
    }

    /// Sets off a hoop within reach of `center`, if there is one, and says where it is.
    pub(super) fn take_hoop(center: Vec2, field: &Field, pool: &mut Pool) -> Option<Vec2> {
        pool.iter_mut().find_map(|task| match &mut task.kind {
            Kind::Fixture(Self { part: Part::Hoop, touched: touched @ None, .. })
                if Self::hoop_answers(task.at, center, field) =>
            {
                *touched = Some(0);
                Some(task.at)
            }
            _ => None,
        })
    }

    pub(super) fn is_block(&self) -> bool {
        self.part == Part::Block
    }

    /// Breaks a block, and says whether it was whole.
    pub(super) fn smash(&mut self) -> bool {
        self.touched.replace(0).is_none()
    }

    pub(super) fn update(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        self.age += 1;
        self.touched = self.touched.map(|frames| frames + 1);
        let met = field.is_playing() && body.area().overlaps(field.dog);
        // Flags and the goal count however high he jumps over them.
        let passed = field.is_playing() && self.touched.is_none() && field.dog.right() > body.at.x;
        match self.part {
            Part::Platform { home, travel } => {
                let share = (Fix::ONE - Angle::cycle(self.age, PLATFORM_PERIOD).cos()) / 2;
                self.moved = home + travel * share - body.at;
                body.at += self.moved;
            }
            Part::Biscuit => match self.touched {
                Some(CRUMBLE_FRAMES) => field.feedback.sound(assets::SFX_CRUMBLE),
                Some(REGROW_FRAMES) => self.touched = None,
                _ => {}
            },
            Part::Hoop if self.touched == Some(HOOP_REST_FRAMES) => self.touched = None,
            Part::Blaze if field.is_before_first_flag() => body.at.x = field.camera - 48,
            Part::Blaze if field.is_playing() => {
                if self.touched.is_none() {
                    self.touched = Some(0);
                    field.feedback.sound(assets::SFX_CHARGE);
                    field.feedback.shake(14);
                }
                let hurried = (body.at.x + BLAZE_HURRY).min(field.camera + BLAZE_SHOWN);
                body.at.x = hurried.max(body.at.x + BLAZE_SPEED);
                if body.at.x > field.dog.center().x {
                    field.fell_dog();
                }
            }
            Part::Block if self.touched.is_some() => {
                let piece = |(x, y)| Particle::new(assets::DEBRIS, 36).thrown((x, y));
                emit(pool, body.at, [(-1, -4), (1, -4), (-2, -2), (2, -2)].map(piece));
                field.set_block(body.at, false);
                field.feedback.sound(assets::SFX_SMASH);
                field.feedback.shake(4);
                body.gone = true;
            }
            Part::Bone { object } if met => {
                field.tally.bones += 1;
                let step = [0, 2, 4, 7, 9][field.tally.bones as usize % 5];
                field.feedback.pitched(assets::SFX_BONE, step);
                sparkle(pool, body.at, 3);
                (field.taken[object], body.gone) = (true, true);
            }
            Part::Ball { object } if met => {
                field.tally.balls += 1;
                field.stage_balls += 1;
                field.feedback.sound(assets::SFX_PRIZE);
                emit(pool, body.at, [Particle::new(assets::RING, 18)]);
                sparkle(pool, body.at, 8);
                (field.taken[object], body.gone) = (true, true);
            }
            Part::Flag if passed => {
                (self.touched, field.checkpoint) = (Some(0), body.feet());
                field.feedback.sound(assets::SFX_FLAG);
                field.feedback.sound(assets::VOICE_BARK);
                sparkle(pool, body.at - (0, 14), 8);
            }
            Part::Goal if passed => {
                (self.touched, field.fate) = (Some(0), Fate::Cleared(0));
                field.feedback.sound(assets::VOICE_HOWL);
                let star = Particle::new(assets::STAR, 40);
                emit(pool, body.at - (0, 28), star.burst(10, fix!(5)));
            }
            _ => {}
        }
    }
}
