//! The kiosk's log, which never takes more than two files of a fixed size.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const FILE_BYTES: u64 = 512 * 1024;

#[derive(Clone)]
pub(crate) struct Log(pub(crate) PathBuf);

impl Log {
    /// Also to standard error. A log that cannot be written stops nothing.
    pub(crate) fn write(&self, line: &str) {
        kyotai_host::tell(line);
        let _ = append(&self.0, &kyotai_host::printable(line));
    }
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    if path.metadata().is_ok_and(|file| file.len() >= FILE_BYTES) {
        fs::rename(path, path.with_added_extension("old"))?;
    }
    let line = format!("{} {line}\n", jiff::Zoned::now().strftime("%F %T"));
    File::options().append(true).create(true).open(path)?.write_all(line.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_takes_two_files_and_the_newest_line_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        (0..3000).for_each(|number| append(&path, &format!("{number:1000}")).unwrap());
        let sizes =
            folder.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len());
        assert!(sizes.sum::<u64>() < 2 * FILE_BYTES + 2048);
        assert!(fs::read_to_string(path).unwrap().ends_with(" 2999\n"));
    }
}
