//! What the reader would refuse or draw wrongly, dealt with in the file's bytes before it sees them.

use std::collections::BTreeSet;
use std::io::Read;

use flate2::read::ZlibDecoder;
use kyotai_pictures::file::FILE_BYTES;

const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const COLOR_PROFILE: u16 = 0x2007;
const TAGS: u16 = 0x2018;

#[derive(Default)]
pub(super) struct Screened {
    /// The numbers of the tags that are "ping-pong reverse". The reader sees "ping-pong".
    pub(super) reversed_tags: BTreeSet<u32>,
    pub(super) warnings: BTreeSet<&'static str>,
}

/// It stops at any damage, which the reader then reports.
pub(super) fn screen(file: &mut [u8]) -> Screened {
    let mut screened = Screened::default();
    screened.file(file);
    screened
}

impl Screened {
    fn file(&mut self, file: &mut [u8]) -> Option<()> {
        const GROUPS_BLEND: u8 = 2;
        let (header, mut frames) = file.split_first_chunk_mut::<128>()?;
        // The shape of a pixel is only how the editor shows it.
        header[34..36].fill(1);
        let groups_blend = header[14] & GROUPS_BLEND != 0;
        while let Some(frame) = take_sized(&mut frames) {
            let mut chunks = frame.get_mut(16..)?;
            while let Some(chunk) = take_sized(&mut chunks) {
                let (kind, body) = (word(chunk, 4)?, chunk.get_mut(6..)?);
                match kind {
                    LAYER => self.layer(body, groups_blend)?,
                    CEL => self.cel(body)?,
                    // As in a PNG, the numbers are taken as they are.
                    COLOR_PROFILE => body.get_mut(..4)?.fill(0),
                    TAGS => self.tags(body)?,
                    _ => {}
                }
            }
        }
        Some(())
    }

    fn layer(&mut self, body: &mut [u8], groups_blend: bool) -> Option<()> {
        const VISIBLE: u8 = 1;
        const REFERENCE: u8 = 64;
        const GROUP: u16 = 1;
        let (kind, blend, opacity) = (word(body, 2)?, word(body, 10)?, *body.get(12)?);
        // Aseprite does not export a layer that is there to be traced.
        if body[0] & REFERENCE != 0 {
            body[0] &= !VISIBLE;
        }
        if groups_blend && kind == GROUP && body[0] & VISIBLE != 0 && (blend, opacity) != (0, 255) {
            self.warnings
                .insert("a group's opacity and blend mode are ignored; set them on its layers");
        }
        Some(())
    }

    fn cel(&mut self, body: &[u8]) -> Option<()> {
        const TILEMAP: u16 = 3;
        const FLIPS: u8 = 0xe0;
        if word(body, 9)? != 0 {
            self.warnings.insert("a cel's z-index is ignored; reorder the layers instead");
        }
        if word(body, 7)? == TILEMAP {
            let (mut tiles, decoder) = (Vec::new(), ZlibDecoder::new(body.get(48..)?));
            decoder.take(FILE_BYTES).read_to_end(&mut tiles).ok()?;
            if tiles.as_chunks::<4>().0.iter().any(|tile| tile[3] & FLIPS != 0) {
                self.warnings.insert(
                    "flipped tiles are drawn unflipped; convert the tilemap to a plain layer",
                );
            }
        }
        Some(())
    }

    fn tags(&mut self, body: &mut [u8]) -> Option<()> {
        const PING_PONG: u8 = 2;
        const PING_PONG_REVERSE: u8 = 3;
        let mut at = 10;
        for number in 0..word(body, 0)? {
            let direction = body.get_mut(at + 4)?;
            if *direction == PING_PONG_REVERSE {
                *direction = PING_PONG;
                self.reversed_tags.insert(number.into());
            }
            at += 19 + usize::from(word(body, at + 17)?);
        }
        Some(())
    }
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    bytes.get(at..)?.first_chunk().copied().map(u16::from_le_bytes)
}

/// Frames and chunks start with their length.
fn take_sized<'a>(bytes: &mut &'a mut [u8]) -> Option<&'a mut [u8]> {
    let len = u32::from_le_bytes(*bytes.first_chunk()?);
    bytes.split_off_mut(..(len as usize).max(size_of::<u32>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_tilemap_with_flips_is_warned_of() {
        for (tile, warnings) in [(0x0000_0105_u32, 0), (0x4000_0001, 1)] {
            let (mut body, mut screened) = (vec![0; 48], Screened::default());
            body[7] = 3;
            flate2::read::ZlibEncoder::new(&tile.to_le_bytes()[..], Default::default())
                .read_to_end(&mut body)
                .unwrap();
            assert_eq!((screened.cel(&body), screened.warnings.len()), (Some(()), warnings));
        }
    }
}
