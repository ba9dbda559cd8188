//! Periods, which slides add to, and pitches: the base 2 logarithm of a sample's rate.
//!
//! A period is a quarter of the Amiga's, or with linear slides a 64th of a semitone. Either way a
//! smaller one is higher.

use crate::curves::{exp2, log2};
use crate::tracker::song::{MIDDLE_KEY, Song, Style, USUAL_RATE};

pub(super) const LINEAR_OCTAVE: f64 = 768.0;
const MIDDLE_PERIOD: f64 = 1712.0;
/// The clock of a PAL Amiga's sound chip, times four.
const AMIGA_CLOCK: f64 = 14_187_580.0;
/// Scream Tracker's octave, which is not quite in tune.
const OCTAVE: [u16; 12] = [1712, 1616, 1524, 1440, 1356, 1280, 1208, 1140, 1076, 1016, 960, 907];
/// ProTracker's three, from the key below.
const AMIGA_PERIODS: [u16; 36] = [
    856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453, 428, 404, 381, 360, 339, 320, 302,
    285, 269, 254, 240, 226, 214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113,
];
const FIRST_AMIGA_KEY: u8 = 48;

impl Song {
    pub(super) fn period(&self, key: u8, rate: f64) -> f64 {
        let octaves = (f64::from(key) - f64::from(MIDDLE_KEY)) / 12.0;
        if self.rules.is_linear {
            return -LINEAR_OCTAVE * (log2(rate) + octaves);
        }
        let listed = f64::from(OCTAVE[usize::from(key % 12)]) * 32.0 / f64::from(1 << (key / 12));
        let amiga = AMIGA_PERIODS.get(usize::from(key.wrapping_sub(FIRST_AMIGA_KEY)));
        match (self.style, amiga) {
            (Style::Mod, Some(&period)) if rate == USUAL_RATE => f64::from(4 * period),
            (Style::Mod | Style::S3m, _) => (listed * USUAL_RATE / rate).floor(),
            _ => MIDDLE_PERIOD * USUAL_RATE / rate / exp2(octaves),
        }
    }

    /// As far as a slide may go.
    pub(super) fn limit(&self, period: f64) -> f64 {
        match self.style {
            _ if self.rules.is_linear => period.clamp(-22.0 * LINEAR_OCTAVE, 0.0),
            _ if self.rules.has_amiga_limits => period.clamp(4.0 * 113.0, 4.0 * 907.0),
            _ => period.max(4.0),
        }
    }

    pub(super) fn pitch(&self, period: f64) -> f64 {
        match self.style {
            _ if self.rules.is_linear => (-period / LINEAR_OCTAVE).min(22.0),
            Style::Mod => log2(AMIGA_CLOCK / period.max(4.0)),
            _ => log2(MIDDLE_PERIOD * USUAL_RATE / period.max(4.0)),
        }
    }
}
