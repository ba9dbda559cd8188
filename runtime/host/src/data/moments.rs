//! A cart's quick save and suspended game, in the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kyotai_console::moment::{Moment, Refusal};

use super::{DataDir, disk};

const FOLDER: &str = "moments";
/// Room for a cart, and the replay of a day's play on one pad.
const MOST_MIB: u64 = 256;

/// Why a moment was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Quick,
    Suspended,
}

impl Kind {
    fn ending(self) -> &'static str {
        ["quick", "suspended"][self as usize]
    }
}

/// The bytes of a moment that is whole.
pub struct MomentFile(Vec<u8>);

impl MomentFile {
    /// Errors name the file.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = super::read_bytes(path, MOST_MIB)?;
        let refused = |refusal| match refusal {
            Refusal::Newer(version) => {
                anyhow!("this moment is of version {version}, and needs a newer Kyotai")
            }
            Refusal::Damaged => anyhow!("this is not a moment that Kyotai saved, or it is damaged"),
        };
        Moment::parse(&bytes).map_err(refused).with_context(|| path.display().to_string())?;
        Ok(Self(bytes))
    }

    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    /// What it holds.
    pub fn moment(&self) -> Moment<'_> {
        Moment::parse(&self.0).expect("it was checked, or has just been made")
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Tells it from any other.
    pub(crate) fn checksum(&self) -> [u8; 8] {
        *self.0.last_chunk().expect("a moment ends with it")
    }
}

impl DataDir {
    pub(crate) fn moment_path(&self, cart: &str, kind: Kind) -> PathBuf {
        self.path(FOLDER).join(format!("{cart}.{}", kind.ending()))
    }

    /// The carts that have a suspended game.
    pub(crate) fn suspended(&self) -> impl Iterator<Item = String> {
        let names = self.path(FOLDER).read_dir().into_iter().flatten().flatten();
        let ending = format!(".{}", Kind::Suspended.ending());
        names.filter_map(move |file| Some(file.file_name().to_str()?.strip_suffix(&ending)?.into()))
    }

    /// Writes a moment. One that is there is set aside first unless it `may_go`; that gives where.
    pub(crate) fn keep_moment(
        &self,
        new: &MomentFile,
        kind: Kind,
        may_go: impl FnOnce(&MomentFile) -> bool,
    ) -> Result<Option<PathBuf>> {
        let cart = new.moment().cart;
        let path = self.moment_path(cart, kind);
        let lock = disk::lock(&path.with_extension("lock"));
        let _lock = lock.with_context(|| format!("cannot write {}", path.display()))?;
        let is_in_the_way = path.exists() && !MomentFile::read(&path).is_ok_and(|old| may_go(&old));
        let aside = is_in_the_way.then(|| self.set_moment_aside(cart, kind)).transpose()?;
        self.write(Path::new(FOLDER).join(path.file_name().unwrap_or_default()), new.bytes())?;
        Ok(aside)
    }

    /// Renames it, for `--load-state`, and gives its new place.
    pub(crate) fn set_moment_aside(&self, cart: &str, kind: Kind) -> Result<PathBuf> {
        let (path, aside) = (self.moment_path(cart, kind), self.fresh(FOLDER, cart, "earlier")?);
        fs::rename(&path, &aside).with_context(|| format!("cannot move {}", path.display()))?;
        Ok(aside)
    }
}
