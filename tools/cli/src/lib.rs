//! The Kyotai console and its tools.
//!
//! The package `kyotai-play` is these same sources without `cfg(tools)`, which build.rs sets.
#![cfg_attr(not(tools), allow(dead_code, reason = "the tools use it"))]

pub mod bundled;
mod inputs;
mod run;
mod shelf;
mod together;
mod user_folder;
mod window;

#[cfg(tools)]
mod asset;
#[cfg(tools)]
mod associate;
#[cfg(tools)]
mod build;
#[cfg(tools)]
mod c;
#[cfg(tools)]
mod cage;
#[cfg(tools)]
mod carried;
#[cfg(tools)]
mod doctor;
#[cfg(tools)]
mod export;
#[cfg(tools)]
mod fit;
#[cfg(tools)]
mod info;
#[cfg(tools)]
mod kiosk;
#[cfg(tools)]
mod new;
#[cfg(tools)]
mod report;
#[cfg(tools)]
mod stand;
#[cfg(tools)]
mod tool;
#[cfg(tools)]
mod toolchain;
#[cfg(tools)]
mod upgrade;
#[cfg(tools)]
mod watch;

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use kyotai_host::{is_cart_file, is_closed_pipe, printable, tell};

/// A retro console. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "kyotai", bin_name = "kyotai", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Window,
}

#[derive(Subcommand)]
enum Command {
    /// List the carts, one a line, each with its id first
    List(shelf::List),
    /// Open a .cart file in the launcher; `kyotai FILE.cart` does the same
    Open(shelf::Open),
    /// Run one cart
    Run(Box<run::Run>),
    #[cfg(tools)]
    #[command(flatten)]
    Tool(tool::Tool),
}

impl Arguments {
    fn run(self) -> Result<()> {
        match self.command {
            None => shelf::launch(&self.window, None),
            Some(Command::Open(open)) => open.run(),
            Some(Command::List(list)) => list.run(),
            Some(Command::Run(run)) => run.run(),
            #[cfg(tools)]
            Some(Command::Tool(tool)) => tool.run(),
        }
    }
}

/// Does what the command line says. The status is 0 if that was done, 1 if it failed, and 2 for
/// wrong usage.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse_from(command_line()) {
        Ok(arguments) => arguments,
        Err(error) => return refuse(&error),
    };
    #[cfg(windows)]
    let has_no_terminal = matches!(arguments.command, None | Some(Command::Open(_)))
        && kyotai_desktop::terminal::close_if_ours();
    match arguments.run() {
        Err(error) if !is_closed_pipe(&error) => {
            tell(format_args!("error: {error:#}"));
            #[cfg(windows)]
            if has_no_terminal {
                kyotai_desktop::terminal::show_error(&format!("{error:#}"));
            }
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A file manager gives only the file.
fn command_line() -> Vec<OsString> {
    let mut words = Vec::from_iter(env::args_os());
    let is_cart = |word: &OsString| {
        is_cart_file(Path::new(word)) && !word.as_encoded_bytes().starts_with(b"-")
    };
    if words.get(1).is_some_and(is_cart) {
        words.insert(1, "open".into());
    }
    words
}

/// Clap quotes arguments as they are, and a shell's `*` may have put any file's name there.
fn refuse(error: &clap::Error) -> ExitCode {
    let is_printable = |word: &str| printable(word) == word;
    if !error.use_stderr() || env::args_os().all(|word| is_printable(&word.to_string_lossy())) {
        error.exit();
    }
    tell(error.render());
    ExitCode::from(2)
}

/// Options that make no sense together.
#[derive(Debug)]
struct Usage(&'static str);

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Usage {}
