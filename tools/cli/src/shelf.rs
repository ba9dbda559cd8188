//! Finding carts: the launcher, and `kyotai list`.

use std::io::{self, Write};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kyotai_format::input::Language;
use kyotai_host::{CartImage, DataDir, fold, printable};
use kyotai_shell::Arcade;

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
    if name.exists() || kyotai_sandbox::is_cart(name) {
        return kyotai_sandbox::load(name);
    }
    let ids: Vec<_> = bundled::all().iter().map(|cart| cart.info.id).collect();
    bail!("there is no cart {}; name a .cart file, or one of {}", name.display(), ids.join(", "))
}

/// The bundled carts, then those in the carts folder, each of which replaces any with its id.
struct Shelf {
    carts: Vec<(CartImage, Option<PathBuf>)>,
    unreadable: Vec<anyhow::Error>,
    /// The id and the file of each cart that a later one replaced. A bundled cart has no file.
    replaced: Vec<(&'static str, Option<PathBuf>)>,
}

impl Shelf {
    fn gather(data: &DataDir) -> Self {
        let carts = bundled::all().into_iter().map(|cart| (cart, None)).collect();
        let mut shelf = Self { carts, unreadable: Vec::new(), replaced: Vec::new() };
        let folder = data.path("carts");
        if folder.exists() {
            match kyotai_sandbox::files_in(&folder).with_context(|| folder.display().to_string()) {
                Ok(files) => files.into_iter().for_each(|file| shelf.add(file)),
                Err(error) => shelf.unreadable.push(error),
            }
        }
        shelf
    }

    fn add(&mut self, file: PathBuf) {
        let cart = match kyotai_sandbox::load(&file) {
            Ok(cart) => cart,
            Err(error) => return self.unreadable.push(error),
        };
        let id = cart.info.id;
        match self.carts.iter_mut().find(|(shelved, _)| shelved.info.id == id) {
            Some(place) => self.replaced.push((id, mem::replace(place, (cart, Some(file))).1)),
            None => self.carts.push((cart, Some(file))),
        }
    }

    /// Why each cart that is not on the shelf is not.
    fn notices(&self) -> impl Iterator<Item = String> {
        let replaced = self.replaced.iter().filter_map(|(id, loser)| {
            let used = self.carts.iter().find(|(cart, _)| cart.info.id == *id)?.1.as_ref()?;
            Some(match loser {
                Some(loser) => format!(
                    "{} and {used} in the carts folder both have the id {id}; {used} is used, \
                     since its name sorts last",
                    file_name(loser),
                    used = file_name(used)
                ),
                None => format!(
                    "{} has the id of the bundled game {id}; the launcher uses the file, since \
                     the carts folder comes first, and `kyotai run {id}` the bundled game",
                    file_name(used)
                ),
            })
        });
        self.unreadable.iter().map(|error| format!("{error:#}")).chain(replaced)
    }
}

/// A whole path would crowd the rest of a notice off the screen.
fn file_name(file: &Path) -> String {
    printable(file.file_name().unwrap_or_default().display())
}

pub(crate) fn launch(window: &Window) -> Result<()> {
    let mut shell = window.shell()?;
    let shelf = Shelf::gather(&shell.data);
    shelf.notices().for_each(|notice| shell.stage.warn(notice));
    let carts = shelf.carts.into_iter().map(|(cart, _)| cart).collect();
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
        let shelf = Shelf::gather(&DataDir::new(self.data_dir)?);
        shelf.notices().for_each(kyotai_host::warn);
        let width = shelf.carts.iter().map(|(cart, _)| cart.info.id.len()).max().unwrap_or(0);
        let listed = shelf.carts.iter().try_for_each(|(CartImage { info, .. }, path)| {
            let file = path.as_ref().map(|path| format!("  ({})", path.display()));
            let title = info.title.get(Language::English);
            let line = format!("{:width$}  {title}{}", info.id, file.unwrap_or_default());
            writeln!(io::stdout(), "{}", printable(line))
        });
        ensure!(shelf.unreadable.is_empty(), "the list lacks the carts that cannot be read");
        Ok(listed?)
    }
}
