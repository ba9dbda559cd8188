//! Daigoro's Adventure: a fluffy, brutally hard platformer about a dog who looks for his owner.
#![cfg_attr(not(test), no_std)]

mod music;
mod race;
mod records;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{Curtain, Menu, run_scenes};

use race::Race;
use records::Records;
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
    race: Race,
    records: Records,
    is_kiosk: bool,
    /// How the last go went.
    outcome: Outcome,
}

impl Cart for Daigoro {
    const ECHO_FRAMES: u8 = music::ECHO_FRAMES;
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        world: World::EMPTY,
        race: Race::NONE,
        records: Records::NONE,
        is_kiosk: false,
        outcome: Outcome::NONE,
    };

    fn boot(&mut self, io: &mut Io) {
        self.records = Records::load(io);
        self.is_kiosk = io.is_kiosk();
    }

    fn update(&mut self, io: &mut Io) {
        run_scenes(
            self,
            io,
            |cart| (&mut cart.age, &mut cart.curtain),
            |cart, _, scene| cart.scene = scene,
            Self::update_scene,
        );
    }

    fn draw(&self, screen: &mut Screen) {
        self.draw_scene(screen);
        self.curtain.draw_as(screen, view::IRIS, view::INK);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.world.pool)
    }
}
