//! `cargo xtask soak`: the tests named `soak_*`, and the other checks that are too long for every
//! change.

use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::{fuzz, install, ports, process, setup};

/// It takes hours, so it goes on after a failure and tells of all at the end.
pub(crate) fn run() -> Result<()> {
    setup::run()?;
    let stages = thread::scope(|scope| {
        // Cargo runs one program of tests at a time, which often leaves a core idle.
        let fuzzing = scope.spawn(|| stage("fuzz", fuzz::run));
        let tests = stage("the long tests", long_tests);
        let fuzzed = fuzzing.join().expect("a stage does not panic");
        [tests, fuzzed, stage("ports", ports::run), stage("install-check", install::run)]
    });
    for Ok(report) | Err(report) in &stages {
        eprintln!("{report}");
    }
    ensure!(stages.iter().all(Result::is_ok), "the soak failed");
    Ok(())
}

fn stage(name: &str, run: fn() -> Result<()>) -> Result<String, String> {
    let started = Instant::now();
    let minutes = || started.elapsed().as_secs().div_ceil(60);
    match run() {
        Ok(()) => Ok(format!("{name}: passed in {} min", minutes())),
        Err(error) => Err(format!("{name}: failed after {} min: {error:#}", minutes())),
    }
}

fn long_tests() -> Result<()> {
    let tests = "test --workspace --release --locked --no-fail-fast -- --ignored soak";
    process::run(&mut process::cargo(tests))
}
