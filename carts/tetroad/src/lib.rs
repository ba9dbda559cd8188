//! Tetroad: two players lay tetrominoes as roads, and race their pawns across a river.
#![cfg_attr(not(test), no_std)]

mod computer;
mod play;
mod record;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease, wipe};

use play::{Play, Rival};
use record::Record;
use rules::Side;
use scene::Scene;

kyotai::cart!(
    Tetroad,
    id = "tetroad",
    title = "Tetroad",
    title_ja = "テトロード",
    how_to_play = text::HOW_TO_PLAY.get(Language::English),
    how_to_play_ja = text::HOW_TO_PLAY.get(Language::Japanese),
    players = 2,
    controls = text::CONTROLS,
);

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 10;

/// All of the cart's state.
#[derive(Clone)]
pub struct Tetroad {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    /// The scene behind the closing wipe, and the frames for which that has been closing.
    next: Option<(Scene, u32)>,
    record: Record,
    rival: Rival,
    /// Who begins the game. It changes with each rematch.
    first: Side,
    play: Play,
}

impl Cart for Tetroad {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        next: None,
        record: Record::BLANK,
        rival: Rival::Person,
        first: Side::Left,
        play: Play::VOID,
    };

    fn boot(&mut self, io: &mut Io) {
        self.record = Record::load(io);
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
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
        wipe(screen, view::color::DEEP, shut);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.play.sparks)
    }
}
