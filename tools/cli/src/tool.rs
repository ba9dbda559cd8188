//! The commands that playing does not need.

use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, Subcommand};

use crate::{
    Arguments, asset, associate, build, doctor, export, fit, info, kiosk, new, report, stand,
    upgrade, watch,
};

#[derive(Subcommand)]
pub(crate) enum Tool {
    /// Describe a cart
    Info(info::Info),
    /// Say what this computer gives: graphics, display, sound, pads and toolchain
    Doctor(doctor::Doctor),
    /// Have a Linux desktop open .cart files with this program
    Associate,
    /// Start a new cart: a small, complete game
    New(new::New),
    /// Give a cart this version of the console's sources
    Upgrade(upgrade::Upgrade),
    /// Make a .cart file
    Build(build::Build),
    /// Play a cart, and rebuild it on every save
    Watch(watch::Watch),
    /// Write what the console will draw or play from a picture, a map or a sound
    Asset(asset::Asset),
    /// Build a cart as firmware, and say whether it fits a board
    Fit(fit::Fit),
    /// Write a cart as one web page
    Export(export::Export),
    /// Build what `export` needs, for the release archive
    #[command(hide = true)]
    Prebuild(export::Prebuild),
    /// Run an exhibition stand
    Kiosk(kiosk::Kiosk),
    /// Join several cabinets: shared high scores, and a live page
    Stand(stand::Stand),
    /// Add up what happened at one or more stands
    Report(report::Report),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

impl Tool {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Info(info) => info.run(),
            Self::Doctor(doctor) => doctor.run(),
            Self::Associate => associate::run(),
            Self::New(new) => new.run(),
            Self::Upgrade(upgrade) => upgrade.run(),
            Self::Build(build) => build.run(),
            Self::Watch(watch) => watch.run(),
            Self::Asset(asset) => asset.run(),
            Self::Fit(fit) => fit.run(),
            Self::Export(export) => export.run(),
            Self::Prebuild(prebuild) => prebuild.run(),
            Self::Kiosk(kiosk) => kiosk.run(),
            Self::Stand(stand) => stand.run(),
            Self::Report(report) => report.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "kyotai", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}
