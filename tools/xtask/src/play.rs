//! `cargo play [ARGS]`.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::{packages, process};

pub(crate) fn run(arguments: &[OsString]) -> Result<ExitCode> {
    packages::install(&[packages::BUILD, packages::RUN])?;
    let status = process::cargo("run --release --locked --package kyotai-cli --bin kyotai --")
        .args(arguments)
        // Paths among the arguments are relative to where the player is.
        .current_dir(std::env::current_dir()?)
        .status()
        .context("cannot run cargo")?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
