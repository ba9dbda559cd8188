//! `cargo play [ARGS]`.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::{packages, process};

pub(crate) fn run(arguments: &[OsString]) -> Result<ExitCode> {
    packages::install(&[packages::BUILD, packages::RUN])?;
    let program = if only_plays(arguments) { "kyotai-play" } else { "kyotai" };
    // With both packages named, the two programs share every library's build.
    let mut build = process::cargo("build --release --locked -p kyotai-cli -p kyotai-play");
    process::run(build.args(["--bin", program, "--target-dir"]).arg(process::target()))?;
    let status =
        Command::new(process::target().join("release").join(program)).args(arguments).status();
    let status = status.with_context(|| format!("cannot run {program}"))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

/// The launcher and `run`. Every other command, and the help that lists them, is the whole program's.
fn only_plays(arguments: &[OsString]) -> bool {
    let wants_help = arguments.iter().any(|word| word == "--help" || word == "-h");
    match arguments.first() {
        Some(first) if first.as_encoded_bytes().starts_with(b"-") => !wants_help,
        Some(first) => first == "run",
        None => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_command_but_run_gets_the_whole_program() {
        let plays =
            |line: &str| only_plays(&Vec::from_iter(line.split_whitespace().map(Into::into)));
        assert_eq!(["", "--fullscreen", "run greed", "run --help"].map(plays), [true; 4]);
        assert_eq!(["list", "new run", "not-yet-written", "help", "--help"].map(plays), [false; 5]);
    }
}
