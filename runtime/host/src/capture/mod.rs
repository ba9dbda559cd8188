//! What a run writes about its frames: trace, pictures, sound and figures.

mod pictures;
mod stats;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};
use kyotai_format::limits::SAMPLE_RATE;
use kyotai_machine::{Fingerprint, Frame};
pub use pictures::{Gif, save_png};
pub(crate) use stats::Phase;
use stats::Stats;

use crate::cart::AnyMachine;

/// For its timing alone, one frame in this many is rasterised.
const TIMED_EVERY: u32 = 16;
/// A WAV file holds 4 GiB, which is a little over this.
const WAV_FRAMES: u32 = 6 * 60 * 60 * 60;

/// What to capture, and where to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CaptureFiles {
    /// A line for each frame; `-` is standard output.
    pub trace: Option<PathBuf>,
    /// The last frame, as PNG.
    pub screenshot: Option<PathBuf>,
    /// The whole run.
    pub gif: Option<PathBuf>,
    /// Its sound.
    pub wav: Option<PathBuf>,
    /// JSON on standard output.
    pub stats: bool,
    /// Nobody follows the trace as it grows, so it may be written in large blocks.
    pub headless: bool,
}

/// Open captures. The default captures nothing.
#[derive(Default)]
pub struct Capture {
    files: CaptureFiles,
    trace: Option<BufWriter<Box<dyn Write>>>,
    gif: Option<Gif>,
    wav: Option<WavWriter<BufWriter<File>>>,
    stats: Option<Stats>,
    /// Build every list, so that a fault in `draw` is met, and print the cart's log.
    watchful: bool,
}

fn cannot_write(path: Option<&Path>) -> String {
    format!("cannot write {}", path.unwrap_or(Path::new("")).display())
}

fn create(path: &Path) -> Result<File> {
    File::create(path).with_context(|| cannot_write(Some(path)))
}

impl Capture {
    /// Creates the files, so that a bad path is found before the run.
    pub fn open(files: CaptureFiles) -> Result<Self> {
        if let Some(path) = &files.screenshot {
            // An earlier picture stays until there is a new one.
            let opened = File::options().append(true).create(true).open(path);
            opened.with_context(|| cannot_write(Some(path)))?;
        }
        let trace = files.trace.as_deref().map(|path| -> Result<Box<dyn Write>> {
            Ok(if path == "-" { Box::new(io::stdout()) } else { Box::new(create(path)?) })
        });
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let wav = |path| anyhow::Ok(WavWriter::new(BufWriter::new(create(path)?), spec)?);
        Ok(Self {
            trace: trace.transpose()?.map(BufWriter::new),
            gif: files.gif.as_deref().map(Gif::create).transpose()?,
            wav: files.wav.as_deref().map(wav).transpose()?,
            stats: files.stats.then(Stats::default),
            watchful: true,
            files,
        })
    }

    pub(crate) fn wants_lists(&self) -> bool {
        self.watchful
    }

    pub(crate) fn wants_pixels(&self, frame: u32) -> bool {
        let timed = self.stats.is_some() && frame.is_multiple_of(TIMED_EVERY);
        self.trace.is_some() || self.gif.is_some() || timed
    }

    pub(crate) fn wants_last_frame(&self) -> bool {
        self.files.screenshot.is_some()
    }

    pub(crate) fn time<T>(&mut self, phase: Phase, work: impl FnOnce() -> T) -> T {
        let Some(stats) = &mut self.stats else { return work() };
        let start = Instant::now();
        let result = work();
        stats.add_time(phase, start.elapsed());
        result
    }

    pub(crate) fn add(
        &mut self,
        frame: u32,
        machine: &AnyMachine,
        drawn: Option<(&Frame, Fingerprint)>,
    ) -> Result<()> {
        if let Some((trace, (_, print))) = self.trace.as_mut().zip(drawn) {
            writeln!(trace, "{frame} {print}")
                .and_then(|()| if self.files.headless { Ok(()) } else { trace.flush() })
                .with_context(|| cannot_write(self.files.trace.as_deref()))?;
        }
        if let Some((gif, (pixels, _))) = self.gif.as_mut().zip(drawn) {
            gif.add(pixels)?;
        }
        if let Some(wav) = &mut self.wav {
            anyhow::ensure!(frame < WAV_FRAMES, "--wav holds six hours; give fewer --frames");
            let mut samples = machine.samples().as_flattened().iter();
            samples
                .try_for_each(|&sample| wav.write_sample(sample))
                .with_context(|| cannot_write(self.files.wav.as_deref()))?;
        }
        if let Some(stats) = &mut self.stats {
            stats.add_frame(machine.meter());
        }
        for line in machine.program.output().log.lines().filter(|_| self.watchful) {
            // A stranger's cart must not steer the terminal.
            eprintln!("frame {frame}: {}", kyotai_machine::Fault::new(line));
        }
        Ok(())
    }

    pub(crate) fn finish(self, cart: &str, last_frame: &Frame) -> Result<()> {
        let Self { files, trace, gif, wav, stats, .. } = self;
        let trace = trace.map_or(Ok(()), |mut trace| trace.flush());
        trace.with_context(|| cannot_write(files.trace.as_deref()))?;
        let wav = wav.map_or(Ok(()), WavWriter::finalize);
        wav.with_context(|| cannot_write(files.wav.as_deref()))?;
        gif.map_or(Ok(()), Gif::finish)?;
        files.screenshot.map_or(Ok(()), |path| save_png(&path, last_frame))?;
        if let Some(stats) = stats {
            writeln!(io::stdout(), "{:#}", stats.json(cart))?;
        }
        Ok(())
    }
}
