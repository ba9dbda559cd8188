//! What is saved: the best score, and which rivals have been beaten.

use kyotai::prelude::*;

use crate::computer::Level;

const SAVE_VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    pub(crate) best: u32,
    /// A bit for each level.
    beaten: u8,
}

impl Records {
    pub(crate) const NONE: Self = Self { best: 0, beaten: 0 };

    pub(crate) fn load(io: &Io) -> Self {
        match io.saved().map(|save| (save.version, save.bytes)) {
            Some((SAVE_VERSION, &[a, b, c, d, beaten])) => {
                Self { best: u32::from_le_bytes([a, b, c, d]), beaten }
            }
            _ => Self::NONE,
        }
    }

    pub(crate) const fn has_beaten(self, level: Level) -> bool {
        self.beaten >> level as u8 & 1 != 0
    }

    /// Saves whatever is new in a game's result.
    pub(crate) fn offer(&mut self, io: &mut Io, score: u32, beaten: Option<Level>) {
        let beaten = self.beaten | beaten.map_or(0, |level| 1 << level as u8);
        let new = Self { best: self.best.max(score), beaten };
        if core::mem::replace(self, new) != new {
            let [a, b, c, d] = new.best.to_le_bytes();
            io.save(SAVE_VERSION, &[a, b, c, d, beaten]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_the_first_version_opens_whole() {
        let io = kyotai_test::io_with_save(
            1,
            include_bytes!("../../../fixtures/cart-saves-1/reversi.bin"),
        );
        let records = Records::load(&io);
        let beaten =
            [Level::Frog, Level::Tanuki, Level::Fox].map(|level| records.has_beaten(level));
        assert_eq!((records.best, beaten), (4200, [true, false, true]));
    }
}
