//! Keeps what is slow to make, so that saving a picture does not decode the music again.

use std::fs;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh64::xxh64;

use crate::Result;

/// The default keeps nothing.
#[derive(Default)]
pub(crate) struct Cache {
    folder: Option<PathBuf>,
    /// Stands for the compiler's version.
    seed: u64,
}

impl Cache {
    pub(crate) fn new(folder: &Path, compiler: &str) -> Self {
        Self { folder: Some(folder.to_owned()), seed: xxh64(compiler.as_bytes(), 0) }
    }

    /// What `make` gives for the file at `path`, which holds `source`.
    pub(crate) fn get_or_make(
        &self,
        path: &Path,
        source: &[u8],
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let Some(folder) = &self.folder else { return make() };
        let name = xxh64(path.as_os_str().as_encoded_bytes(), 0);
        let place = folder.join(format!("{name:016x}.made"));
        let seed = xxh64(source, self.seed);
        // It covers what was made too, in case a build was stopped as it wrote.
        let check = |made: &[u8]| xxh64(made, seed).to_le_bytes();
        let kept = fs::read(&place).unwrap_or_default();
        if let Some((_, made)) = kept.split_first_chunk().filter(|(it, made)| **it == check(made)) {
            return Ok(made.to_vec());
        }
        let made = make()?;
        // Without it, the next build is only slower.
        let _ = fs::write(place, [&check(&made)[..], &made].concat());
        Ok(made)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_made_again_only_for_another_source_or_compiler() {
        let folder = tempfile::tempdir().unwrap();
        let get = |compiler, source, made: u8| {
            let cache = Cache::new(folder.path(), compiler);
            cache.get_or_make(Path::new("a.ogg"), source, || Ok(vec![made])).unwrap()[0]
        };
        let got = [get("a", b"x", 1), get("a", b"x", 2), get("a", b"y", 3), get("b", b"y", 4)];
        assert_eq!(got, [1, 1, 3, 4]);
    }
}
