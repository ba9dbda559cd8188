//! Writing files so that a crash, a power cut or a second console loses nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// A console holds a lock for one write. One that is held this long belongs to a stopped process.
const PATIENCE: Duration = Duration::from_secs(2);

/// Keeps other consoles from the same lock until the file is dropped, or the process dies.
pub(super) fn lock(path: &Path) -> io::Result<File> {
    let (file, asked) = (create(path)?, Instant::now());
    // A file system with no locks gives another error, and must still take saves.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if asked.elapsed() > PATIENCE {
            return Err(io::Error::other("another console is holding it"));
        }
        thread::sleep(Duration::from_millis(1));
    }
    Ok(file)
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}

/// Writes a file through to the disk, or leaves none.
pub(super) fn write_synced(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = create(path)?;
    let written = fill(&mut file).and_then(|()| file.sync_all());
    if written.is_err() && path.is_file() {
        let _ = fs::remove_file(path);
    }
    written
}

pub(super) fn rename_synced(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    match to.parent() {
        // Windows cannot open a folder, and journals the rename by itself.
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

/// The last resort for what the data folder refuses as the console closes: a new file in the
/// system's temporary folder, whose name ends with `name`.
pub fn rescue(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut file =
        tempfile::Builder::new().prefix("kyotai-").suffix(&format!("-{name}")).tempfile()?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.keep()?.1)
}
