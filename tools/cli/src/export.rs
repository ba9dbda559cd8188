//! `kyotai export`: a cart and the machine in one web page.

mod page;
mod sources;

use std::path::PathBuf;

use anyhow::Result;
use kyotai_host::{CartFile, OutputFile, read_bytes, tell};

use crate::inputs::Inputs;
use crate::shelf;
pub(crate) use sources::Prebuild;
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
        let file = shelf::file_of(&self.cart);
        let path = self.output.unwrap_or_else(|| format!("{}.html", info.id).into());
        let mut inputs = Inputs::default();
        inputs.add(file);
        inputs.check([&path])?;
        let output = OutputFile::create(&path)?;

        let sources = Sources::unpack()?;
        let bytes = file.map_or_else(|| sources.cart(&info.id), |file| read_bytes(file, 4))?;
        let page = page::fill(&sources.player()?, &info, &CartFile::parse(&bytes)?)?;
        output.write(page.as_bytes())?;
        tell(format_args!("Exported {} ({} KiB)", path.display(), page.len().div_ceil(1024)));
        Ok(())
    }
}
