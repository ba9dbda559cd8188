//! SALT ORDER -third order-: a puzzle action game about a robot who borrows his enemies' skills.
#![cfg_attr(not(test), no_std)]

mod comms;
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
use kyotai_kit::{Menu, ease, wipe};

use comms::Comms;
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

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 10;

/// All of the cart's state.
#[derive(Clone)]
pub struct SaltOrder {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    /// The scene behind the closing wipe, and the frames for which that has been closing.
    next: Option<(Scene, u32)>,
    room: Room,
    journey: Journey,
    /// The journey as it was at the last save point.
    checkpoint: Journey,
    comms: Comms,
    memory: Memory,
    kiosk: bool,
}

impl Cart for SaltOrder {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        next: None,
        room: Room::EMPTY,
        journey: Journey::new(Route::Story),
        checkpoint: Journey::new(Route::Story),
        comms: Comms::SILENT,
        memory: Memory::BLANK,
        kiosk: false,
    };

    fn boot(&mut self, io: &mut Io) {
        (self.memory, self.kiosk) = (Memory::load(io), io.is_kiosk());
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        match &mut self.next {
            &mut Some((scene, WIPE_FRAMES)) => self.open_scene(scene),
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
        Some(&self.room.things)
    }
}
