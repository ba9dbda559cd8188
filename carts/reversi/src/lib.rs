//! Reversi, on a veranda through four seasons: for two people, or against one of four rivals.
//!
//! The rules and the solver are public for the check programs in `examples/`.
#![cfg_attr(not(test), no_std)]

mod computer;
mod layout;
mod puzzles;
mod records;
mod review;
mod rules;
mod scene;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{Curtain, Wipe, run_scenes};

pub use computer::solve;
use records::Records;
use review::Review;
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

/// All of the cart's state.
#[derive(Clone)]
pub struct Reversi {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    curtain: Curtain<Scene, 10>,
    lineup: Lineup,
    table: Table,
    review: Review,
    records: Records,
}

impl Cart for Reversi {
    const POWER_ON: Self = Self {
        scene: Scene::Title,
        age: 0,
        curtain: Curtain::SHUT,
        lineup: Lineup::FIRST,
        table: Table::BARE,
        review: Review::NONE,
        records: Records::NONE,
    };

    fn boot(&mut self, io: &mut Io) {
        self.records = Records::load(io);
    }

    fn update(&mut self, io: &mut Io) {
        if io.frame() == 0 && io.is_apart() {
            self.lineup = Lineup::APART;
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
        self.curtain.draw_as(screen, Wipe::Doors, view::INK);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.table.show.sparks)
    }
}
