//! `cargo xtask libretro`: the core, with its `.info` file beside it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::process::{self, cargo, root, target};

pub(crate) const BUILD: &str = "build --release --locked --package kyotai-libretro";
pub(crate) const INFO: &str = "runtime/libretro/kyotai_libretro.info";

pub(crate) fn run() -> Result<()> {
    println!("{}", build()?.display());
    Ok(())
}

pub(crate) fn build() -> Result<PathBuf> {
    process::run(&mut cargo(BUILD))?;
    // Frontends look for it under this name on every system.
    let core = target().join(format!("libretro/kyotai_libretro{DLL_SUFFIX}"));
    fs::create_dir_all(target().join("libretro"))?;
    fs::copy(target().join(format!("release/{DLL_PREFIX}kyotai_libretro{DLL_SUFFIX}")), &core)?;
    fs::copy(root().join(INFO), core.with_extension("info"))?;
    Ok(core)
}
