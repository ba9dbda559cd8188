//! Building carts that each have their own copy of the console's sources into one program.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Dependency, DependencyKind};
use toml::{Table, Value};
use walkdir::WalkDir;

use super::cart_crate::library;
use super::{CartCrate, claim, write_if_changed};

/// The console's crates that a cart is built from.
const CONSOLES_CRATES: [(&str, &str); 4] = [
    ("kyotai", "runtime/api"),
    ("kyotai-assets", "tools/assets"),
    ("kyotai-c", "runtime/c"),
    ("kyotai-kit", "carts/kit"),
];

impl CartCrate {
    /// This cart, or if need be a copy of it, that builds against the same sources as `first`.
    pub(crate) fn sharing_sources_with(&self, first: &Self) -> Result<Self> {
        if same_file::is_same_file(&self.sdk, &first.sdk)? {
            return Ok(Self { target_folder: first.target_folder.clone(), ..self.clone() });
        }
        let home = first.target_folder.join("kyotai/copies").join(&self.package);
        let (_claim, folder) = (claim(&home)?, home.join("cart"));
        self.mirror(&folder).with_context(|| format!("cannot copy {}", self.folder.display()))?;
        write_if_changed(&folder.join("Cargo.toml"), self.manifest_for(&first.sdk).to_string())?;
        let Self { target_folder, sdk, workspace, .. } = first.clone();
        Ok(Self { folder, target_folder, sdk, workspace, ..self.clone() })
    }

    fn mirror(&self, copy: &Path) -> Result<()> {
        for entry in WalkDir::new(copy).contents_first(true).into_iter().flatten() {
            if entry.file_type().is_file()
                && !self.folder.join(entry.path().strip_prefix(copy)?).is_file()
            {
                fs::remove_file(entry.path())?;
            }
        }
        let is_source = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() != 1
                || !(name.starts_with('.') || name == "target" || name == "Cargo.toml")
        };
        for entry in
            WalkDir::new(&self.folder).follow_links(true).into_iter().filter_entry(is_source)
        {
            let entry = entry?;
            let to = copy.join(entry.path().strip_prefix(&self.folder)?);
            match entry.file_type().is_dir() {
                true => fs::create_dir_all(to)?,
                false => drop(write_if_changed(&to, fs::read(entry.path())?)?),
            }
        }
        Ok(())
    }

    /// With nothing inherited from a workspace, and no tests.
    fn manifest_for(&self, sdk: &Path) -> Table {
        let package = &self.manifest;
        let (name, version, edition) =
            (&*self.package, package.version.to_string(), package.edition.as_str());
        let source =
            library(package).and_then(|library| library.src_path.strip_prefix(&self.folder).ok());
        let (library, source) = (&*self.library, source.map_or("src/lib.rs", |path| path.as_str()));
        let features = package.features.clone();
        let mut manifest = toml::toml! {
            [package]
            name = name
            version = version
            edition = edition
            [lib]
            name = library
            path = source
        };
        manifest.insert("features".into(), features.into());
        for (kind, key) in [
            (DependencyKind::Normal, "dependencies"),
            (DependencyKind::Build, "build-dependencies"),
        ] {
            let of_kind = package.dependencies.iter().filter(|dependency| dependency.kind == kind);
            manifest.insert(key.into(), Value::Table(of_kind.map(|it| entry(it, sdk)).collect()));
        }
        manifest
    }
}

fn entry(dependency: &Dependency, sdk: &Path) -> (String, Value) {
    let Dependency { name, optional, uses_default_features, features, .. } = dependency.clone();
    let ours =
        CONSOLES_CRATES.iter().find(|(ours, _)| *ours == name).map(|(_, path)| sdk.join(path));
    let key = dependency.rename.clone().unwrap_or_else(|| name.clone());
    let mut entry = toml::toml! {
        package = name
        optional = optional
        default-features = uses_default_features
        features = features
    };
    match ours.or(dependency.path.clone().map(Into::into)) {
        Some(path) => entry.insert("path".into(), path.to_string_lossy().as_ref().into()),
        None => entry.insert("version".into(), dependency.req.to_string().into()),
    };
    (key, entry.into())
}
