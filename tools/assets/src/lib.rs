//! Compiles pictures, maps and sound into a Kyotai ROM and typed names.
//!
//! A cart's whole `build.rs` is:
//!
//! ```no_run
//! kyotai_assets::build();
//! ```
//!
//! inside `fn main`. docs/assets.md has the file rules, and docs/sound.md the music language.

mod aseprite;
mod build;
mod catalog;
mod code;
mod error;
mod folder;
mod map;
mod mml;
mod names;
mod picture;
mod preview;
mod raster;
mod rom;
mod user;
mod wav;

use std::path::Path;

pub use build::build;
pub use catalog::Compiled;
pub use error::Error;
pub use preview::Preview;
pub use rom::RomBuilder;
pub use user::{UserContent, Wants, picture_names};

use catalog::Catalog;

type Result<T, E = Error> = std::result::Result<T, E>;

/// Compiles every asset in a folder and the folders below it. A missing folder has none.
pub fn compile(dir: impl AsRef<Path>) -> Result<Compiled> {
    let mut catalog = Catalog::default();
    catalog.add_folder(dir.as_ref())?;
    Ok(catalog.finish())
}

/// Compiles the text of an MML file as if it were `song.mml`, alone in its folder.
///
/// ```
/// let compiled = kyotai_assets::compile_mml("A: @lead l8 c d e f g2")?;
/// assert!(compiled.asset("SONG").is_some());
/// # Ok::<(), kyotai_assets::Error>(())
/// ```
pub fn compile_mml(text: &str) -> Result<Compiled> {
    let mut catalog = Catalog::default();
    catalog.add_source(Path::new("song.mml"), "song", |catalog| mml::add(catalog, text))?;
    Ok(catalog.finish())
}
