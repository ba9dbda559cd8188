//! A cart being played: what is kept, when and for whom, the same on every host.
//!
//! A host lends this crate a machine, [`Storage`] and buffers, and gets a [`Game`]. What it does not
//! lend, a game does without. The shell sees a host as a [`Host`].
#![no_std]

mod about;
mod controls;
mod game;
mod host;
pub mod moment;
mod pace;
mod pacer;
mod saves;
mod scores;
mod settings;
mod storage;
mod stored;
pub mod words;

pub use about::{About, Text};
pub use controls::{Controls, Device, Hotkey, Remap, Switch};
pub use game::{Game, History, Latest, Progress, SaveRoom};
pub use host::{Exit, Host, Offers, Resumed, Shelf};
pub use pace::Pace;
pub use pacer::{Due, Pacer};
pub use saves::{Failure, Keeper, Kept, KeptSaves, MOST_KEPT, Opened, Why, file};
pub use scores::{Name, Score, Table};
pub use settings::{Display, Settings};
pub use storage::{Found, Refused, Room, Slot, Storage};
pub use stored::{Blob, Merge, Stored, if_changed};
