//! A recording as it is decoded: one channel, and no longer than the ROM has room for.

use super::{RATES, damaged};
use crate::{Error, Result};

/// Bounds the memory and the work, whatever the rate. It is 23 minutes at 48 kHz.
const MOST_VALUES: u64 = 1 << 26;
const HIGHEST_RATE: u32 = 768_000;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// It is stored at this rate, or at its own if that is lower.
    pub(super) top_rate: u32,
    /// Bytes of ROM.
    pub(super) room: u64,
}

pub(super) struct Mono {
    /// From -1 to 1.
    pub(super) values: Vec<f32>,
    pub(super) rate: u32,
    budget: Budget,
}

impl Mono {
    /// `len` is what the file says it has, so that a long one is refused before it is decoded.
    pub(super) fn new(rate: u32, len: Option<u64>, budget: Budget) -> Result<Self> {
        if !(1..=HIGHEST_RATE).contains(&rate) {
            return Err(damaged(format!("its rate is {rate} Hz")));
        }
        let mono = Self { values: Vec::new(), rate, budget };
        mono.check(len.unwrap_or(0))?;
        Ok(mono)
    }

    /// Adds the mean of the channels.
    pub(super) fn extend(&mut self, interleaved: &[f32], channels: usize) -> Result<()> {
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
        self.values.extend(interleaved.chunks_exact(channels).map(mean));
        // A file that does not give its length is read on, for the advice to be right.
        match self.values.len() as u64 {
            len @ MOST_VALUES.. => self.check(len),
            _ => Ok(()),
        }
    }

    pub(super) fn finish(self) -> Result<Self> {
        self.check(self.values.len() as u64)?;
        Ok(self)
    }

    fn check(&self, len: u64) -> Result<()> {
        let Budget { top_rate, room } = self.budget;
        let (seconds, rate) = (len as f64 / f64::from(self.rate), self.rate.min(top_rate));
        let bytes = (seconds * f64::from(rate) / 2.0) as u64;
        if bytes <= room {
            return match len {
                ..MOST_VALUES => Ok(()),
                _ => Err(Error::new("it has over 67 million samples; export it at a lower rate")),
            };
        }
        // A tenth is left for the rest of the cart.
        let fitting = (1.8 * room as f64 / seconds) as u32 / 1000 * 1000;
        let lower = match RATES.contains(&fitting) {
            true => format!("put `.rate{fitting}` before the file's ending, "),
            false => String::new(),
        };
        Err(Error::new(format!(
            "{}:{:02} at {rate} Hz needs {} KiB, and the ROM has {} KiB left; {lower}\
             cut it to a shorter loop, or bring the music as a module or MIDI",
            seconds as u64 / 60,
            seconds as u64 % 60,
            bytes.div_ceil(1024),
            room / 1024
        )))
    }
}
