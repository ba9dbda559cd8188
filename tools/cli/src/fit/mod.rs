//! `kyotai fit`: builds a cart as firmware, measures it in QEMU, and holds it to a board's budget.

mod board;
mod emulator;
mod firmware;
mod image;
mod report;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::toolchain::CartCrate;
use board::Board;
use firmware::Language;
use image::Image;
use report::Report;

#[derive(clap::Args)]
pub(crate) struct Fit {
    /// The cart's folder, with its Cargo.toml
    #[arg(value_name = "CART_DIR")]
    cart: PathBuf,
    /// qemu-cortex-m4, qemu-riscv32, pico2, pico2-ili9341, or a folder with a board.toml
    #[arg(long, value_name = "NAME", default_value = "qemu-cortex-m4")]
    board: PathBuf,
    /// Write the firmware's trace, a line for each frame; `-` is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// The firmware's language, until the player chooses another
    #[arg(long, value_enum, default_value = "en")]
    lang: Language,
}

impl Fit {
    pub(crate) fn run(self) -> Result<()> {
        let cart = CartCrate::find(&self.cart)?;
        let board = Board::find(&self.board, &cart.sdk)?;
        let emulated = board.emulated(&cart.sdk)?;
        // Opened first, so that a wrong path does not wait for the build.
        let mut trace = self.trace.as_deref().map(create).transpose()?;

        let measured_firmware = firmware::build(&cart, &emulated, Language::En)?;
        let firmware = match board.is_emulated() {
            true => Some(measured_firmware.clone()),
            false => unless_too_large(firmware::build(&cart, &board, self.lang))?,
        };
        let image = Image::read(firmware.as_ref().unwrap_or(&measured_firmware))?;
        let mut files = Vec::from_iter(firmware);
        if let (Some(family), Some(elf)) = (board.uf2_family, files.first()) {
            let path = elf.with_extension("uf2");
            create(&path)?.write_all(&image.uf2(family))?;
            files.insert(0, path);
        }

        eprintln!("Running {} on {}", cart.package, emulated.name);
        let run = emulator::run(&emulated, &measured_firmware, trace.as_mut())?;
        if let Some(frame) = run.differs {
            eprintln!(
                "warning: from frame {frame} on, the trace is not the one recorded in demo.replay: \
                 record the demo again, or look for a `usize` that needs more than 32 bits"
            );
        }
        let report = Report::new(&board, &emulated, &files, &image, &run);
        let mut out: Box<dyn Write> = match self.trace.as_deref().is_some_and(is_dash) {
            true => Box::new(io::stderr()),
            false => Box::new(io::stdout()),
        };
        // A closed pipe must not hide the verdict.
        let written = write!(out, "{} on {report}", cart.package);
        if let Some(excess) = report.excess() {
            bail!("{} does not fit {}: {excess}", cart.package, board.name);
        }
        ensure!(!files.is_empty(), "the memory map of {} is smaller than its budget", board.name);
        Ok(written.and_then(|()| writeln!(out, "\nIt fits."))?)
    }
}

/// Firmware that overflows the board's memory map is no error yet: the report says what to shrink.
fn unless_too_large(built: Result<PathBuf>) -> Result<Option<PathBuf>> {
    match built {
        Err(error) if error.to_string().contains("will not fit in region") => Ok(None),
        built => built.map(Some),
    }
}

fn is_dash(path: &Path) -> bool {
    path == "-"
}

fn create(path: &Path) -> Result<Box<dyn Write>> {
    if is_dash(path) {
        return Ok(Box::new(io::stdout()));
    }
    let file =
        fs::File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(Box::new(file))
}
