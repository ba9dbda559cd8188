//! `cargo verify`: every check and test, the quickest first.

use std::thread;

use anyhow::{Result, ensure};

use crate::process::{self, cargo};
use crate::{javascript, packages, python};

const TEST: &str = "test --workspace --locked --no-fail-fast";
const WINDOW: &[&str] = &["scenarios::"];
const BOARDS: &[&str] = &["boards::"];
const TARGETS: &[&str] = &["targets::", "web::"];

pub(crate) fn run() -> Result<()> {
    process::run(&mut cargo("fmt --all --check"))?;
    packages::install(&[packages::BUILD])?;
    together(
        || {
            packages::install(&[packages::RUN, packages::TEST])?;
            python::check().and(javascript::check())
        },
        || process::run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings")),
    )?;
    process::run(cargo(TEST).arg("--no-run"))?;
    // Three queues keep two cores busy: the tests in a window mostly wait, and the carts are built
    // for other targets one at a time.
    let skips = [WINDOW, BOARDS, TARGETS].concat().into_iter().map(|name| format!("--skip={name}"));
    together(
        || together(|| aside("commands", BOARDS), || aside("commands", TARGETS)),
        || aside("window", WINDOW).and(process::run(cargo(TEST).arg("--").args(skips))),
    )
}

/// Runs some modules of a file of tests, and reports in one piece.
fn aside(file: &str, modules: &[&str]) -> Result<()> {
    let ran = cargo(TEST).args(["--test", file, "--"]).args(modules).output()?;
    let [errors, output] = [&ran.stderr, &ran.stdout].map(|bytes| String::from_utf8_lossy(bytes));
    eprint!("{errors}{output}");
    ensure!(ran.status.success(), "the tests in {} failed", modules.join(" and "));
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
