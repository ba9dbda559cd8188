//! Finding and hashing files.

use std::fs;
use std::path::{Component, Path, PathBuf};

use kyotai_pictures::file::{read_start, unreadable};
use xxhash_rust::xxh64::Xxh64;

use crate::recording::RECORDING_BYTES;
use crate::{Error, Result};

/// Also ends a cycle of links.
const FOLDER_DEPTH: usize = 16;

pub(crate) struct File {
    pub(crate) path: PathBuf,
    /// Its path from the top folder, with `/` on every system.
    pub(crate) name: String,
}

/// The files in and below `dir`, by name.
pub(crate) fn list(dir: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    if dir.exists() {
        walk(dir, "", &mut files)?;
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}

fn walk(dir: &Path, prefix: &str, files: &mut Vec<File>) -> Result<()> {
    if prefix.matches('/').count() > FOLDER_DEPTH {
        let message = format!("folders go over {FOLDER_DEPTH} deep here; move the files up");
        return Err(Error::new(message).in_file(dir));
    }
    let fail = |error| unreadable(error).in_file(dir);
    for entry in fs::read_dir(dir).map_err(fail)? {
        let entry = entry.map_err(fail)?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        // LDtk keeps a project's backups in a folder of the project's name.
        let has_backups = name == "backups" && dir.with_added_extension("ldtk").exists();
        if is_litter(&name) || has_backups {
            continue;
        }
        if path.is_dir() {
            walk(&path, &format!("{prefix}{name}/"), files)?;
        } else if path.is_file() {
            files.push(File { path, name: format!("{prefix}{name}") });
        }
    }
    Ok(())
}

/// What editors and file managers leave behind.
fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    let endings = ["~", ".bak", ".orig", ".swp", ".tmp", ".tiled-session"];
    name.starts_with(['.', '#', '~'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// The folder of assets that a file is in: the nearest one called `assets`, or else its own.
pub(crate) fn top(path: &Path) -> &Path {
    let folders = || path.ancestors().skip(1);
    let top = folders().find(|it| it.ends_with("assets")).or(folders().next());
    top.filter(|top| !top.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The one name of a file that links and `..` give several.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Resolves a file that a map refers to. Only the assets are watched and hashed, so it must be one.
pub(crate) fn within(dir: &Path, path: &Path) -> Result<PathBuf> {
    let resolved = resolve(path);
    let is_inside = |part| !matches!(part, Component::ParentDir);
    let is_linked_in = path.strip_prefix(dir).is_ok_and(|rest| rest.components().all(is_inside));
    if !is_linked_in && !resolved.starts_with(resolve(dir)) {
        let (path, dir) = (path.display(), dir.display());
        return Err(Error::new(format!("it uses {path}; move that file into {dir}")));
    }
    Ok(resolved)
}

/// A hash of the names and contents of the files in `dir`, the same whatever the line endings.
pub(crate) fn fingerprint(dir: &Path, seed: u64) -> Result<u64> {
    fingerprint_of(dir, seed, |_, text| Some(text))
}

/// The same, of what `wanted` leaves of each file of text, given its name.
pub(crate) fn fingerprint_of(
    dir: &Path,
    seed: u64,
    wanted: fn(&str, String) -> Option<String>,
) -> Result<u64> {
    let mut hash = Xxh64::new(seed);
    for file in list(dir)? {
        let bytes = match String::from_utf8(read_start(&file.path, RECORDING_BYTES + 1)?) {
            Ok(text) => wanted(&file.name, text.replace("\r\n", "\n")).map(String::into_bytes),
            // A test's picture, say.
            Err(binary) => wanted(&file.name, String::new()).map(|_| binary.into_bytes()),
        };
        let Some(bytes) = bytes else { continue };
        for part in [file.name.as_bytes(), &bytes] {
            hash.update(&(part.len() as u64).to_le_bytes());
            hash.update(part);
        }
    }
    Ok(hash.digest())
}
