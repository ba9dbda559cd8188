//! What a run writes about its frames: trace, pictures, sound and figures.

mod log;
mod pictures;
mod stats;
mod trace;
mod wav;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use kyotai_machine::{Fingerprint, Frame};
use log::Log;
pub use pictures::{Gif, save_png};
pub(crate) use stats::Phase;
use stats::Stats;
use trace::Trace;
pub use wav::Wav;

use crate::cart::AnyMachine;
use crate::{OutputFile, all_of};

/// For its timing alone, one frame in this many is rasterised.
const TIMED_EVERY: u32 = 16;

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
    /// The run is recorded too, and so is worth going on with when no capture is left.
    pub recorded: bool,
    /// A run that ends before so many frames, and not by a crash, has failed.
    pub least_frames: u32,
}

/// Open captures. The default captures nothing.
#[derive(Default)]
pub struct Capture {
    files: CaptureFiles,
    trace: Option<Trace>,
    screenshot: Option<OutputFile>,
    gif: Option<Gif>,
    wav: Option<Wav>,
    stats: Option<Stats>,
    /// With one, every list is built too, so that a fault in `draw` is met.
    log: Option<Log>,
    /// Of the captures that have been given up.
    failures: Vec<anyhow::Error>,
    /// They ended the run, since nothing was left to write.
    has_ended_run: bool,
}

impl Capture {
    /// Finds a bad path before the run, and changes no file that exists.
    pub fn open(files: CaptureFiles) -> Result<Self> {
        let trace = |path| Trace::create(path, !files.headless);
        let wav = |path| Wav::create(path, files.least_frames);
        Ok(Self {
            trace: files.trace.as_deref().map(trace).transpose()?,
            screenshot: files.screenshot.as_deref().map(OutputFile::create).transpose()?,
            gif: files.gif.as_deref().map(Gif::create).transpose()?,
            wav: files.wav.as_deref().map(wav).transpose()?,
            stats: files.stats.then(Stats::default),
            log: Some(Log::default()),
            failures: Vec::new(),
            has_ended_run: false,
            files,
        })
    }

    pub(crate) fn wants_lists(&self) -> bool {
        self.log.is_some()
    }

    pub(crate) fn wants_pixels(&self, frame: u32) -> bool {
        let timed = self.stats.is_some() && frame.is_multiple_of(TIMED_EVERY);
        self.trace.is_some() || self.gif.is_some() || timed
    }

    pub(crate) fn wants_last_frame(&self) -> bool {
        self.screenshot.is_some()
    }

    pub(crate) fn is_timing(&self) -> bool {
        self.stats.is_some()
    }

    /// Counts the time `since` towards a phase, and starts it again.
    pub(crate) fn lap(&mut self, phase: Phase, since: &mut Option<Instant>) {
        if let Some((stats, since)) = self.stats.as_mut().zip(since.as_mut()) {
            stats.add_time(phase, std::mem::replace(since, Instant::now()).elapsed());
        }
    }

    /// A capture that fails is given up, and the others go on. With none left, this fails.
    pub(crate) fn add(
        &mut self,
        frame: u32,
        machine: &AnyMachine,
        drawn: Option<(&Frame, Fingerprint)>,
    ) -> Result<()> {
        if let Some((pixels, print)) = drawn {
            self.failures.extend(feed(&mut self.trace, |trace| trace.add(frame, print)));
            self.failures.extend(feed(&mut self.gif, |gif| gif.add(pixels)));
        }
        self.failures.extend(feed(&mut self.wav, |wav| wav.add(machine.samples())));
        if let Some(stats) = &mut self.stats {
            stats.add_frame(machine.meter());
        }
        if let Some(log) = &mut self.log {
            log.add(frame, &machine.program.output().log);
        }
        if self.failures.is_empty() || self.has_work_left() {
            return Ok(());
        }
        self.has_ended_run = true;
        all_of(self.failures.drain(..).map(Err))?;
        // That leaves a closed pipe. A window reports only its first error, so there this one must
        // not pass for a success.
        ensure!(self.files.headless, "standard output was closed");
        Err(io::Error::from(io::ErrorKind::BrokenPipe).into())
    }

    fn has_work_left(&self) -> bool {
        self.files.recorded
            || self.trace.is_some()
            || self.screenshot.is_some()
            || self.gif.is_some()
            || self.wav.is_some()
            || self.stats.is_some()
    }

    pub(crate) fn least_frames(&self) -> u32 {
        self.files.least_frames
    }

    /// What a run that was cut short has made must not replace a file that is whole.
    pub(crate) fn check_length(&mut self, frames: u32) -> Result<()> {
        let wanted = self.files.least_frames;
        if frames >= wanted || self.has_ended_run {
            return Ok(());
        }
        let stopped = anyhow!("the run was stopped after {frames} of {wanted} frames");
        self.failures.insert(0, stopped);
        all_of(self.failures.drain(..).map(Err))
    }

    pub(crate) fn finish(self, cart: &str, last_frame: &Frame) -> Result<()> {
        let Self { trace, screenshot, gif, wav, stats, failures, .. } = self;
        let finished = [
            trace.map(Trace::finish),
            screenshot.map(|output| pictures::write_png(output, last_frame)),
            gif.map(Gif::finish),
            wav.map(Wav::finish),
            stats.map(|stats| Ok(writeln!(io::stdout(), "{:#}", stats.json(cart))?)),
        ];
        all_of(failures.into_iter().map(Err).chain(finished.into_iter().flatten()))
    }
}

/// Gives up a capture that fails, and says why.
fn feed<T>(
    capture: &mut Option<T>,
    add: impl FnOnce(&mut T) -> Result<()>,
) -> Option<anyhow::Error> {
    let failure = add(capture.as_mut()?).err()?;
    *capture = None;
    Some(failure)
}
