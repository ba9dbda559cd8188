//! SALT ORDER -third order-: a puzzle action game about a robot who borrows his enemies' skills.
#![cfg_attr(not(test), no_std)]

mod comms;
mod hints;
mod journey;
mod memory;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod world;

use kyotai::prelude::*;
use kyotai_kit::{Curtain, Menu, Wipe, run_scenes};

use comms::Comms;
use hints::Hints;
use journey::{Journey, Route};
use memory::Memory;
use rules::Room;
use scene::Scene;

kyotai::cart!(
    SaltOrder,
    id = "salt-order",
    title = "SALT ORDER -third order-",
    title_ja = "ソルトオーダー -third order-",
    how_to_play = text::HOW_TO_PLAY.get(Language::English),
    how_to_play_ja = text::HOW_TO_PLAY.get(Language::Japanese),
    controls = text::CONTROLS,
);

/// All of the cart's state.
#[derive(Clone)]
pub struct SaltOrder {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    curtain: Curtain<Scene, 10>,
    room: Room,
    journey: Journey,
    /// The journey as it was at the last save point.
    checkpoint: Journey,
    comms: Comms,
    hints: Hints,
    memory: Memory,
    kiosk: bool,
}

impl Cart for SaltOrder {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        room: Room::EMPTY,
        journey: Journey::new(Route::Story),
        checkpoint: Journey::new(Route::Story),
        comms: Comms::SILENT,
        hints: Hints::Untold,
        memory: Memory::BLANK,
        kiosk: false,
    };

    fn boot(&mut self, io: &mut Io) {
        (self.memory, self.kiosk) = (Memory::load(io), io.is_kiosk());
    }

    fn update(&mut self, io: &mut Io) {
        run_scenes(
            self,
            io,
            |cart| (&mut cart.age, &mut cart.curtain),
            |cart, _, scene| cart.open_scene(scene),
            Self::update_scene,
        );
    }

    fn draw(&self, screen: &mut Screen) {
        self.draw_scene(screen);
        self.curtain.draw_as(screen, Wipe::Drips, view::INK);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.room.things)
    }
}
