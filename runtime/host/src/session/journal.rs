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
    /// What is not in the file yet.
    lines: String,
    /// The file's length.
    written: u64,
    /// After a failed write to an output nothing more is written, and play goes on.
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
            written: 0,
            failure: None,
            is_overlong: false,
        })
    }

    pub(super) fn restart(&mut self, cart: &Info, boot: &Boot) {
        self.failure.take_if(|_| self.output.is_none());
        self.is_overlong = false;
        self.go_to(Mark { len: 0, ..self.mark.clone() });
        let writer = Writer::start(&mut self.lines, &cart.id, Some(cart.revision), boot);
        self.mark.writer = writer.expect(IN_MEMORY);
        self.lines.push_str(&self.user_lines);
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
        self.mark.writer.frame(&mut self.lines, step, check).expect(IN_MEMORY);
        self.write_lines();
    }

    fn write_lines(&mut self) {
        self.mark.len = self.written + self.lines.len() as u64;
        if self.failure.is_none()
            && let Err(error) = self.file.write_all(self.lines.as_bytes())
        {
            // A game cannot be suspended without its input, which waits here for room.
            if self.output.is_none() {
                return self.cut_file(self.written);
            }
            self.failure = Some(error);
        }
        self.written = self.mark.len;
        self.lines.clear();
    }

    fn cut_file(&mut self, len: u64) {
        let file = &mut self.file;
        let mut cut = || file.set_len(len).and(file.seek(SeekFrom::End(0))).err();
        self.failure = self.failure.take().or_else(&mut cut);
        self.written = len;
    }

    /// Takes away this frame and those after it, as far back as a rewind can go.
    pub(super) fn cut(&mut self, frame: u32) {
        if frame < self.mark.writer.frames() {
            self.go_to(self.marks[frame as usize % self.marks.len()].clone());
        }
    }

    fn go_to(&mut self, mark: Mark) {
        self.lines.truncate(mark.len.saturating_sub(self.written) as usize);
        // A pipe cannot be cut, and need not be at its start.
        if mark.len < self.written {
            self.cut_file(mark.len);
        }
        self.mark = mark;
    }

    /// The whole replay so far.
    pub(super) fn text(&mut self) -> Result<String> {
        ensure!(!self.is_overlong, "a replay holds only 24 hours");
        if let Some(failure) = &self.failure {
            anyhow::bail!("the input could not be recorded: {failure}");
        }
        let mut text = String::new();
        let read = self.file.rewind().and_then(|()| self.file.read_to_string(&mut text));
        read.context("a moment needs the recording read back; record to a plain file")?;
        text.push_str(&self.lines);
        self.mark.writer.clone().flush(&mut text).expect(IN_MEMORY);
        Ok(text)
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn input_that_found_no_room_is_written_later() {
        let cart = crate::CartImage::linked::<hello::Hello>();
        let [mut hindered, mut free] =
            [(); 2].map(|()| Journal::new(None, false, true, String::new()).unwrap());
        let play = |journal: &mut Journal| {
            for frame in 0..50 {
                let mut step = Step::default();
                step.input.pads[0].buttons = frame % 4;
                journal.add(step, None);
            }
        };
        for journal in [&mut hindered, &mut free] {
            journal.restart(&cart.info, &Boot::default());
            play(journal);
        }
        // A write at the furthest place that a file has fails, as on a full disk.
        let end = furthest(&hindered.file);
        hindered.file.seek(SeekFrom::Start(end)).unwrap();
        for journal in [&mut hindered, &mut free] {
            play(journal);
            journal.cut(70);
        }
        assert_eq!(hindered.text().unwrap(), free.text().unwrap());
    }

    fn furthest(mut file: &File) -> u64 {
        let can_reach = |place: u64, bit: u32| {
            let further = place | 1 << bit;
            file.seek(SeekFrom::Start(further)).unwrap_or(place)
        };
        (0..63).rev().fold(0, can_reach)
    }
}
