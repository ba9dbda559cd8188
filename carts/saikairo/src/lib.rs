//! SAIKAIRO: a short action roguelite, in which the terrain is the resource and the ammunition.
#![cfg_attr(not(test), no_std)]

mod input;
mod iso;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{BestScore, Menu, ease, wipe};

use input::Devices;
use rules::World;
use scene::Scene;

kyotai::cart!(
    Saikairo,
    id = "saikairo",
    title = "SAIKAIRO",
    title_ja = "砕界炉",
    how_to_play = text::HOW_TO_PLAY.get(Language::English),
    how_to_play_ja = text::HOW_TO_PLAY.get(Language::Japanese),
    controls = text::CONTROLS,
    pointer = true,
);

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 10;

/// All of the cart's state.
#[derive(Clone)]
pub struct Saikairo {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    /// The scene behind the closing wipe, and the frames for which that has been closing.
    next: Option<(Scene, u32)>,
    world: World,
    devices: Devices,
    best: BestScore,
}

impl Cart for Saikairo {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        next: None,
        world: World::EMPTY,
        devices: Devices::PAD,
        best: BestScore(0),
    };

    fn boot(&mut self, io: &mut Io) {
        self.best = BestScore::load(io);
        self.enter(io, self.scene);
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        match self.next {
            Some((scene, WIPE_FRAMES)) => self.enter(io, scene),
            Some((scene, frames)) => self.next = Some((scene, frames + 1)),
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
        Some(&self.world.missiles)
    }
}
