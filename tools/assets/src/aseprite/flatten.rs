//! A frame's layers into one picture.
//!
//! `ah-asefile` blends as Aseprite does, to the bit, but knows no z-index, flipped tile, blended
//! group or changing palette. So those are settled here, and it is given a file of plain layers.

use std::ops::Range;

use ah_asefile::AsepriteFile;
use image::RgbaImage;

use super::cels::Painter;
use super::chunks::Frame;
use super::damaged;
use crate::guard::guarded;
use crate::{Error, Result};

const DEEPEST: u16 = 64;

struct Plate {
    image: RgbaImage,
    corner: [u16; 2],
    mode: u16,
    /// Its layer's and its own.
    opacities: [u8; 2],
}

impl<'a> Painter<'a> {
    /// The layers of a group, or all of them.
    pub(super) fn flatten(&mut self, frame: &Frame<'a>, within: Range<usize>) -> Result<RgbaImage> {
        let (file, mut plates) = (self.file, Vec::new());
        let (mut place, mut order) = (within.start, 0);
        while place < within.end {
            let layer = &file.layers[place];
            if layer.depth > DEEPEST {
                return Err(Error::new("its groups nest too deep; flatten them"));
            }
            let is_whole = layer.is_group && (file.groups_blend || !layer.is_drawn);
            let inner = file.layers[place + 1..within.end].iter();
            let count = inner.take_while(|inner| is_whole && inner.depth > layer.depth).count();
            let (mode, inner) = (layer.mode, place + 1..place + 1 + count);
            match frame.cels.get(&place) {
                _ if !layer.is_drawn => {}
                _ if is_whole => {
                    self.count(file.size)?;
                    let (image, opacities) =
                        (self.flatten(frame, inner)?, [layer.opacity, u8::MAX]);
                    plates
                        .push(((true, order, 0), Plate { image, corner: [0; 2], mode, opacities }));
                }
                Some(&cel) => {
                    let (source, z_index) = (self.source(cel, place)?, i32::from(cel.z_index));
                    let (image, opacities) =
                        (self.image(source, layer)?, [layer.opacity, source.opacity]);
                    let plate = Plate { image, corner: source.corner, mode, opacities };
                    plates.push(((!layer.is_background, order + z_index, z_index), plate));
                }
                None => {}
            }
            // A z-index counts hidden layers too, but a blended group as one.
            order += 1 + if file.groups_blend { 0 } else { count as i32 };
            place += 1 + count;
        }
        plates.sort_by_key(|(order, _)| *order);
        blend(file.size, plates.into_iter().map(|(_, plate)| plate).collect())
    }
}

fn blend([width, height]: [u32; 2], plates: Vec<Plate>) -> Result<RgbaImage> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let sized = |parts: &[&[u8]]| {
        let len = 4 + parts.iter().map(|part| part.len() as u32).sum::<u32>();
        [&len.to_le_bytes()[..], &parts.concat()].concat()
    };
    let layers = plates.iter().map(|plate| {
        sized(&[&words(&[0x2004, 1, 0, 0, 0, 0, plate.mode, plate.opacities[0].into(), 0, 0])])
    });
    let cels =
        plates.iter().zip(0..=u16::MAX).map(|(Plate { image, corner, opacities, .. }, layer)| {
            let size = words(&[image.width() as u16, image.height() as u16]);
            sized(&[
                &words(&[0x2005, layer, corner[0], corner[1]]),
                &[opacities[1]],
                &[0; 9],
                &size,
                image,
            ])
        });
    let chunks = Vec::from_iter(layers.chain(cels));
    let frame = sized(&[
        &words(&[0xf1fa, 0, 1, 0]),
        &(chunks.len() as u32).to_le_bytes(),
        &chunks.concat(),
    ]);
    let mut header = words(&[0xa5e0, 1, width as u16, height as u16, 32, 1]);
    header.resize(124, 0);
    guarded(damaged(), || {
        let file = AsepriteFile::read(&sized(&[&header, &frame])[..]).map_err(|_| damaged())?;
        RgbaImage::from_raw(width, height, file.frame(0).image().into_raw()).ok_or_else(damaged)
    })
}
