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
mod play;
mod rules;
mod scene;
mod seating;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{BestScore, Curtain, Menu, run_scenes};

use play::{Effects, Play};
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
    seating: Seating,
    variants: Variants,
    play: Play,
    effects: Effects,
    best: BestScore,
    /// The last game set the best score.
    record: bool,
}

impl Cart for Greed {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        seating: Seating::USUAL,
        variants: Variants::NONE,
        play: Play::UNDEALT,
        effects: Effects::NONE,
        best: BestScore(0),
        record: false,
    };

    fn boot(&mut self, io: &mut Io) {
        self.best = BestScore::load(io);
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
        self.curtain.draw(screen, view::WINE);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.effects.particles)
    }
}
