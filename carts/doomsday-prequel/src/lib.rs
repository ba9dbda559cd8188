//! Doomsday Prequel: a roguelike about a world that is being sized up for invasion.
#![cfg_attr(not(test), no_std)]

#[macro_use]
mod macros;

mod audio;
mod custom;
mod data;
mod menu;
mod play;
mod rules;
mod save;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod view;

use kyotai::prelude::*;
use kyotai_kit::{ease, wipe};

use audio::Jukebox;
pub use custom::{ItemError, ItemFile};
use menu::Menu;
use play::{Controls, Stage};
use rules::Game;
use save::{Options, SLOTS, Slot};
use scene::{Mode, Scene};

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

/// The wipe between two scenes takes this long to shut, and as long to open.
const WIPE_FRAMES: u32 = 10;

/// All of the cart's state.
#[derive(Clone)]
pub struct DoomsdayPrequel {
    scene: Scene,
    /// Frames since the scene began.
    age: u32,
    /// The scene behind the closing wipe, and the frames for which that has been closing.
    next: Option<(Scene, u32)>,
    mode: Mode,
    game: Game,
    stage: Stage,
    controls: Controls,
    menu: Menu,
    options: Options,
    slots: [Slot; SLOTS],
    jukebox: Jukebox,
    is_kiosk: bool,
}

impl Cart for DoomsdayPrequel {
    const POWER_ON: Self = Self {
        scene: Scene::Title,
        age: 0,
        next: None,
        mode: Mode::Dive { frames_left: 0 },
        game: Game::EMPTY,
        stage: Stage::EMPTY,
        controls: Controls::IDLE,
        menu: Menu::CLOSED,
        options: Options::USUAL,
        slots: [Slot::Empty; SLOTS],
        jukebox: Jukebox::SILENT,
        is_kiosk: false,
    };

    fn boot(&mut self, io: &mut Io) {
        (self.options, self.is_kiosk) = (Options::load(io), io.is_kiosk());
        self.begin(io, Scene::Title);
    }

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        self.game.library.index(io.user_folder());
        match &mut self.next {
            &mut Some((scene, WIPE_FRAMES)) => self.begin(io, scene),
            Some((_, frames)) => *frames += 1,
            None => self.next = self.update_scene(io).map(|scene| (scene, 0)),
        }
        self.jukebox.play(io, self.music(), self.options.music);
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(screen, self);
        let shut = match self.next {
            Some((_, frames)) => ease::linear(frames, 0..WIPE_FRAMES),
            None => Fix::ONE - ease::linear(self.age, 0..WIPE_FRAMES),
        };
        screen.set_layer(u8::MAX);
        wipe(screen, view::INK, shut);
    }

    fn tasks(&self) -> Option<&dyn TaskList> {
        Some(&self.stage.sparks)
    }
}
