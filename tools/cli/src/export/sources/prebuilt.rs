//! The web player and the bundled carts as the release archive has them, so that exporting needs no
//! Rust.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use kyotai_host::{read_bytes, read_text};
use xxhash_rust::xxh64::Xxh64;

use super::{Player, Workspace};
use crate::{bundled, carried};

/// From the folder that has the program's `bin`, or on Windows the program itself.
const FOLDER: &str = "share/kyotai";
const PAGE: &str = "web/page.html";
const MACHINE: &str = "web/machine.wasm";
const LICENCES: &str = "web/licences.txt";
/// Says which sources the rest was built from. Another Kyotai may be installed over this one.
const STAMP: &str = "sources.hash";
const FILE_MIB: u64 = 4;

pub(in crate::export) struct Prebuilt(PathBuf);

impl Prebuilt {
    pub(super) fn beside_the_program() -> Option<Self> {
        let program = env::current_exe().and_then(fs::canonicalize).ok()?;
        let mut folders = program.ancestors().skip(1).take(2).map(|prefix| prefix.join(FOLDER));
        let is_ours = |folder: &PathBuf| read_text(&folder.join(STAMP), 1).ok() == Some(stamp());
        folders.find(is_ours).map(Self)
    }

    pub(super) fn cart(&self, id: &str) -> Result<Vec<u8>> {
        read_bytes(&self.0.join(cart_name(id)), FILE_MIB)
    }

    pub(super) fn player(&self) -> Result<Player> {
        Ok(Player {
            html: read_text(&self.0.join(PAGE), FILE_MIB)?,
            machine: read_bytes(&self.0.join(MACHINE), FILE_MIB)?,
            licences: read_text(&self.0.join(LICENCES), FILE_MIB)?,
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct Prebuild {
    /// The folder whose `bin` will hold this program
    prefix: PathBuf,
    /// Bundled carts [default: all]
    ids: Vec<String>,
}

impl Prebuild {
    pub(crate) fn run(mut self) -> Result<()> {
        if self.ids.is_empty() {
            self.ids.extend(bundled::all().iter().map(|cart| cart.info.id.to_string()));
        }
        let folder = self.prefix.join(FOLDER);
        let workspace = Workspace::unpack()?;
        let player = workspace.player()?;
        write(&folder, PAGE, player.html.as_bytes())?;
        write(&folder, MACHINE, &player.machine)?;
        write(&folder, LICENCES, player.licences.as_bytes())?;
        for id in &self.ids {
            write(&folder, &cart_name(id), &workspace.cart(id)?)?;
        }
        write(&folder, STAMP, stamp().as_bytes())
    }
}

fn cart_name(id: &str) -> String {
    format!("carts/{id}.cart")
}

fn write(folder: &Path, name: &str, contents: &[u8]) -> Result<()> {
    let path = folder.join(name);
    carried::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn stamp() -> String {
    let mut hash = Xxh64::new(0);
    for (name, contents) in carried::SDK.iter().chain(carried::FOR_PAGES) {
        hash.update(name.as_bytes());
        hash.update(contents);
    }
    format!("{:016x}\n", hash.digest())
}
