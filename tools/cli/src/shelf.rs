//! Finding carts: the launcher, and `kyotai list`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kyotai_format::input::Language;
use kyotai_host::{CartImage, DataDir, fold};
use kyotai_shell::Arcade;

use crate::bundled;
use crate::window::Window;

/// A bundled cart by its id, or else a `.cart` file.
pub(crate) fn find(name: &Path) -> Result<CartImage> {
    let (carts, id) = (bundled::all(), fold(&name.to_string_lossy()));
    if let Some(cart) = carts.iter().find(|cart| cart.info.id == id) {
        return Ok(cart.clone());
    }
    if name.is_dir() {
        bail!(
            "{} is a folder; `kyotai build` makes a .cart of one, and `kyotai watch` plays it",
            name.display()
        );
    }
    if name.exists() || kyotai_sandbox::is_cart(name) {
        return kyotai_sandbox::load(name);
    }
    let ids: Vec<_> = carts.iter().map(|cart| cart.info.id).collect();
    bail!("there is no cart {}; name a .cart file, or one of {}", name.display(), ids.join(", "))
}

/// The bundled carts, then those in the carts folder, each of which replaces any with its id.
fn gather(
    data: &DataDir,
    mut passed_over: impl FnMut(anyhow::Error),
) -> Vec<(CartImage, Option<PathBuf>)> {
    let mut carts: Vec<_> = bundled::all().into_iter().map(|cart| (cart, None)).collect();
    let folder = data.path("carts");
    let files = if folder.exists() { kyotai_sandbox::files_in(&folder) } else { Ok(Vec::new()) };
    let files = files.with_context(|| folder.display().to_string()).map_err(&mut passed_over);
    for path in files.into_iter().flatten() {
        let Ok(cart) = kyotai_sandbox::load(&path).map_err(&mut passed_over) else { continue };
        match carts.iter_mut().find(|(shelved, _)| shelved.info.id == cart.info.id) {
            Some(place) => *place = (cart, Some(path)),
            None => carts.push((cart, Some(path))),
        }
    }
    carts
}

pub(crate) fn launch(window: &Window) -> Result<()> {
    let mut shell = window.shell()?;
    let carts = gather(&shell.data, |error| shell.stage.warn(error));
    let carts = carts.into_iter().map(|(cart, _)| cart).collect();
    window.show(Arcade::new(shell, carts, kyotai_sandbox::load))
}

#[derive(clap::Args)]
pub(crate) struct List {
    /// The folder whose `carts` folder is listed too
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl List {
    pub(crate) fn run(self) -> Result<()> {
        let carts = gather(&DataDir::new(self.data_dir)?, kyotai_host::warn);
        let width = carts.iter().map(|(cart, _)| cart.info.id.len()).max().unwrap_or(0);
        for (CartImage { info, .. }, path) in carts {
            let file = path.map(|path| format!("  ({})", path.display())).unwrap_or_default();
            writeln!(
                io::stdout(),
                "{:width$}  {}{file}",
                info.id,
                info.title.get(Language::English)
            )?;
        }
        Ok(())
    }
}
