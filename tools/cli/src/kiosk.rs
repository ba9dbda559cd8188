//! `kyotai kiosk`.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use kyotai_host::{DataDir, printable};
use kyotai_kiosk::{Cabinet, Programme, Supervised, supervise};
use kyotai_net::Udp;
use kyotai_stand::Uplink;

use crate::bundled;
use crate::cage::Cage;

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
    /// Start the cage compositor to show it, on a Linux computer with no desktop
    #[arg(long)]
    cage: bool,
    /// Be the process with the window
    #[arg(long, hide = true)]
    supervised: bool,
}

impl Kiosk {
    pub(crate) fn run(self) -> Result<()> {
        let mut programme = Programme::new(self.config.clone(), bundled::all(), |id| id != "hello");
        if self.check {
            return check(&mut programme);
        }
        // Apart from the player's own, since a stand's scores and settings are not theirs.
        let usual = || DataDir::new(None).map(|data| data.path("kiosk"));
        let data = DataDir::new(Some(self.data_dir.clone().map_or_else(usual, Ok)?))?;
        if self.supervised {
            let cabinet = Cabinet::open(programme, data.clone(), Box::new(jiff::Zoned::now))?;
            let mut options = kyotai_desktop::Options::default();
            (options.fullscreen, options.locked) = (true, true);
            options.renderer = cabinet.config().renderer;
            options.data = Some(data.clone());
            let mut console =
                Supervised::new(cabinet.with_link(Uplink::new(data)).with_network(Rc::new(Udp)))?;
            return kyotai_desktop::run(&mut console, options);
        }
        let program = env::current_exe().context("cannot find this program's file")?;
        let mut cage = None;
        supervise(&programme.read(Some(&data))?.config, &data, || {
            let mut console = Command::new(&program);
            console
                .args(["kiosk", "--supervised", "--data-dir"])
                .arg(data.path(""))
                .arg("--")
                .args(&self.config);
            if self.cage {
                // The console may have failed because its compositor did. That must let go of the
                // screen first.
                drop(cage.take());
                console.env("WAYLAND_DISPLAY", &cage.insert(Cage::start()?).display);
            }
            Ok(console)
        })
    }
}

fn check(programme: &mut Programme) -> Result<()> {
    let lineup = programme.read(None)?;
    lineup.mistakes.iter().for_each(kyotai_host::warn);
    let verdict = lineup.mistakes.is_empty().then_some("The config has no mistakes.");
    for line in verdict.into_iter().chain(lineup.summary().lines()) {
        writeln!(io::stdout(), "{}", printable(line))?;
    }
    ensure!(lineup.mistakes.is_empty(), "the config names carts that cannot be shown");
    Ok(())
}
