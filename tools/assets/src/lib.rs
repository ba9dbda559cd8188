//! Compiles pictures, maps and sound into a Kyotai ROM and typed names.
//!
//! A cart's whole `build.rs` is:
//!
//! ```no_run
//! kyotai_assets::build();
//! ```
//!
//! inside `fn main`. docs/assets.md has the file rules, and docs/sound.md the music language.

mod animation;
mod aseprite;
mod audition;
mod build;
mod c;
mod cache;
mod catalog;
mod code;
mod contents;
mod curves;
mod folder;
mod font;
mod format;
mod guard;
mod map;
mod midi;
mod mml;
mod names;
mod preview;
mod raster;
mod recording;
mod revision;
mod score;
mod tracker;

use std::path::Path;

pub use audition::Audition;
pub use build::build;
pub use c::{ForC, compile_for_c};
pub use catalog::Compiled;
pub use kyotai_pictures::{Error, RomBuilder, UserContent, Wants, picture_names};
pub use preview::Preview;

use cache::Cache;
use catalog::Catalog;

type Result<T, E = Error> = std::result::Result<T, E>;

/// Compiles every asset in a folder and the folders below it. A missing folder has none.
pub fn compile(dir: impl AsRef<Path>) -> Result<Compiled> {
    compile_with(dir.as_ref(), Cache::default())
}

fn compile_with(dir: &Path, cache: Cache) -> Result<Compiled> {
    let mut catalog = Catalog::default();
    catalog.cache = cache;
    Ok(gather(catalog, dir)?.finish())
}

fn gather(mut catalog: Catalog, dir: &Path) -> Result<Catalog> {
    contents::add(&mut catalog, dir).map_err(|error| match recording::advice(&catalog) {
        Some(advice) => error.and(&advice),
        None => error,
    })?;
    Ok(catalog)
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
