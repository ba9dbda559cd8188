//! The versions that a wrapper is built with.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize, Serialize)]
struct LockFile {
    version: Option<u32>,
    #[serde(default)]
    package: Vec<toml::Table>,
}

/// The cart's lock file, and from the console's the crates that it does not name, such as a board's.
/// Cargo drops the entries that it has no use for.
pub(super) fn seed(cart_workspace: &Path, sdk: &Path) -> Result<String> {
    let (mut lock, mut more) = (load(cart_workspace)?, load(sdk)?);
    more.package.retain(|new| lock.package.iter().all(|old| series(old) != series(new)));
    lock.package.append(&mut more.package);
    lock.version = lock.version.or(more.version);
    Ok(toml::to_string(&lock)?)
}

/// A name and the leading parts of a version, of which a lock file holds only one release.
fn series(package: &toml::Table) -> [&str; 2] {
    let [name, version] =
        ["name", "version"].map(|key| package.get(key).and_then(toml::Value::as_str).unwrap_or(""));
    let parts = if version.starts_with("0.") { 2 } else { 1 };
    [name, version.match_indices('.').nth(parts - 1).map_or(version, |(at, _)| &version[..at])]
}

fn load(folder: &Path) -> Result<LockFile> {
    let path = folder.join("Cargo.lock");
    if !path.exists() {
        return Ok(LockFile::default());
    }
    toml::from_str(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_carts_versions_win_and_the_consoles_fill_the_gaps() {
        let folder_with = |packages: &[(&str, &str)]| {
            let folder = tempfile::tempdir().unwrap();
            let entry = |(name, version): &(_, _)| {
                format!("[[package]]\nname = '{name}'\nversion = '{version}'\n")
            };
            let text: String = packages.iter().map(entry).collect();
            fs::write(folder.path().join("Cargo.lock"), text).unwrap();
            folder
        };
        let cart = folder_with(&[("a", "1.2.0"), ("b", "0.3.1")]);
        let sdk = folder_with(&[("a", "1.9.0"), ("b", "0.3.7"), ("b", "0.4.0"), ("c", "2.0.0")]);
        let lock: LockFile = toml::from_str(&seed(cart.path(), sdk.path()).unwrap()).unwrap();
        let versions = lock.package.iter().map(|package| package["version"].as_str().unwrap());
        assert_eq!(versions.collect::<Vec<_>>(), ["1.2.0", "0.3.1", "0.4.0", "2.0.0"]);
    }
}
