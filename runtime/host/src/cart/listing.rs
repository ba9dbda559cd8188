//! A cart on a shelf, which is loaded only when it is wanted.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, ensure};
use kyotai::Sprite;
use kyotai_format::rom::Rom;
use kyotai_shell::Labels;

use super::{CartFile, CartImage, Info, file};

#[derive(Clone)]
enum Place {
    Memory(CartImage),
    File(PathBuf),
}

/// What a cart says of itself, and where the rest of it is.
#[derive(Clone)]
pub struct Listing {
    /// A file's has no revision unless its manifest names one.
    pub info: Arc<Info>,
    place: Place,
    /// No other listing has it, so a file that has changed gets another.
    pub(crate) number: u64,
}

impl From<CartImage> for Listing {
    fn from(cart: CartImage) -> Self {
        Self::new(Arc::clone(&cart.info), Place::Memory(cart))
    }
}

impl Listing {
    fn new(info: Arc<Info>, place: Place) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self { info, place, number: MADE.fetch_add(1, Ordering::Relaxed) }
    }

    /// Reads the start of a `.cart` file.
    pub fn read(path: &Path) -> Result<Self> {
        let info = file::read_info(path).with_context(|| path.display().to_string())?;
        Ok(Self::new(Arc::new(info), Place::File(path.into())))
    }

    /// Its file, unless it is in memory.
    pub fn file(&self) -> Option<&Path> {
        match &self.place {
            Place::Memory(_) => None,
            Place::File(path) => Some(path),
        }
    }

    /// The whole cart.
    pub fn load(&self) -> Result<CartImage> {
        let path = match &self.place {
            Place::Memory(cart) => return Ok(cart.clone()),
            Place::File(path) => path,
        };
        let cart = CartImage::load(path)?;
        ensure!(cart.info.id == self.info.id, "{}: this is another cart now", path.display());
        Ok(cart)
    }

    /// Its label, which is put in `labels` if it is not there. A file that cannot be read has none.
    pub fn label(&self, labels: &mut Labels) -> Option<Sprite> {
        let index = self.info.label?;
        labels.get(self.number, |found| match &self.place {
            Place::Memory(cart) => found(cart.rom(), index),
            Place::File(path) => {
                let bytes = crate::read_bytes(path, file::MOST_MIB);
                if let Ok(bank) = bytes.and_then(|bytes| CartFile::parse(&bytes)?.bank()) {
                    found(Rom::reopen(bytemuck::cast_slice(&bank)), index);
                }
            }
        })
    }
}

/// The `.cart` files in a folder, in the order of their names.
pub fn cart_files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| is_cart_file(path) && path.is_file() && !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// The name ends in `.cart`, in any case.
pub fn is_cart_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cart"))
}
