//! What is saved: the best score, which rivals have been beaten, and the puzzles' medals.

use kyotai::prelude::*;
use kyotai_kit::Medal;

use crate::computer::Level;
use crate::puzzles::Puzzle;

/// The first version ends before the medals.
const SAVE_VERSION: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    pub(crate) best: u32,
    /// A bit for each level.
    beaten: u8,
    /// 0 for none, and from 1 for bronze.
    medals: [u8; Puzzle::COUNT],
}

impl Records {
    pub(crate) const NONE: Self = Self { best: 0, beaten: 0, medals: [0; _] };

    pub(crate) fn load(io: &Io) -> Self {
        match io.saved().map(|save| (save.version, save.bytes)) {
            Some((1..=SAVE_VERSION, &[a, b, c, d, beaten, ref medals @ ..])) => Self {
                best: u32::from_le_bytes([a, b, c, d]),
                beaten,
                medals: medals.try_into().unwrap_or([0; _]),
            },
            _ => Self::NONE,
        }
    }

    pub(crate) const fn has_beaten(self, level: Level) -> bool {
        self.beaten >> level as u8 & 1 != 0
    }

    pub(crate) fn medal(&self, puzzle: Puzzle) -> Option<Medal> {
        Medal::ALL.get(usize::from(self.medals[puzzle.0]).checked_sub(1)?).copied()
    }

    pub(crate) fn solved(&self) -> usize {
        Puzzle::all().filter_map(|puzzle| self.medal(puzzle)).count()
    }

    /// Saves whatever is new in a game's result.
    pub(crate) fn offer(&mut self, io: &mut Io, score: u32, beaten: Option<Level>) {
        let beaten = self.beaten | beaten.map_or(0, |level| 1 << level as u8);
        self.keep(io, Self { best: self.best.max(score), beaten, ..*self });
    }

    pub(crate) fn award(&mut self, io: &mut Io, puzzle: Puzzle, medal: Medal) {
        let mut medals = self.medals;
        medals[puzzle.0] = medals[puzzle.0].max(medal as u8 + 1);
        self.keep(io, Self { medals, ..*self });
    }

    fn keep(&mut self, io: &mut Io, new: Self) {
        if core::mem::replace(self, new) != new {
            let mut bytes = [new.beaten; 5 + Puzzle::COUNT];
            bytes[..4].copy_from_slice(&new.best.to_le_bytes());
            bytes[5..].copy_from_slice(&new.medals);
            io.save(SAVE_VERSION, &bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_each_version_opens_whole() {
        let samples: [(_, &[u8], _); 2] = [
            (1, include_bytes!("../../../fixtures/cart-saves-1/reversi.bin"), None),
            (2, include_bytes!("../../../fixtures/cart-saves-2/reversi.bin"), Some(Medal::Gold)),
        ];
        for (version, bytes, medal) in samples {
            let records = Records::load(&kyotai_test::io_with_save(version, bytes));
            let beaten =
                [Level::Frog, Level::Tanuki, Level::Fox].map(|level| records.has_beaten(level));
            assert_eq!((records.best, beaten), (4200, [true, false, true]));
            assert_eq!([0, 31].map(|number| records.medal(Puzzle(number))), [medal, None]);
        }
    }
}
