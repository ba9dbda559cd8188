use ebur128::{EbuR128, Mode};
use kyotai_format::limits::SAMPLE_RATE;

/// How a play sounded. In silence, each figure is minus infinity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loudness {
    /// Integrated loudness by EBU R 128. It needs 24 frames of sound or more.
    pub lufs: f64,
    /// The largest sample, in decibels. At 0 the sound clips.
    pub peak_db: f64,
    /// The difference of the channels against their sum, in decibels: minus infinity for mono, and
    /// 0 for sound on one side alone.
    pub width_db: f64,
}

impl Loudness {
    pub(crate) fn of(samples: &[[i16; 2]]) -> Self {
        const VALID: &str = "the meter takes stereo at the console's rate";
        let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I).expect(VALID);
        meter.add_frames_i16(samples.as_flattened()).expect(VALID);
        let peak = samples.as_flattened().iter().map(|sample| sample.unsigned_abs()).max();
        let energy = |sign: f64| -> f64 {
            let mixed =
                samples.iter().map(|&[left, right]| f64::from(left) + sign * f64::from(right));
            mixed.map(|sample| sample * sample).sum()
        };
        Self {
            lufs: meter.loudness_global().expect(VALID),
            peak_db: 20.0 * (f64::from(peak.unwrap_or(0)) / 32768.0).log10(),
            width_db: 10.0 * (energy(-1.0).abs() / energy(1.0).max(1.0)).log10(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// EBU Tech 3341's first case: 1 kHz at -23 dB in both channels is -23 LUFS.
    #[test]
    fn the_standards_tone_measures_as_it_should() {
        let tone = (0..SAMPLE_RATE).map(|sample| {
            let turns = f64::from(sample) * 1000.0 / f64::from(SAMPLE_RATE);
            ((turns * std::f64::consts::TAU).sin() * 32768.0 * 10f64.powf(-23.0 / 20.0)) as i16
        });
        let both = Loudness::of(&tone.clone().map(|it| [it, it]).collect::<Vec<_>>());
        assert!((both.lufs + 23.0).abs() < 0.1 && (both.peak_db + 23.0).abs() < 0.1, "{both:?}");
        assert_eq!(both.width_db, f64::NEG_INFINITY);
        assert_eq!(Loudness::of(&tone.map(|it| [it, 0]).collect::<Vec<_>>()).width_db, 0.0);
    }
}
