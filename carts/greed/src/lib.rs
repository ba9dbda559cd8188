//! GREED: a card game for four, in which the highest card on the table loses.
//!
//! ```
//! use greed::{Card, Scoring};
//!
//! let table = [12, 9, 4, 1].map(|number| Card::new(number).unwrap());
//! let verdicts = Scoring::default().judge(table);
//! assert_eq!(verdicts.map(|verdict| verdict.points), [-12, 9, 4, 12]);
//! ```
#![cfg_attr(not(test), no_std)]

mod computer;
mod ladder;
mod play;
mod records;
mod rules;
mod scene;
mod seating;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{Curtain, Medal, Menu, Wipe, run_scenes};

use ladder::TABLES;
use play::{Effects, Play};
use records::Records;
use rules::Variants;
pub use rules::{Card, Scoring, Verdict};
use scene::Scene;
use seating::Seating;

kyotai::cart!(
    Greed,
    id = "greed",
    title = "GREED",
    title_ja = "GREED (グリード)",
    how_to_play = text::HOW_TO_PLAY.get(Language::English),
    how_to_play_ja = text::HOW_TO_PLAY.get(Language::Japanese),
    players = 4,
    controls = text::CONTROLS,
);

/// All of the cart's state.
#[derive(Clone)]
pub struct Greed {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    curtain: Curtain<Scene, 12>,
    /// Its place on the ladder.
    table: usize,
    seating: Seating,
    variants: Variants,
    play: Play,
    effects: Effects,
    records: Records,
    /// The last game set the best score.
    record: bool,
    /// What it won.
    medal: Option<Medal>,
}

impl Cart for Greed {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        table: 0,
        seating: TABLES[0].seating,
        variants: Variants::NONE,
        play: Play::UNDEALT,
        effects: Effects::NONE,
        records: Records::NONE,
        record: false,
        medal: None,
    };

    fn boot(&mut self, io: &mut Io) {
        self.records = Records::load(io);
        self.move_to(self.records.highest_open());
    }

    fn update(&mut self, io: &mut Io) {
        self.effects.update();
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
        self.curtain.draw_as(screen, Wipe::Drape, view::WINE);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.effects.particles)
    }
}
