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
    together(
        || aside("window", "scenarios::"),
        || {
            together(
                || aside("commands", "boards::"),
                || process::run(cargo(TEST).args(["--", "--skip=scenarios::", "--skip=boards::"])),
            )
        },
    )
}

/// The tests in a window mostly wait, and those of the boards build one at a time. So they run
/// beside the rest, and report in one piece.
fn aside(file: &str, module: &str) -> Result<()> {
    let ran = cargo(TEST).args(["--test", file, module]).output()?;
    let [errors, output] = [&ran.stderr, &ran.stdout].map(|bytes| String::from_utf8_lossy(bytes));
    eprint!("{errors}{output}");
    ensure!(ran.status.success(), "the tests in `{module}` failed");
    Ok(())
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
