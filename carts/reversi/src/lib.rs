//! Reversi, on a veranda through four seasons: for two people, or against one of four rivals.
//!
//! The rules and the solver are public for the check programs in `examples/`.
#![cfg_attr(not(test), no_std)]

mod computer;
mod layout;
mod records;
mod rules;
mod scene;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{ease, wipe};

pub use computer::solve;
use records::Records;
pub use rules::{Board, Game, Square};
use scene::{Lineup, Scene};
use table::Table;

kyotai::cart!(
    Reversi,
    id = "reversi",
    title = "Reversi",
    title_ja = "リバーシ",
    how_to_play = text::HOW_TO_PLAY.get(Language::English),
    how_to_play_ja = text::HOW_TO_PLAY.get(Language::Japanese),
    controls = text::CONTROLS,
    players = 2,
    pointer = true,
);

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 10;

#[derive(Clone, Copy)]
enum Wipe {
    Shutting(u32, Scene),
    Opening(u32),
}

/// All of the cart's state.
#[derive(Clone)]
pub struct Reversi {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    wipe: Wipe,
    lineup: Lineup,
    table: Table,
    records: Records,
}

impl Cart for Reversi {
    const POWER_ON: Self = Self {
        scene: Scene::Title,
        age: 0,
        wipe: Wipe::Opening(0),
        lineup: Lineup::FIRST,
        table: Table::BARE,
        records: Records::NONE,
    };

    fn boot(&mut self, io: &mut Io) {
        self.records = Records::load(io);
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        self.wipe = match self.wipe {
            Wipe::Shutting(WIPE_FRAMES, scene) => {
                self.enter(io, scene);
                Wipe::Opening(0)
            }
            Wipe::Shutting(frames, scene) => Wipe::Shutting(frames + 1, scene),
            Wipe::Opening(frames) => match self.update_scene(io) {
                Some(scene) => Wipe::Shutting(0, scene),
                None => Wipe::Opening(WIPE_FRAMES.min(frames + 1)),
            },
        };
    }

    fn draw(&self, screen: &mut Screen) {
        self.draw_scene(screen);
        let shut = match self.wipe {
            Wipe::Shutting(frames, _) => ease::linear(frames, 0..WIPE_FRAMES),
            Wipe::Opening(frames) => Fix::ONE - ease::linear(frames, 0..WIPE_FRAMES),
        };
        wipe(screen, view::INK, shut);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.table.show.sparks)
    }
}
