//! Carts in C.
//!
//! clang compiles one for WebAssembly, and that is written as the Rust of a crate in its `target/`.
//! From there it is a Rust cart, so C's sizes, layouts and leeway are settled once for every target.

mod clang;
mod manifest;
mod translate;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use kyotai_assets::ForC;
use kyotai_host::read_text;
use walkdir::WalkDir;

use self::manifest::Manifest;
use crate::carried;
use crate::toolchain::{CartCrate, claim, write_if_changed};

/// These are within the cart's folder.
const HEADERS: &str = "target/include";
const OBJECTS: &str = "target/c/objects";
const KEPT: &str = "target/c/assets";
const CRATE: &str = "target/c/crate";
const ASSETS_SOURCE: &str = "target/include/assets.c";
const REPLAYS: [&str; 2] = ["demo.replay", "heaviest.replay"];

/// Hands `kyotai::cart!` the assets, which this program has compiled already.
const BUILD_SCRIPT: &str = r#"fn main() -> std::io::Result<()> {
    let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap());
    for name in ["assets.rs", "rom.bin"] {
        println!("cargo:rerun-if-changed={name}");
        std::fs::copy(name, out.join(name))?;
    }
    Ok(())
}
"#;

/// A folder with a `cart.toml`, and C or C++ in its `src`.
pub(crate) struct CCart {
    pub(crate) folder: PathBuf,
}

impl CCart {
    /// A folder with a module of its own is built some other way, whatever its sources are.
    pub(crate) fn find(folder: &Path) -> Option<Self> {
        let has = |name| folder.join(name).exists();
        let cart = Self { folder: std::path::absolute(folder).ok()? };
        let is_one = has("cart.toml") && !has("cart.wasm") && !has("cart.wat");
        (is_one && !cart.sources().is_empty()).then_some(cart)
    }

    /// By their paths from the folder, in order.
    fn sources(&self) -> Vec<String> {
        let is_shown = |entry: &walkdir::DirEntry| {
            !entry.file_name().to_string_lossy().starts_with(['.', '#'])
        };
        let all = WalkDir::new(self.folder.join("src")).follow_links(true).sort_by_file_name();
        let files = all.into_iter().filter_entry(is_shown).flatten();
        let files = files.filter(|entry| entry.file_type().is_file());
        let named = files.filter_map(|file| {
            Some(file.path().strip_prefix(&self.folder).ok()?.to_str()?.replace('\\', "/"))
        });
        named.filter(|name| clang::language(name).is_some()).collect()
    }

    /// Writes what an editor needs: the headers, and how each source is compiled.
    pub(crate) fn write_headers(&self) -> Result<ForC> {
        let [headers, kept] = [HEADERS, KEPT].map(|name| self.folder.join(name));
        let _claims = [claim(&headers)?, claim(&kept)?];
        let assets = kyotai_assets::compile_for_c(&self.folder, &kept)?;
        for (name, text) in kyotai_c::HEADERS.into_iter().chain([("assets.h", &*assets.header)]) {
            write_if_changed(&headers.join(name), text)?;
        }
        write_if_changed(&self.folder.join(ASSETS_SOURCE), &assets.source)?;
        let commands = clang::compile_commands(&self.folder, &self.sources());
        write_if_changed(&self.folder.join("compile_commands.json"), commands)?;
        Ok(assets)
    }

    /// The cart as a crate, and the files that clang read.
    pub(crate) fn translate(&self) -> Result<(CartCrate, Vec<PathBuf>)> {
        let manifest = Manifest::read(&self.folder.join("cart.toml"))?;
        let assets = self.write_headers()?;
        assets.compiled.warnings.iter().for_each(kyotai_host::warn);

        let _claim = claim(&self.folder.join(OBJECTS))?;
        let sources = [self.sources(), vec![ASSETS_SOURCE.into()]].concat();
        let (module, mut read) = clang::build(&self.folder, &sources)?;
        read.retain(|file| !file.starts_with(self.folder.join("target")));
        let rust = translate::to_rust(&module, manifest.echo_frames)?;

        let target_folder =
            self.folder.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        let sdk = self.sdk(&target_folder)?;
        let folder = self.folder.join(CRATE);
        fs::create_dir_all(folder.join("src"))?;
        for name in REPLAYS.into_iter().filter(|name| self.folder.join(name).exists()) {
            write_if_changed(&folder.join(name), read_text(&self.folder.join(name), 4)?)?;
        }
        let files: [(_, &[u8]); _] = [
            ("Cargo.toml", &cargo_manifest(&manifest.id(), &sdk).into_bytes()),
            ("build.rs", BUILD_SCRIPT.as_bytes()),
            ("assets.rs", assets.rust.as_bytes()),
            ("rom.bin", assets.compiled.bank().bytes()),
            ("src/lib.rs", &(rust.state + &manifest.declaration()).into_bytes()),
            ("src/code.rs", rust.code.as_bytes()),
            ("src/constants.bin", &rust.constants),
        ];
        for (name, contents) in files {
            write_if_changed(&folder.join(name), contents)?;
        }
        let mut cart = CartCrate::find(&folder)?;
        cart.target_folder = target_folder;
        cart.authors_folder = self.folder.clone();
        Ok((cart, read))
    }

    /// The console's sources: those that the cart is among, or else this program's.
    fn sdk(&self, target_folder: &Path) -> Result<PathBuf> {
        let is_sdk = |folder: &&Path| folder.join("runtime/c/include/kyotai.h").is_file();
        if let Some(around) = self.folder.canonicalize()?.ancestors().find(is_sdk) {
            return Ok(around.into());
        }
        let home = target_folder.join("kyotai/carried");
        let (_claim, sdk) = (claim(&home)?, home.join("sources"));
        if !carried::is_current(&sdk, "") {
            let cleared = if sdk.exists() { fs::remove_dir_all(&sdk) } else { Ok(()) };
            let written = cleared.and_then(|()| carried::write_sdk(&sdk));
            written.with_context(|| format!("cannot write in {}", home.display()))?;
        }
        Ok(sdk)
    }
}

fn cargo_manifest(id: &str, sdk: &Path) -> String {
    let [api, c] = ["runtime/api", "runtime/c"]
        .map(|name| toml::Value::from(sdk.join(name).to_string_lossy().as_ref()));
    format!(
        r#"# Written by kyotai; changes are lost.
[package]
name = "c-{id}"
edition = "2024"

[dependencies]
kyotai = {{ path = {api} }}
kyotai-c = {{ path = {c} }}

[workspace]
"#
    )
}
