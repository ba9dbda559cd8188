//! The labels of an image's carts, as one bank for its launcher.

use anyhow::Result;
use bytemuck::Zeroable;
use kyotai_format::rom::{self, Entry, Header, Kind};

use crate::toolchain::CartCrate;

/// Each cart has two entries: its picture and that one's palette, or blanks.
pub(super) fn bank(carts: &[CartCrate]) -> Result<Vec<u8>> {
    let (mut entries, mut data) = (vec![[Entry::zeroed(); 2]; carts.len()], Vec::new());
    let start = size_of::<Header>() + size_of_val(&entries[..]);
    for (place, (cart, entries)) in (0..).zip(carts.iter().zip(&mut entries)) {
        let assets = kyotai_assets::compile(cart.authors_folder.join("assets"))?;
        let (bank, label) = (assets.bank(), assets.asset("LABEL"));
        let Some(picture) = label.and_then(|label| bank.get(label.index(), Kind::PICTURE)) else {
            continue;
        };
        let palette = bank.get(picture.entry.link as usize, Kind::PALETTE);
        for (entry, asset) in entries.iter_mut().zip([picture].into_iter().chain(palette)) {
            *entry =
                Entry { offset: (start + data.len()) as u32, link: 2 * place + 1, ..*asset.entry };
            data.extend(asset.data);
        }
    }
    let header = Header { magic: rom::MAGIC, version: rom::VERSION, count: 2 * carts.len() as u16 };
    Ok([bytemuck::bytes_of(&header), bytemuck::cast_slice(&entries), &data].concat())
}
