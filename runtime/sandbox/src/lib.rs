//! `.cart` files: WebAssembly and a ROM, run in an interpreter that can reach nothing outside.
//!
//! docs/cart-files.md describes the file and the ABI.

mod file;
mod imports;
mod manifest;
mod module;
mod program;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use file::CartFile;
use kyotai_host::CartImage;
pub use module::take_manifest;

/// Opens a `.cart` file. What it holds stays in memory until the program ends.
pub fn load(path: &Path) -> Result<CartImage> {
    let bytes = kyotai_host::read_bytes(path, file::MOST_MIB)?;
    CartFile::parse(&bytes).and_then(|file| file.open()).with_context(|| path.display().to_string())
}

/// Reads a manifest that someone typed, to tell them of a mistake by its line.
pub fn check_manifest(text: &str) -> Result<()> {
    kyotai_host::parse_toml::<manifest::Manifest>(text)?.check()
}

/// The `.cart` files in a folder, in the order of their names.
pub fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| is_cart(path) && path.is_file() && !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// The name ends in `.cart`, in any case.
pub fn is_cart(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cart"))
}
