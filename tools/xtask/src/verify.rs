//! `cargo verify`: every check and test, the quickest first.

use std::process::Command;
use std::{env, thread};

use anyhow::{Result, ensure};

use crate::process::{self, cargo};
use crate::{art, javascript, packages, python, setup};

const TEST: &str = "test --workspace --locked --no-fail-fast";
const WINDOW: &[&str] = &["scenarios::"];
const BOARDS: &[&str] = &["boards::"];
const TARGETS: &[&str] = &["targets::", "web::"];

pub(crate) fn run() -> Result<()> {
    process::run(&mut cargo("fmt --all --check"))?;
    packages::install(&[packages::BUILD])?;
    together(
        || {
            setup::run()?;
            python::check().and(art::check()).and(javascript::check())
        },
        || {
            process::run(&mut cargo(
                "clippy --workspace --all-targets --locked -- --deny warnings",
            ))?;
            process::run(cargo(TEST).arg("--no-run"))
        },
    )?;
    // Three queues keep two cores busy: the tests in a window mostly wait, and the carts are built
    // for boards one at a time. The many small files of tests would leave a core idle at the end.
    let skips = [WINDOW, BOARDS, TARGETS].concat().into_iter().map(|name| format!("--skip={name}"));
    together(
        || together(|| aside("commands", BOARDS), || aside("window", WINDOW).and(outside_files())),
        || process::run(cargo(TEST).arg("--").args(skips)).and(aside("commands", TARGETS)),
    )
}

/// Runs some modules of a file of tests.
fn aside(file: &str, modules: &[&str]) -> Result<()> {
    in_one_piece(cargo(TEST).args(["--test", file, "--"]).args(modules), &modules.join(" and "))
}

fn outside_files() -> Result<()> {
    if env::var_os("KYOTAI_CORPUS").is_none() {
        eprintln!("Skipped the tests named corpus_*: KYOTAI_CORPUS is not set");
        return Ok(());
    }
    in_one_piece(cargo(TEST).args(["--tests", "--", "--ignored", "corpus_"]), "corpus_*")
}

fn in_one_piece(tests: &mut Command, name: &str) -> Result<()> {
    let ran = tests.output()?;
    let [errors, output] = [&ran.stderr, &ran.stdout].map(|bytes| String::from_utf8_lossy(bytes));
    eprint!("{errors}{output}");
    ensure!(ran.status.success(), "the tests in {name} failed");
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
