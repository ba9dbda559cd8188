//! Building the web player and the bundled carts from the sources that this program carries.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};

use super::Player;
use crate::carried;
use crate::toolchain::{CartCrate, Product, Wrapper};

const PLAYER: &str = "runtime/web";

/// A workspace in the user's cache folder, where cargo keeps its builds too.
pub(in crate::export) struct Workspace {
    root: PathBuf,
    /// Another Kyotai would put its own sources there.
    _lock: fs::File,
}

impl Workspace {
    pub(super) fn unpack() -> Result<Self> {
        let folders = directories::ProjectDirs::from("", "", "kyotai").context("no home folder")?;
        let root = folders.cache_dir().join("export");
        let lock = unpack(&root).with_context(|| format!("cannot write in {}", root.display()))?;
        Ok(Self { root, _lock: lock })
    }

    /// The `.cart` file of a bundled cart.
    pub(super) fn cart(&self, id: &str) -> Result<Vec<u8>> {
        crate::build::Sources::find(&self.root.join("carts").join(id))?.build()
    }

    pub(super) fn player(&self) -> Result<Player> {
        // Like a cart, it is a library with a build script, so it is built as one.
        let built = CartCrate::find(&self.root.join(PLAYER))?.build(&Wrapper {
            name: "wasm",
            target: "wasm32v1-none",
            product: Product::Module,
            dependencies: &[],
            source: "#![no_std]\nuse cart as _;\n",
            rustc_arguments: &["-Cstrip=symbols".into()],
        })?;
        let read = |name| fs::read_to_string(self.root.join(name));
        Ok(Player {
            html: fs::read_to_string(built.out_dir.join("page.html"))?,
            machine: fs::read(built.artifact)?,
            licences: [read("runtime/machine/LICENSE-FONTS")?, read("LICENSE")?].join("\n\n"),
        })
    }
}

fn unpack(root: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(root)?;
    let lock = fs::File::create(root.join(".lock"))?;
    lock.lock()?;

    let mut files: BTreeMap<_, _> = carried::SDK
        .iter()
        .chain(carried::FOR_PAGES)
        .map(|&(name, contents)| (root.join(name), contents))
        .collect();
    let carts = crate::bundled::all().into_iter().map(|cart| format!("carts/{}", cart.info.id));
    let members = toml::Value::from(Vec::from_iter(carts.chain([PLAYER.into()])));
    let manifest = String::from_utf8_lossy(files[&root.join("Cargo.toml")])
        .replace("[workspace]", &format!("[workspace]\nresolver = \"3\"\nmembers = {members}"));
    files.insert(root.join("Cargo.toml"), manifest.as_bytes());

    for folder in ["carts", "runtime", "tools"] {
        remove_others(&root.join(folder), &files)?;
    }
    for (path, contents) in files {
        // A file that is right already keeps its date, so that cargo finds nothing to do.
        if !fs::read(&path).is_ok_and(|old| old == contents) {
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(path, contents)?;
        }
    }
    Ok(lock)
}

/// An asset that another version left behind would get into the ROM.
fn remove_others(path: &Path, files: &BTreeMap<PathBuf, &[u8]>) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => {
            path.read_dir()?.try_for_each(|entry| remove_others(&entry?.path(), files))
        }
        Ok(_) if !files.contains_key(path) => fs::remove_file(path),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_again_mends_what_differs_and_touches_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let [kept, changed, stray] = ["Cargo.toml", "src/lib.rs", "assets/old.png"]
            .map(|name| root.path().join("carts/hello").join(name));
        drop(unpack(root.path()).unwrap());
        let (source, date) = (fs::read(&changed).unwrap(), std::time::UNIX_EPOCH);
        fs::File::options().write(true).open(&kept).unwrap().set_modified(date).unwrap();
        fs::write(&changed, "older").unwrap();
        fs::write(&stray, "older").unwrap();

        drop(unpack(root.path()).unwrap());
        assert_eq!(kept.metadata().unwrap().modified().unwrap(), date);
        assert!(fs::read(changed).unwrap() == source && !stray.exists());
    }
}
