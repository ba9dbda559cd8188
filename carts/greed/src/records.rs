//! What is saved: the best total, whether the lesson is over, and each table's medal.

use kyotai::prelude::*;
use kyotai_kit::Medal;

use crate::ladder::TABLES;

/// The first version has the best total alone.
const SAVE_VERSION: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    pub(crate) best: u32,
    pub(crate) is_taught: bool,
    pub(crate) medals: [Option<Medal>; TABLES.len()],
}

impl Records {
    pub(crate) const NONE: Self = Self { best: 0, is_taught: false, medals: [None; _] };

    pub(crate) fn load(io: &Io) -> Self {
        let Some((1..=SAVE_VERSION, &[a, b, c, d, ref rest @ ..])) =
            io.saved().map(|save| (save.version, save.bytes))
        else {
            return Self::NONE;
        };
        let byte = |at: usize| usize::from(rest.get(at).copied().unwrap_or(0));
        let medal = |table: usize| Medal::ALL.get(byte(1 + table).checked_sub(1)?).copied();
        Self {
            best: u32::from_le_bytes([a, b, c, d]),
            is_taught: byte(0) != 0,
            medals: core::array::from_fn(medal),
        }
    }

    pub(crate) fn is_open(&self, table: usize) -> bool {
        table == 0 || self.medals[table - 1] >= Some(Medal::Silver)
    }

    pub(crate) fn highest_open(&self) -> usize {
        (0..TABLES.len()).rfind(|&table| self.is_open(table)).unwrap_or(0)
    }

    /// Saves it, if `change` makes a difference.
    pub(crate) fn change(&mut self, io: &mut Io, change: impl FnOnce(&mut Self)) {
        let before = *self;
        change(self);
        if *self != before {
            let mut bytes = [u8::from(self.is_taught); 5 + TABLES.len()];
            bytes[..4].copy_from_slice(&self.best.to_le_bytes());
            bytes[5..]
                .copy_from_slice(&self.medals.map(|medal| medal.map_or(0, |it| it as u8 + 1)));
            io.save(SAVE_VERSION, &bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use kyotai_test::io_with_save;

    use super::*;

    #[test]
    fn the_sample_of_each_version_opens_whole() {
        let first = include_bytes!("../../../fixtures/cart-saves-1/best-score.bin");
        assert_eq!(
            Records::load(&io_with_save(1, first)),
            Records { best: 21_880, ..Records::NONE }
        );
        let second = include_bytes!("../../../fixtures/cart-saves-2/greed.bin");
        let records = Records::load(&io_with_save(2, second));
        assert_eq!((records.best, records.is_taught, records.highest_open()), (97, true, 2));
        assert_eq!(records.medals[..3], [Medal::Gold, Medal::Silver, Medal::Bronze].map(Some));
    }
}
