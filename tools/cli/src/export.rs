//! `kyotai export`: carts and the console in one web page.

mod page;
mod sources;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use kyotai_format::limits::PAGE_CARTS;
use kyotai_host::{CartImage, OutputFile, tell};

use crate::inputs::Inputs;
use crate::shelf;
pub(crate) use sources::Prebuild;
use sources::Sources;

#[derive(clap::Args)]
pub(crate) struct Export {
    /// Bundled carts' ids, or .cart files. With more than one, the page has the launcher
    #[arg(required = true, value_name = "CART")]
    carts: Vec<PathBuf>,
    /// The page to write [default for one cart: ID.html]
    #[arg(short, long, value_name = "OUT.html")]
    output: Option<PathBuf>,
}

impl Export {
    /// This refuses all that a console would, before anything is built.
    fn open_carts(&self) -> Result<Vec<CartImage>> {
        ensure!(self.carts.len() <= PAGE_CARTS, "a page holds {PAGE_CARTS} carts; name fewer");
        let mut carts = Vec::<CartImage>::new();
        for name in &self.carts {
            let cart = shelf::find(name)?;
            if let Some(twin) = carts.iter().position(|other| other.info.id == cart.info.id) {
                let (twin, name, id) = (self.carts[twin].display(), name.display(), &cart.info.id);
                bail!("{twin} and {name} both have the id {id}, and would share a save; name one");
            }
            carts.push(cart);
        }
        Ok(carts)
    }

    pub(crate) fn run(self) -> Result<()> {
        let carts = self.open_carts()?;
        let path = match (self.output, carts.as_slice()) {
            (Some(path), _) => path,
            (None, [only]) => format!("{}.html", only.info.id).into(),
            (None, _) => bail!("a page of several carts needs a name; add -o games.html"),
        };
        let mut inputs = Inputs::default();
        inputs.add(self.carts.iter().filter_map(|name| shelf::file_of(name)));
        inputs.check([&path])?;
        let output = OutputFile::create(&path)?;

        let sources = Sources::unpack()?;
        let file = |cart: &CartImage| match cart.file() {
            Some(bytes) => Ok(bytes.to_vec()),
            None => sources.cart(&cart.info.id),
        };
        let files = carts.iter().map(file).collect::<Result<Vec<_>>>()?;
        let page = page::fill(&sources.player()?, &files)?;
        output.write(page.as_bytes())?;
        tell(format_args!("Exported {} ({} KiB)", path.display(), page.len().div_ceil(1024)));
        Ok(())
    }
}
