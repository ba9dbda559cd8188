//! SAIKAIRO: a short action roguelite, in which the terrain is the resource and the ammunition.
#![cfg_attr(not(test), no_std)]

mod input;
mod iso;
mod records;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{Curtain, Menu, Wipe, run_scenes};

use input::Devices;
use records::Records;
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
    players = 2,
    pointer = true,
);

/// All of the cart's state.
#[derive(Clone)]
pub struct Saikairo {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    curtain: Curtain<Scene, 10>,
    world: World,
    devices: Devices,
    records: Records,
}

impl Cart for Saikairo {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        world: World::EMPTY,
        devices: Devices::PAD,
        records: Records::NONE,
    };

    fn boot(&mut self, io: &mut Io) {
        self.records = Records::load(io);
        self.enter(io, self.scene);
    }

    fn update(&mut self, io: &mut Io) {
        if io.frame() == 0 && io.is_apart() {
            self.world.field.seat_partner(true);
        }
        run_scenes(
            self,
            io,
            |cart| (&mut cart.age, &mut cart.curtain),
            Self::enter,
            Self::update_scene,
        );
    }

    fn draw(&self, screen: &mut Screen) {
        self.draw_scene(screen);
        self.curtain.draw_as(screen, Wipe::Weave, view::INK);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.world.missiles)
    }
}
