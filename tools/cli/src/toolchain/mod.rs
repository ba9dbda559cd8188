//! Compiling a cart's crate for another machine: WebAssembly, a board, or the desktop.
//!
//! A cart is a plain library, so each form of it is a small generated crate around it.

mod cart_crate;
mod lock_file;
mod messages;
mod shared_sources;
mod target;
mod wrapper;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

pub(crate) use cart_crate::CartCrate;
pub(crate) use messages::{compiled_files, files_of_rule};
pub(crate) use target::{Installed, host_target, linker};
pub(crate) use wrapper::{Product, SYN_AS_BOARDS_HAVE_IT, Wrapper};

/// `cargo`, `rustc` or `clang`, as a build started in `folder` would find it.
pub(crate) fn tool(name: &str, folder: &Path) -> Command {
    let program = env::var_os(name.to_uppercase()).unwrap_or_else(|| OsString::from(name));
    let mut command = Command::new(program);
    command.current_dir(folder);
    // Under `cargo run` these describe kyotai itself, and build scripts that watch them would rerun.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

/// What a command prints, if it succeeds.
fn read(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let program = program.to_string_lossy().into_owned();
    let output = command.output().with_context(|| cannot_run(&program))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed:\n{}", errors.trim_end());
    Ok(String::from_utf8(output.stdout)?)
}

fn cannot_run(program: &str) -> String {
    format!("cannot run {program}; building a cart needs Rust, installed with rustup")
}

/// Leaves a file that is right already alone, so that cargo finds nothing to do. Says if it wrote.
pub(crate) fn write_if_changed(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(false);
    }
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(true)
}

/// Makes a folder, and keeps other builds out of it until the file is dropped.
pub(crate) fn claim(folder: &Path) -> Result<fs::File> {
    let lock = fs::create_dir_all(folder).and_then(|()| fs::File::create(folder.join(".lock")));
    lock.and_then(|lock| lock.lock().map(|()| lock))
        .with_context(|| format!("cannot write in {}", folder.display()))
}
