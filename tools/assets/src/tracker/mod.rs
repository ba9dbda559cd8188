//! Tracker modules: MOD, XM, S3M and IT.
//!
//! A file becomes a song (`read`), the song is played through a tick at a time (`replay`), and what
//! each voice did is stored as lanes beside the samples (`write`, `pack`). So the chip knows none of
//! the trackers' rules, and what cannot be played is found here.

mod effect;
mod pack;
mod read;
mod replay;
mod song;
mod write;

use std::path::Path;

use kyotai_format::limits::TRACKER_VOICES;
use kyotai_format::rom::{Entry, Kind};
use kyotai_pictures::file::{self, FILE_BYTES};
use kyotai_pictures::rom::entry;

use crate::catalog::{Catalog, Value};
use crate::{Error, Result};
use replay::Timeline;

pub(crate) fn add(catalog: &mut Catalog, path: &Path) -> Result<()> {
    let song = read::song(&file::read(path, FILE_BYTES)?)?;
    if song.samples.iter().any(|sample| sample.is_cut_short) {
        catalog.warn(Error::new("the file ends within its samples; they play as far as they go"));
    }
    let timeline = Timeline::of(&song)?;
    let mut take = write::Take::of(&song, &timeline, TRACKER_VOICES)?;
    let needed = take.voices(TRACKER_VOICES);
    if needed > TRACKER_VOICES {
        let most = (1..TRACKER_VOICES).rfind(|&most| take.voices(most) <= TRACKER_VOICES);
        let most = most.unwrap_or(1);
        take = write::Take::of(&song, &timeline, most)?;
        catalog.warn(Error::new(format!(
            "notes that ring on need {needed} voices, and there are {TRACKER_VOICES}; past {most} \
             in a channel, the quietest is cut"
        )));
    }
    let frames = take.voices(TRACKER_VOICES) as u16;
    if frames == 0 {
        return Err(Error::new("the module plays no note"));
    }
    let index = catalog.rom.add(Entry { frames, ..entry(Kind::MODULE) }, &take.bytes()?)?;
    catalog.define(None, Value::sound(index)).map(drop)
}
