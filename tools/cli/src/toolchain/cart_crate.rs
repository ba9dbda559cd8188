//! Finding the crate in a folder, and the console's sources that it uses.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};

use super::{read, tool};

/// A cart's sources.
#[derive(Clone, Debug)]
pub(crate) struct CartCrate {
    /// Its name in `Cargo.toml`.
    pub(crate) package: String,
    /// What code calls it.
    pub(crate) library: String,
    pub(crate) folder: PathBuf,
    /// The same, unless the crate was written from C.
    pub(crate) authors_folder: PathBuf,
    pub(crate) target_folder: PathBuf,
    /// The folder with the `runtime/` and `tools/` that the cart is written against.
    pub(crate) sdk: PathBuf,
    pub(super) workspace: PathBuf,
    pub(super) manifest: Box<Package>,
}

impl CartCrate {
    pub(crate) fn find(folder: &Path) -> Result<Self> {
        let shown = folder.join("Cargo.toml");
        let fix = "name a cart's folder, or make one with `kyotai new`";
        ensure!(shown.is_file(), "there is no {}: {fix}", shown.display());
        let manifest = shown.canonicalize()?;
        let workspace = metadata(folder, &["--no-deps"])?;
        let is_it = |path: &Path| path.canonicalize().is_ok_and(|path| path == manifest);
        let package = (workspace.packages.iter())
            .find(|package| is_it(package.manifest_path.as_std_path()))
            .with_context(|| format!("{} has no [package]: {fix}", shown.display()))?;
        let api = (package.dependencies.iter())
            .find(|dependency| dependency.name == "kyotai")
            .with_context(|| format!("{} does not depend on kyotai: {fix}", shown.display()))?;
        // Only a dependency on a git repository needs the slow, whole answer.
        let api = match &api.path {
            Some(path) => path.clone(),
            None => (metadata(folder, &[])?.packages.into_iter())
                .find(|package| package.name == "kyotai")
                .map(|package| package.manifest_path.with_file_name(""))
                .context("cargo does not say where the kyotai crate is")?,
        };
        let sdk = api.ancestors().nth(2).filter(|sdk| sdk.join("runtime/machine").is_dir());
        let sdk = sdk.with_context(|| {
            format!("{api} is not the runtime/api of Kyotai's sources: depend on that by path")
        })?;
        let folder = package.manifest_path.parent().unwrap_or(&workspace.workspace_root);
        Ok(Self {
            package: package.name.to_string(),
            library: library(package).map(|library| library.name.clone()).unwrap_or_default(),
            folder: folder.into(),
            authors_folder: folder.into(),
            target_folder: workspace.target_directory.clone().into(),
            sdk: sdk.into(),
            workspace: workspace.workspace_root.clone().into(),
            manifest: package.clone().into(),
        })
    }

    /// The files and folders that every build reads. The compiler may find more.
    pub(crate) fn sources(&self) -> Vec<PathBuf> {
        let own = [
            "Cargo.toml",
            "cart.toml",
            "build.rs",
            "src",
            "assets",
            "demo.replay",
            "heaviest.replay",
        ];
        let mut sources = Vec::from(own.map(|name| self.authors_folder.join(name)));
        for workspace in [&self.workspace, &self.sdk] {
            sources.extend(["Cargo.toml", "Cargo.lock"].map(|name| workspace.join(name)));
        }
        sources
    }
}

pub(super) fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}

fn metadata(folder: &Path, options: &[&str]) -> Result<Metadata> {
    let json = read(tool("cargo", folder).args(["metadata", "--format-version=1"]).args(options))?;
    Ok(MetadataCommand::parse(json)?)
}
