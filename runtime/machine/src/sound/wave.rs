//! The built-in waves. They peak near 16,384, and are scaled to seem about equally loud.

use kyotai_format::score::{SEMITONE, TOP_KEY, Wave};

use super::Block;
use super::tape::{Tape, carry};

const OCTAVE: i32 = 12 * SEMITONE;
/// 2^(n/12), times 2^30.
const SEMITONE_RATIOS: [u32; 13] = [
    1_073_741_824,
    1_137_589_835,
    1_205_234_447,
    1_276_901_417,
    1_352_829_926,
    1_433_273_380,
    1_518_500_250,
    1_608_794_974,
    1_704_458_901,
    1_805_811_301,
    1_913_190_429,
    2_026_954_652,
    2_147_483_648,
];
/// The share of a cycle, in 2^32nds, that key 0 covers in a sample, times 256.
const KEY_0_STEP: u32 = 203_840_952;
/// Noise takes 2 to this power new values in each cycle of its key.
const NOISE_OCTAVES: u32 = 4;

#[derive(Clone)]
pub(super) struct Oscillator {
    phase: u32,
    random: u32,
}

impl Oscillator {
    pub(super) const START: Self = Self { phase: 0, random: 0x2545_f491 };

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        let Self { phase, random } = self;
        carry!(tape: phase, random);
    }

    /// Noise runs on, so that no two hits of a drum are alike.
    pub(super) fn restart(&mut self) {
        self.phase = 0;
    }

    pub(super) fn fill(&mut self, wave: Wave, pitch: i32, duty: u32, block: &mut Block) {
        let step = transpose(KEY_0_STEP, pitch.clamp(0, i32::from(TOP_KEY) * SEMITONE), 8);
        match wave {
            Wave::PULSE => {
                // The difference of two saws has no offset, whatever its duty.
                self.run(step, block, |phase| {
                    ((saw(phase.wrapping_sub(duty << 16), step) - saw(phase, step)) * 9) >> 5
                });
            }
            Wave::SAW => self.run(step, block, |phase| (saw(phase ^ (1 << 31), step) * 7) >> 4),
            Wave::TRIANGLE => self.run(step, block, triangle),
            Wave::SINE => self.run(step, block, sine),
            Wave::NOISE => {
                let step = step.saturating_mul(1 << NOISE_OCTAVES);
                for value in block {
                    let (phase, wrapped) = self.phase.overflowing_add(step);
                    self.phase = phase;
                    if wrapped {
                        self.shuffle();
                    }
                    *value = self.random as i32 >> 17;
                }
            }
            _ => {}
        }
    }

    /// Replaces `share` 256ths of the block with white noise.
    pub(super) fn add_noise(&mut self, share: u8, block: &mut Block) {
        if share != 0 {
            for value in block {
                self.shuffle();
                *value += (((self.random as i32 >> 17) - *value) * i32::from(share)) >> 8;
            }
        }
    }

    #[inline]
    fn run(&mut self, step: u32, block: &mut Block, shape: impl Fn(u32) -> i32) {
        for value in block {
            *value = shape(self.phase);
            self.phase = self.phase.wrapping_add(step);
        }
    }

    /// Marsaglia's xorshift.
    #[inline]
    fn shuffle(&mut self) {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
    }
}

/// Rises from -32,768 to 32,768. The jump back is rounded off over a sample on each side
/// (polyBLEP), which keeps high notes from aliasing.
#[inline]
fn saw(phase: u32, step: u32) -> i32 {
    let ramp = (phase >> 16) as i32 - 0x8000;
    if phase.wrapping_add(step) >= 2 * step {
        return ramp;
    }
    let nearness = (step - (phase as i32).unsigned_abs()) / (step >> 12);
    let rounding = ((nearness * nearness) >> 9) as i32;
    if phase < step { ramp + rounding } else { ramp - rounding }
}

#[inline]
fn triangle(phase: u32) -> i32 {
    ((phase.wrapping_add(1 << 30) as i32) >> 16).abs() - 0x4000
}

/// An odd polynomial of the triangle, within 0.02% of a sine.
#[inline]
pub(super) fn sine(phase: u32) -> i32 {
    let x = triangle(phase);
    let square = (x * x) >> 14;
    (x * (25_728 - ((square * (10_518 - ((square * 1_174) >> 14))) >> 14))) >> 14
}

/// `step`, raised by `pitch` and divided by 2 to the power `shift`.
pub(super) fn transpose(step: u32, pitch: i32, shift: i32) -> u32 {
    let (octave, within) = (pitch.div_euclid(OCTAVE), pitch.rem_euclid(OCTAVE));
    let semitone = (within / SEMITONE) as usize;
    let (below, above) = (SEMITONE_RATIOS[semitone], SEMITONE_RATIOS[semitone + 1]);
    let ratio = below + (above - below) / SEMITONE as u32 * (within % SEMITONE) as u32;
    let scaled = (u64::from(step) * u64::from(ratio)) >> (30 + shift - octave).clamp(0, 63);
    scaled.try_into().unwrap_or(u32::MAX)
}
