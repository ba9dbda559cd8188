//! Finding carts: the launcher, and `kyotai list`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use kyotai_console::About;
use kyotai_host::{
    CartImage, Catalogue, Console, DataDir, HomeConsole, fold, is_cart_file, printable,
};
use kyotai_net::Udp;

use crate::bundled;
use crate::window::Window;

fn bundled_as(name: &Path) -> Option<CartImage> {
    let id = fold(&name.to_string_lossy());
    bundled::all().into_iter().find(|cart| cart.info.id == id)
}

/// The file that [`find`] reads, unless the name is a bundled cart's.
pub(crate) fn file_of(name: &Path) -> Option<&Path> {
    bundled_as(name).is_none().then_some(name)
}

/// A bundled cart by its id, or else a `.cart` file.
pub(crate) fn find(name: &Path) -> Result<CartImage> {
    if let Some(cart) = bundled_as(name) {
        return Ok(cart);
    }
    if name.is_dir() {
        bail!(
            "{} is a folder; `kyotai build` makes a .cart of one, and `kyotai watch` plays it",
            name.display()
        );
    }
    if name.exists() || is_cart_file(name) {
        return CartImage::load(name);
    }
    let ids: Vec<_> = bundled::all().iter().map(|cart| cart.info.id.clone()).collect();
    bail!("there is no cart {}; name a .cart file, or one of {}", name.display(), ids.join(", "))
}

pub(crate) fn launch(window: &Window, file: Option<&Path>) -> Result<()> {
    window.show(|home| {
        let catalogue = Catalogue::gather(bundled::all(), &home.data);
        let mut console = HomeConsole::launcher(home, catalogue).with_network(Rc::new(Udp));
        if let Some(file) = file {
            console.drop_file(file);
        }
        Ok(console)
    })
}

#[derive(clap::Args)]
pub(crate) struct Open {
    #[arg(value_name = "FILE.cart")]
    file: PathBuf,
    #[command(flatten)]
    window: Window,
}

impl Open {
    /// Whatever is wrong with the file is said on the screen, since there may be no terminal.
    pub(crate) fn run(self) -> Result<()> {
        launch(&self.window, Some(&self.file))
    }
}

#[derive(clap::Args)]
pub(crate) struct List {
    /// The folder whose `carts` folder is listed too
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl List {
    pub(crate) fn run(self) -> Result<()> {
        let shelf = Catalogue::gather(bundled::all(), &DataDir::new(self.data_dir)?);
        shelf.notices().for_each(kyotai_host::warn);
        let width = shelf.carts().iter().map(|cart| cart.info.id.len()).max().unwrap_or(0);
        let listed = shelf.carts().iter().try_for_each(|cart| {
            let file = cart.file().map(|path| format!("  ({})", path.display()));
            let (id, title) = (&cart.info.id, cart.info.title().en);
            let line = format!("{id:width$}  {title}{}", file.unwrap_or_default());
            writeln!(io::stdout(), "{}", printable(line))
        });
        ensure!(shelf.unreadable().count() == 0, "the list lacks the carts that cannot be read");
        Ok(listed?)
    }
}
