//! `cargo verify`: every check and test, the quickest first.

use std::thread;

use anyhow::{Result, ensure};

use crate::process::{self, cargo};
use crate::{packages, python};

const TEST: &str = "test --workspace --locked --no-fail-fast";

pub(crate) fn run() -> Result<()> {
    process::run(&mut cargo("fmt --all --check"))?;
    packages::install(&[packages::BUILD])?;
    together(
        || packages::install(&[packages::RUN, packages::TEST]).and_then(|()| python::check()),
        || process::run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings")),
    )?;
    process::run(cargo(TEST).arg("--no-run"))?;
    // The tests in a window mostly wait, so they run beside the rest, and report after them.
    let mut window = None;
    let others = together(
        || {
            window = Some(cargo(TEST).args(["--test", "window", "scenarios::"]).output()?);
            Ok(())
        },
        || process::run(cargo(TEST).args(["--", "--skip", "scenarios::"])),
    );
    if let Some(window) = window {
        eprint!(
            "{}{}",
            String::from_utf8_lossy(&window.stderr),
            String::from_utf8_lossy(&window.stdout)
        );
        ensure!(window.status.success(), "the tests in a window failed");
    }
    others
}

fn together(
    aside: impl FnOnce() -> Result<()> + Send,
    main: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let aside = scope.spawn(aside);
        main().and(aside.join().expect("a check does not panic"))
    })
}
