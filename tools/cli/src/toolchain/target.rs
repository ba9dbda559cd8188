//! Rust's libraries for other machines.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kyotai_host::tell;
use serde::Serialize;

use super::{read, tool};

/// The target that is this computer.
pub(crate) fn host_target(folder: &Path) -> Result<String> {
    Ok(read(tool("rustc", folder).arg("--print=host-tuple"))?.trim().into())
}

/// The lld that comes with Rust.
pub(crate) fn linker(folder: &Path) -> Result<PathBuf> {
    Ok(rustlib(folder)?.join(host_target(folder)?).join("bin/rust-lld"))
}

/// What there is to build carts with.
#[derive(Serialize)]
pub(crate) struct Installed {
    /// Its version, as it gives it.
    pub(crate) rustc: Option<String>,
    pub(crate) cargo: Option<String>,
    pub(crate) targets: Vec<String>,
}

impl Installed {
    pub(crate) fn find(folder: &Path) -> Self {
        let version = |name| Some(read(tool(name, folder).arg("--version")).ok()?.trim().into());
        let entries = rustlib(folder).ok().and_then(|rustlib| rustlib.read_dir().ok());
        let targets = entries.into_iter().flatten().flatten();
        let targets = targets.filter(|entry| entry.path().join("lib").is_dir());
        let mut targets =
            Vec::from_iter(targets.filter_map(|it| it.file_name().into_string().ok()));
        targets.sort();
        Self { rustc: version("rustc"), cargo: version("cargo"), targets }
    }
}

fn rustlib(folder: &Path) -> Result<PathBuf> {
    let sysroot = read(tool("rustc", folder).arg("--print=sysroot"))?;
    Ok(Path::new(sysroot.trim()).join("lib/rustlib"))
}

/// Asks rustup for `target`, if the compiler of `folder` lacks it.
pub(super) fn add_if_missing(target: &str, folder: &Path) -> Result<()> {
    if rustlib(folder)?.join(target).join("lib").is_dir() {
        return Ok(());
    }
    tell(format_args!("Installing Rust's {target} target with rustup"));
    read(tool("rustup", folder).args(["target", "add", target])).with_context(|| {
        format!("Rust lacks a target; run `rustup target add {target}`, then try again")
    })?;
    Ok(())
}
