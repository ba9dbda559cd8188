//! The work of mixing a frame, for an [`Estimate`](crate::Estimate).

use kyotai_format::score::{FILTER_OPEN, Wave};

use super::SoundChip;
use crate::estimate::{Bill, Work};

impl SoundChip {
    /// As if the voices had been all through the frame as they are at its end.
    pub(crate) fn bill(&self) -> Bill {
        let mut bill = Bill::of(Work::Mix, 1);
        bill.add(Work::Echo, (self.echo_frames() > 0).into());
        bill.add(Work::Tracker, (self.tracker_voices > 0).into());
        bill.add(Work::TrackerVoice, self.tracker_voices.into());
        for track in self.music.iter().chain(&self.effects).filter(|track| track.is_active()) {
            bill.add(Work::Track, 1);
            let Some((instrument, [left, right])) = track.voice().heard() else { continue };
            for (work, is_done) in [
                (Work::Voice, true),
                (Work::Pulse, instrument.wave == Wave::PULSE),
                (Work::Saw, instrument.wave == Wave::SAW),
                (Work::Sine, instrument.wave == Wave::SINE),
                (Work::Sample, instrument.wave == Wave::SAMPLE),
                (Work::Noise, instrument.wave == Wave::NOISE),
                (Work::Noise, instrument.noise != 0),
                (Work::LowPass, instrument.lowpass.min(instrument.lowpass_start) < FILTER_OPEN),
                (Work::HighPass, instrument.highpass != 0),
                (Work::Panned, left != right),
            ] {
                bill.add(work, is_done.into());
            }
        }
        bill
    }
}
