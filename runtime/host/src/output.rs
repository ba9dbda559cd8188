//! Files that a command writes. One that exists is untouched until the new one is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::is_closed_pipe;

/// As many as Linux follows.
const LINKS: usize = 40;

/// A file on its way. Dropped before [`finish`](Self::finish), it leaves nothing behind.
pub struct OutputFile {
    file: File,
    name: PathBuf,
    target: PathBuf,
    way: Way,
}

#[derive(PartialEq)]
enum Way {
    /// The file is the output, and stays whatever happens.
    Direct,
    /// The file is a new output, which grows under its own name.
    Growing,
    /// The file has no name, so that not even a killed program leaves it behind.
    Draft,
}

impl OutputFile {
    /// Fails now if `path` cannot be written, so that no long work is done in vain.
    pub fn create(path: &Path) -> Result<Self> {
        Self::open(path, Way::Draft).with_context(|| cannot_write(path))
    }

    /// The same, but a file that is new can be followed as it grows, and outlasts a kill.
    pub(crate) fn stream(path: &Path) -> Result<Self> {
        Self::open(path, Way::Growing).with_context(|| cannot_write(path))
    }

    /// The file that writing to `path` makes or replaces, past every link and `..`. A device or a
    /// pipe has none.
    pub fn destination(path: &Path) -> Option<PathBuf> {
        path.metadata().map_or(true, |found| found.is_file()).then(|| resolve(path))
    }

    fn open(path: &Path, if_new: Way) -> io::Result<Self> {
        let target = resolve(path);
        let (file, way) = match path.metadata() {
            Ok(found) if !found.is_file() || is_descriptor(path) => {
                (File::options().append(found.is_file()).write(true).open(path)?, Way::Direct)
            }
            Ok(_) => {
                // A rename would pay no heed to a file's being read-only.
                File::options().write(true).open(path)?;
                (tempfile::tempfile_in(folder_of(&target))?, Way::Draft)
            }
            // Windows may tell nothing of a device such as NUL, and yet open it.
            Err(error) if error.kind() != ErrorKind::NotFound => {
                (File::options().write(true).open(path)?, Way::Direct)
            }
            Err(_) if path.to_string_lossy().ends_with(path::is_separator) => {
                return Err(ErrorKind::IsADirectory.into());
            }
            Err(_) if if_new == Way::Growing => (File::create_new(&target)?, Way::Growing),
            Err(_) => {
                // Only the system knows which names it refuses.
                File::create_new(&target)?;
                fs::remove_file(&target)?;
                (tempfile::tempfile_in(folder_of(&target))?, Way::Draft)
            }
        };
        Ok(Self { file, name: path.into(), target, way })
    }

    /// Where to write. Whatever buffers it must be flushed before [`finish`](Self::finish).
    pub fn writer(&self) -> Result<File> {
        self.file.try_clone().with_context(|| self.cannot_write())
    }

    /// The context for an error of the [`writer`](Self::writer).
    pub fn cannot_write(&self) -> String {
        cannot_write(&self.name)
    }

    /// Writes all of the file, and finishes it.
    pub fn write(mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).with_context(|| self.cannot_write())?;
        self.finish()
    }

    /// Puts the whole file in its place, and on the disk.
    pub fn finish(mut self) -> Result<()> {
        let placed = match self.way {
            Way::Direct => Ok(()),
            Way::Growing => self.file.sync_all(),
            Way::Draft => self.replace_target(),
        };
        placed.with_context(|| self.cannot_write())?;
        self.way = Way::Direct;
        Ok(())
    }

    /// Makes a draft go to another file in its folder.
    pub(crate) fn rename(&mut self, path: &Path) {
        self.name = path.into();
        self.target = resolve(path);
    }

    /// Gives up, but leaves a growing file as far as it got.
    pub(crate) fn abandon(mut self) {
        self.way = Way::Direct;
    }

    fn replace_target(&mut self) -> io::Result<()> {
        let folder = folder_of(&self.target);
        // Made as any new file is: a temporary file would be private to its owner.
        let mut named = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = self.target.metadata() {
            // Some file systems have no permissions to set.
            let _ = named.as_file().set_permissions(old.permissions());
        }
        self.file.rewind()?;
        io::copy(&mut self.file, named.as_file_mut())?;
        named.as_file().sync_all()?;
        named.persist(&self.target)?;
        // The file is in place, and not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        if self.way == Way::Growing {
            let _ = fs::remove_file(&self.target);
        }
    }
}

/// Fails with every failure among `outcomes`, a line each. A closed standard output is none.
pub fn all_of(outcomes: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let failures = outcomes.into_iter().filter_map(Result::err);
    let failures = failures.filter(|error| !is_closed_pipe(error));
    failures.reduce(|all, next| anyhow!("{all:#}\nalso {next:#}")).map_or(Ok(()), Err)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// It stands for a file that the caller holds open, and that a rename would take from under it.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|place| path.starts_with(place))
}

/// Unlike `canonicalize`, this follows a link to a file that is not there yet.
fn resolve(path: &Path) -> PathBuf {
    let mut path = path::absolute(path).unwrap_or_else(|_| path.into());
    for _ in 0..LINKS {
        let Ok(next) = path.read_link() else { break };
        path = folder_of(&path).join(next);
    }
    match (path.canonicalize(), folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(whole), ..) => whole,
        (_, Ok(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
