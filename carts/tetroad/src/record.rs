//! What is kept in save RAM: the settings, the best score, the crowns and whether the lessons are done.

use kyotai::prelude::*;

use crate::computer::Level;
use crate::rules::{River, Rules, Setting};

/// The first version ends after the settings. Its crowns are the ford's.
const VERSION: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) rules: Rules,
    pub(crate) best: u32,
    /// For each river, a bit for each level that has been beaten there.
    crowns: [u8; River::ALL.len()],
    pub(crate) is_taught: bool,
}

impl Record {
    pub(crate) const BLANK: Self =
        Self { rules: Rules::STANDARD, best: 0, crowns: [0; _], is_taught: false };

    /// A kiosk starts on the standard rules, whatever the last visitor chose.
    pub(crate) fn load(io: &Io) -> Self {
        let Some((1..=VERSION, &[a, b, c, d, ford, ref rest @ ..])) =
            io.saved().map(|save| (save.version, save.bytes))
        else {
            return Self::BLANK;
        };
        let mut record = Self { best: u32::from_le_bytes([a, b, c, d]), ..Self::BLANK };
        let mut rest = rest.iter().copied();
        for (setting, value) in Setting::ALL.into_iter().zip(&mut rest) {
            if !io.is_kiosk() {
                record.rules = record.rules.with(setting, value.into());
            }
        }
        record.crowns = River::ALL
            .map(|river| if river == River::Ford { ford } else { rest.next().unwrap_or(0) });
        record.is_taught = rest.next() == Some(1);
        record
    }

    pub(crate) fn save(&self, io: &mut Io) {
        const SETTINGS_END: usize = 5 + Setting::ALL.len();
        const CROWNS_END: usize = SETTINGS_END + River::ALL.len() - 1;
        let mut bytes = [0; CROWNS_END + 1];
        bytes[..4].copy_from_slice(&self.best.to_le_bytes());
        bytes[4] = self.crowns[0];
        bytes[5..SETTINGS_END].copy_from_slice(&Setting::ALL.map(|it| self.rules.get(it)));
        bytes[SETTINGS_END..CROWNS_END].copy_from_slice(&self.crowns[1..]);
        bytes[CROWNS_END] = self.is_taught.into();
        io.save(VERSION, &bytes);
    }

    /// Whether to offer the lessons first. On a kiosk, anyone may be new.
    pub(crate) fn is_newcomer(&self, io: &Io) -> bool {
        io.is_kiosk() || (!self.is_taught && self.best == 0)
    }

    pub(crate) const fn has_beaten(&self, level: Level, river: River) -> bool {
        self.crowns[river as usize] & (1 << level as u8) != 0
    }

    pub(crate) fn crowns(&self, level: Level) -> usize {
        River::ALL.into_iter().filter(|&river| self.has_beaten(level, river)).count()
    }

    /// Says whether the crown is a new one.
    pub(crate) const fn crown(&mut self, level: Level, river: River) -> bool {
        let is_new = !self.has_beaten(level, river);
        self.crowns[river as usize] |= 1 << level as u8;
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_each_version_opens_whole() {
        let samples: [(_, &[u8]); 2] = [
            (1, include_bytes!("../../../fixtures/cart-saves-1/tetroad.bin")),
            (2, include_bytes!("../../../fixtures/cart-saves-2/tetroad.bin")),
        ];
        for (version, bytes) in samples {
            let io = kyotai_test::io_with_save(version, bytes);
            let record = Record::load(&io);
            assert_eq!(
                Setting::ALL.map(|setting| record.rules.get(setting)),
                [12, 7, 6, 4, 1, 2, 2, 4, 1, 20]
            );
            assert_eq!(record.best, 1940);
            assert_eq!(
                Level::ALL.map(|it| record.has_beaten(it, River::Ford)),
                [false, true, false]
            );
            assert_eq!(record.has_beaten(Level::Hard, River::Reefs), version == 2);
            assert_eq!(record.is_taught, version == 2);
            assert!(!record.is_newcomer(&io));
        }
    }
}
