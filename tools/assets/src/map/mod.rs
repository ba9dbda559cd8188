//! Maps.
//!
//! `tiled` and `ldtk` each read their editor's files into a `plan`. `stored` puts that into ROM,
//! `code` writes the Rust for all of a cart's maps, and `shown` draws one without a cart.

mod atlas;
mod code;
mod json;
mod layers;
mod ldtk;
mod plan;
mod shown;
mod stored;
mod tiled;
mod tiles;
mod tileset;

use std::path::{Path, PathBuf};

pub(crate) use code::define;
pub(crate) use shown::Drawing;
pub(crate) use stored::Maps;
pub(crate) use tiled::class_files;

use crate::Result;
use crate::catalog::Catalog;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Editor {
    Ldtk,
    Tiled,
}

impl Editor {
    /// Whose map a `.json` file holds. Any other is the cart's own data.
    pub(crate) fn of_json(path: &Path) -> Option<Self> {
        let text = json::text(path).ok()?;
        let has = |keys: &[&str]| keys.iter().all(|key| text.contains(&format!("\"{key}\"")));
        if has(&["__header__", "defs", "levels"]) {
            return Some(Self::Ldtk);
        }
        has(&["orientation", "layers", "tilesets"]).then_some(Self::Tiled)
    }
}

/// `top` is the folder of assets that the file is in.
pub(crate) fn store(
    catalog: &mut Catalog,
    editor: Editor,
    path: &Path,
    top: &Path,
) -> Result<Maps> {
    let plan = match editor {
        Editor::Tiled => tiled::read(path, top)?,
        Editor::Ldtk => ldtk::read(path)?,
    };
    Maps::store(plan, &mut catalog.rom)
}

/// The file that another names. One that was saved on Windows may use backslashes.
fn beside(file: &Path, name: &str) -> PathBuf {
    file.with_file_name("").join(name.replace('\\', "/"))
}
