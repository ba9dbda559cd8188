//! Playing with other consoles.
//!
//! A session runs only frames whose input is sure, so its saves, scores, sound and recording are
//! those of any other game. A second machine runs ahead of it on guesses, for the picture alone.

mod farewell;
mod guess;
mod keypad;
mod lobby;
mod meeting;
mod pages;
mod signs;
mod table;
mod trouble;

pub(crate) use farewell::Farewell;
pub use guess::Guess;
pub(crate) use lobby::{Lobby, Outcome};
pub use meeting::{Hosting, Invitation, Joining, Meeting};
pub use pages::seats;
pub(crate) use table::{Table, see_off};
pub use trouble::Trouble;
