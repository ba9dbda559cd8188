//! Following a cargo build.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;

use super::cannot_run;

/// What a build made.
pub(crate) struct Built {
    /// The `.wasm` file, or the firmware's ELF file.
    pub(crate) artifact: PathBuf,
    /// Where the cart's build script wrote `rom.bin`.
    pub(crate) out_dir: PathBuf,
}

/// Runs cargo, showing its progress on standard error. If it fails, the error's text is what the
/// compiler or the asset compiler said, without colours.
pub(super) fn follow(cargo: &mut Command, cart_folder: &Path) -> Result<Built> {
    cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = cargo.spawn().with_context(|| cannot_run("cargo"))?;
    let (messages, progress) =
        child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let progress = thread::spawn(|| show_progress(progress));

    let (mut errors, mut scripts, mut cart, mut artifact) = (String::new(), Vec::new(), None, None);
    for message in Message::parse_stream(BufReader::new(messages)) {
        match message? {
            Message::CompilerMessage(said) => {
                if matches!(said.message.level, DiagnosticLevel::Error | DiagnosticLevel::Ice) {
                    errors.extend(said.message.rendered);
                }
            }
            Message::BuildScriptExecuted(script) => scripts.push(script),
            Message::CompilerArtifact(made) => {
                if made.manifest_path.parent().is_some_and(|folder| folder == cart_folder) {
                    cart = Some(made.package_id);
                }
                // The wrapper depends on all else, so it comes last.
                artifact = made.filenames.into_iter().next();
            }
            _ => {}
        }
    }
    let cargo_said = progress.join().unwrap_or_default();
    if !child.wait()?.success() {
        let said = if errors.is_empty() { script_errors(&cargo_said) } else { errors };
        bail!("{}", said.trim_end());
    }
    let script = scripts.into_iter().find(|script| Some(&script.package_id) == cart.as_ref());
    let script = script.context("the cart needs a build.rs that calls kyotai_assets::build()")?;
    Ok(Built {
        artifact: artifact.context("cargo made nothing")?.into(),
        out_dir: script.out_dir.into(),
    })
}

/// Every source file of an artifact, from the rule for `make` that cargo leaves beside it.
pub(crate) fn compiled_files(artifact: &Path) -> Vec<PathBuf> {
    files_of_rule(&artifact.with_extension("d"), Path::new(""))
}

/// What a rule for `make` depends on. Its paths are from `folder`.
pub(crate) fn files_of_rule(rule: &Path, folder: &Path) -> Vec<PathBuf> {
    let rule = fs::read_to_string(rule).unwrap_or_default();
    // No path has a zero in it, so that can stand for a space that is part of one.
    let rule = rule.replace("\\ ", "\0");
    let files = rule.split_ascii_whitespace().skip(1).map(|file| file.replace('\0', " "));
    files.map(|file| folder.join(file)).filter(|file| file.is_file()).collect()
}

/// Passes on what cargo says until its first error, and returns the rest.
fn show_progress(output: impl Read) -> String {
    let mut rest = String::new();
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let first_word = line.split_whitespace().next().unwrap_or_default();
        if !rest.is_empty() || line.starts_with("error") {
            rest.extend([&line, "\n"]);
        } else if matches!(first_word, "Compiling" | "Downloaded" | "Blocking" | "warning:") {
            kyotai_host::tell(line);
        }
    }
    rest
}

/// Cargo wraps what a failed build script said in a page of its own.
fn script_errors(cargo_said: &str) -> String {
    let Some((_, said)) = cargo_said.split_once("  --- stderr\n") else { return cargo_said.into() };
    let lines = said.lines().take_while(|line| line.is_empty() || line.starts_with("  "));
    lines.flat_map(|line| [line.get(2..).unwrap_or_default(), "\n"]).collect()
}
