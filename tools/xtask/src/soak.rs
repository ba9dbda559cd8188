//! `cargo xtask soak`: the tests named `soak_*`, which are too long for every change.

use anyhow::Result;

use crate::{process, setup};

pub(crate) fn run() -> Result<()> {
    setup::run()?;
    process::run(&mut process::cargo("test --workspace --release --locked -- --ignored soak"))?;
    crate::fuzz::run()?;
    crate::ports::run()?;
    crate::install::run()
}
