//! What the cart remembers from one frame to the next.

use kyotai_kit::Curtain;

use crate::audio::Jukebox;
use crate::menu::Menu;
use crate::play::{Controls, Stage};
use crate::rules::Game;
use crate::save::{Options, Records, SLOTS, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dive {
    /// A quick one that starts on the lesson's floor.
    First,
    Quick,
    /// That of this date.
    Daily(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Dive { frames_left: u32, kind: Dive },
    Story { slot: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title,

    /// A page of the tale.
    Opening(usize),
    Ending(usize),
    /// It is never current: it starts a new dive, or settles a trip, behind the wipe.
    SetOut,
    Play,
    Result {
        is_record: bool,
    },
}

/// All of the cart's state.
#[derive(Clone)]
pub struct DoomsdayPrequel {
    pub(crate) scene: Scene,
    /// Frames since the scene began.
    pub(crate) age: u32,
    pub(crate) curtain: Curtain<Scene, 10>,
    pub(crate) mode: Mode,
    pub(crate) game: Game,
    pub(crate) stage: Stage,
    pub(crate) controls: Controls,
    pub(crate) menu: Menu,
    pub(crate) options: Options,
    pub(crate) records: Records,
    /// As of the last look at the title, if the host has a calendar.
    pub(crate) today: Option<u32>,
    pub(crate) slots: [Slot; SLOTS],
    pub(crate) jukebox: Jukebox,
    pub(crate) is_kiosk: bool,
}
