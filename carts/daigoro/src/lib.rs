//! Daigoro's Adventure: a fluffy, brutally hard platformer about a dog who looks for his owner.
#![cfg_attr(not(test), no_std)]

mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{BestScore, Curtain, Menu};

use rules::World;
use scene::{Outcome, Scene};

kyotai::cart!(
    Daigoro,
    id = "daigoro",
    title = "Daigoro's Adventure",
    title_ja = "大五郎の冒険",
    how_to_play = text::HOW_TO_PLAY.get(Language::English),
    how_to_play_ja = text::HOW_TO_PLAY.get(Language::Japanese),
    controls = text::CONTROLS,
);

/// All of the cart's state.
#[derive(Clone)]
pub struct Daigoro {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    curtain: Curtain<Scene, 12>,
    world: World,
    best: BestScore,
    /// How the last go went.
    outcome: Outcome,
}

impl Cart for Daigoro {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        world: World::EMPTY,
        best: BestScore(0),
        outcome: Outcome::NONE,
    };

    fn boot(&mut self, io: &mut Io) {
        self.best = BestScore::load(io);
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        if let Some(scene) = self.curtain.update() {
            (self.scene, self.age) = (scene, 0);
        } else if !self.curtain.is_shutting()
            && let Some(next) = self.update_scene(io)
        {
            self.curtain.shut(next);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        self.draw_scene(screen);
        self.curtain.draw(screen, view::INK);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.world.pool)
    }
}
