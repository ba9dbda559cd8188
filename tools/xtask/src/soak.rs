//! `cargo xtask soak`: the tests named `soak_*`, which are too long for every change.

use anyhow::Result;

use crate::{packages, process};

pub(crate) fn run() -> Result<()> {
    packages::install(&[packages::BUILD, packages::RUN, packages::TEST])?;
    process::run(&mut process::cargo("test --workspace --release --locked -- --ignored soak"))?;
    crate::fuzz::run()?;
    crate::ports::run()?;
    crate::install::run()
}
