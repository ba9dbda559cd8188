//! Marks by mouse the points that correspond in two pictures. The manual is
//! docs/manual-matching.md. Only `window` knows of the window.

mod arguments;
mod document;
mod format;
mod names;
mod picture;
mod session;
mod window;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};

use arguments::Job;
use session::Session;

fn main() -> ExitCode {
    match run(arguments::job()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A file's name or contents must not steer the terminal.
            let is_obeyed = |character: char| character.is_control() && character != '\n';
            let message = format!("{error:#}").replace(is_obeyed, "\u{fffd}");
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(job: Job) -> Result<()> {
    match job {
        Job::Blank => window::run(Session::blank(arguments::DEFAULT_OUTPUT.into())),
        Job::Start { pictures, output } => window::run(Session::start(&pictures, output)?),
        Job::Resume { input, output, encoding } => {
            window::run(Session::resume(&input, output, encoding)?)
        }
        Job::Print { input, encoding } => {
            let session = Session::resume(&input, input.clone(), encoding)?;
            match io::stdout().write_all(format::write(session.document.work()).as_bytes()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
                result => result.context("cannot print"),
            }
        }
    }
}
