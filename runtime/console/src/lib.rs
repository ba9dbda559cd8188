//! What a console keeps, when and for whom: one save policy for the desktop, the page and the boards.
//!
//! A host implements [`Storage`], and tells a [`Keeper`] what the cart and the player do.
//! docs/saves.md has the rules.
#![no_std]

pub mod file;
mod keeper;
mod kept;
mod notes;
mod pace;
mod storage;
pub mod words;

pub use keeper::{Failure, Keeper, Opened};
pub use kept::{Kept, KeptSaves, MOST_KEPT, Why};
pub use pace::Pace;
pub use storage::{Found, Room, Slot, Storage};
