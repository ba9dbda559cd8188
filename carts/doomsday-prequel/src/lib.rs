//! Doomsday Prequel: a roguelike about a world that is being sized up for invasion.
#![cfg_attr(not(test), no_std)]

#[macro_use]
mod macros;

mod audio;
mod codec;
mod custom;
mod data;
mod menu;
mod play;
mod rules;
mod save;
mod scene;
mod state;
mod terrain;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod words;

use kyotai::prelude::*;
use kyotai_kit::{Curtain, Wipe, run_scenes};

use audio::Jukebox;
pub use custom::{ItemError, ItemFile};
use menu::Menu;
use play::{Controls, Stage};
use rules::Game;
use save::{Options, Records, SLOTS, Slot};
pub use state::DoomsdayPrequel;
use state::{Dive, Mode, Scene};

kyotai::cart!(
    DoomsdayPrequel,
    id = "doomsday-prequel",
    title = "Doomsday Prequel",
    title_ja = "終末前日譚",
    how_to_play = text::ui::HOW_TO_PLAY.built_in(Language::English),
    how_to_play_ja = text::ui::HOW_TO_PLAY.built_in(Language::Japanese),
    controls = text::ui::CONTROLS,
    user_files = custom::ENDINGS,
    user_pictures = (24, 24),
);

impl Cart for DoomsdayPrequel {
    const POWER_ON: Self = Self {
        scene: Scene::Title,
        age: 0,
        curtain: Curtain::SHUT,
        mode: Mode::Dive { frames_left: 0, kind: Dive::Quick },
        game: Game::EMPTY,
        stage: Stage::EMPTY,
        controls: Controls::IDLE,
        menu: Menu::CLOSED,
        options: Options::USUAL,
        records: Records::NONE,
        today: None,
        slots: [Slot::Empty; SLOTS],
        jukebox: Jukebox::SILENT,
        is_kiosk: false,
    };

    fn boot(&mut self, io: &mut Io) {
        (self.options, self.records) = save::load_profile(io);
        self.is_kiosk = io.is_kiosk();
        self.begin(io, Scene::Title);
    }

    fn update(&mut self, io: &mut Io) {
        self.game.library.index(io.user_folder());
        run_scenes(
            self,
            io,
            |cart| (&mut cart.age, &mut cart.curtain),
            Self::begin,
            Self::update_scene,
        );
        if self.scene == Scene::Play {
            io.report_score(self.score());
        }
        self.jukebox.play(io, self.music(), self.options.music);
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(screen, self);
        screen.set_layer(u8::MAX);
        self.curtain.draw_as(screen, Wipe::Crumble, view::INK);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.stage.sparks)
    }
}
