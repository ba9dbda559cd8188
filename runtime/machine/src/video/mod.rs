//! The software video chip, and the checks that a list passes before either chip sees it.

mod bands;
mod banks;
mod blend;
mod brush;
mod check;
mod cover;
mod frames;
mod hashes;
mod hidden;
mod kernels;
mod layer;
mod numbered;
mod order;
mod pairs;
mod picture;
mod plane;
mod repeats;
mod scene;
mod shapes;
mod strip;
mod swaps;
mod texels;
mod text;
mod tiles;
mod tiny_tiles;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod vector;
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon"))))]
mod vector {
    use kyotai_format::command::Command;

    use super::brush::Brushes;
    use super::scene::Commands;
    use super::strip::Strip;

    pub(super) fn draw(_: &mut Strip, _: Command, _: &mut Commands, _: &mut Brushes) -> Option<()> {
        None
    }
}
mod work;

use kyotai_format::limits::{HEIGHT, WIDTH};

pub use bands::BAND_ROWS;
pub use banks::Banks;
pub use hashes::{BandHashes, hash_word};
pub use order::{DrawOrder, ListMeter};
pub use scene::Scene;

/// One row of RGB565 pixels.
pub type Row = [u16; WIDTH];
/// A whole picture.
pub type Frame = [Row; HEIGHT];

/// An RGB565 colour in 8-bit channels, the top bits repeated so that white stays white.
#[inline]
pub const fn rgb888(color: u16) -> [u8; 3] {
    let (red, green, blue) = ((color >> 11) as u8, (color >> 5 & 63) as u8, (color & 31) as u8);
    [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
}
