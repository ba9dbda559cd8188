//! `kyotai fit`: builds a cart as firmware, measures it in QEMU, and holds it to a board's budget.

mod board;
mod desktop;
mod emulator;
mod firmware;
mod image;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use kyotai_host::{OutputFile, all_of, printable, tell};

use crate::inputs::Inputs;
use crate::toolchain::{CartCrate, compiled_files};
use board::Board;
use emulator::Run;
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
        let prints_trace = self.trace.as_ref().is_some_and(|path| path == "-");
        let trace_path = self.trace.as_deref().filter(|_| !prints_trace);
        let mut inputs = Inputs::default();
        inputs.add(cart.sources());
        inputs.add([board.sources(), emulated.sources()].concat());
        inputs.check(trace_path)?;
        // Opened first, so that a wrong path does not wait for the build.
        let trace_file = trace_path.map(OutputFile::create).transpose()?;

        let measured_firmware = firmware::build(&cart, &emulated, Language::En)?;
        let firmware = match board.is_emulated() {
            true => Some(measured_firmware.clone()),
            false => unless_too_large(firmware::build(&cart, &board, self.lang))?,
        };
        let image = Image::read(firmware.as_ref().unwrap_or(&measured_firmware))?;
        for elf in firmware.iter().chain([&measured_firmware]) {
            inputs.add(compiled_files(elf));
            inputs.add([elf]);
        }
        let uf2 = board.uf2_family.and(firmware.as_ref()).map(|elf| elf.with_extension("uf2"));
        inputs.check(uf2.as_deref().into_iter().chain(trace_path))?;
        if let Some((family, path)) = board.uf2_family.zip(uf2.as_deref()) {
            OutputFile::create(path)?.write(&image.uf2(family))?;
        }
        let files = Vec::from_iter(uf2.into_iter().chain(firmware));

        tell(format_args!("Running {} on {}", cart.package, emulated.name));
        let mut run = Run::default();
        let ran = emulator::run(&emulated, &measured_firmware, &mut run);
        // The trace up to a crash helps to find it.
        let traced = match trace_file.filter(|_| !run.trace.is_empty()) {
            Some(file) => file.write(run.trace.as_bytes()),
            None if prints_trace => print(&mut io::stdout(), &run.trace),
            None => Ok(()),
        };
        if ran.is_err() {
            return all_of([ran, traced]);
        }

        let report = Report::new(&board, &emulated, &files, &image, &run);
        let mut out: Box<dyn Write> = match prints_trace {
            true => Box::new(io::stderr()),
            false => Box::new(io::stdout()),
        };
        let reported = print(&mut out, &format!("{} on {report}", cart.package));
        let fits = judge(&cart, &board, &report, &files);
        all_of([fits, desktop::compare(&cart, &run), traced, reported])?;
        print(&mut out, "\nIt fits.")
    }
}

fn judge(cart: &CartCrate, board: &Board, report: &Report, files: &[PathBuf]) -> Result<()> {
    if let Some(excess) = report.excess() {
        bail!("{} does not fit {}: {excess}", cart.package, board.name);
    }
    ensure!(!files.is_empty(), "the memory map of {} is smaller than its budget", board.name);
    Ok(())
}

fn print(out: &mut impl Write, text: &str) -> Result<()> {
    Ok(text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?)
}

/// Firmware that overflows the board's memory map is no error yet: the report says what to shrink.
fn unless_too_large(built: Result<PathBuf>) -> Result<Option<PathBuf>> {
    match built {
        Err(error) if error.to_string().contains("will not fit in region") => Ok(None),
        built => built.map(Some),
    }
}
