//! Getting the `core` library of another machine.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result};
use kyotai_host::tell;

use super::{claim, read, tool, write_if_changed};

const EMPTY_CRATE: &str = r#"[package]
name = "empty"
edition = "2024"

[lib]
path = "lib.rs"

[workspace]
"#;

/// The target that is this computer.
pub(crate) fn host_target(folder: &Path) -> Result<String> {
    Ok(read(tool("rustc", folder).arg("--print=host-tuple"))?.trim().into())
}

/// Installs `target` if the compiler of `folder` lacks it, and gives the flags that rustc needs.
pub(super) fn flags_for(target: &str, folder: &Path) -> Result<Vec<String>> {
    let sysroot = PathBuf::from(read(tool("rustc", folder).arg("--print=sysroot"))?.trim());
    if libraries(&sysroot, target).is_dir() {
        return Ok(Vec::new());
    }
    let about = read(tool("rustc", folder).arg("-vV"))?;
    let field = |name| about.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("unknown");
    let version = field("release: ");
    let folders = directories::ProjectDirs::from("", "", "kyotai").context("no home folder")?;
    let cache = folders.cache_dir().join(format!("rust-{version}-{:.9}", field("commit-hash: ")));

    if !libraries(&cache, target).is_dir() {
        let _claim = claim(&cache)?;
        if Command::new("micromamba").arg("--version").output().is_err() {
            tell(format_args!("Installing Rust's {target} target with rustup"));
            read(tool("rustup", folder).args(["target", "add", target]))
                .with_context(|| format!("install Rust's {target} target, then try again"))?;
            return Ok(Vec::new());
        }
        // Another build may have made it while this one waited.
        if !libraries(&cache, target).is_dir() {
            install_sources(&sysroot, version, &cache)?;
            build_core(target, &cache, folder)?;
        }
    }
    Ok(vec![format!("--sysroot={}", cache.display())])
}

fn libraries(sysroot: &Path, target: &str) -> PathBuf {
    sysroot.join("lib/rustlib").join(target).join("lib")
}

fn install_sources(sysroot: &Path, version: &str, cache: &Path) -> Result<()> {
    let (link, prefix) = (sysroot.join("lib/rustlib/src"), cache.join("rust-src"));
    if link.join("rust/library").is_dir() {
        return Ok(());
    }
    tell(format_args!("Installing conda-forge's rust-src {version} in {}", prefix.display()));
    let mut create = Command::new("micromamba");
    create.args(["create", "--yes", "--channel=conda-forge", "--no-deps", "--prefix"]);
    read(create.arg(&prefix).arg(format!("rust-src={version}")))?;
    // An emptied cache leaves a link to nowhere.
    if link.is_symlink() {
        fs::remove_file(&link)?;
    }
    link_folder(&prefix.join("lib/rustlib/src"), &link).with_context(|| {
        format!("cannot make {}: run `rustup component add rust-src`", link.display())
    })
}

fn link_folder(folder: &Path, link: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(folder, link);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_dir(folder, link);
}

/// Builds `core` into a sysroot of our own. Carts then build as they do with an installed target:
/// on stable Rust, and without building `core` again for each target folder.
fn build_core(target: &str, cache: &Path, folder: &Path) -> Result<()> {
    tell(format_args!("Building Rust's core library for {target}, once; it takes about a minute"));
    let (work, staged) = (cache.join("work"), cache.join("work/lib"));
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    fs::create_dir_all(&staged)?;
    write_if_changed(&work.join("Cargo.toml"), EMPTY_CRATE)?;
    write_if_changed(&work.join("lib.rs"), "#![no_std]\n")?;
    let sysroot = read(tool("rustc", folder).arg("--print=sysroot"))?;
    let flags = format!("-Cembed-bitcode=yes\x1f--remap-path-prefix={}=", sysroot.trim());
    let mut cargo = tool("cargo", folder);
    cargo.args(["build", "--release", "-Zbuild-std=core", "--target", target]);
    cargo.arg("--manifest-path").arg(work.join("Cargo.toml")).arg("--target-dir").arg(&work);
    read(cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", flags))?;

    for entry in fs::read_dir(work.join(target).join("release/deps"))? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with("libco") {
            fs::rename(entry.path(), staged.join(entry.file_name()))?;
        }
    }
    // The folder appears whole or not at all, since its being there is the test.
    fs::create_dir_all(cache.join("lib/rustlib").join(target))?;
    fs::rename(staged, libraries(cache, target))?;
    Ok(fs::remove_dir_all(work)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The workspace's own run of clippy sees only what compiles for the host.
    #[test]
    #[ignore = "long: cargo xtask soak"]
    fn soak_the_firmware_passes_clippy() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for (package, target) in [
            ("kyotai-qemu", "thumbv7em-none-eabihf"),
            ("kyotai-qemu", "riscv32imac-unknown-none-elf"),
            ("kyotai-pico2", "thumbv8m.main-none-eabihf"),
        ] {
            let mut cargo = tool("cargo", &root);
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_for(target, &root).unwrap().join("\x1f"));
            cargo.args(["clippy", "--locked", "--package", package, "--target", target]);
            read(cargo.args(["--target-dir=target/kyotai/clippy", "--", "--deny=warnings"]))
                .unwrap();
        }
    }
}
