//! The save policy. docs/saves.md has its rules.

pub mod file;
mod keeper;
mod kept;
mod notes;

pub use keeper::{Failure, Keeper, Opened};
pub use kept::{Kept, KeptSaves, MOST_KEPT, Why};
