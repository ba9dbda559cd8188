//! What is kept besides the slots: the options, the records, and the lessons learnt.

use kyotai::Io;
use kyotai_kit::Medals;

use super::{PROFILE, edit, open, ram, seal};

pub(crate) const DIVE_MEDALS: Medals = Medals::points([2_000, 6_500, 9_000]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// From 0 to [`MOST`](Self::MOST), as are the volumes.
    pub(crate) sensitivity: u8,
    pub(crate) music: u8,
    pub(crate) effects: u8,
}

impl Options {
    pub(crate) const MOST: u8 = 5;
    pub(crate) const USUAL: Self = Self { sensitivity: 3, music: Self::MOST, effects: Self::MOST };
}

/// The latest daily dive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) date: u32,
    pub(crate) best: u32,
    /// The days on which bronze, silver and gold were the best that was won.
    pub(crate) medals: [u16; 3],
}

impl Daily {
    pub(crate) const fn best_on(&self, date: u32) -> u32 {
        if self.date == date { self.best } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    /// Of a quick dive.
    pub(crate) best: u32,
    pub(crate) daily: Daily,
    /// A bit for each that has been learnt.
    pub(crate) lessons: u8,
}

impl Records {
    pub(crate) const NONE: Self =
        Self { best: 0, daily: Daily { date: 0, best: 0, medals: [0; 3] }, lessons: 0 };

    /// Enters a dive's score, with its date if it was a daily one. Says whether it is a record.
    pub(crate) fn enter(&mut self, date: Option<u32>, score: u32) -> bool {
        let best = date.map_or(self.best, |date| self.daily.best_on(date));
        match date {
            _ if score <= best => return false,
            None => self.best = score,
            Some(date) => {
                let mut medals = self.daily.medals;
                for (score, change) in [(best, -1), (score, 1)] {
                    if let Some(medal) = DIVE_MEDALS.earned(score) {
                        medals[medal as usize] =
                            medals[medal as usize].saturating_add_signed(change);
                    }
                }
                self.daily = Daily { date, best: score, medals };
            }
        }
        true
    }
}

pub(crate) fn load_profile(io: &Io) -> (Options, Records) {
    let read = || {
        let mut from = open(ram(io), PROFILE)?;
        let (options, best) = from.take()?;
        // The first version ends here.
        let (daily, lessons) = from.take().unwrap_or((Records::NONE.daily, 0));
        Some((options, Records { best, daily, lessons }))
    };
    read().unwrap_or((Options::USUAL, Records::NONE))
}

pub(crate) fn store_profile(io: &mut Io, options: Options, records: Records) {
    let Records { best, daily, lessons } = records;
    edit(io, |ram| seal(&mut ram[PROFILE], |out| out.put(&((options, best), (daily, lessons)))));
}
