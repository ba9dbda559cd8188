//! A program of its own, which cargo runs in place of rustc so that what is built does not depend
//! on where the sources are.
//!
//! Flags alone cannot do that: cargo hashes a crate's folder into its symbols, and their order
//! reaches the output. It also has the last crate, and no other, optimise the whole program.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, exit};

fn main() -> std::io::Result<()> {
    let mut arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let is_for_target = arguments.iter().any(|argument| argument == "--target");
    if let (true, Ok(name), Ok(version)) =
        (is_for_target, env::var("CARGO_PKG_NAME"), env::var("CARGO_PKG_VERSION"))
    {
        for argument in &mut arguments {
            if argument.to_string_lossy().starts_with("metadata=") {
                *argument = format!("metadata={name}-{version}").into();
            }
            if argument == "-Clinker-plugin-lto" && env::var_os("CARGO_PRIMARY_PACKAGE").is_some() {
                *argument = "-Clto".into();
            }
        }
        // Only the drafts of `watch` have this level. They go nowhere else, and keep whole paths.
        if !arguments.iter().any(|it| it == "opt-level=1") {
            arguments.extend(remapping(&name));
        }
    }
    let mut rustc = Command::new(&arguments[0]);
    // In the crate that is written from C, each case of a `switch` is a block within the last.
    if env::var("CARGO_PKG_NAME").is_ok_and(|name| name.starts_with("c-")) {
        rustc.env("RUST_MIN_STACK", (256 << 20).to_string());
    }
    exit(rustc.args(&arguments[1..]).status()?.code().unwrap_or(1))
}

fn remapping(name: &str) -> Vec<OsString> {
    let [folder, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|it| env::var_os(it).map(PathBuf::from));
    let shown = folder.as_deref().map(|folder| shown_folder(name, folder, out.as_deref()));
    // The compiler's own messages keep the real paths.
    let mut arguments = vec!["--remap-path-scope=object".into()];
    for (real, shown) in folder.zip(shown).into_iter().chain(out.zip(Some(format!("{name}/out")))) {
        let mut mapping = real.into_os_string();
        mapping.push(format!("={shown}"));
        arguments.extend(["--remap-path-prefix".into(), mapping]);
    }
    arguments
}

/// What a panic gives for a crate's folder: the way there from the folder of a new cart.
fn shown_folder(name: &str, folder: &Path, out: Option<&Path>) -> String {
    let sdk = folder.ancestors().take(4).find(|sdk| sdk.join("runtime/machine").is_dir());
    let within = sdk.and_then(|sdk| folder.strip_prefix(sdk).ok());
    match within.filter(|path| path.starts_with("runtime") || path.starts_with("carts/kit")) {
        Some(path) => format!(".kyotai/{}", path.display()).replace('\\', "/"),
        None if out.is_some_and(|out| out.join("rom.bin").is_file()) => String::new(),
        None => name.into(),
    }
}
