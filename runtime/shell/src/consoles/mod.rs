//! Whole consoles, for a window to drive.

mod arcade;
mod solo;

use std::path::Path;

use anyhow::Result;
pub use arcade::Arcade;
use kyotai_host::{CartImage, Setup, Source};
pub use solo::{Build, Solo};

use crate::Shell;

/// Opens a file that was dropped on the window.
pub type LoadCart = fn(&Path) -> Result<CartImage>;

/// People playing, with their saves and a new seed.
fn live(shell: &Shell, cart: &CartImage) -> Setup {
    let mut setup = Setup::new(Source::live());
    setup.seed = fastrand::u64(..);
    setup.saves = Some(shell.saves.clone());
    setup.user_folder = Some(shell.data.user_folder(cart.info.id));
    setup
}
