//! `kyotai fit`: builds carts as firmware, measures them, and holds them to a board's budget.

mod board;
mod cost;
mod desktop;
mod emulator;
mod findings;
mod firmware;
mod image;
mod labels;
mod report;
mod speed;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, anyhow, ensure};
use kyotai_format::limits::IMAGE_CARTS;
use kyotai_host::{OutputFile, all_of, printable, tell};

use crate::c::CCart;
use crate::carried;
use crate::inputs::Inputs;
use crate::toolchain::{CartCrate, compiled_files};
use board::Board;
use emulator::Run;
use findings::Findings;
use firmware::Language;
use image::Image;
use report::Report;
use speed::Speed;

#[derive(clap::Args)]
pub(crate) struct Fit {
    /// A cart's folder, in Rust or C. Several make one image, with a launcher
    #[arg(value_name = "CART_DIR", required = true)]
    carts: Vec<PathBuf>,
    /// picopad2, tufty2350, picocalc, pico2, pico2-ili9341, qemu-cortex-m4, qemu-riscv32, or a
    /// folder with a board.toml
    #[arg(long, value_name = "NAME", default_value = "qemu-cortex-m4")]
    board: PathBuf,
    /// Write the firmware's trace, a line for each frame of each cart; `-` is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// The firmware's language, until the player chooses another
    #[arg(long, value_enum, default_value = "en")]
    lang: Language,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// What was built.
struct Firmware {
    /// For each cart, on the emulated board.
    measured: Vec<PathBuf>,
    /// For the board itself, unless that would not link.
    elf: Option<PathBuf>,
}

impl Fit {
    pub(crate) fn run(self) -> Result<()> {
        let mut inputs = Inputs::default();
        let carts = self.find_carts(&mut inputs)?;
        let board = Board::find(&self.board, &carts[0].sdk)?;
        let emulated = board.emulated(&carts[0].sdk)?;
        ensure!(
            carts.len() == 1 || !board.is_emulated(),
            "an emulated board takes one cart at a time: give --board"
        );
        let prints_trace = self.trace.as_ref().is_some_and(|path| path == "-");
        let trace_path = self.trace.as_deref().filter(|_| !prints_trace);
        inputs.add([board.sources(), emulated.sources()].concat());
        inputs.check(trace_path)?;
        // Opened first, so that a wrong path does not wait for the build.
        let trace_file = trace_path.map(OutputFile::create).transpose()?;

        let Firmware { measured, elf } = self.build(&carts, &board, &emulated)?;
        for elf in elf.iter().chain(&measured) {
            inputs.add(compiled_files(elf));
            inputs.add([elf]);
        }
        let uf2_path = board.uf2_family.and(elf.as_ref()).map(|elf| elf.with_extension("uf2"));
        inputs.check(uf2_path.as_deref().into_iter().chain(trace_path))?;

        let mut runs = Vec::new();
        let ran = carts.iter().zip(&measured).try_for_each(|(cart, firmware)| {
            tell(format_args!("Running {} on {}", cart.package, emulated.name));
            emulator::run(&emulated, firmware, runs.push_mut(Run::default()))
        });
        // The trace up to a crash helps to find it.
        let trace = String::from_iter(runs.iter().map(|run| &*run.trace));
        let traced = match trace_file.filter(|_| !trace.is_empty()) {
            Some(file) => file.write(trace.as_bytes()),
            None if prints_trace => print(&mut io::stdout(), &trace),
            None => Ok(()),
        };
        let image = Image::read(elf.as_ref().unwrap_or(&measured[0]))?;
        let costs = report::costs(&board, &image, &runs);
        // One that is too large would be written over the saves.
        let has_room = costs[0].excess().is_none();
        let has_own_saves = carts.len() == 1 || ran.is_ok() && ids_differ(&runs).is_ok();
        let uf2 = board
            .uf2_family
            .filter(|_| has_room && has_own_saves)
            .map(|family| image.uf2(family, board.rp2350.as_ref().map(|board| board.spare_page())));
        match (&uf2_path, &uf2) {
            (Some(path), Some(bytes)) => OutputFile::create(path)?.write(bytes)?,
            (Some(stale), None) if stale.exists() => std::fs::remove_file(stale)?,
            _ => {}
        }
        let uf2 = uf2.filter(|_| uf2_path.is_some());
        if ran.is_err() {
            return all_of([ran, traced]);
        }
        ids_differ(&runs)?;

        let speeds = match board.rp2350.as_ref().zip(uf2.as_ref()) {
            Some((description, uf2)) => {
                tell(format_args!(
                    "Timing the image in a model of {}, which takes minutes for a long demo",
                    board.name
                ));
                Speed::modelled(description, uf2, &runs)?
            }
            None => runs.iter().map(|run| Speed::estimated(&run.frames, &board.budget)).collect(),
        };
        let findings = carts.iter().zip(&runs).zip(speeds);
        let report = Report {
            board: &board,
            emulated: &emulated,
            elf: elf.as_deref(),
            uf2: uf2.and(uf2_path.as_deref()),
            costs,
            carts: findings
                .map(|((cart, run), speed)| Findings {
                    package: &cart.package,
                    board: &board,
                    run,
                    speed,
                })
                .collect(),
        };
        let mut out: Box<dyn Write> = match prints_trace {
            true => Box::new(io::stderr()),
            false => Box::new(io::stdout()),
        };
        all_of([self.judge(&report, &carts, &mut out), traced])
    }

    /// All of them build against the first one's sources of the console.
    fn find_carts(&self, inputs: &mut Inputs) -> Result<Vec<CartCrate>> {
        ensure!(self.carts.len() <= IMAGE_CARTS, "an image holds up to {IMAGE_CARTS} carts");
        let carts = self.carts.iter().map(|folder| crate_of(folder)).collect::<Result<Vec<_>>>()?;
        for (place, cart) in carts.iter().enumerate() {
            inputs.add(cart.sources());
            let is_new = carts[..place].iter().all(|other| other.package != cart.package);
            ensure!(
                is_new,
                "two of the carts are the package {}: leave one out, or rename it",
                cart.package
            );
        }
        ensure!(
            carts.len() == 1 || has_a_launcher(&carts[0].sdk),
            "{}'s sources of the console hold only one cart to an image: run `kyotai upgrade` there",
            carts[0].package
        );
        ensure!(
            carts[1..].iter().all(|cart| cart.folder == cart.authors_folder)
                || carried::is_current(&carts[0].sdk, "runtime/c/"),
            "{}'s sources of the console are not those that a cart in C needs: run `kyotai upgrade` there",
            carts[0].package
        );
        carts.iter().map(|cart| cart.sharing_sources_with(&carts[0])).collect()
    }

    fn build(&self, carts: &[CartCrate], board: &Board, emulated: &Board) -> Result<Firmware> {
        let measured =
            carts.iter().map(|cart| firmware::build(slice::from_ref(cart), emulated, Language::En));
        let measured = measured.collect::<Result<Vec<_>>>()?;
        let elf = match board.is_emulated() {
            true => Some(measured[0].clone()),
            false => unless_too_large(firmware::build(carts, board, self.lang))?,
        };
        Ok(Firmware { measured, elf })
    }

    fn judge(&self, report: &Report, carts: &[CartCrate], out: &mut impl Write) -> Result<()> {
        let mut printed = if self.json { Ok(()) } else { print(out, &report.to_string()) };
        let (packages, problems) = (report.packages(), report.problems().join("\nalso "));
        let excess = (!problems.is_empty())
            .then(|| anyhow!("{packages} does not fit {}: {problems}", report.board.name));
        let runs = carts.iter().zip(&report.carts);
        let differences =
            Vec::from_iter(runs.filter_map(|(cart, it)| desktop::compare(cart, it.run).err()));
        if self.json {
            let mut all = report.problems();
            all.extend(differences.iter().map(|error| format!("{error:#}")));
            printed = print(out, &serde_json::to_string_pretty(&report.json(&all))?);
        } else if excess.is_none() && differences.is_empty() {
            printed = printed.and_then(|()| print(out, "\nIt fits."));
        }
        all_of(excess.into_iter().chain(differences).map(Err).chain([printed]))
    }
}

fn crate_of(folder: &Path) -> Result<CartCrate> {
    if let Some(cart) = CCart::find(folder) {
        return Ok(cart.translate()?.0);
    }
    ensure!(
        folder.join("Cargo.toml").exists() || !folder.join("cart.toml").exists(),
        "firmware is built from Rust, or from C in src/ with no cart.wasm or cart.wat beside it; \
         {} has neither",
        folder.display()
    );
    CartCrate::find(folder)
}

fn has_a_launcher(sdk: &Path) -> bool {
    sdk.join("runtime/boards/src/shelf.rs").is_file()
}

/// Saves are kept under them.
fn ids_differ(runs: &[Run]) -> Result<()> {
    let ids = Vec::from_iter(runs.iter().filter_map(|run| Some(&run.declared.as_ref()?.1)));
    let twice = (0..ids.len()).find(|&place| ids[..place].contains(&ids[place]));
    twice.map_or(Ok(()), |place| {
        Err(anyhow!("two carts have the id `{}`, and would share a save", ids[place]))
    })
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
