//! A document and the file that it is saved to.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};

use crate::document::{Document, Work};
use crate::{format, names, picture};

/// Over half a million matches.
const MAX_FILE_MIB: u64 = 16;

pub(crate) struct Session {
    pub(crate) document: Document,
    output: PathBuf,
    /// What the output held when this work was read from it or last saved to it.
    known: Vec<u8>,
}

/// What to do if a sound match file that is not this work's is in the way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Other {
    Keep,
    Replace,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Saving {
    Done,
    OtherWorkInTheWay,
}

impl Session {
    pub(crate) fn blank(output: PathBuf) -> Self {
        Self { document: Document::default(), output, known: Vec::new() }
    }

    pub(crate) fn start(pictures: &[PathBuf; 2], output: PathBuf) -> Result<Self> {
        let mut work = Work::default();
        for (name, path) in work.pictures.iter_mut().zip(pictures) {
            picture::check(path)?;
            *name = names::name_for(path, &output)?;
        }
        has_other_work(&output, &[])?;
        Ok(Self { document: Document::new(work), ..Self::blank(output) })
    }

    pub(crate) fn resume(
        input: &Path,
        output: PathBuf,
        encoding: &'static Encoding,
    ) -> Result<Self> {
        let name = || input.display().to_string();
        let known = read(input).with_context(name)?;
        let mut work = format::read(&known, encoding).with_context(name)?;
        if input != output {
            work.pictures = moved(&work.pictures, input, &output)?;
            has_other_work(&output, &known)?;
        }
        Ok(Self { document: Document::new(work), output, known })
    }

    pub(crate) fn output(&self) -> &Path {
        &self.output
    }

    /// Puts another picture under the same matches.
    pub(crate) fn choose_picture(&mut self, side: usize, path: &Path) -> Result<()> {
        picture::check(path)?;
        let mut pictures = self.document.work().pictures.clone();
        pictures[side] = names::name_for(path, &self.output)?;
        self.document.set_pictures(pictures);
        Ok(())
    }

    /// Saves to `output`, which is the output from then on.
    pub(crate) fn save(&mut self, output: &Path, other: Other) -> Result<Saving> {
        if has_other_work(output, &self.known)? && other == Other::Keep {
            return Ok(Saving::OtherWorkInTheWay);
        }
        let pictures = moved(&self.document.work().pictures, &self.output, output)?;
        let work = Work { pictures, matches: self.document.matches().to_vec() };
        let bytes = format::write(&work).into_bytes();
        replace(output, &bytes).with_context(|| format!("cannot write {}", output.display()))?;
        self.document.set_pictures(work.pictures);
        self.document.mark_saved();
        (self.output, self.known) = (output.into(), bytes);
        Ok(Saving::Done)
    }
}

/// Names that lead from the match file `to` where `pictures` lead from the match file `from`.
fn moved(pictures: &[String; 2], from: &Path, to: &Path) -> Result<[String; 2]> {
    let [first, second] = pictures.each_ref().map(|name| match names::locate(name, from) {
        Some(file) if names::locate(name, to).as_ref() != Some(&file) => names::name_for(&file, to),
        _ => Ok(name.clone()),
    });
    Ok([first?, second?])
}

/// Whether saving to `output` would lose matches. Fails if it would lose anything else.
fn has_other_work(output: &Path, known: &[u8]) -> Result<bool> {
    let (name, folder) = (output.display(), names::folder_of(output));
    ensure!(folder.is_dir(), "cannot write {name}: there is no folder {}", folder.display());
    if !output.exists() {
        return Ok(false);
    }
    let refusal = || format!("{name} cannot be read as a match file, and will not be overwritten");
    ensure!(output.is_file(), refusal());
    let bytes = read(output).with_context(refusal)?;
    if bytes.is_empty() || bytes == known {
        return Ok(false);
    }
    format::read(&bytes, UTF_8).with_context(refusal)?;
    Ok(true)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MIB << 20);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "a match file is at most {MAX_FILE_MIB} MiB");
    Ok(bytes)
}

/// After a crash the file is the old one or the new one, never a part of either.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = names::folder_of(&path);
    // Made as any new file is: a temporary file would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // Windows cannot open a folder, and journals the rename by itself.
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const OLD: &str = "a.png\nb.png\n1\n1 2 -1 -1\n";
    const NEW: &str = "a.png\nb.png\n1\n1 2 3 4\n";

    /// Work that was read as `OLD` and would be saved as `NEW`.
    fn edited() -> (TempDir, PathBuf, Session) {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("対応点.txt");
        fs::write(&file, OLD).unwrap();
        let mut session = Session::resume(&file, file.clone(), UTF_8).unwrap();
        session.document.place(1, [3, 4]);
        (folder, file, session)
    }

    fn text(file: &Path) -> String {
        fs::read_to_string(file).unwrap()
    }

    #[test]
    fn saving_swaps_in_a_whole_new_file() {
        let (folder, file, mut session) = edited();
        let old = folder.path().join("old");
        fs::hard_link(&file, &old).unwrap();
        assert_eq!(session.save(&file, Other::Keep).unwrap(), Saving::Done);
        assert_eq!([text(&old), text(&file)], [OLD, NEW]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        assert!(!session.document.is_unsaved());
    }

    #[test]
    fn other_work_is_replaced_only_when_told() {
        let (_folder, file, mut session) = edited();
        fs::write(&file, "c\nd\n0\n").unwrap();
        assert_eq!(session.save(&file, Other::Keep).unwrap(), Saving::OtherWorkInTheWay);
        assert_eq!(text(&file), "c\nd\n0\n");
        assert_eq!(session.save(&file, Other::Replace).unwrap(), Saving::Done);
        assert_eq!(text(&file), NEW);
    }

    #[test]
    fn a_bad_file_is_never_overwritten() {
        let (_folder, file, mut session) = edited();
        fs::write(&file, "a\nb\n1\n1 2 three 4\n").unwrap();
        let error = format!("{:#}", session.save(&file, Other::Replace).unwrap_err());
        assert!(error.contains("will not be overwritten: line 4: `three`"), "{error}");
        assert!(text(&file).contains("three") && session.document.is_unsaved());
    }

    #[test]
    fn a_file_saved_in_another_folder_still_finds_its_pictures() {
        let (folder, _, mut session) = edited();
        let (picture, far) = (folder.path().join("a.png"), TempDir::new().unwrap());
        fs::write(&picture, "").unwrap();
        fs::write(far.path().join("a.png"), "another picture of that name").unwrap();
        let file = far.path().join("m.txt");
        session.save(&file, Other::Keep).unwrap();
        let again = Session::resume(&file, file.clone(), UTF_8).unwrap();
        let [first, second] = &again.document.work().pictures;
        assert_eq!(names::locate(first, &file), picture.canonicalize().ok());
        assert_eq!(second, "b.png");
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_respected() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let (folder, file, mut session) = edited();
        let link = folder.path().join("link.txt");
        symlink(&file, &link).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o440)).unwrap();
        assert!(
            format!("{:#}", session.save(&link, Other::Keep).unwrap_err()).contains("read-only")
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        session.save(&link, Other::Keep).unwrap();
        assert!(link.is_symlink() && text(&file) == NEW);
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
