//! What is kept in save RAM: the settings, the best score and the levels that have been beaten.

use kyotai::prelude::*;

use crate::computer::Level;
use crate::rules::{Rules, Setting};

const VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) rules: Rules,
    pub(crate) best: u32,
    /// A bit for each level.
    crowns: u8,
}

impl Record {
    pub(crate) const BLANK: Self = Self { rules: Rules::STANDARD, best: 0, crowns: 0 };

    /// A kiosk starts on the standard rules, whatever the last visitor chose.
    pub(crate) fn load(io: &Io) -> Self {
        let Some((VERSION, &[a, b, c, d, crowns, ref values @ ..])) =
            io.saved().map(|save| (save.version, save.bytes))
        else {
            return Self::BLANK;
        };
        let saved = Setting::ALL.into_iter().zip(values).filter(|_| !io.is_kiosk());
        let rules = saved
            .fold(Rules::STANDARD, |rules, (setting, &value)| rules.with(setting, value.into()));
        Self { rules, best: u32::from_le_bytes([a, b, c, d]), crowns }
    }

    pub(crate) fn save(&self, io: &mut Io) {
        let mut bytes = [0; 5 + Setting::ALL.len()];
        bytes[..4].copy_from_slice(&self.best.to_le_bytes());
        bytes[4] = self.crowns;
        bytes[5..].copy_from_slice(&Setting::ALL.map(|setting| self.rules.get(setting)));
        io.save(VERSION, &bytes);
    }

    pub(crate) const fn has_beaten(&self, level: Level) -> bool {
        self.crowns & (1 << level as u8) != 0
    }

    pub(crate) const fn crown(&mut self, level: Level) {
        self.crowns |= 1 << level as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_the_first_version_opens_whole() {
        let io = kyotai_test::io_with_save(
            1,
            include_bytes!("../../../fixtures/cart-saves-1/tetroad.bin"),
        );
        let record = Record::load(&io);
        assert_eq!(
            Setting::ALL.map(|setting| record.rules.get(setting)),
            [12, 7, 6, 4, 1, 2, 2, 4, 1, 20]
        );
        assert!(
            record.best == 1940
                && record.has_beaten(Level::Normal)
                && !record.has_beaten(Level::Easy)
        );
    }
}
