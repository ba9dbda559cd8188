//! Rust's libraries for other machines.

use std::path::Path;

use anyhow::{Context, Result};
use kyotai_host::tell;

use super::{read, tool};

/// The target that is this computer.
pub(crate) fn host_target(folder: &Path) -> Result<String> {
    Ok(read(tool("rustc", folder).arg("--print=host-tuple"))?.trim().into())
}

/// Asks rustup for `target`, if the compiler of `folder` lacks it.
pub(super) fn add_if_missing(target: &str, folder: &Path) -> Result<()> {
    let sysroot = read(tool("rustc", folder).arg("--print=sysroot"))?;
    if Path::new(sysroot.trim()).join("lib/rustlib").join(target).join("lib").is_dir() {
        return Ok(());
    }
    tell(format_args!("Installing Rust's {target} target with rustup"));
    read(tool("rustup", folder).args(["target", "add", target])).with_context(|| {
        format!("Rust lacks a target; run `rustup target add {target}`, then try again")
    })?;
    Ok(())
}
