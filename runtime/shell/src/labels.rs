//! The labels of the carts that are in view, in a bank of their own.

use bytemuck::{Pod, Zeroable};
use kyotai::Sprite;
use kyotai::host::user_sprite;
use kyotai_format::limits::LABEL_SIZE;
use kyotai_format::rom::{self, Entry, Header, Kind, Rom};
use kyotai_machine::Banks;

use crate::Stage;

/// More than any screen shows.
const PLACES: usize = 8;
const PICTURE_WORDS: usize = LABEL_SIZE.0 as usize * LABEL_SIZE.1 as usize / 2;
const PALETTE_WORDS: usize = 128;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bank {
    header: Header,
    /// A picture and its palette for each place.
    entries: [[Entry; 2]; PLACES],
    data: [[u32; PICTURE_WORDS + PALETTE_WORDS]; PLACES],
}

#[derive(Clone, Copy, Default)]
struct Place {
    cart: Option<u64>,
    has_label: bool,
    last_use: u64,
}

/// A host with a shelf lends this. A label is fetched when it comes into view, so a shelf of any
/// length takes the same room.
pub struct Labels {
    bank: Bank,
    places: [Place; PLACES],
    uses: u64,
    /// `uses` as the bank last changed.
    stamp: u64,
}

impl Default for Labels {
    fn default() -> Self {
        let header = Header { magic: rom::MAGIC, version: rom::VERSION, count: 2 * PLACES as u16 };
        Self {
            bank: Bank { header, ..Bank::zeroed() },
            places: Default::default(),
            uses: 0,
            stamp: 0,
        }
    }
}

impl Labels {
    /// The label of the cart that `cart` stands for. If that is not here yet, `fetch` is to pass on
    /// the cart's bank and the label's index in it.
    pub fn get(
        &mut self,
        cart: u64,
        fetch: impl FnOnce(&mut dyn FnMut(Rom, usize)),
    ) -> Option<Sprite> {
        self.uses += 1;
        let held = self.places.iter().position(|place| place.cart == Some(cart));
        let place =
            held.or_else(|| (0..PLACES).min_by_key(|&place| self.places[place].last_use))?;
        if held.is_none() {
            let mut has_label = false;
            fetch(&mut |rom, index| has_label = self.copy(place, rom, index).is_some());
            self.places[place] = Place { cart: Some(cart), has_label, last_use: 0 };
            self.stamp = self.uses;
        }
        self.places[place].last_use = self.uses;
        self.places[place].has_label.then_some(user_sprite(2 * place as u16, LABEL_SIZE))
    }

    fn copy(&mut self, place: usize, rom: Rom, index: usize) -> Option<()> {
        let picture = rom.get(index, Kind::PICTURE)?;
        let Entry { width, height, frames, bits, link, .. } = *picture.entry;
        ((width, height) == LABEL_SIZE && frames == 1).then_some(())?;
        // There is no room for levels, and a label that the asset compiler made has none.
        picture.levels().is_empty().then_some(())?;
        let palette = rom.get(link as usize, Kind::PALETTE).filter(|_| bits < 16);
        let start = core::mem::offset_of!(Bank, data) + place * size_of_val(&self.bank.data[0]);
        let parts = [(Some(picture), 0), (palette, 4 * PICTURE_WORDS)];
        for (entry, (asset, at)) in self.bank.entries[place].iter_mut().zip(parts) {
            let Some(asset) = asset else { continue };
            let data: &mut [u8] = bytemuck::cast_slice_mut(&mut self.bank.data[place]);
            data[at..][..asset.data.len()].copy_from_slice(asset.data);
            *entry =
                Entry { offset: (start + at) as u32, link: 2 * place as u32 + 1, ..*asset.entry };
        }
        Some(())
    }

    /// The banks of a scene of the shell's that shows labels.
    pub fn banks(&self) -> Banks<'_> {
        Stage::banks().with_user(Rom::reopen(bytemuck::bytes_of(&self.bank))).stamped(self.stamp)
    }
}
