//! A cabinet of toys.

use std::path::Path;

use kyotai_host::Listing;
use kyotai_kiosk::{Cabinet, Config};

use crate::driver::Driver;
use crate::toy::{carts, data};

pub(crate) fn noon() -> jiff::Zoned {
    "2027-03-06T12:00[+09:00]".parse().unwrap()
}

/// A cabinet with its config and its data in `folder`.
pub(crate) fn cabinet_at(
    folder: &Path,
    config: &str,
    clock: impl Fn() -> jiff::Zoned + 'static,
) -> Driver<Cabinet> {
    let path = folder.join("config.toml");
    std::fs::write(&path, format!("language = 'en'\n{config}")).unwrap();
    let config = Config::read(&path).unwrap();
    let carts = config
        .playlist(&carts(), vec![Listing::from(carts().remove(0))], |error| panic!("{error:#}"))
        .unwrap();
    Driver::new(Cabinet::open(config, carts, data(folder), Box::new(clock)).unwrap())
}

pub(crate) fn cabinet(folder: &Path, config: &str) -> Driver<Cabinet> {
    cabinet_at(folder, config, noon)
}

/// From attract mode into a game.
pub(crate) const WALK_UP: &str = "a 30 a";
