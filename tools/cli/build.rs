//! Packs the sources that `kyotai new` puts beside a cart, since our crates are in no registry.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The crates that a cart, its tests and its firmware are built from.
const CRATES: [&str; 6] = [
    "runtime/api",
    "runtime/boards",
    "runtime/format",
    "runtime/machine",
    "runtime/test",
    "tools/assets",
];
const STARTER: &str = "carts/starter";

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut files = Vec::new();
    // A copy from `cargo package` has no neighbours.
    if root.join(STARTER).exists() {
        for name in CRATES.into_iter().chain([STARTER, "Cargo.lock", "LICENSE"]) {
            println!("cargo:rerun-if-changed={}", root.join(name).display());
            list(name, &root.join(name), &mut files)?;
        }
        println!("cargo:rerun-if-changed={}", root.join("Cargo.toml").display());
        let whole = fs::read_to_string(root.join("Cargo.toml"))?;
        let shared = whole.find("[workspace.package]").ok_or("the workspace has no shared keys")?;
        fs::write(out.join("sdk.toml"), format!("[workspace]\n\n{}", &whole[shared..]))?;
        files.push(("Cargo.toml".into(), out.join("sdk.toml")));
    }
    files.sort();
    let mut code = String::new();
    for (name, path) in files {
        writeln!(code, "({name:?}, include_bytes!({path:?})),")?;
    }
    Ok(fs::write(out.join("carried.rs"), format!("&[{code}]"))?)
}

fn list(name: &str, path: &Path, files: &mut Vec<(String, PathBuf)>) -> std::io::Result<()> {
    if path.is_file() {
        files.push((name.to_owned(), path.to_owned()));
        return Ok(());
    }
    for entry in path.read_dir()? {
        let entry = entry?;
        let own = entry.file_name().to_string_lossy().into_owned();
        let is_unwanted = own == "target" || own == "art" || own == "tests" && name != STARTER;
        if !is_unwanted && !own.starts_with('.') {
            list(&format!("{name}/{own}"), &entry.path(), files)?;
        }
    }
    Ok(())
}
