//! The carts of a launcher: the bundled ones, then those in the carts folder, each of which takes the
//! place of any with its id.

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Context;

use crate::{CartImage, DataDir, Listing, cart_files_in, printable};

/// A file's size and time, to notice a change by.
type Stamps = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

/// It reads only the start of each file.
pub struct Catalogue {
    bundled: Vec<Listing>,
    /// Files that were dropped on the window, which come last.
    dropped: Vec<Listing>,
    folder: PathBuf,
    /// As last listed, and as last looked at.
    listed: Stamps,
    seen: Stamps,
    files: BTreeMap<PathBuf, Result<Listing, String>>,
    carts: Vec<Listing>,
    clashes: Vec<String>,
}

impl Catalogue {
    /// There must be a bundled cart.
    pub fn gather(bundled: Vec<CartImage>, data: &DataDir) -> Self {
        let mut catalogue = Self {
            bundled: bundled.into_iter().map(Listing::from).collect(),
            dropped: Vec::new(),
            folder: data.path("carts"),
            listed: Stamps::new(),
            seen: Stamps::new(),
            files: BTreeMap::new(),
            carts: Vec::new(),
            clashes: Vec::new(),
        };
        catalogue.list_now();
        catalogue
    }

    /// In the order of the shelf.
    pub fn carts(&self) -> &[Listing] {
        &self.carts
    }

    /// The files that are no carts, and why.
    pub fn unreadable(&self) -> impl Iterator<Item = &String> {
        self.files.values().filter_map(|listing| listing.as_ref().err())
    }

    /// Why each cart that is not on the shelf is not.
    pub fn notices(&self) -> impl Iterator<Item = &String> {
        self.unreadable().chain(&self.clashes)
    }

    fn look(&self) -> anyhow::Result<Stamps> {
        let files = if self.folder.exists() { cart_files_in(&self.folder) } else { Ok(Vec::new()) };
        let stamped = |file: PathBuf| {
            let found = file.metadata().ok()?;
            Some((file, (found.len(), found.modified().ok())))
        };
        let files = files.with_context(|| self.folder.display().to_string())?;
        Ok(files.into_iter().filter_map(stamped).collect())
    }

    /// Lists the folder again if it has changed, and says whether it had. A file that is still being
    /// copied differs from one look to the next, and is left for later.
    pub(crate) fn refresh(&mut self) -> bool {
        let stamps = self.look().unwrap_or_default();
        let has_settled = mem::replace(&mut self.seen, stamps) == self.seen;
        (has_settled && self.seen != self.listed).then(|| self.list_now()).is_some()
    }

    pub(crate) fn list_now(&mut self) {
        let (looked, mut before) = (self.look(), mem::take(&mut self.files));
        let stamps = looked.unwrap_or_else(|error| {
            self.files.insert(self.folder.clone(), Err(format!("{error:#}")));
            Stamps::new()
        });
        for (file, stamp) in &stamps {
            let known = before.remove(file).filter(|_| self.listed.get(file) == Some(stamp));
            let read = || Listing::read(file).map_err(|error| format!("{error:#}"));
            self.files.insert(file.clone(), known.unwrap_or_else(read));
        }
        self.listed = stamps;
        self.arrange();
    }

    /// Shelves a cart until the console closes, and gives its place.
    pub(crate) fn add_dropped(&mut self, cart: CartImage) -> usize {
        let id = cart.info.id.clone();
        self.dropped.retain(|dropped| dropped.info.id != id);
        self.dropped.push(cart.into());
        self.arrange();
        self.place_of(&id).expect("it has just been shelved")
    }

    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        self.carts.iter().position(|cart| cart.info.id == id)
    }

    fn arrange(&mut self) {
        let in_folder = self.files.values().flatten();
        let (mut places, mut replaced) = (HashMap::new(), Vec::new());
        self.carts.clear();
        for cart in self.bundled.iter().chain(in_folder).chain(&self.dropped) {
            let place = *places.entry(&cart.info.id).or_insert(self.carts.len());
            match self.carts.get_mut(place) {
                Some(shelved) => replaced.push((place, mem::replace(shelved, cart.clone()))),
                None => self.carts.push(cart.clone()),
            }
        }
        let clash = |(place, loser): (usize, Listing)| {
            let (id, used) = (&loser.info.id, file_name(self.carts[place].file()?));
            Some(match loser.file() {
                Some(loser) => format!(
                    "{} and {used} in the carts folder both have the id {id}; {used} is used, \
                     since its name sorts last",
                    file_name(loser)
                ),
                None => format!(
                    "{used} has the id of the bundled game {id}; the launcher uses the file, since \
                     the carts folder comes first, and `kyotai run {id}` the bundled game"
                ),
            })
        };
        self.clashes = replaced.into_iter().filter_map(clash).collect();
    }
}

/// A whole path would crowd the rest of a notice off the screen.
fn file_name(file: &Path) -> String {
    printable(file.file_name().unwrap_or_default().display())
}
