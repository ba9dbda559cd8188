//! What is saved: the best score on each course, alone and as a pair, and whether the lesson is over.

use kyotai::prelude::*;
use kyotai_kit::Medals;

use crate::rules::{Course, PLAYERS};

/// The first version has one score, which now stands as a lone player's on five waves.
const SAVE_VERSION: u16 = 2;
const SCORES: usize = Course::ALL.len() * PLAYERS;

/// A pair meets more enemies, and has to score more.
pub(crate) const fn medals(course: Course, is_pair: bool) -> Medals {
    Medals::points(match (course, is_pair) {
        (Course::FiveWaves, false) => [10_000, 20_000, 26_000],
        (Course::FiveWaves, true) => [15_000, 31_000, 41_000],
        (Course::Meltdown, false) => [14_000, 25_000, 32_000],
        (Course::Meltdown, true) => [20_000, 38_000, 48_000],
        (Course::Colossus, false) => [6_000, 11_000, 13_000],
        (Course::Colossus, true) => [8_000, 14_000, 17_000],
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    best: [u32; SCORES],
    pub(crate) is_taught: bool,
}

const fn place(course: Course, is_pair: bool) -> usize {
    course as usize * PLAYERS + is_pair as usize
}

impl Records {
    pub(crate) const NONE: Self = Self { best: [0; SCORES], is_taught: false };

    pub(crate) fn load(io: &Io) -> Self {
        let mut records = Self::NONE;
        if let Some(save) = io.saved().filter(|save| (1..=SAVE_VERSION).contains(&save.version)) {
            for (best, &bytes) in records.best.iter_mut().zip(save.bytes.as_chunks().0) {
                *best = u32::from_le_bytes(bytes);
            }
            records.is_taught = save.bytes.get(4 * SCORES) == Some(&1);
        }
        records
    }

    pub(crate) const fn best(&self, course: Course, is_pair: bool) -> u32 {
        self.best[place(course, is_pair)]
    }

    /// Keeps a score that is a record, and says whether it was.
    pub(crate) fn offer(&mut self, io: &mut Io, course: Course, is_pair: bool, score: u32) -> bool {
        let is_record = score > self.best(course, is_pair);
        if is_record {
            self.best[place(course, is_pair)] = score;
            self.save(io);
        }
        is_record
    }

    pub(crate) fn note_lesson(&mut self, io: &mut Io) {
        if !self.is_taught {
            self.is_taught = true;
            self.save(io);
        }
    }

    fn save(&self, io: &mut Io) {
        let mut bytes = [u8::from(self.is_taught); 4 * SCORES + 1];
        for (room, best) in bytes.as_chunks_mut().0.iter_mut().zip(self.best) {
            *room = best.to_le_bytes();
        }
        io.save(SAVE_VERSION, &bytes);
    }
}

#[cfg(test)]
mod tests {
    use kyotai_test::io_with_save;

    use super::*;

    #[test]
    fn the_sample_of_each_version_opens_whole() {
        let first = include_bytes!("../../../fixtures/cart-saves-1/best-score.bin");
        let records = Records::load(&io_with_save(1, first));
        assert_eq!(records, Records { best: [21_880, 0, 0, 0, 0, 0], is_taught: false });
        let second = include_bytes!("../../../fixtures/cart-saves-2/saikairo.bin");
        let records = Records::load(&io_with_save(2, second));
        let best = [21_880, 30_100, 15_200, 0, 13_050, 9_400];
        assert_eq!(records, Records { best, is_taught: true });
        assert_eq!(records.best(Course::Colossus, true), 9_400);
    }
}
