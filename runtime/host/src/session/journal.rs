//! The replay of a session, streamed to a file as it is played.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kyotai::__private::Info;
use kyotai_format::input::Boot;
use kyotai_format::limits::SAVE_BYTES;
use kyotai_machine::replay::{Step, Writer};

const IN_MEMORY: &str = "a string takes any text";

pub(super) struct Journal {
    file: File,
    /// Where the player asked for it. Otherwise the file has no name, and serves a crash report.
    path: Option<PathBuf>,
    checks: bool,
    /// The part of the header that names the user files.
    user_lines: String,
    mark: Mark,
    lines: String,
    /// After a failed write nothing more is written, and play goes on.
    failure: Option<io::Error>,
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
        let file = match path {
            Some(path) => {
                let file =
                    File::options().read(true).write(true).create(true).truncate(true).open(path);
                file.with_context(|| format!("cannot write {}", path.display()))?
            }
            None => tempfile::tempfile()?,
        };
        let mut lines = String::with_capacity(2 * SAVE_BYTES + 1024 + user_lines.len());
        let mark = Self::header(&mut lines, cart, boot, &user_lines);
        let mut journal = Self {
            file,
            path: path.map(Into::into),
            checks,
            user_lines,
            mark,
            lines,
            failure: None,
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

    pub(super) fn finish(mut self) -> Result<()> {
        self.mark.writer.flush(&mut self.lines).expect(IN_MEMORY);
        self.write_lines();
        match self.failure.zip(self.path) {
            Some((error, path)) => Err(error).context(format!("cannot write {}", path.display())),
            None => Ok(()),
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
