//! The carts' labels, copied into a bank of the shell's own.

use kyotai::prelude::*;
use kyotai_format::limits::LABEL_SIZE;
use kyotai_format::rom::{Bank, Entry, Kind, Rom};
use kyotai_host::CartImage;
use kyotai_pictures::RomBuilder;

use crate::{assets, look};

/// A cart as it stands on a shelf.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    picture: Option<Sprite>,
    title: Phrase,
    shell: u32,
}

/// The bank, and a label for each cart. Carts past what a bank holds get plain labels.
pub(crate) fn gather(carts: &[CartImage]) -> (Rom<'static>, Vec<Label>) {
    const MOST_PICTURES: usize = 256;
    let mut bank = RomBuilder::new();
    let label = |(number, cart): (usize, &CartImage)| Label {
        picture: (number < MOST_PICTURES).then(|| copy(cart, &mut bank)).flatten(),
        title: cart.info.title,
        shell: number as u32 % assets::CARTRIDGE.frames(),
    };
    let labels = carts.iter().enumerate().map(label).collect();
    let bank = Rom::parse(bytemuck::cast_slice(bank.finish().leak()));
    (bank.expect("the labels come from sound banks"), labels)
}

fn copy(cart: &CartImage, bank: &mut RomBuilder) -> Option<Sprite> {
    let picture = cart.rom.get(cart.info.label?.__asset().index(), Kind::PICTURE)?;
    let Entry { width, height, frames, bits, link, .. } = *picture.entry;
    ((width, height) == LABEL_SIZE && frames == 1).then_some(())?;
    let palette = cart.rom.get(link as usize, Kind::PALETTE).filter(|_| bits < 16);
    let link = palette.map_or(0, |palette| bank.push(*palette.entry, palette.data)).into();
    let index = bank.push(Entry { link, ..*picture.entry }, picture.data);
    Some(Sprite::__new(index, 0, width, height).__in_bank(Bank::User))
}

impl Label {
    /// Draws a cartridge of 72 by 60 pixels, darkened to a level from 0 to 32.
    pub(crate) fn draw(self, screen: &mut Screen, at: Vec2, shade: i32) {
        screen.sprite(assets::CARTRIDGE.frame(self.shell), at).tint(look::INK, shade);
        let picture = self.picture.unwrap_or(assets::BLANK_LABEL);
        screen.sprite(picture, at + (4, 8)).tint(look::INK, shade);
        if self.picture.is_none() {
            let color = Color::WHITE.mix(look::INK, shade);
            screen.set_clip(Rect::at(at + (4, 8), picture.size()));
            screen.text(self.title, at + (36, 16)).center().wrap(60).color(color).shadow(look::INK);
            screen.set_clip(Rect::SCREEN);
        }
    }
}
