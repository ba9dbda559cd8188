//! Rust's libraries for the machines that carts are built for.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, cargo, read, run};

const TARGETS: [&str; 4] = [
    "riscv32imac-unknown-none-elf",
    "thumbv7em-none-eabihf",
    "thumbv8m.main-none-eabihf",
    "wasm32v1-none",
];
const EMPTY_CRATE: &str = r#"[package]
name = "empty"
edition = "2024"

[lib]
path = "lib.rs"

[workspace]
"#;

/// Puts those that are missing in the toolchain, where rustc finds them unasked.
pub(crate) fn install() -> Result<()> {
    let rustlib = rustlib()?;
    let missing = || Vec::from_iter(TARGETS.into_iter().filter(|it| !rustlib.join(it).is_dir()));
    if missing().is_empty() {
        return Ok(());
    }
    let work = rustlib.join("kyotai-setup");
    // Other checkouts use the same toolchain.
    let lock = fs::File::create(work.with_extension("lock"));
    let _lock = lock.and_then(|lock| lock.lock().map(|()| lock)).with_context(|| {
        format!("cannot write in {}; install the targets {}", rustlib.display(), TARGETS.join(" "))
    })?;
    let missing = missing();
    if missing.is_empty() {
        return Ok(());
    }
    let Err(error) = run(Command::new("rustup").args(["target", "add"]).args(&missing)) else {
        return Ok(());
    };

    eprintln!("warning: {error:#}; building the targets from Rust's sources instead");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    fs::create_dir(&work)?;
    install_sources(&rustlib, &work)?;
    build_core(&missing, &rustlib, &work)?;
    Ok(fs::remove_dir_all(work)?)
}

/// Cargo, for another computer. Where Rust's sources are installed, the standard library is built
/// from them.
pub(crate) fn cargo_for(arguments: &str, target: &str) -> Result<Command> {
    let rustlib = rustlib()?;
    let has = |folder| rustlib.join(folder).is_dir();
    let mut command = cargo(&format!("{arguments} --target {target}"));
    if has(target) {
        return Ok(command);
    }
    if has("src") {
        command.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
    } else {
        run(Command::new("rustup").args(["target", "add", target]))?;
    }
    Ok(command)
}

/// The toolchain's folder of targets and sources.
pub(crate) fn rustlib() -> Result<PathBuf> {
    let sysroot = read(Command::new("rustc").current_dir(process::root()).arg("--print=sysroot"))?;
    Ok(Path::new(sysroot.trim()).join("lib/rustlib"))
}

fn install_sources(rustlib: &Path, work: &Path) -> Result<()> {
    let sources = rustlib.join("src");
    if sources.join("rust/library").is_dir() {
        return Ok(());
    }
    let about = read(Command::new("rustc").current_dir(process::root()).arg("-vV"))?;
    let version = about.lines().find_map(|line| line.strip_prefix("release: "));
    let package = format!("rust-src={}", version.context("rustc does not give its version")?);
    let prefix = work.join("rust-src");
    let mut create = Command::new("micromamba");
    create.args(["create", "--yes", "--quiet", "--channel=conda-forge", "--no-deps", "--prefix"]);
    run(create.arg(&prefix).arg(package))
        .context("without rustup's downloads, the sources come from conda-forge by micromamba")?;
    if sources.is_symlink() {
        fs::remove_file(&sources)?;
    }
    Ok(fs::rename(prefix.join("lib/rustlib/src"), sources)?)
}

fn build_core(targets: &[&str], rustlib: &Path, work: &Path) -> Result<()> {
    fs::write(work.join("Cargo.toml"), EMPTY_CRATE)?;
    fs::write(work.join("lib.rs"), "#![no_std]\n")?;
    let mut build = cargo("build --release -Zbuild-std=core");
    build.args(targets.iter().map(|target| format!("--target={target}")));
    build.arg("--manifest-path").arg(work.join("Cargo.toml"));
    build.arg("--target-dir").arg(work);
    let flags = format!("-Cembed-bitcode=yes\x1f--remap-path-prefix={}=", rustlib.display());
    build.env("CARGO_ENCODED_RUSTFLAGS", flags);
    run(build.env("RUSTC_BOOTSTRAP", "1"))?;

    for target in targets {
        let staged = work.join("staged");
        fs::create_dir_all(staged.join("lib"))?;
        for entry in fs::read_dir(work.join(target).join("release/deps"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with("libcore-") || name.starts_with("libcompiler_builtins-") {
                fs::rename(entry.path(), staged.join("lib").join(name))?;
            }
        }
        // The folder appears whole or not at all, since its being there is the test.
        fs::rename(staged, rustlib.join(target))?;
    }
    Ok(())
}
