//! Packs the sources that `kyotai new` and `kyotai export` need, since our crates are in no registry.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The crates that a cart, its tests and its firmware are built from.
const CRATES: &[&str] = &[
    "carts/kit",
    "runtime/api",
    "runtime/boards",
    "runtime/c",
    "runtime/console",
    "runtime/format",
    "runtime/machine",
    "runtime/pictures",
    "runtime/shell",
    "runtime/test",
    "tools/assets",
];
const STARTER: &str = "carts/starter";
const EXAMPLES: &str = "carts/examples";
/// What `kyotai export` needs besides those and the bundled carts.
const WEB_PLAYER: &str = "runtime/web";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rustc-cfg=tools");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut sdk = Vec::new();
    for name in CRATES.iter().chain(&["Cargo.lock", "LICENSE"]) {
        pack(&root, name, &mut sdk)?;
    }
    println!("cargo:rerun-if-changed={}", root.join("Cargo.toml").display());
    let whole = fs::read_to_string(root.join("Cargo.toml"))?;
    let shared = whole.find("[workspace.package]").ok_or("the workspace has no shared keys")?;
    fs::write(out.join("sdk.toml"), format!("[workspace]\n\n{}", &whole[shared..]))?;
    sdk.push(("Cargo.toml".into(), out.join("sdk.toml")));

    let starter = pack_within(&root, STARTER)?;
    let examples = pack_within(&root, EXAMPLES)?;
    // The tests of every target are made from this list.
    let names = examples.iter().filter_map(|(name, _)| name.strip_suffix("/Cargo.toml"));
    let names = Vec::from_iter(names).join(" ");
    fs::write(out.join("each_example.rs"), format!("each_example! {{ {names} }}"))?;

    // The bundled carts are the only dependencies that are named by their paths.
    let manifest: toml::Table = fs::read_to_string("Cargo.toml")?.parse()?;
    let dependencies = manifest["dependencies"].as_table().ok_or("it has no dependencies")?;
    let carts = dependencies
        .values()
        .filter_map(|dependency| dependency.get("path")?.as_str()?.strip_prefix("../../"));
    let mut for_pages = Vec::new();
    for name in carts.chain([WEB_PLAYER]) {
        pack(&root, name, &mut for_pages)?;
    }

    for (list, mut files) in [
        ("sdk.rs", sdk),
        ("starter.rs", starter),
        ("examples.rs", examples),
        ("for_pages.rs", for_pages),
    ] {
        files.sort();
        let mut code = String::new();
        for (name, path) in files {
            writeln!(code, "({name:?}, include_bytes!({path:?})),")?;
        }
        fs::write(out.join(list), format!("&[{code}]"))?;
    }
    Ok(())
}

fn pack(root: &Path, name: &str, files: &mut Vec<(String, PathBuf)>) -> std::io::Result<()> {
    println!("cargo:rerun-if-changed={}", root.join(name).display());
    list(name, &root.join(name), files)
}

/// By their paths within the folder.
fn pack_within(root: &Path, folder: &str) -> std::io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    pack(root, folder, &mut files)?;
    for (name, _) in &mut files {
        name.drain(..=folder.len());
    }
    Ok(files)
}

fn list(name: &str, path: &Path, files: &mut Vec<(String, PathBuf)>) -> std::io::Result<()> {
    if path.is_file() {
        files.push((name.to_owned(), path.to_owned()));
        return Ok(());
    }
    for entry in path.read_dir()? {
        let entry = entry?;
        let own = entry.file_name().to_string_lossy().into_owned();
        // A cart that starts from an example gets its tests too.
        let is_unwanted =
            own == "target" || own == "art" || own == "tests" && !name.starts_with("carts/");
        // Each crate links to the licence, of which one copy is packed.
        if !is_unwanted && own != "LICENSE" && !own.starts_with('.') {
            list(&format!("{name}/{own}"), &entry.path(), files)?;
        }
    }
    Ok(())
}
