//! `kyotai export`: a cart and the machine in one web page.

mod module;
mod page;
mod sources;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kyotai_host::read_bytes;
use kyotai_sandbox::CartFile;

use crate::shelf;
use sources::Sources;

#[derive(clap::Args)]
pub(crate) struct Export {
    /// A bundled cart's id, or a .cart file
    cart: PathBuf,
    /// The page to write [default: ID.html]
    #[arg(short, long, value_name = "OUT.html")]
    output: Option<PathBuf>,
}

impl Export {
    pub(crate) fn run(self) -> Result<()> {
        // This refuses all that a console would, before anything is built.
        let info = shelf::find(&self.cart)?.info;
        let sources = Sources::unpack()?;
        let is_bundled = kyotai_host::fold(&self.cart.to_string_lossy()) == info.id
            && crate::bundled::all().iter().any(|cart| cart.info.id == info.id);
        let bytes = if is_bundled { sources.cart(info.id)? } else { read_bytes(&self.cart, 4)? };
        let page = page::fill(&sources.player()?, &info, &CartFile::parse(&bytes)?)?;

        let path = self.output.unwrap_or_else(|| format!("{}.html", info.id).into());
        fs::write(&path, &page).with_context(|| format!("cannot write {}", path.display()))?;
        eprintln!("Exported {} ({} KiB)", path.display(), page.len().div_ceil(1024));
        Ok(())
    }
}
