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
use kyotai_kit::{BestScore, Menu, ease, wipe};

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

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 12;

/// All of the cart's state.
#[derive(Clone)]
pub struct Greed {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    /// The scene behind the closing wipe, and the frames for which that has been closing.
    next: Option<(Scene, u32)>,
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
        next: None,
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
        self.age = self.age.saturating_add(1);
        self.effects.update();
        match &mut self.next {
            &mut Some((scene, WIPE_FRAMES)) => self.enter(io, scene),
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
        wipe(screen, view::WINE, shut);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.effects.particles)
    }
}
