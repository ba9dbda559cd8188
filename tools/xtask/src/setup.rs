//! `cargo xtask setup`: all that building, playing and testing need of a machine.

use anyhow::Result;

use crate::{packages, targets};

pub(crate) fn run() -> Result<()> {
    packages::install(&[packages::BUILD, packages::RUN, packages::TEST])?;
    targets::install()
}
