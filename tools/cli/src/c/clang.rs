//! From C to one WebAssembly module.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use kyotai_c::CONSTANTS_START;
use serde_json::json;

use super::{HEADERS, OBJECTS};
use crate::toolchain::{files_of_rule, linker, tool};

const INSTALL: &str = "a cart in C needs LLVM's clang: on Debian and Ubuntu, `apt install clang`; \
    on a Mac, Homebrew's llvm; on Windows, LLVM's installer. If it is not on the path, set CLANG";
const LINKER: &str = "cannot run rust-lld, which comes with Rust: install that with rustup";
pub(super) const NO_LIBRARY: &str = "a cart's C library is only string.h's memcpy, memmove, memset, \
    memcmp, strlen, strcmp and strcpy, and the headers with no functions, such as stdint.h. See \
    ky_format, ky_log and ky_random in kyotai.h";

/// What an editor should know too. Signed numbers wrap, and nothing is taken not to happen.
const FLAGS: &str = "--target=wasm32 -mcpu=mvp -ffreestanding -nostdlibinc -fsigned-char -fwrapv \
    -fno-strict-aliasing -fno-delete-null-pointer-checks -Isrc -Wall -Werror=return-type";
const C_FLAGS: &str = "-xc -std=gnu17 -Werror=implicit-function-declaration -Werror=int-conversion \
    -Werror=incompatible-pointer-types";
const CPP_FLAGS: &str = "-xc++ -std=gnu++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics \
    -fno-c++-static-destructors";
const BUILD_FLAGS: &str =
    "-c -O2 -gdwarf-4 -gline-tables-only -ftrivial-auto-var-init=zero -fno-color-diagnostics -MMD";
const ZEROS_BEFORE_16: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";

/// The linker's stack is never used. It only keeps the constants away from null.
const LINK_FLAGS: &str = "-flavor wasm --no-entry --stack-first --import-undefined --fatal-warnings \
    --export=__data_end --export=__wasm_call_ctors --export-if-defined=ky_pool \
    --export-if-defined=ky_boot --export-if-defined=ky_update --export-if-defined=ky_draw";

/// The flags for a source of this name, if it is one.
pub(super) fn language(name: &str) -> Option<&'static str> {
    match &*name.rsplit_once('.')?.1.to_lowercase() {
        "c" => Some(C_FLAGS),
        "cc" | "cpp" | "cxx" => Some(CPP_FLAGS),
        _ => None,
    }
}

fn arguments(source: &str) -> Vec<String> {
    let own = language(source).unwrap_or_default();
    let all = FLAGS.split(' ').chain(own.split(' ')).chain(["-I", HEADERS, source]);
    all.map(String::from).collect()
}

/// The text of `compile_commands.json`.
pub(super) fn compile_commands(folder: &Path, sources: &[String]) -> String {
    let command = |source: &String| {
        let arguments = [vec!["clang".into(), "-c".into()], arguments(source)].concat();
        json!({ "directory": folder.to_string_lossy(), "file": source, "arguments": arguments })
    };
    format!("{:#}\n", serde_json::Value::from_iter(sources.iter().map(command)))
}

/// The module, and every file that it was made from.
pub(super) fn build(folder: &Path, sources: &[String]) -> Result<(Vec<u8>, Vec<PathBuf>)> {
    let is_before_16 = major_version(folder)? < 16;
    let (mut objects, mut read) = (Vec::new(), Vec::new());
    for source in sources {
        let object = Path::new(OBJECTS).join(source).with_added_extension("o");
        folder.join(&object).parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut clang = tool("clang", folder);
        clang.args(arguments(source)).args(BUILD_FLAGS.split(' ')).arg("-o").arg(&object);
        run(clang.args(is_before_16.then_some(ZEROS_BEFORE_16)), INSTALL)?;
        read.extend(files_of_rule(&folder.join(&object).with_extension("d"), folder));
        objects.push(object);
    }
    let module = Path::new(OBJECTS).join("cart.wasm");
    let mut link = Command::new(linker(folder)?);
    link.current_dir(folder).args(LINK_FLAGS.split(' ')).args(objects).arg("-o").arg(&module);
    run(link.arg(format!("-zstack-size={CONSTANTS_START}")), LINKER)?;
    Ok((fs::read(folder.join(module))?, read))
}

fn major_version(folder: &Path) -> Result<u32> {
    let ask = |question| tool("clang", folder).arg(question).output();
    let answer = |question| {
        let output = ask(question).with_context(|| format!("cannot run clang; {INSTALL}"))?;
        anyhow::Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    };
    ensure!(answer("--print-targets")?.contains("wasm32"), "this clang has no wasm32; {INSTALL}");
    let version = answer("-dumpversion")?;
    let major = version.trim().split('.').next().and_then(|major| major.parse().ok());
    major.with_context(|| format!("clang gives its version as `{}`; {INSTALL}", version.trim()))
}

/// Shows its warnings. If it fails, the error's text is what it said.
fn run(command: &mut Command, if_missing: &'static str) -> Result<()> {
    let output = command.output().context(if_missing)?;
    let said = String::from_utf8_lossy(&output.stderr).replace(&format!("{OBJECTS}/"), "");
    if output.status.success() {
        said.lines().for_each(kyotai_host::tell);
        return Ok(());
    }
    let signs = ["' file not found", "implicit-function-declaration"];
    match signs.iter().any(|sign| said.contains(sign)) {
        true => bail!("{}\nnote: {NO_LIBRARY}", said.trim_end()),
        false => bail!("{}", said.trim_end()),
    }
}
