//! Reading files within a limit.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::{Error, Result};

const MIB: u64 = 1024 * 1024;
/// The largest picture, Aseprite file, map or module.
pub const FILE_BYTES: u64 = 32 * MIB;

/// The whole file, unless it is over `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let bytes = read_start(path, limit + 1)?;
    if bytes.len() as u64 > limit {
        return Err(too_large(limit).in_file(path));
    }
    Ok(bytes)
}

/// The same, as UTF-8.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    String::from_utf8(read(path, limit)?)
        .map_err(|_| Error::new("this is not UTF-8 text; save it as UTF-8").in_file(path))
}

/// The first bytes of a file.
pub fn read_start(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(most).read_to_end(&mut bytes))
        .map_err(|error| unreadable(error).in_file(path))?;
    Ok(bytes)
}

/// The error for a file over `limit` bytes.
pub fn too_large(limit: u64) -> Error {
    Error::new(format!("the file is over the limit of {} MiB; split it up", limit / MIB))
}

/// The error for a file or folder that the system will not read.
pub fn unreadable(error: io::Error) -> Error {
    Error::new(format!("cannot read it: {error}; check its name and permissions"))
}
