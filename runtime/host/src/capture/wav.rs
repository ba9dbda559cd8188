//! A run's sound as a WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use kyotai_format::limits::SAMPLE_RATE;
use kyotai_machine::Samples;

use crate::OutputFile;

/// A WAV file holds 4 GiB, which is a little over this.
const MOST_FRAMES: u32 = 6 * 60 * 60 * 60;
const TOO_LONG: &str = "--wav holds six hours; give fewer --frames";

/// A WAV file that takes its name only once it is whole.
pub struct Wav {
    writer: WavWriter<BufWriter<File>>,
    output: OutputFile,
    frames: u32,
}

impl Wav {
    /// Refuses at once if `planned_frames` would not fit.
    pub fn create(path: &Path, planned_frames: u32) -> Result<Self> {
        ensure!(planned_frames <= MOST_FRAMES, TOO_LONG);
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let output = OutputFile::create(path)?;
        let writer = WavWriter::new(BufWriter::new(output.writer()?), spec)?;
        Ok(Self { writer, output, frames: 0 })
    }

    /// Adds a frame of sound.
    pub fn add(&mut self, samples: &Samples) -> Result<()> {
        ensure!(self.frames < MOST_FRAMES, TOO_LONG);
        self.frames += 1;
        let mut samples = samples.as_flattened().iter();
        let written = samples.try_for_each(|&sample| self.writer.write_sample(sample));
        written.with_context(|| self.output.cannot_write())
    }

    /// Writes its lengths, and puts it in place.
    pub fn finish(self) -> Result<()> {
        self.writer.finalize().with_context(|| self.output.cannot_write())?;
        self.output.finish()
    }
}
