//! `cargo verify`: every check and test, the quickest first.

use anyhow::Result;

use crate::process::{self, cargo};
use crate::{packages, python};

pub(crate) fn run() -> Result<()> {
    packages::install(&[packages::BUILD, packages::RUN, packages::TEST])?;
    process::run(&mut cargo("fmt --all --check"))?;
    python::check()?;
    process::run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    process::run(&mut cargo("test --workspace --locked --no-fail-fast"))
}
