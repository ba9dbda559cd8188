//! Recordings into ADPCM samples: decoded to one channel, brought to their rate, and encoded.

mod adpcm;
mod compressed;
mod mono;
mod resample;
mod wav;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use kyotai_format::limits::{ROM_BYTES, SAMPLE_RATE};
use kyotai_format::rom::Kind;
use kyotai_format::score::SampleHeader;
use kyotai_pictures::file;
use kyotai_pictures::names::narrow;
use kyotai_pictures::rom::entry;

use crate::catalog::{Catalog, Value};
use crate::guard::guarded;
use crate::{Error, Result};
use mono::Budget;

/// The largest file: twelve minutes of a CD.
pub(crate) const RECORDING_BYTES: u64 = 128 << 20;
/// Decoding is most of a sampled voice's work, and a board has time for eight at this rate.
const USUAL_RATE: u32 = SAMPLE_RATE / 2;
const RATES: RangeInclusive<u32> = 4000..=SAMPLE_RATE;

/// A recording in ROM.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) index: u16,
    pub(crate) header: SampleHeader,
}

/// The name in `theme.rate11025`, and its rate.
pub(crate) fn name_and_rate(stem: &str) -> (&str, Option<u32>) {
    let marked = stem.rsplit_once('.').and_then(|(name, mark)| {
        let mark = String::from_iter(mark.chars().map(narrow)).to_lowercase();
        let number = mark.trim().strip_prefix("rate")?.trim_end_matches("hz");
        Some((name, Some(number.trim().parse().ok()?)))
    });
    marked.unwrap_or((stem, None))
}

pub(crate) fn add(catalog: &mut Catalog, path: &Path, rate: Option<u32>) -> Result<()> {
    if rate.is_some_and(|rate| !RATES.contains(&rate)) {
        let (lowest, highest) = RATES.into_inner();
        return Err(Error::new(format!("give the name a rate from {lowest} to {highest} hertz")));
    }
    let file = file::read(path, RECORDING_BYTES)?;
    let used = catalog.rom.bytes() + size_of::<SampleHeader>();
    let room = ROM_BYTES.saturating_sub(used) as u64;
    let budget = Budget { top_rate: rate.unwrap_or(USUAL_RATE), room };
    let data = catalog.cache.get_or_make(path, &file, || compile(&file, budget))?;

    let header = bytemuck::pod_read_unaligned(&data[..size_of::<SampleHeader>()]);
    let index = catalog.rom.add(entry(Kind::SAMPLE), &data)?;
    let name = catalog.define(None, Value::sound(index))?;
    catalog.samples.insert(name, Sample { index, header });
    Ok(())
}

fn compile(file: &[u8], budget: Budget) -> Result<Vec<u8>> {
    // By what it holds, since a download's ending is often wrong.
    let sound = guarded(damaged("its decoder gave up"), || match file.get(..4) {
        Some(b"RIFF" | b"RIFX" | b"RF64") => wav::decode(file, budget),
        _ => compressed::decode(file, budget),
    })?;
    if sound.values.is_empty() {
        return Err(Error::new("the recording is empty; export it again, or remove it"));
    }
    let rate = sound.rate.min(budget.top_rate);
    Ok(adpcm::encode(&resample::lower(sound.values, sound.rate, rate), rate as u16))
}

/// For a ROM that is full: the recording to make smaller, if one takes much of it.
pub(crate) fn advice(catalog: &Catalog) -> Option<String> {
    let (name, largest) = catalog.samples.iter().max_by_key(|(_, sample)| sample.header.len)?;
    let SampleHeader { len, rate, .. } = largest.header;
    let bytes = len as usize / 2;
    (catalog.rom.bytes() > ROM_BYTES && bytes > ROM_BYTES / 8).then(|| {
        format!(
            "`{name}` takes {} KiB, and half of that with `.rate{}` before its file's ending",
            bytes / 1024,
            rate / 2
        )
    })
}

fn damaged(error: impl Display) -> Error {
    Error::new(format!(
        "cannot read the recording ({error}); export it as 16-bit PCM WAV, Ogg Vorbis, FLAC or MP3"
    ))
}
