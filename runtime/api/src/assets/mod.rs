//! Typed names for what is in a cart's ROM. The asset compiler makes the values.

pub(crate) mod map;
mod part;
mod picture;
mod typeface;

use kyotai_format::rom::{AssetId, Bank};

pub use map::{Map, MapObject, Outline, Properties, Tile, TileLayer};
pub use part::Part;
pub use picture::{Palette, Picture, Sheet, Sprite};
pub use typeface::{Glyphs, Typeface};

/// Music or an effect, from a `.mml` or `.wav` file. Play it with [`Io::play`](crate::Io::play) or
/// [`Io::music`](crate::Io::music).
///
/// ```
/// # use kyotai::prelude::*;
/// # fn game_over(io: &mut Io, jingle: Sound) {
/// io.stop_music(30);
/// io.play(jingle).priority(9);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound(pub(crate) AssetId);

impl Sound {
    #[doc(hidden)]
    pub const fn __new(index: u16) -> Self {
        Self(AssetId::new(Bank::Cart, index))
    }

    #[doc(hidden)]
    pub const fn __asset(self) -> AssetId {
        self.0
    }
}

/// A cart's ROM, and where an asset's data starts in it.
pub(crate) type InRom = (fn() -> &'static [u8], u32);

/// Fills `to` from so far into that data. A `.cart` does not have its ROM in its memory.
#[inline]
pub(crate) fn read(data: InRom, offset: u32, to: &mut [u8]) {
    #[cfg(feature = "sandbox")]
    crate::sandbox::read_rom(data.1 + offset, to);
    #[cfg(not(feature = "sandbox"))]
    to.copy_from_slice(&data.0()[(data.1 + offset) as usize..][..to.len()]);
}

/// One step of an animation: a frame, and the updates that it is shown for.
pub(crate) type Step = (u16, u16);

/// The frame that `steps` show after `age` updates, looping.
pub(crate) fn step_at(steps: &[Step], age: u32) -> u16 {
    let mut left = age % duration(steps).max(1);
    for &(frame, updates) in steps {
        match left.checked_sub(updates.into()) {
            Some(rest) => left = rest,
            None => return frame,
        }
    }
    0
}

fn duration(steps: &[Step]) -> u32 {
    steps.iter().map(|&(_, updates)| u32::from(updates)).sum()
}
