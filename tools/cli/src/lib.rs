//! The Kyotai console and its tools.

mod asset;
mod build;
pub mod bundled;
mod carried;
mod export;
mod fit;
mod info;
mod inputs;
mod kiosk;
mod new;
mod run;
mod shelf;
mod toolchain;
mod user_folder;
mod watch;
mod window;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use kyotai_host::{is_closed_pipe, printable, tell};

/// A retro console. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "kyotai", version, args_conflicts_with_subcommands = true)]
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
    /// Run one cart
    Run(Box<run::Run>),
    /// Describe a cart
    Info(info::Info),
    /// Start a new cart: a small, complete game
    New(new::New),
    /// Make a .cart file
    Build(build::Build),
    /// Play a cart, and rebuild it on every save
    Watch(watch::Watch),
    /// Write what the console will draw from a picture, an Aseprite frame or a map
    Asset(asset::Asset),
    /// Build a cart as firmware, and say whether it fits a board
    Fit(fit::Fit),
    /// Write a cart as one web page
    Export(export::Export),
    /// Run an exhibition stand
    Kiosk(kiosk::Kiosk),
    /// Add up what happened at one or more stands
    Report(kiosk::Report),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

impl Arguments {
    fn run(self) -> Result<()> {
        match self.command {
            None => shelf::launch(&self.window),
            Some(Command::List(list)) => list.run(),
            Some(Command::Run(run)) => run.run(),
            Some(Command::Info(info)) => info.run(),
            Some(Command::New(new)) => new.run(),
            Some(Command::Build(build)) => build.run(),
            Some(Command::Watch(watch)) => watch.run(),
            Some(Command::Asset(asset)) => asset.run(),
            Some(Command::Fit(fit)) => fit.run(),
            Some(Command::Export(export)) => export.run(),
            Some(Command::Kiosk(kiosk)) => kiosk.run(),
            Some(Command::Report(report)) => report.run(),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "kyotai", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}

/// Does what the command line says. The status is 0 if that was done, 1 if it failed, and 2 for
/// wrong usage.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return refuse(&error),
    };
    match arguments.run() {
        Err(error) if !is_closed_pipe(&error) => {
            tell(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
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
