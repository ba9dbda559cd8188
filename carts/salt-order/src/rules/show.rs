//! The sounds and sparks that answer what happens. No rule depends on them.

use kyotai::prelude::*;
use kyotai_kit::{Feedback, Particle};

use crate::assets;

pub(crate) const BOLT_FRAMES: u32 = 26;
pub(crate) const FALLING_FRAMES: u32 = 28;

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Particle(Particle),
    Bolt {
        to: Vec2,
        age: u32,
    },
    /// Something that shrinks away into a pit.
    Falling {
        sprite: Sprite,
        age: u32,
    },
}

#[derive(Clone)]
pub(crate) struct Show {
    pub(crate) feedback: Feedback,
    pub(crate) effects: Tasks<Effect, 48>,
}

impl Show {
    pub(super) const NONE: Self = Self { feedback: Feedback::CALM, effects: Tasks::EMPTY };

    /// Starts a frame, and says whether the room moves in it or is held by a hit pause.
    pub(super) fn tick(&mut self) -> bool {
        let moves = self.feedback.tick();
        if moves {
            self.effects.update(|task, _| {
                let older = |age: &mut u32| {
                    *age += 1;
                    *age
                };
                let lives = match &mut task.kind {
                    Effect::Particle(particle) => particle.update(&mut task.at),
                    Effect::Bolt { age, .. } => older(age) < BOLT_FRAMES,
                    Effect::Falling { age, .. } => older(age) < FALLING_FRAMES,
                };
                if !lives {
                    task.destroy();
                }
            });
        }
        moves
    }

    pub(super) fn add(&mut self, effect: Effect, at: Vec2) {
        if self.effects.free() > 0 {
            self.effects.spawn(Task::new(effect, at));
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        self.feedback.sound(sound);
    }

    /// A sound with a hit pause and a shake.
    pub(super) fn impact(&mut self, sound: Sound, pause_frames: u8, shake_frames: u8) {
        self.feedback.sound(sound);
        self.feedback.pause(pause_frames);
        self.feedback.shake(shake_frames);
    }

    /// Plays a sheet once.
    pub(super) fn flash(&mut self, sheet: Sheet, at: Vec2) {
        self.add(Effect::Particle(Particle::new(sheet, sheet.frames() as u16 * 4)), at);
    }

    pub(super) fn burst(&mut self, sheet: Sheet, at: Vec2, count: u16) {
        for particle in Particle::new(sheet, 20).burst(count, fix!(1.25)) {
            self.add(Effect::Particle(particle), at);
        }
    }

    pub(super) fn shatter(&mut self, pieces: Sheet, at: Vec2) {
        for velocity in [(-2, -2), (-1, -3), (1, -3), (2, -2)] {
            self.add(Effect::Particle(Particle::new(pieces, 24).thrown(velocity)), at);
        }
    }

    pub(super) fn teleport(&mut self, at: Vec2) {
        self.sound(assets::SFX_WARP);
        self.flash(assets::FX_TELEPORT, at - (0, 24));
    }

    pub(super) fn drop_into_pit(&mut self, sprite: Sprite, at: Vec2) {
        self.sound(assets::SFX_FALL);
        self.add(Effect::Falling { sprite, age: 0 }, at);
    }
}
