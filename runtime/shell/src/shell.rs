//! The launcher and a game, and how one leads to the other.

use kyotai::Screen;
use kyotai_console::{Controls, Host, Resumed};
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;

use crate::launcher::{Launcher, Wish};
use crate::play::{Play, Turn};
use crate::tour::Tour;
use crate::{Heard, Stage};

/// What an update asks of the host's devices. Its sound is [on the stage](Stage::samples).
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Tick {
    /// Rumble for each player.
    pub rumble: [Option<Rumble>; PADS],
    /// The mouse is of use now, so its cursor may show.
    pub uses_pointer: bool,
    /// The player has quit the console.
    pub quit: bool,
}

/// A console's screens. It starts in the launcher, if its host has one.
pub struct Shell {
    /// Input, sound and notices.
    pub stage: Stage,
    launcher: Launcher,
    play: Option<Play>,
    tour: Tour,
}

impl Shell {
    /// With no game being played.
    pub const NEW: Self =
        Self { stage: Stage::NEW, launcher: Launcher::NEW, play: None, tour: Tour::NEW };

    /// The host has put a game in, to be played from now on.
    pub fn play(&mut self, resumed: Resumed) {
        self.stage.swallow();
        self.launcher.select(self.launcher.selected());
        self.play = Some(Play::new(resumed));
    }

    /// The host has swapped the game for another build of it. The inspector stays as it is.
    pub fn play_on(&mut self) {
        if let Some(play) = &mut self.play {
            play.close_all();
        }
    }

    /// Whether a game is in, and not a demo or nothing.
    pub fn is_playing(&self) -> bool {
        self.play.is_some()
    }

    /// Whether the screen is the shell's, so that presses do not reach a game.
    pub fn is_open(&self) -> bool {
        self.play.as_ref().is_none_or(Play::is_covered)
    }

    /// The inspector shows the meters of the cart's last scene, which must then be this frame's.
    pub fn is_inspecting(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_inspecting)
    }

    /// Runs a sixtieth of a second.
    pub fn update(&mut self, host: &mut dyn Host, controls: &Controls) -> Tick {
        self.stage.begin(controls, host.settings());
        let mut tick = Tick { uses_pointer: true, ..Tick::default() };
        let is_touring =
            self.tour.update(&mut self.stage, host, controls, &mut self.play, &mut self.launcher);
        let (has_played, has_run) = match &mut self.play {
            None if is_touring => (false, true),
            Some(play) => {
                let turn = play.update(&mut self.stage, host, controls);
                tick.uses_pointer = play.uses_pointer(host);
                tick.quit = turn == Turn::Quit && !self.leave_for_the_launcher(host);
                (turn == Turn::Ran, turn == Turn::Ran)
            }
            None => {
                let wish = self.launcher.update(&mut self.stage, host, controls);
                tick.quit = wish == Some(Wish::Quit);
                if let Some(Wish::Play(cart)) = wish {
                    self.start(host, cart);
                }
                (false, wish == Some(Wish::Listen))
            }
        };
        self.stage.is_unsaved = host.is_failing();
        let (volume, mut game) = (host.settings().volume, host.game());
        if let Some(game) = &mut game {
            self.stage.is_unsaved |= game.progress.save_pace().is_failing();
            game.progress.news().inspect(|&news| self.stage.say(news));
        }
        let heard = match game.as_ref().filter(|game| has_run && game.progress.fault().is_none()) {
            Some(game) if has_played => {
                tick.rumble = self.stage.rumble(game.output().rumble);
                Heard::Game(game.machine.samples())
            }
            Some(demo) => Heard::Demo(demo.machine.samples()),
            None => Heard::Nothing,
        };
        self.stage.mix(heard, volume);
        tick
    }

    /// Plays a cart of the host's shelf.
    pub fn start(&mut self, host: &mut dyn Host, cart: usize) {
        let Some(shelf) = host.shelf() else { return };
        shelf.eject();
        self.play = None;
        self.launcher.select(cart);
        if let Some(resumed) = shelf.play(cart) {
            self.stage.seat(shelf.about(cart).players());
            self.play(resumed);
            if host.game().is_some_and(|game| game.is_behind_its_save()) {
                self.play.iter_mut().for_each(Play::ask_whether_to_go_back);
            }
        }
    }

    /// Takes the game out, and says whether there is a launcher to go to.
    pub fn leave_for_the_launcher(&mut self, host: &mut dyn Host) -> bool {
        let Some(shelf) = host.shelf() else { return false };
        shelf.eject();
        self.play = None;
        true
    }

    /// Adds its commands to a list that shows the cart's frame already, apart from any notice.
    pub fn draw(&self, host: &mut dyn Host, screen: &mut Screen) {
        match &self.play {
            Some(play) => play.draw(host, screen),
            None if self.tour.draw(host, screen) => {}
            None => self.launcher.draw(host, screen, None),
        }
    }
}
