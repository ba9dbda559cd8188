//! What is saved: each world's best score, and each stage's best time with its ghost.

use kyotai::prelude::*;
use kyotai_kit::{BestScore, Ghost, Medal};

use crate::rules::{Stage, Villain};

/// Version 1 is a [`BestScore`]. This one is the scores and then the times, in four bytes each, and
/// then room for each stage's ghost.
const VERSION: u16 = 2;
const WORLDS: usize = 2;
const STAGES: usize = Stage::ALL.len();
const NUMBERS_BYTES: usize = (WORLDS + STAGES) * 4;
const SAVE_BYTES: usize = NUMBERS_BYTES + STAGES * Run::SAVED_BYTES;

/// About a minute and a half of a stage.
pub(crate) type Run = Ghost<2400>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    scores: [u32; WORLDS],
    /// In frames, or 0 for a stage that has not been cleared.
    times: [u32; STAGES],
}

impl Records {
    pub(crate) const NONE: Self = Self { scores: [0; WORLDS], times: [0; STAGES] };

    pub(crate) fn load(io: &Io) -> Self {
        let mut records = Self { scores: [BestScore::load(io).0, 0], ..Self::NONE };
        let numbers = records.scores.iter_mut().chain(&mut records.times);
        for (number, bytes) in numbers.zip(saved(io).as_chunks().0) {
            *number = u32::from_le_bytes(*bytes);
        }
        records
    }

    pub(crate) const fn score(&self, villain: Villain) -> u32 {
        self.scores[villain as usize]
    }

    pub(crate) fn frames(&self, stage: Stage) -> Option<u32> {
        Some(self.times[stage as usize]).filter(|&frames| frames > 0)
    }

    pub(crate) fn medal(&self, stage: Stage) -> Option<Medal> {
        stage.medals().earned(Time::frames(self.frames(stage)?).score())
    }

    /// A stage can be raced once it has been reached.
    pub(crate) fn is_open(&self, stage: Stage) -> bool {
        matches!(stage, Stage::Meadow | Stage::Coast)
            || self.times[stage as usize - 1..=stage as usize] != [0, 0]
    }

    /// Keeps a score if it is a record, and says whether it was.
    pub(crate) fn offer_score(&mut self, io: &mut Io, villain: Villain, score: u32) -> bool {
        let is_record = score > self.score(villain);
        if is_record {
            self.scores[villain as usize] = score;
            self.save(io, None);
        }
        is_record
    }

    /// Keeps a time and its run if it is a record.
    pub(crate) fn offer_time(&mut self, io: &mut Io, stage: Stage, frames: u32, run: &Run) {
        if self.frames(stage).is_none_or(|best| frames < best) {
            self.times[stage as usize] = frames;
            self.save(io, Some((stage, run)));
        }
    }

    fn save(&self, io: &mut Io, run: Option<(Stage, &Run)>) {
        let kept = saved(io).len();
        io.save_with(VERSION, |bytes| {
            bytes[kept..].fill(0);
            let numbers = self.scores.iter().chain(&self.times);
            for (bytes, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
                *bytes = number.to_le_bytes();
            }
            if let Some((stage, run)) = run {
                let room = &mut bytes[ghost_offset(stage)..][..Run::SAVED_BYTES];
                room.fill(0);
                run.save(room);
            }
            SAVE_BYTES
        });
    }
}

/// Makes `run` the stage's best, or empty if there is none.
pub(crate) fn load_ghost(io: &Io, stage: Stage, run: &mut Run) {
    run.clear();
    run.load(saved(io).get(ghost_offset(stage)..).unwrap_or_default());
}

fn saved(io: &Io) -> &[u8] {
    io.saved().filter(|save| save.version == VERSION).map_or(&[], |save| save.bytes)
}

const fn ghost_offset(stage: Stage) -> usize {
    NUMBERS_BYTES + stage as usize * Run::SAVED_BYTES
}
