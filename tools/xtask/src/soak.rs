//! `cargo xtask soak`: the tests named `soak_*` and the other checks that are too long for every
//! change.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::{fuzz, install, ports, process, setup};

type Stage = (&'static str, fn() -> Result<()>);

const STAGES: [Stage; 4] = [
    ("the long tests", long_tests),
    ("ports", ports::run),
    ("install-check", install::run),
    ("fuzz", fuzz::run),
];

/// It takes hours, so it goes on after a failure and tells of all at the end.
pub(crate) fn run() -> Result<()> {
    setup::run()?;
    let results = STAGES.map(|(name, run)| {
        let started = Instant::now();
        (name, run(), started.elapsed().as_secs().div_ceil(60))
    });
    for (name, result, minutes) in &results {
        match result {
            Ok(()) => eprintln!("{name}: passed in {minutes} min"),
            Err(error) => eprintln!("{name}: FAILED after {minutes} min: {error:#}"),
        }
    }
    ensure!(results.iter().all(|(_, result, _)| result.is_ok()), "the soak failed");
    Ok(())
}

fn long_tests() -> Result<()> {
    let tests = "test --workspace --release --locked --no-fail-fast -- --ignored soak";
    process::run(&mut process::cargo(tests))
}
