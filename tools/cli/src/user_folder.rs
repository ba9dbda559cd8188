//! The user folder, as a command's options name it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kyotai_host::{Info, fold};
use walkdir::WalkDir;

const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];

/// Only the usual folder may be missing.
pub(crate) fn check_exists(folder: &Path) -> Result<()> {
    let name = folder.display();
    ensure!(folder.is_dir(), "{name}: there is no such folder; make it, or name another");
    Ok(())
}

/// Its pictures, and its files with an ending that the cart asks for.
pub(crate) fn files(folder: &Path, cart: &Info) -> impl Iterator<Item = PathBuf> {
    let endings: Vec<_> =
        PICTURES.into_iter().chain(cart.user_files.iter().map(String::as_str)).map(fold).collect();
    let found = WalkDir::new(folder).into_iter().flatten();
    let files = found.filter(|entry| entry.file_type().is_file()).map(|file| file.into_path());
    files.filter(move |file| {
        file.extension().is_some_and(|ending| endings.contains(&fold(&ending.to_string_lossy())))
    })
}
