//! `kyotai kiosk` and `kyotai report`.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kyotai_host::{DataDir, Listing, OutputFile, all_of};
use kyotai_kiosk::{Cabinet, Config, Supervised, supervise};

use crate::bundled;
use crate::inputs::Inputs;

/// What a stand keeps in its data folder, beside its records and what any console does.
const KEPT: [&str; 10] = [
    "cabinet.toml",
    "captures",
    "carts",
    "reserve.jsonl",
    "crashes",
    "kiosk.lock",
    "kiosk.log",
    "kiosk.log.old",
    "running.replay",
    "user",
];

#[derive(clap::Args)]
pub(crate) struct Kiosk {
    /// The stand's settings; without them it shows every bundled game, on free play
    #[arg(value_name = "CONFIG.toml")]
    config: Option<PathBuf>,
    /// Only check the config and its carts
    #[arg(long)]
    check: bool,
    /// Where records, scores and the PIN are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Be the process with the window
    #[arg(long, hide = true)]
    supervised: bool,
}

impl Kiosk {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
        let (bundled, mut problems) = (bundled::all(), Vec::new());
        let games = bundled
            .iter()
            .filter(|cart| cart.info.id != "hello")
            .cloned()
            .map(Listing::from)
            .collect();
        let carts = config.playlist(&bundled, games, |problem| problems.push(problem));
        if self.check {
            problems.extend(carts.iter().flatten().filter_map(|cart| cart.load().err()));
        }
        if self.check || self.supervised || carts.is_err() {
            problems.iter().for_each(kyotai_host::warn);
        }
        let carts = carts?;
        if self.check {
            ensure!(problems.is_empty(), "the config names carts that cannot be shown");
            return describe(&config, &carts);
        }
        // Apart from the player's own, since a stand's scores and settings are not theirs.
        let usual = || DataDir::new(None).map(|data| data.path("kiosk"));
        let data = DataDir::new(Some(self.data_dir.clone().map_or_else(usual, Ok)?))?;
        if self.supervised {
            let mut console =
                Supervised::new(Cabinet::open(config, carts, data, Box::new(jiff::Zoned::now))?)?;
            let mut options = kyotai_desktop::Options::default();
            (options.fullscreen, options.locked) = (true, true);
            return kyotai_desktop::run(&mut console, options);
        }
        let program = env::current_exe().context("cannot find this program's file")?;
        supervise(&config, &data, || {
            let mut console = Command::new(&program);
            console
                .args(["kiosk", "--supervised", "--data-dir"])
                .arg(data.path(""))
                .arg("--")
                .args(&self.config);
            console
        })
    }
}

fn describe(config: &Config, carts: &[Listing]) -> Result<()> {
    let ids: Vec<_> = carts.iter().map(|cart| &*cart.info.id).collect();
    Ok(writeln!(
        io::stdout(),
        "The config has no mistakes.\ncarts       {}\n{}",
        ids.join(", "),
        config.summary()
    )?)
}

#[derive(clap::Args)]
pub(crate) struct Report {
    /// The data folder of each cabinet
    #[arg(required = true, value_name = "DATA_DIR")]
    folders: Vec<PathBuf>,
    /// Also write the table as CSV
    #[arg(long, value_name = "F")]
    csv: Option<PathBuf>,
    /// Also write a page with charts
    #[arg(long, value_name = "F")]
    html: Option<PathBuf>,
}

impl Report {
    pub(crate) fn run(self) -> Result<()> {
        self.inputs().check([&self.csv, &self.html].into_iter().flatten())?;
        let csv = self.csv.as_deref().map(OutputFile::create).transpose()?;
        let html = self.html.as_deref().map(OutputFile::create).transpose()?;
        let report = kyotai_kiosk::Report::of(&self.folders)?;
        all_of([
            csv.map_or(Ok(()), |file| file.write(&report.csv()?)),
            html.map_or(Ok(()), |file| file.write(report.html().as_bytes())),
            writeln!(io::stdout(), "{report}").map_err(Into::into),
        ])
    }

    fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        for folder in &self.folders {
            inputs.add_some_of(&folder.join("records"), kyotai_kiosk::Report::is_record_file);
            inputs.add(KEPT.iter().chain(&DataDir::KEPT).map(|name| folder.join(name)));
            // The stand's config, and damaged files that were set aside.
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let tomls = entries.filter(|it| it.file_name().to_string_lossy().contains(".toml"));
            inputs.add(tomls.map(|entry| entry.path()));
        }
        inputs
    }
}
