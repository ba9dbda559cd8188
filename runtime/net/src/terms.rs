//! What a host says of its game.

use kyotai_format::input::Input;
use kyotai_format::limits::{PADS, REPLAY_FRAMES, SAVE_BYTES};
use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 120;

fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME && !name.contains(char::is_control)
}

/// What anyone on the local network is told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advert {
    /// Only a finder of the same circle is answered. People's own consoles are of circle 0.
    pub circle: u64,
    /// Tells it from other rooms, whatever address it is reached at.
    pub number: u64,
    /// The computer's name.
    pub host: String,
    /// The cart's title, in English and Japanese.
    pub title: [String; 2],
}

impl Advert {
    pub(crate) fn is_sound(&self) -> bool {
        self.title.iter().chain([&self.host]).all(|it| is_name(it))
    }
}

/// What a guest with the code is told: all that it takes to play the same game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The cart's id.
    pub id: String,
    /// Its title, in English and Japanese.
    pub title: [String; 2],
    /// Its revision.
    pub revision: u64,
    /// The hash of its code and ROM, if it is a `.cart`, which a guest may then fetch.
    pub file: Option<u64>,
    /// The most players, with the host.
    pub seats: u8,
    /// Of the cart's random numbers.
    pub seed: u64,
    /// The cart is told that it is on a kiosk.
    pub kiosk: bool,
    /// The host's save, with its version.
    pub save: Option<(u16, Vec<u8>)>,
    /// The host's date, or 0.
    pub date: u32,
    /// A kiosk's limit on the go, or 0.
    pub frames_left: u32,
    /// That of traces and recordings.
    pub language: u8,
}

impl Terms {
    pub(crate) fn is_sound(&self) -> bool {
        Input::is_date(self.date)
            && self.title.iter().chain([&self.id]).all(|it| is_name(it))
            && (2..=PADS).contains(&self.seats.into())
            && self.save.as_ref().is_none_or(|(_, bytes)| bytes.len() <= SAVE_BYTES)
            && self.frames_left <= REPLAY_FRAMES
    }
}
