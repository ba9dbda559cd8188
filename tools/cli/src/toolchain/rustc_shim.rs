//! A program of its own, which cargo runs in place of rustc so that what is built does not depend
//! on where the sources are.
//!
//! Flags alone cannot do that: cargo hashes a crate's folder into its symbols, and their order
//! reaches the output. It also has the last crate, and no other, optimise the whole program.

use std::env;
use std::ffi::OsString;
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
        // The compiler's own messages keep the real paths.
        arguments.push("--remap-path-scope=object".into());
        for (variable, below) in [("CARGO_MANIFEST_DIR", ""), ("OUT_DIR", "/out")] {
            if let Some(mut mapping) = env::var_os(variable) {
                mapping.push(format!("={name}{below}"));
                arguments.extend(["--remap-path-prefix".into(), mapping]);
            }
        }
    }
    exit(Command::new(&arguments[0]).args(&arguments[1..]).status()?.code().unwrap_or(1))
}
