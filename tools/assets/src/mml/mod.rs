//! The music language. docs/sound.md is its reference.
//!
//! Text becomes phrases (`file`, `phrase`), phrases become timed events (`perform`), and events
//! become a score (`score`).

mod file;
mod instrument;
mod perform;
mod phrase;
mod scanner;
mod score;

use kyotai_format::rom::Kind;
use kyotai_pictures::file::too_large;
use kyotai_pictures::rom::entry;

use crate::Result;
use crate::catalog::{Catalog, Value};

/// The largest MML file.
pub(crate) const MML_BYTES: u64 = 1 << 20;

pub(crate) fn add(catalog: &mut Catalog, text: &str) -> Result<()> {
    if text.len() as u64 > MML_BYTES {
        return Err(too_large(MML_BYTES));
    }
    let mut budget = perform::Budget::FULL;
    for song in file::parse(text, &catalog.samples)? {
        let (data, warnings) = score::write(&song, &mut budget)?;
        let index = catalog.rom.add(entry(Kind::SCORE), &data)?;
        catalog.define(song.name.as_deref(), Value::sound(index))?;
        catalog.warn_all(warnings);
    }
    Ok(())
}
