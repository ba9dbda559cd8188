//! Keeping a command's outputs off the files that it reads, and off each other.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kyotai_host::OutputFile;
use same_file::is_same_file;
use walkdir::WalkDir;

/// Picks files by their paths inside a folder.
type Filter = fn(&Path) -> bool;

/// What no output may replace.
#[derive(Default)]
pub(crate) struct Inputs {
    files: Vec<PathBuf>,
    /// A new file in these would be read the next time.
    folders: Vec<(PathBuf, Filter)>,
}

impl Inputs {
    /// Files, whether they are there yet or not, and folders with all that is in them.
    pub(crate) fn add(&mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) {
        for path in paths.into_iter().map(Into::into) {
            match path.is_dir() {
                true => self.add_some_of(&path, |_| true),
                false => self.files.push(path),
            }
        }
    }

    /// Those files of a folder that `is_read` picks, whether they are there yet or not.
    pub(crate) fn add_some_of(&mut self, folder: &Path, is_read: Filter) {
        let Ok(whole) = folder.canonicalize() else { return };
        let found = WalkDir::new(folder).follow_links(true).into_iter().flatten();
        let files = found.filter(|entry| entry.file_type().is_file()).map(|file| file.into_path());
        self.files.extend(files.filter(|file| file.strip_prefix(folder).is_ok_and(is_read)));
        self.folders.push((whole, is_read));
    }

    /// Fails if one of `outputs` is an input, or another of them, by whatever name.
    pub(crate) fn check(&self, outputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
        let mut earlier = Vec::<PathBuf>::new();
        for output in outputs {
            let output = output.as_ref();
            let Some(destination) = OutputFile::destination(output) else { continue };
            let name = output.display();
            if let Some(input) = self.files.iter().find(|input| is_at(input, &destination)) {
                bail!("{name} would overwrite the input {}; name another", input.display());
            }
            if let Some(other) = earlier.iter().find(|other| is_at(other, &destination)) {
                bail!("{name} would overwrite the output {}; name another", other.display());
            }
            for (folder, is_read) in &self.folders {
                if destination.strip_prefix(folder).is_ok_and(is_read) {
                    bail!("{name} would be among the inputs in {}; name another", folder.display());
                }
            }
            earlier.push(output.into());
        }
        Ok(())
    }
}

fn is_at(path: &Path, destination: &Path) -> bool {
    // Comparing two files opens them, which would disturb a pipe.
    OutputFile::destination(path).is_some_and(|resolved| {
        resolved == destination || is_same_file(path, destination).unwrap_or(false)
    })
}
