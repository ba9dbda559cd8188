//! `cargo xtask bench`: every figure of docs/performance.md.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::process::{self, cargo, root, target};
use crate::{packages, setup};

const PEERS: &[&str] = &["gcc", "libpixman-1-dev", "libsdl2-dev", "time"];

pub(crate) fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let as_json = match arguments {
        [] => false,
        [flag] if flag == "--json" => true,
        _ => bail!("the only option of `cargo xtask bench` is --json"),
    };
    setup::run()?;
    packages::install(&[PEERS])?;
    // Built together, they share their dependencies with `cargo play`.
    process::run(&mut cargo(
        "build --release --locked -p kyotai-cli -p kyotai-bench-chips -p kyotai-bench-console",
    ))?;
    let program = |name| std::process::Command::new(target().join("release").join(name));
    process::run(program("kyotai-bench-chips").args(arguments))?;
    if !as_json {
        for name in ["kyotai-bench-console", "kyotai-bench-boards"] {
            process::run(program(name).current_dir(root()).arg(target().join("release/kyotai")))?;
        }
        process::run(&mut cargo(
            "test --release --locked -p kyotai-cli --test window --test commands -- --ignored --nocapture bench_",
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}
