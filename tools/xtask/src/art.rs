//! `cargo xtask art [--check] [CART...]`: the generated assets, from their sources in Python.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::Result;

use crate::process::{self, root};
use crate::python;

const RUNNER: &str = "tools/art/run.py";

pub(crate) fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let status = interpreter()?.arg(RUNNER).args(arguments).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Tests the library, and that the sources give the assets.
pub(crate) fn check() -> Result<()> {
    process::run(interpreter()?.args(["-m", "unittest", "discover", "-s", python::LIBRARY]))?;
    process::run(interpreter()?.args([RUNNER, "--check"]))
}

fn interpreter() -> Result<Command> {
    let mut command = Command::new(python::environment()?);
    command.current_dir(root()).arg("-B");
    Ok(command)
}
