//! The music language. docs/sound.md is its reference.
//!
//! Text becomes phrases (`file`, `phrase`), phrases become timed events (`perform`), and events
//! become a score (`score`).

mod dialect;
mod file;
mod instrument;
mod perform;
mod phrase;
mod scanner;
mod score;

use std::collections::BTreeSet;

use kyotai_format::rom::Kind;
use kyotai_pictures::file::too_large;
use kyotai_pictures::rom::entry;

use crate::catalog::{Catalog, Value};
use crate::{Result, names};
pub(crate) use file::BuiltIn;
use scanner::Scanner;

/// The largest MML file.
pub(crate) const MML_BYTES: u64 = 1 << 20;

pub(crate) fn add(catalog: &mut Catalog, text: &str) -> Result<()> {
    if text.len() as u64 > MML_BYTES {
        return Err(too_large(MML_BYTES));
    }
    let mut lines = scanner::lines(text);
    catalog.warn_all(dialect::adapt(&mut lines)?);
    let songs = file::parse(&lines, &catalog.samples);
    let mut budget = perform::Budget::FULL;
    for song in songs.map_err(|error| dialect::explain(error, &lines))? {
        let (data, warnings) = score::write(&song, &mut budget)?;
        let index = catalog.rom.add(entry(Kind::SCORE), &data)?;
        catalog.define(song.name.as_deref(), Value::sound(index))?;
        catalog.warn_all(warnings);
    }
    Ok(())
}

/// The constants of the recordings that follow `sample=`.
pub(crate) fn recordings_named(text: &str) -> BTreeSet<String> {
    let mut scanner = Scanner::new(&scanner::lines(text));
    let mut found = BTreeSet::new();
    while scanner.peek().is_some() {
        match &*scanner.word() {
            "sample" if scanner.eat('=') => found.extend(names::constant(&scanner.word())),
            "" => drop(scanner.take()),
            _ => {}
        }
    }
    found
}
