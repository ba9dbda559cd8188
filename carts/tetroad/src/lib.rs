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
use kyotai_kit::{Curtain, Menu, Wipe, run_scenes};

use computer::Level;
use play::{Play, Rival};
use record::Record;
use rules::{River, Side};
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

/// All of the cart's state.
#[derive(Clone)]
pub struct Tetroad {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    curtain: Curtain<Scene, 10>,
    record: Record,
    rival: Rival,
    river: River,
    /// Who begins the game. It changes with each rematch.
    first: Side,
    play: Play,
}

impl Cart for Tetroad {
    const POWER_ON: Self = Self {
        scene: Scene::Title(Menu::TOP),
        age: 0,
        curtain: Curtain::SHUT,
        record: Record::BLANK,
        rival: Rival::Computer(Level::Easy),
        river: River::Ford,
        first: Side::Left,
        play: Play::VOID,
    };

    fn boot(&mut self, io: &mut Io) {
        self.record = Record::load(io);
        if !self.record.is_newcomer(io) {
            self.scene = self.title();
        }
    }

    fn update(&mut self, io: &mut Io) {
        if io.frame() == 0 && io.is_apart() {
            self.scene = Scene::APART;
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
        self.curtain.draw_as(screen, Wipe::Tiles, view::color::DEEP);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.play.sparks)
    }
}
