//! The path and the contents of each file that build.rs packed.

use std::path::Path;
use std::{fs, io};

pub(crate) type Files = &'static [(&'static str, &'static [u8])];

/// Where a cart keeps its copy of [`SDK`].
pub(crate) const SDK_FOLDER: &str = ".kyotai";

/// What a cart builds against.
pub(crate) static SDK: Files = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
/// The cart that a new one starts as, by paths within its folder. In `c/` is the same in C.
pub(crate) static STARTER: Files = include!(concat!(env!("OUT_DIR"), "/starter.rs"));
/// The examples, each under its name.
pub(crate) static EXAMPLES: Files = include!(concat!(env!("OUT_DIR"), "/examples.rs"));
/// The web player and the bundled carts.
pub(crate) static FOR_PAGES: Files = include!(concat!(env!("OUT_DIR"), "/for_pages.rs"));

pub(crate) fn write_sdk(folder: &Path) -> io::Result<()> {
    SDK.iter().try_for_each(|(name, contents)| write(&folder.join(name), contents))
}

/// Whether the folder has each file of [`SDK`] whose path starts so.
pub(crate) fn is_current(folder: &Path, start: &str) -> bool {
    let mut files = SDK.iter().filter(|(name, _)| name.starts_with(start));
    files.all(|(name, contents)| fs::read(folder.join(name)).is_ok_and(|found| found == *contents))
}

/// Makes the file's folder too.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, contents)
}
