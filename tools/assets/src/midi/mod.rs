//! Standard MIDI files, played on the built-in instruments.
//!
//! The tracks become one list of messages (`timeline`), the messages become notes (`channels`), and
//! the notes are dealt out to the voices (`voices`).

mod channels;
mod general;
mod timeline;
mod voices;

use std::path::Path;

use kyotai_format::limits::VOICES;
use kyotai_format::rom::Kind;
use kyotai_pictures::file;
use kyotai_pictures::rom::entry;

use crate::catalog::{Catalog, Value};
use crate::{Error, Result, score};

const MIDI_BYTES: u64 = 1 << 20;

pub(crate) fn add(catalog: &mut Catalog, path: &Path) -> Result<()> {
    let timeline = timeline::read(&file::read(path, MIDI_BYTES)?)?;
    let performance = channels::perform(&timeline);
    let notes = performance.notes.len();
    if notes == 0 {
        return Err(Error::new("the MIDI file plays no note"));
    }
    let dealt = voices::deal(&performance, &timeline);
    if dealt.lost > 0 {
        catalog.warn(Error::new(format!(
            "more than {VOICES} notes sound at once, so {} of its {notes} are cut short or left \
             out; thin out its inner parts",
            dealt.lost
        )));
    }
    let data = score::write(&dealt.tracks, &timeline.tempos)?;
    let index = catalog.rom.add(entry(Kind::SCORE), &data)?;
    catalog.define(None, Value::sound(index)).map(drop)
}
