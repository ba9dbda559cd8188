//! Converts picture files into ROM banks, and reads a player's user folder.
//!
//! A host needs only the items at the top. The modules are what the asset compiler shares with
//! them, so that a player's picture is named and converted as an author's is.

mod error;
pub mod file;
pub mod names;
pub mod picture;
pub mod raster;
pub mod rom;
mod user;

pub use error::{Error, Place};
pub use rom::RomBuilder;
pub use user::{UserContent, Wants, picture_names};

type Result<T, E = Error> = std::result::Result<T, E>;
