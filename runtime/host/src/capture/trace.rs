//! A line for each frame, in a file or on standard output.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::Result;
use kyotai_machine::Fingerprint;

use crate::OutputFile;

pub(super) struct Trace {
    lines: BufWriter<Box<dyn Write>>,
    /// None for standard output.
    output: Option<OutputFile>,
    /// Someone may be reading it as it grows.
    is_followed: bool,
    /// It has frames, and none is missing.
    is_sound: bool,
}

impl Trace {
    pub(super) fn create(path: &Path, is_followed: bool) -> Result<Self> {
        let is_printed = path == "-" || path == "/dev/stdout";
        let output = (!is_printed).then(|| OutputFile::stream(path)).transpose()?;
        let lines: Box<dyn Write> = match &output {
            Some(output) => Box::new(output.writer()?),
            None => Box::new(io::stdout()),
        };
        Ok(Self { lines: BufWriter::new(lines), output, is_followed, is_sound: false })
    }

    pub(super) fn add(&mut self, frame: u32, print: Fingerprint) -> Result<()> {
        let written = writeln!(self.lines, "{frame} {print}")
            .and_then(|()| if self.is_followed { self.lines.flush() } else { Ok(()) });
        self.is_sound = written.is_ok();
        written.map_err(|error| self.failure(error))
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.is_sound = false;
        self.lines.flush().map_err(|error| self.failure(error))?;
        self.output.take().map_or(Ok(()), OutputFile::finish)
    }

    fn failure(&self, error: io::Error) -> anyhow::Error {
        match &self.output {
            Some(output) => anyhow::Error::new(error).context(output.cannot_write()),
            None if error.kind() == ErrorKind::BrokenPipe => error.into(),
            None => anyhow::Error::new(error).context("cannot print the trace"),
        }
    }
}

impl Drop for Trace {
    fn drop(&mut self) {
        if self.is_sound
            && self.lines.flush().is_ok()
            && let Some(output) = self.output.take()
        {
            output.abandon();
        }
    }
}
