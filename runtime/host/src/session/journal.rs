//! The replay of a session, streamed to a file as it is played.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kyotai::__private::Info;
use kyotai_format::input::Boot;
use kyotai_format::limits::{REPLAY_FRAMES, SAVE_BYTES};
use kyotai_machine::replay::{Step, Writer};

use crate::OutputFile;

const IN_MEMORY: &str = "a string takes any text";

pub(super) struct Journal {
    file: File,
    /// Where the player asked for it. Otherwise the file has no name, and serves a crash report.
    output: Option<OutputFile>,
    checks: bool,
    /// The part of the header that names the user files.
    user_lines: String,
    mark: Mark,
    lines: String,
    /// After a failed write nothing more is written, and play goes on.
    failure: Option<io::Error>,
    /// The latest frame was past what a replay holds.
    is_overlong: bool,
}

/// A place that a journal can be cut back to.
#[derive(Clone)]
pub(super) struct Mark {
    writer: Writer,
    len: u64,
}

/// A copy of a journal. A mark would not do for a quick save: a rewind may cut it away.
pub(super) struct Copy {
    file: File,
    mark: Mark,
}

impl Journal {
    pub(super) fn start(
        path: Option<&Path>,
        checks: bool,
        cart: &Info,
        boot: &Boot,
        user_lines: String,
    ) -> Result<Self> {
        let output = path.map(OutputFile::stream).transpose()?;
        let file = match &output {
            Some(output) => output.writer()?,
            None => tempfile::tempfile()?,
        };
        let mut lines = String::with_capacity(2 * SAVE_BYTES + 1024 + user_lines.len());
        let mark = Self::header(&mut lines, cart, boot, &user_lines);
        let mut journal = Self {
            file,
            output,
            checks,
            user_lines,
            mark,
            lines,
            failure: None,
            is_overlong: false,
        };
        journal.write_lines();
        Ok(journal)
    }

    fn header(lines: &mut String, cart: &Info, boot: &Boot, user_lines: &str) -> Mark {
        let writer = Writer::start(lines, cart.id, Some(cart.revision), boot);
        lines.push_str(user_lines);
        Mark { writer: writer.expect(IN_MEMORY), len: 0 }
    }

    pub(super) fn restart(&mut self, cart: &Info, boot: &Boot) {
        let mark = Self::header(&mut self.lines, cart, boot, &self.user_lines);
        self.cut(&mark);
        self.write_lines();
    }

    pub(super) fn wants_checks(&self) -> bool {
        self.checks
    }

    pub(super) fn add(&mut self, step: Step, check: Option<u16>) {
        let check = check.filter(|_| self.wants_checks());
        self.is_overlong = self.mark.writer.frames() == REPLAY_FRAMES;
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

    pub(super) fn mark(&self) -> Mark {
        self.mark.clone()
    }

    pub(super) fn cut(&mut self, mark: &Mark) {
        self.mark = mark.clone();
        self.attempt(|file| file.set_len(mark.len).and(file.seek(SeekFrom::End(0))).map(drop));
    }

    pub(super) fn room_for_copy(&self) -> Option<Copy> {
        Some(Copy { file: tempfile::tempfile().ok()?, mark: self.mark() })
    }

    pub(super) fn copy_to(&mut self, copy: &mut Copy) {
        copy.mark = self.mark();
        self.attempt(|file| replace(file, &mut copy.file));
    }

    pub(super) fn copy_from(&mut self, copy: &mut Copy) {
        self.mark = copy.mark.clone();
        self.attempt(|file| replace(&mut copy.file, file));
    }

    /// The whole replay so far.
    pub(super) fn text(&mut self) -> Result<String> {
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

/// Leaves both files at their ends.
fn replace(from: &mut File, to: &mut File) -> io::Result<()> {
    from.rewind()?;
    to.set_len(0)?;
    to.rewind()?;
    io::copy(from, to).map(drop)
}
