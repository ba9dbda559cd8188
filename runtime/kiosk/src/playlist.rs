//! From the names in a config to carts.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use kyotai_host::{CartImage, Listing, cart_files_in, fold, is_cart_file, line_of};

use crate::Config;

struct Found {
    cart: Listing,
    /// Its file, or that it is bundled.
    origin: String,
}

impl Config {
    /// The carts to show: those that the file names, or else `usual`. A file that cannot be opened
    /// goes to `passed_over`, so that one bad cart does not shut the stand.
    pub fn playlist(
        &self,
        bundled: &[CartImage],
        usual: Vec<Listing>,
        mut passed_over: impl FnMut(anyhow::Error),
    ) -> Result<Vec<Listing>> {
        let Some(names) = &self.carts else { return Ok(usual) };
        let (file, text) = &self.origin;
        let place = |at: usize| format!("{}: line {}", file.display(), line_of(text, at));
        let mut carts = Vec::<Found>::new();
        for name in names.get_ref() {
            let folder = file.parent().unwrap_or(Path::new(""));
            for found in find(name.get_ref(), folder, bundled) {
                let is_new = |new: Found| {
                    let id = &new.cart.info.id;
                    match carts.iter().find(|first| first.cart.info.id == *id) {
                        Some(first) => bail!(
                            "{id} is there twice, as {first} and as {new}; {first} is used, since \
                             it comes first; take one out",
                            first = first.origin,
                            new = new.origin
                        ),
                        None => Ok(new),
                    }
                };
                match found.and_then(is_new).with_context(|| place(name.span().start)) {
                    Ok(cart) => carts.push(cart),
                    Err(error) => passed_over(error),
                }
            }
        }
        let fix = "name one, or delete `carts` to show every bundled game";
        ensure!(
            !carts.is_empty(),
            "{}: there is no cart to show; {fix}",
            place(names.span().start)
        );
        Ok(carts.into_iter().map(|found| found.cart).collect())
    }
}

fn find(name: &str, folder: &Path, bundled: &[CartImage]) -> Vec<Result<Found>> {
    if let Some(cart) = bundled.iter().find(|cart| cart.info.id == fold(name)) {
        return vec![Ok(Found { cart: cart.clone().into(), origin: "the bundled game".into() })];
    }
    let path = folder.join(name.trim());
    if path.is_dir() && !name.trim().is_empty() {
        return match cart_files_in(&path).with_context(|| path.display().to_string()) {
            Ok(files) if files.is_empty() => {
                vec![Err(anyhow!("{} has no .cart file in it", path.display()))]
            }
            Ok(files) => files.iter().map(|file| load(file)).collect(),
            Err(error) => vec![Err(error)],
        };
    }
    if path.is_file() || is_cart_file(&path) {
        return vec![load(&path)];
    }
    let ids: Vec<_> = bundled.iter().map(|cart| &*cart.info.id).collect();
    vec![Err(anyhow!(
        "there is no cart {name:?}; write a .cart file, a folder of them, or one of {}",
        ids.join(", ")
    ))]
}

fn load(path: &Path) -> Result<Found> {
    Ok(Found { cart: Listing::read(path)?, origin: path.display().to_string() })
}
