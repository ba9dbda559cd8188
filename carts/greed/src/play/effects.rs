//! Coins, sparks and smoke.

use kyotai::prelude::*;
use kyotai_kit::Particle;

use crate::assets;

/// Enough for three kings and an ace, if the player hurries them all out at once.
const PARTICLES: usize = 96;

#[derive(Clone)]
pub(crate) struct Effects {
    pub(crate) particles: Tasks<Particle, PARTICLES>,
    /// Its own, so that decoration never changes a game.
    rng: Rng,
}

impl Effects {
    pub(crate) const NONE: Self = Self { particles: Tasks::EMPTY, rng: Rng::new(13) };

    pub(crate) fn update(&mut self) {
        self.particles.update(|task, _| {
            if !task.kind.update(&mut task.at) {
                task.destroy();
            }
        });
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        for task in self.particles.iter() {
            task.kind.draw(screen, task.at);
        }
    }

    fn add(&mut self, particle: Particle, at: Vec2) {
        if self.particles.free() > 0 {
            self.particles.spawn(Task::new(particle, at));
        }
    }

    pub(crate) fn sparkle(&mut self, at: Vec2) {
        for glint in Particle::new(assets::GLINT, 24).burst(8, fix!(3)) {
            self.add(glint, at);
        }
    }

    pub(super) fn fizzle(&mut self, at: Vec2) {
        for puff in Particle::new(assets::SMOKE, 20).burst(6, fix!(2)) {
            self.add(puff, at);
        }
    }

    /// Coins that slide from one place and come to rest at about another.
    pub(super) fn collect(&mut self, coins: i32, from: Vec2, to: Vec2) {
        for _ in 0..coins {
            let start = from + (self.rng.range(-18..=18), self.rng.range(-14..=14));
            let frames = self.rng.range(20..32) as u16;
            self.add(Particle::new(assets::COIN, frames).drifting((to - start) / 11), start);
        }
    }

    /// Coins thrown upwards at up to `speed`.
    pub(crate) fn scatter(&mut self, coins: i32, from: Vec2, speed: Fix) {
        for _ in 0..coins {
            let velocity = (self.rng.between(-2, 2), -self.rng.between(speed / 3, speed));
            self.add(Particle::new(assets::COIN, 56).thrown(velocity), from);
        }
    }
}
