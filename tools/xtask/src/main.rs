//! Set-up, checks and long runs: `cargo play`, `cargo verify` and `cargo xtask TASK`.

mod agree;
mod art;
mod bench;
mod dist;
mod fuzz;
mod install;
mod javascript;
mod libretro;
mod packages;
mod play;
mod ports;
mod process;
mod python;
mod setup;
mod soak;
mod targets;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

struct Task {
    name: &'static str,
    about: &'static str,
    run: Run,
}

enum Run {
    Plain(fn() -> Result<()>),
    WithArguments(fn(&[OsString]) -> Result<ExitCode>),
}

const TASKS: &[Task] = &[
    Task {
        name: "play",
        about: "install what is missing, build in release mode, run `kyotai ARGS`",
        run: Run::WithArguments(play::run),
    },
    Task {
        name: "setup",
        about: "install the system packages and Rust's targets that are missing",
        run: Run::Plain(setup::run),
    },
    Task {
        name: "verify",
        about: "install what is missing, run every check and test",
        run: Run::Plain(verify::run),
    },
    Task {
        name: "agree",
        about: "say whether every target gives each cart's picture and sound; or those of ID...",
        run: Run::WithArguments(agree::run),
    },
    Task {
        name: "art",
        about: "regenerate the art of every cart, or of CART...; --check only compares",
        run: Run::WithArguments(art::run),
    },
    Task {
        name: "bench",
        about: "run the benchmarks; --json for the peers alone",
        run: Run::WithArguments(bench::run),
    },
    Task {
        name: "fuzz",
        about: "fuzz the readers of strangers' files",
        run: Run::Plain(fuzz::run),
    },
    Task {
        name: "soak",
        about: "run the long tests, fuzz, ports and install-check",
        run: Run::Plain(soak::run),
    },
    Task {
        name: "dist",
        about: "make an archive to install from; `dist windows` makes a zip for Windows",
        run: Run::WithArguments(dist::run),
    },
    Task {
        name: "libretro",
        about: "build the libretro core, and print its path",
        run: Run::Plain(libretro::run),
    },
    Task {
        name: "install-check",
        about: "install both ways, use it, and package the crates",
        run: Run::Plain(install::run),
    },
    Task {
        name: "ports",
        about: "test NEON under QEMU, Windows under Wine and the core in RetroArch; lint the firmware and macOS",
        run: Run::Plain(ports::run),
    },
];

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    let name = arguments.next().unwrap_or_default();
    let arguments: Vec<_> = arguments.collect();
    let result = match TASKS.iter().find(|task| name == task.name).map(|task| &task.run) {
        Some(Run::WithArguments(run)) => run(&arguments),
        Some(Run::Plain(run)) if arguments.is_empty() => run().map(|()| ExitCode::SUCCESS),
        _ => return usage(),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn usage() -> ExitCode {
    eprintln!("Usage: cargo xtask TASK\n");
    for task in TASKS {
        eprintln!("  {:15}{}", task.name, task.about);
    }
    ExitCode::from(2)
}
