//! The replay of a session, streamed to a file as it is played.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kyotai_console::History;
use kyotai_format::input::Boot;
use kyotai_format::limits::{REPLAY_FRAMES, SAVE_BYTES};
use kyotai_machine::replay::{Replay, Step, Writer};

use crate::{Info, OutputFile};

const IN_MEMORY: &str = "a string takes any text";

pub(super) struct Journal {
    file: File,
    /// Where the player asked for it. Otherwise the file has no name, and serves a crash report.
    output: Option<OutputFile>,
    checks: bool,
    /// The part of the header that names the user files.
    user_lines: String,
    mark: Mark,
    /// A ring of the marks before the latest frames.
    marks: Vec<Mark>,
    lines: String,
    /// After a failed write nothing more is written, and play goes on.
    failure: Option<io::Error>,
    /// The latest frame was past what a replay holds.
    is_overlong: bool,
}

/// A place that a journal can be cut back to.
#[derive(Clone)]
struct Mark {
    writer: Writer,
    len: u64,
}

impl Journal {
    /// It is empty until its first [`restart`](Self::restart).
    pub(super) fn new(
        path: Option<&Path>,
        checks: bool,
        has_history: bool,
        user_lines: String,
    ) -> Result<Self> {
        let output = path.map(OutputFile::stream).transpose()?;
        let file = match &output {
            Some(output) => output.writer()?,
            None => tempfile::tempfile()?,
        };
        let writer =
            Writer::start(&mut String::new(), "", None, &Boot::default()).expect(IN_MEMORY);
        let mark = Mark { writer, len: 0 };
        Ok(Self {
            file,
            output,
            checks,
            lines: String::with_capacity(2 * SAVE_BYTES + 1024 + user_lines.len()),
            user_lines,
            marks: vec![mark.clone(); if has_history { History::FRAMES as usize } else { 1 }],
            mark,
            failure: None,
            is_overlong: false,
        })
    }

    pub(super) fn restart(&mut self, cart: &Info, boot: &Boot) {
        let writer = Writer::start(&mut self.lines, &cart.id, Some(cart.revision), boot);
        self.lines.push_str(&self.user_lines);
        self.go_to(Mark { writer: writer.expect(IN_MEMORY), len: 0 });
        self.write_lines();
    }

    /// Takes the frames of a replay in place of its own.
    pub(super) fn replace(&mut self, cart: &Info, replay: &str) {
        let Ok(mut replay) = Replay::parse(replay) else {
            self.failure = Some(io::Error::other("the input before that moment is not known"));
            return;
        };
        self.restart(cart, &replay.boot(&mut [0; SAVE_BYTES]));
        while let Some(step) = replay.next_step() {
            let check = replay.check(self.mark.writer.frames()).filter(|_| self.checks);
            self.mark.writer.frame(&mut self.lines, step, check).expect(IN_MEMORY);
        }
        self.write_lines();
    }

    pub(super) fn wants_checks(&self) -> bool {
        self.checks
    }

    pub(super) fn add(&mut self, step: Step, check: Option<u16>) {
        let (frame, ring) = (self.mark.writer.frames(), self.marks.len());
        self.marks[frame as usize % ring].clone_from(&self.mark);
        self.is_overlong = frame == REPLAY_FRAMES;
        let check = check.filter(|_| self.checks);
        self.mark.writer.frame(&mut self.lines, step, check).expect(IN_MEMORY);
        self.write_lines();
    }

    fn write_lines(&mut self) {
        let (lines, file) = (&self.lines, &mut self.file);
        self.failure = self.failure.take().or_else(|| file.write_all(lines.as_bytes()).err());
        self.mark.len += lines.len() as u64;
        self.lines.clear();
    }

    fn attempt(&mut self, change: impl FnOnce(&mut File) -> io::Result<()>) {
        self.failure = self.failure.take().or_else(|| change(&mut self.file).err());
    }

    /// Takes away this frame and those after it, as far back as a rewind can go.
    pub(super) fn cut(&mut self, frame: u32) {
        if frame < self.mark.writer.frames() {
            self.go_to(self.marks[frame as usize % self.marks.len()].clone());
        }
    }

    fn go_to(&mut self, mark: Mark) {
        let (len, is_shorter) = (mark.len, mark.len < self.mark.len);
        self.mark = mark;
        // A pipe cannot be cut, and need not be at its start.
        if is_shorter {
            self.attempt(|file| file.set_len(len).and(file.seek(SeekFrom::End(0))).map(drop));
        }
    }

    /// The whole replay so far.
    pub(super) fn text(&mut self) -> Result<String> {
        ensure!(!self.is_overlong, "a replay holds only 24 hours");
        let mut text = String::new();
        self.attempt(|file| file.rewind().and(file.read_to_string(&mut text)).map(drop));
        self.mark.writer.clone().flush(&mut text).expect(IN_MEMORY);
        match &self.failure {
            Some(failure) => anyhow::bail!("the input could not be recorded: {failure}"),
            None => Ok(text),
        }
    }

    fn flush(&mut self) {
        self.mark.writer.flush(&mut self.lines).expect(IN_MEMORY);
        self.write_lines();
    }

    pub(super) fn finish(mut self) -> Result<()> {
        let Some(output) = self.output.take() else { return Ok(()) };
        self.flush();
        self.failure.take().map_or(Ok(()), Err).with_context(|| output.cannot_write())?;
        output.finish()?;
        ensure!(!self.is_overlong, "the recording has only the first 24 hours of the run");
        Ok(())
    }
}

/// A new recording that is never finished keeps the frames that it has, as after a kill.
impl Drop for Journal {
    fn drop(&mut self) {
        let Some(output) = self.output.take() else { return };
        self.flush();
        if self.failure.is_none() && self.mark.writer.frames() > 0 {
            output.abandon();
        }
    }
}
