//! The four file formats. A file is known by its contents, since many have the wrong ending.

mod columns;
mod it;
mod packed;
mod protracker;
mod s3m;
mod xm;

use kyotai_format::limits::TRACKER_VOICES;

use super::song::{Order, Sample, Song};
use crate::{Error, Result};

pub(super) fn song(bytes: &[u8]) -> Result<Song> {
    let file = Bytes(bytes);
    let song = if file.has(0, b"IMPM") {
        it::read(file)?
    } else if file.has(0, b"Extended Module: ") {
        xm::read(file)?
    } else if file.has(44, b"SCRM") {
        s3m::read(file)?
    } else {
        return protracker::read(file);
    };
    check_extensions(file)?;
    Ok(song)
}

/// A file, or the rest of one.
#[derive(Clone, Copy)]
struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn has(self, at: usize, mark: &[u8]) -> bool {
        self.from(at).0.starts_with(mark)
    }

    /// Empty past the end.
    fn from(self, at: usize) -> Self {
        Self(self.0.get(at..).unwrap_or_default())
    }

    fn part(self, at: usize, len: usize) -> Result<&'a [u8]> {
        self.from(at).0.get(..len).ok_or_else(|| damaged("it is cut short"))
    }

    fn byte(self, at: usize) -> Result<u8> {
        Ok(self.part(at, 1)?[0])
    }

    fn word(self, at: usize) -> Result<usize> {
        Ok(usize::from(self.byte(at)?) | usize::from(self.byte(at + 1)?) << 8)
    }

    fn long(self, at: usize) -> Result<usize> {
        Ok(self.word(at)? | self.word(at + 2)? << 16)
    }

    fn next(&mut self) -> Result<u8> {
        let byte = self.byte(0)?;
        *self = self.from(1);
        Ok(byte)
    }

    /// Gives the sample so many sides of `len` values from here, or as much as the file has.
    fn fill(mut self, sample: &mut Sample, sides: usize, len: usize, is_signed: bool) {
        let width = 1 + usize::from(sample.is_wide);
        for _ in 0..sides {
            let mut values = self.0[..self.0.len().min(len * width)].to_vec();
            sample.is_cut_short |= values.len() < len * width;
            if !is_signed {
                values.iter_mut().skip(width - 1).step_by(width).for_each(|high| *high ^= 0x80);
            }
            self = self.from(values.len());
            sample.sides.push(values);
        }
    }
}

fn damaged(why: &str) -> Error {
    Error::new(format!("cannot read the module ({why}); save it again from a tracker"))
}

fn unplayable(what: &str) -> Error {
    Error::new(format!(
        "the console cannot play {what}; do without, or export the tune as a WAV file"
    ))
}

fn check_channels(count: usize) -> Result<usize> {
    if (1..=TRACKER_VOICES).contains(&count) {
        return Ok(count);
    }
    Err(Error::new(format!("the module has {count} channels, and may have 1 to {TRACKER_VOICES}")))
}

/// The order list of S3M and IT.
fn marked_orders(list: &[u8]) -> Vec<Order> {
    let order = |&number: &u8| match number {
        254 => Order::Skip,
        255 => Order::End,
        pattern => Order::Pattern(pattern.into()),
    };
    list.iter().map(order).collect()
}

/// OpenMPT puts settings of its own at the end of a file.
fn check_extensions(file: Bytes) -> Result<()> {
    let Some(start) = file.0.windows(4).rposition(|mark| mark == b"STPM") else { return Ok(()) };
    let mut rest = file.from(start + 4);
    while let Ok(value) = rest.word(4).and_then(|len| rest.part(6, len)) {
        if rest.has(0, b"..MT") && value.iter().any(|&mode| mode != 0) {
            return Err(unplayable("OpenMPT's alternative and modern tempo modes"));
        }
        rest = rest.from(6 + value.len());
    }
    Ok(())
}

/// OpenMPT's chunks of settings start here, if it wrote any.
fn check_plugins(chunks: &[u8]) -> Result<()> {
    let is_plugin = |head: &[u8]| {
        head.starts_with(b"FX")
            && head[2..4].iter().all(u8::is_ascii_digit)
            && [&b"OMXD"[..], b"PtsV"].contains(&&head[8..])
    };
    if chunks.windows(12).any(is_plugin) { Err(unplayable("plugins")) } else { Ok(()) }
}
