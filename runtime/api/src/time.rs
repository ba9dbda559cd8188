use core::fmt;

use kyotai_format::limits::FRAME_RATE;

/// The score of no time at all. Longer times count down from it, so that every table, record and
/// message ranks them as it does points. It is clear of `u32::MAX` and of small negative numbers,
/// which points may come to by mistake.
const INSTANT: u32 = 0xfeff_ffff;
const MOST_FRAMES: u32 = 0x00ff_ffff;

/// A number of updates, which is shown as `1:23.45`, and can be a score where lower is better.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn update(io: &mut Io, has_crashed: bool) {
/// let time = Time::frames(5007);
/// match has_crashed {
///     true => io.end_play(Ending::Lost, 0), // no score
///     false => io.end_play(Ending::Finished, time.score()),
/// }
/// # }
/// assert_eq!(Time::frames(5007).to_string(), "1:23.45");
/// assert!(Time::frames(5007).score() > Time::frames(5008).score());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(u32);

impl Time {
    /// So many sixtieths of a second, up to 77 hours.
    pub const fn frames(frames: u32) -> Self {
        Self(if frames < MOST_FRAMES { frames } else { MOST_FRAMES })
    }

    /// For [`Io::end_play`](crate::Io::end_play). The console shows it as a time, and ranks the
    /// shortest first.
    pub const fn score(self) -> u32 {
        INSTANT - self.0
    }

    /// The time that a score stands for, unless it is points.
    pub const fn of_score(score: u32) -> Option<Self> {
        match INSTANT.checked_sub(score) {
            Some(frames @ ..=MOST_FRAMES) => Some(Self(frames)),
            _ => None,
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / FRAME_RATE;
        let hundredths = self.0 % FRAME_RATE * 100 / FRAME_RATE;
        write!(f, "{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}
