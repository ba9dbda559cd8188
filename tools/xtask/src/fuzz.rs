//! `cargo xtask fuzz`: each target of tools/fuzz under cargo-fuzz, for a while.

use std::process::Command;

use anyhow::{Context, Result};

use crate::packages;
use crate::process::{self, cargo, root, target};

const TARGETS: [&str; 5] = ["asset", "cart", "list", "mml", "replay"];
const SECONDS: u32 = 120;

pub(crate) fn run() -> Result<()> {
    packages::install(&[&["g++"]])?;
    let folder = target().join("fuzz");
    let program = folder.join("bin/cargo-fuzz");
    if !program.exists() {
        process::run(cargo("install --locked --debug cargo-fuzz --root").arg(&folder))?;
    }
    process::run(
        cargo("run --locked --package kyotai-fuzz --example seeds").arg(folder.join("corpus")),
    )?;
    for name in TARGETS {
        let mut fuzz = Command::new(&program);
        // The readers are safe Rust, and with no sanitizer a stable compiler will do.
        fuzz.current_dir(root()).args(["fuzz", "run", name, "--sanitizer=none", "--release"]);
        fuzz.args([
            "--fuzz-dir=tools/fuzz",
            "--features=fuzzing",
            "--codegen-units=16",
            "--target-dir",
        ])
        .arg(&folder);
        fuzz.arg(folder.join("corpus").join(name)).args([
            "--",
            "-timeout=10",
            "-verbosity=0",
            "-print_final_stats=1",
        ]);
        process::run(fuzz.arg(format!("-max_total_time={SECONDS}"))).with_context(|| {
            format!("mend it, and keep the input in tools/fuzz/findings/{name}")
        })?;
    }
    Ok(())
}
