//! The build script of a cart.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use kyotai_format::rom::Kind;
use kyotai_format::tracker;
use kyotai_pictures::file::unreadable;
use xxhash_rust::xxh64::xxh64;

use crate::Compiled;
use crate::cache::Cache;
use crate::folder::fingerprint;
use crate::revision;

const DEMO: &str = "demo.replay";
const HEAVIEST: &str = "heaviest.replay";

/// Compiles the cart's `assets` folder for `kyotai::cart!` to include. Call it from `build.rs`.
///
/// A bad asset fails the build with its file, place and fix.
pub fn build() {
    if let Err(error) = try_build() {
        eprintln!("error: {error}");
        process::exit(1);
    }
}

fn try_build() -> Result<(), Box<dyn Error>> {
    let folder = |name| env::var_os(name).map(PathBuf::from).ok_or("call this from a build.rs");
    let (cart, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
    for name in ["src", "assets", DEMO, HEAVIEST] {
        watch(&cart, name, &out)?;
    }

    let libraries = revision::libraries(&cart);
    for file in crate::map::class_files(&cart).iter().chain(&libraries) {
        println!("cargo:rerun-if-changed={}", file.display());
    }
    let assets = assets_fingerprint(&cart)?;
    let compiler = compiler_version()?;
    let stamp = format!("{assets:x} {compiler}");
    if fs::read_to_string(out.join("stamp")).ok().as_ref() != Some(&stamp) {
        let compiled = crate::compile_with(&cart.join("assets"), Cache::new(&out, &compiler))?;
        let warnings = compiled.warnings.iter().map(|warning| format!("{warning}\n"));
        fs::write(out.join("stamp"), "")?;
        fs::write(out.join("rom.bin"), bytemuck::cast_slice(&compiled.rom))?;
        fs::write(out.join("items"), items(&compiled))?;
        fs::write(out.join("label"), compiled.label.as_deref().unwrap_or("None"))?;
        fs::write(out.join("warnings"), warnings.collect::<String>())?;
        fs::write(out.join("stamp"), stamp)?;
    }
    for warning in fs::read_to_string(out.join("warnings"))?.lines() {
        println!("cargo:warning={warning}");
    }

    let items = fs::read_to_string(out.join("items"))?;
    let label = fs::read_to_string(out.join("label"))?;
    let revision = revision::of(&cart, libraries, assets)?;
    Ok(fs::write(out.join("assets.rs"), module(&cart, revision, &items, &label))?)
}

/// This program is the compiler, so its age stands for that.
pub(crate) fn compiler_version() -> io::Result<String> {
    Ok(format!("{:?}", env::current_exe()?.metadata()?.modified()?))
}

pub(crate) fn assets_fingerprint(cart: &Path) -> crate::Result<u64> {
    // A Tiled project is often kept beside `Cargo.toml`.
    let mut classes = 0;
    for file in crate::map::class_files(cart) {
        let text = fs::read_to_string(&file).map_err(|error| unreadable(error).in_file(&file))?;
        classes = xxh64(text.replace("\r\n", "\n").as_bytes(), classes);
    }
    fingerprint(&cart.join("assets"), classes)
}

pub(crate) fn items(compiled: &Compiled) -> String {
    let modules = compiled.bank().entries().iter().filter(|entry| entry.kind == Kind::MODULE);
    let slots = modules.map(|entry| tracker::slots(entry.frames.into())).max().unwrap_or(0);
    let slots = format!("#[doc(hidden)] pub const __TRACKER_SLOTS: usize = {slots};\n");
    compiled.code.clone() + &slots
}

/// All of the module `assets`.
pub(crate) fn module(cart: &Path, revision: u64, items: &str, label: &str) -> String {
    let [demo, heaviest] = [DEMO, HEAVIEST].map(|name| match cart.join(name).exists() {
        true => format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{name}"))"#),
        false => r#""""#.to_owned(),
    });
    format!(
        r#"{items}::kyotai::__rom!(concat!(env!("OUT_DIR"), "/rom.bin"));
#[doc(hidden)] pub const __REVISION: u64 = {revision:#018x};
#[doc(hidden)] pub const __DEMO: &str = {demo};
#[doc(hidden)] pub const __HEAVIEST: &str = {heaviest};
#[doc(hidden)] pub const __LABEL: Option<::kyotai::Sprite> = {label};
"#
    )
}

fn watch(cart: &Path, name: &str, out: &Path) -> io::Result<()> {
    if cart.join(name).exists() {
        println!("cargo:rerun-if-changed={name}");
        return Ok(());
    }
    await_creation(cart, name, out)
}

/// Cargo takes a watched path that is missing as changed on every build. In a watched folder it
/// passes over a link to nowhere, and notices when the link starts to lead somewhere.
#[cfg(unix)]
fn await_creation(cart: &Path, name: &str, out: &Path) -> io::Result<()> {
    let folder = out.join(format!("await-{name}"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    std::os::unix::fs::symlink(cart.join(name), folder.join(name))?;
    // Or making the folder would itself count as a change.
    fs::File::open(&folder)?.set_modified(std::time::UNIX_EPOCH)?;
    println!("cargo:rerun-if-changed={}", folder.display());
    Ok(())
}

/// Links need a privilege here, so this watches the whole cart, unless builds write into it.
#[cfg(not(unix))]
fn await_creation(cart: &Path, _: &str, out: &Path) -> io::Result<()> {
    if !out.starts_with(cart) {
        println!("cargo:rerun-if-changed={}", cart.display());
    }
    Ok(())
}
