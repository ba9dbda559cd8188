//! What the shell asks of whoever runs it.

use kyotai::{Phrase, Sprite};
use kyotai_format::input::View;
use kyotai_machine::Estimate;
use kyotai_machine::replay::Step;

use crate::{About, Device, Display, Game, Remap, Settings, Table};

/// What the last row of the menu does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Goes to the launcher. The game waits there.
    Launcher,
    /// Goes to the launcher, and the game is not kept.
    Shelf,
    /// Closes the console.
    Console,
    /// Ends a visitor's go.
    Go,
}

/// What a host can do, beyond what it lends its [`Game`]. Each gives the menu a row.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Offers {
    /// It keeps high scores.
    pub scores: bool,
    /// It keeps a quick save.
    pub quick_saves: bool,
    /// The player may start again.
    pub restart: bool,
    /// It keeps the settings. Without that, there is only the language.
    pub settings: bool,
    /// Without the settings, there is less flashing beside the language.
    pub calm: bool,
    /// The ways in which it can show the frame.
    pub displays: &'static [Display],
    /// It can fill the screen.
    pub fullscreen: bool,
    /// It has several sound devices to choose from.
    pub speakers: bool,
    /// Its buttons can be remapped.
    pub remap: bool,
    /// It can play with other consoles.
    pub together: bool,
    /// A row of its own, which restarts the game.
    pub own_row: Option<Phrase>,
    /// A row of its own among the settings.
    pub own_setting: Option<Phrase>,
    /// There is somewhere to go.
    pub exit: Option<Exit>,
}

/// What came of going back to a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumed {
    /// The game goes on, or the host has said why not.
    Done,
    /// The moment belongs to another build. It is kept, and the host holds the save that it had.
    OnlyItsSave,
}

/// A console's devices and storage. The defaults are for a host that does not
/// [offer](Self::offers) the thing.
pub trait Host {
    /// What it can do.
    fn offers(&self) -> Offers;

    /// The settings, with the language filled in.
    fn settings(&self) -> Settings;

    /// Changes and keeps them.
    fn change_settings(&mut self, change: &dyn Fn(&mut Settings));

    /// A cart's high scores.
    fn scores(&self, _cart: &str) -> Table {
        Table::default()
    }

    /// Changes and keeps those of the cart that is in. A cart can do so in every frame, and a player
    /// cannot.
    fn change_scores(&mut self, _change: &mut dyn FnMut(&mut Table), _is_by_player: bool) {}

    /// Whether any device has a remap.
    fn has_remaps(&self) -> bool {
        false
    }

    /// Keeps a device's remap, which for the keyboard is one player's; or with none, forgets all.
    fn remap(&mut self, _remap: Option<(Device, usize, Remap)>) {}

    /// Goes to full screen, or back.
    fn set_fullscreen(&mut self, _is_on: bool) {}

    /// Looks for sound devices. They may take some frames to come.
    fn list_speakers(&mut self) {}

    /// The name of one of those, and whether it is the one chosen.
    fn speaker(&self, _place: usize) -> Option<(&str, bool)> {
        None
    }

    /// Chooses one, or with `None` leaves it to the system.
    fn choose_speaker(&mut self, _place: Option<usize>) {}

    /// Something of the player's, other than the save of the cart that is in, could not be written.
    fn is_failing(&self) -> bool;

    /// The cart that is in.
    fn game(&mut self) -> Option<Game<'_>>;

    /// Today, as in 20261229, or 0 with no calendar.
    fn date(&self) -> u32 {
        0
    }

    /// Runs a frame of it, and confirms that. One that waits for other consoles may run none.
    fn step(&mut self, mut step: Step) {
        step.input.date = self.date();
        if let Some(mut game) = self.game() {
            game.advance(step, &mut || {});
            game.confirm();
        }
    }

    /// A frame has passed without it.
    fn idle(&mut self) {
        if let Some(mut game) = self.game() {
            game.idle();
        }
    }

    /// Takes it back by so many frames.
    fn rewind(&mut self, frames: u32) {
        if let Some(mut game) = self.game() {
            game.rewind(frames);
        }
    }

    /// Switches it off and on, with a new seed.
    fn restart(&mut self);

    /// Whether there is a quick save to go back to.
    fn has_quick_save(&self) -> bool {
        false
    }

    /// Keeps this moment, and says whether it will outlast the console.
    fn quick_save(&mut self) -> bool {
        false
    }

    /// Goes back to it.
    fn quick_load(&mut self) -> Resumed {
        Resumed::Done
    }

    /// Restarts with the save that the host holds after [`Resumed::OnlyItsSave`].
    fn take_up_moments_save(&mut self) {}

    /// Opens its own screens for that, with a cart of the shelf or else the one that is in.
    fn play_together(&mut self, _cart: Option<usize>) {}

    /// The player chose the host's own row.
    fn choose_own_row(&mut self) {}

    /// Keeps the replay of a crash, once. Gives where, or why not.
    fn crash_note(&mut self) -> &str {
        ""
    }

    /// A GIF is being made.
    fn is_filming(&self) -> bool {
        false
    }

    /// What the game's present frame would cost a board, for the inspector.
    fn estimate(&self) -> Option<&Estimate> {
        None
    }

    /// Its carts, if it has a launcher.
    fn shelf(&mut self) -> Option<&mut dyn Shelf> {
        None
    }
}

/// The carts of a launcher, by their places. There is always one.
pub trait Shelf {
    /// How many there are.
    fn count(&self) -> usize;

    /// One of them.
    fn about(&self, cart: usize) -> &dyn About;

    /// Its label, in the user bank of the shell's scene.
    fn label(&mut self, cart: usize) -> Option<Sprite>;

    /// Its best score.
    fn best_score(&self, cart: usize) -> Option<u32>;

    /// A game of it waits to be resumed.
    fn is_suspended(&self, cart: usize) -> bool;

    /// Takes the place that the launcher should turn to: the last game played, or a cart that has
    /// come or moved.
    fn turn_to(&mut self) -> Option<usize>;

    /// The launcher is on this one.
    fn choose(&mut self, _cart: usize) {}

    /// Puts it in, playing its demo, if it has one.
    fn start_demo(&mut self, cart: usize);

    /// It has room for one picture only. So its launcher shows no demo beside the carts, and gives
    /// the whole screen to each in turn once it is left alone.
    fn tours(&self) -> bool {
        false
    }

    /// Runs a frame of that demo, which repeats. One that crashes is taken out.
    fn step_demo(&mut self, view: View);

    /// Puts it in to be played, from where it was left. With `None` the host has said why not.
    fn play(&mut self, cart: usize) -> Option<Resumed>;

    /// Takes out whatever is in. A game waits, to be resumed.
    fn eject(&mut self);

    /// It is a file that the player added.
    fn is_removable(&self, _cart: usize) -> bool {
        false
    }

    /// Takes it off the shelf.
    fn remove(&mut self, _cart: usize) {}
}
