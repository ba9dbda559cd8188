//! Daigoro's Adventure: a fluffy, brutally hard platformer about a dog who looks for his owner.
#![cfg_attr(not(test), no_std)]

mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{BestScore, Menu, ease, wipe};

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

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 12;

/// All of the cart's state.
#[derive(Clone)]
pub struct Daigoro {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    /// The scene behind the closing wipe, and the frames for which that has been closing.
    next: Option<(Scene, u32)>,
    world: World,
    best: BestScore,
    /// How the last go went.
    outcome: Outcome,
}

impl Cart for Daigoro {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        next: None,
        world: World::EMPTY,
        best: BestScore(0),
        outcome: Outcome::NONE,
    };

    fn boot(&mut self, io: &mut Io) {
        self.best = BestScore::load(io);
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        match &mut self.next {
            Some((scene, WIPE_FRAMES)) => (self.scene, self.age, self.next) = (*scene, 0, None),
            Some((_, frames)) => *frames += 1,
            None => self.next = self.update_scene(io).map(|scene| (scene, 0)),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        self.draw_scene(screen);
        let shut = match self.next {
            Some((_, frames)) => ease::linear(frames, 0..WIPE_FRAMES),
            None => Fix::ONE - ease::linear(self.age, 0..WIPE_FRAMES),
        };
        wipe(screen, view::INK, shut);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.world.pool)
    }
}
