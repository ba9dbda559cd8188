//! Debris, sparks and flashes. They live in pixels, change nothing, and are shed when crowded.

use kyotai::prelude::*;
use kyotai_kit::Particle;

use super::{Material, PartKind};
use crate::assets;
use crate::iso::Spot;

const CAPACITY: usize = 44;
/// Slots that debris and dust leave free for the effects that say what hit what.
const KEPT_FOR_SIGNALS: usize = 16;
const GRAVITY: Fix = fix!(0.22);
pub(crate) const SPIKE_FRAMES: u32 = 20;
pub(crate) const SHOCK_FRAMES: u32 = 14;
pub(crate) const HAUL_FRAMES: u32 = 10;

/// What a chip is made of.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tone {
    Ground(Material),
    Part(PartKind),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Look {
    Puff(Particle),
    /// It bounces on the row `floor`.
    Chip {
        tone: Tone,
        velocity: Vec2,
        floor: Fix,
    },
    Bolt {
        to: Vec2,
    },
    /// A mined voxel on its way to the player.
    Haul {
        to: Vec2,
        material: Material,
    },
    Shock,
    Spike {
        delay_frames: u32,
    },
    Number(i32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    pub(crate) look: Look,
    pub(crate) age: u32,
}

#[derive(Clone)]
pub(crate) struct Effects {
    pub(crate) pool: Tasks<Effect, CAPACITY>,
    /// Its own, so that decoration never changes how a run goes.
    rng: Rng,
}

impl Effects {
    pub(super) const NONE: Self = Self { pool: Tasks::EMPTY, rng: Rng::new(1) };

    fn add(&mut self, spot: Spot, look: Look, leave_free: usize) {
        if self.pool.free() > leave_free {
            self.pool.spawn(Task::new(Effect { look, age: 0 }, spot.pixel()));
        }
    }

    pub(crate) fn chips(&mut self, spot: Spot, tone: Tone, count: u32) {
        for _ in 0..count {
            let across = self.rng.between(fix!(-1.4), fix!(1.4));
            let velocity = Vec2::new(across, self.rng.between(-3, -1));
            let floor = spot.pixel().y + self.rng.range(4..16);
            self.add(spot, Look::Chip { tone, velocity, floor }, KEPT_FOR_SIGNALS);
        }
    }

    pub(super) fn dust(&mut self, spot: Spot) {
        for side in [-1, 1] {
            let puff = Particle::new(assets::DUST, 16).drifting((fix!(1.6) * side, fix!(-0.2)));
            self.add(spot, Look::Puff(puff), KEPT_FOR_SIGNALS);
        }
    }

    pub(super) fn spark(&mut self, spot: Spot) {
        self.add(spot, Look::Puff(Particle::new(assets::SPARK, 8)), KEPT_FOR_SIGNALS / 2);
    }

    pub(super) fn blast(&mut self, spot: Spot) {
        self.add(spot, Look::Puff(Particle::new(assets::BLAST, 20)), 0);
    }

    pub(super) fn bolt(&mut self, from: Spot, to: Spot) {
        self.add(from, Look::Bolt { to: to.pixel() }, 0);
    }

    pub(super) fn haul(&mut self, from: Spot, to: Spot, material: Material) {
        self.add(from, Look::Haul { to: to.pixel(), material }, KEPT_FOR_SIGNALS / 2);
    }

    /// One ring at a time: they are large.
    pub(super) fn shock(&mut self, spot: Spot) {
        for ring in self.pool.iter_mut().filter(|other| matches!(other.kind.look, Look::Shock)) {
            ring.destroy();
        }
        self.add(spot, Look::Shock, 0);
    }

    pub(super) fn spike(&mut self, spot: Spot, delay_frames: u8) {
        self.add(spot, Look::Spike { delay_frames: delay_frames.into() }, 0);
    }

    pub(super) fn number(&mut self, spot: Spot, value: i32) {
        self.add(spot.raised(1), Look::Number(value), 0);
    }

    pub(super) fn update(&mut self) {
        self.pool.update(|me, _| {
            me.kind.age += 1;
            let age = me.kind.age;
            let lives = match &mut me.kind.look {
                Look::Puff(particle) => particle.update(&mut me.at),
                Look::Chip { velocity, floor, .. } => {
                    velocity.y += GRAVITY;
                    me.at += *velocity;
                    if me.at.y > *floor {
                        (me.at.y, *velocity) = (*floor, Vec2::new(velocity.x, -velocity.y) / 2);
                    }
                    age < 34
                }
                Look::Bolt { .. } => age < 6,
                Look::Haul { .. } => age < HAUL_FRAMES,
                Look::Shock => age < SHOCK_FRAMES,
                Look::Spike { delay_frames } => age < *delay_frames + SPIKE_FRAMES,
                Look::Number(_) => age < 40,
            };
            if !lives {
                me.destroy();
            }
        });
    }
}
