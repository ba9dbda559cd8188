//! Telling which bands of a picture may differ from those of the last.

use kyotai_format::command::{Command, Op};
use kyotai_format::rom::{AssetId, Bank};

use super::Scene;
use super::bands::{BAND_ROWS, BANDS};

/// From the top down. A band whose hash is as before has the same pixels.
pub type BandHashes = [u32; BANDS];

/// Every step can be undone, so one changed word always shows. XXH32 reads a byte at a time on
/// cores with no unaligned loads, and takes three times as long there.
#[inline(always)]
pub fn hash_word(hash: u32, word: &u32) -> u32 {
    (hash.rotate_left(13) ^ word).wrapping_mul(0x9e37_79b1)
}

impl Scene<'_> {
    /// For each band, of the commands that touch it, in drawing order.
    pub fn band_hashes(&self) -> BandHashes {
        // Firmware's banks never change, but another cart's commands name another bank.
        let mut hashes = [self.banks().rom(Bank::Cart).bytes().as_ptr() as u32; BANDS];
        let mut add = |command: Command, word: u32| {
            let [top, bottom] =
                [command.head.bounds.top, command.head.bounds.bottom].map(usize::from);
            for hash in &mut hashes[top / BAND_ROWS..bottom.div_ceil(BAND_ROWS)] {
                *hash = hash_word(*hash, &word);
            }
        };
        let mut carried = None;
        for &place in self.order() {
            let words = &self.words()[place.into()..];
            let Some(command) = Command::at(words) else { continue };
            let own = words[..command.head.words.into()].iter().fold(0, hash_word);
            if command.head.op == Op::CARRY {
                carried = Some(hash_word(carried.unwrap_or(0), &own));
            } else {
                add(command, own);
            }
        }
        // A command stays the same when the colours, pixels or cells that it names change.
        if let Some(carried) = carried {
            let all = self.order().iter().filter_map(|&at| Command::at(&self.words()[at.into()..]));
            for command in all.filter(|it| it.assets().into_iter().any(AssetId::is_carried)) {
                add(command, carried);
            }
        }
        hashes
    }
}
