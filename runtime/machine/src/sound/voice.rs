//! One note: its envelope, the movement of its pitch, and its way into the mix.

use kyotai_format::rom::Rom;
use kyotai_format::score::{BLOCK_SAMPLES, Instrument, SEMITONE, Wave};

use super::filter::Filter;
use super::sampler::Sampler;
use super::tape::{Tape, carry};
use super::wave::{self, Oscillator};
use super::{Block, Mix};

/// The top of the envelope.
const FULL: i32 = 1 << 24;
/// A note that falls below this, 54 dB down, is over.
const INAUDIBLE: i32 = FULL >> 9;
/// A voice's share of full scale, in 256ths. Four loud ones fit below the knee of the mix.
const HEADROOM: i32 = 176;
/// Vibrato swells to its depth over this long.
const VIBRATO_SWELL_BLOCKS: u32 = 128;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Attack,
    Decay,
    Release,
    Over,
}

#[derive(Clone)]
pub(super) struct Voice {
    instrument: Instrument,
    stage: Stage,
    envelope: i32,
    age_blocks: u32,
    /// In 256ths of a unit of pitch.
    sweep: i32,
    oscillator: Oscillator,
    sampler: Sampler,
    filter: Filter,
    /// The gain of each side at the end of the last block, and what it put out.
    gains: [i32; 2],
    last: [i32; 2],
}

impl Voice {
    pub(super) const SILENT: Self = Self {
        instrument: Instrument::PLAIN,
        stage: Stage::Over,
        envelope: 0,
        age_blocks: 0,
        sweep: 0,
        oscillator: Oscillator::START,
        sampler: Sampler::EMPTY,
        filter: Filter::new(&Instrument::PLAIN),
        gains: [0; 2],
        last: [0; 2],
    };

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        const STAGES: [Stage; 4] = [Stage::Attack, Stage::Decay, Stage::Release, Stage::Over];
        let Self {
            instrument,
            stage,
            envelope,
            age_blocks,
            sweep,
            oscillator,
            sampler,
            filter,
            gains,
            last,
        } = self;
        *stage = STAGES[usize::from(tape.through(*stage as u8)) % STAGES.len()];
        carry!(tape: instrument, envelope, age_blocks, sweep, gains, last);
        oscillator.carry(tape);
        sampler.carry(tape);
        filter.carry(tape);
    }

    pub(super) fn is_sounding(&self) -> bool {
        self.stage != Stage::Over
    }

    /// Its instrument and its gains, if it was in the last block.
    pub(super) fn heard(&self) -> Option<(&Instrument, [i32; 2])> {
        (self.gains != [0; 2]).then_some((&self.instrument, self.gains))
    }

    /// Starts a note on a voice that is silent or has been cut.
    pub(super) fn strike(&mut self, instrument: Instrument, rom: Rom<'_>) {
        self.instrument = instrument;
        (self.stage, self.envelope, self.age_blocks) = (Stage::Attack, 0, 0);
        self.sweep = i32::from(instrument.sweep) << 8;
        self.filter = Filter::new(&instrument);
        self.oscillator.restart();
        if instrument.wave == Wave::SAMPLE {
            self.sampler = Sampler::new(&instrument, rom);
        }
    }

    pub(super) fn release(&mut self) {
        if self.is_sounding() {
            self.stage = Stage::Release;
        }
    }

    /// Hands the last output to `tail`. If the note is heard again, it rises from nothing.
    pub(super) fn cut(&mut self, tail: &mut [i32; 2]) {
        *tail = [tail[0] + self.last[0], tail[1] + self.last[1]];
        (self.gains, self.last) = ([0; 2], [0; 2]);
    }

    /// Stands in for `render` while an effect has the voice.
    pub(super) fn mute(&mut self, tail: &mut [i32; 2]) {
        self.cut(tail);
        // ADPCM cannot skip ahead, so a sample stays out until its next note.
        if self.instrument.wave == Wave::SAMPLE && !self.sampler.repeats() {
            self.stage = Stage::Over;
        }
    }

    /// Moves the envelope and the sweeps on by one block.
    pub(super) fn step(&mut self, tail: &mut [i32; 2]) {
        let instrument = &self.instrument;
        match self.stage {
            Stage::Over => return,
            Stage::Attack => {
                self.envelope += FULL / (i32::from(instrument.attack_blocks) + 1) + 1;
                if self.envelope >= FULL {
                    (self.envelope, self.stage) = (FULL, Stage::Decay);
                }
            }
            Stage::Decay => {
                let sustain = i32::from(instrument.sustain) << 8;
                self.envelope = fall(self.envelope, sustain, instrument.decay_fall);
            }
            Stage::Release => self.envelope = fall(self.envelope, 0, instrument.release_fall),
        }
        if self.age_blocks > 0 {
            self.sweep = fall(self.sweep, 0, instrument.sweep_fall);
            self.filter.step(instrument);
        }
        self.age_blocks = self.age_blocks.wrapping_add(1);
        if self.stage != Stage::Attack && self.envelope < INAUDIBLE {
            self.stage = Stage::Over;
            self.cut(tail);
        }
    }

    /// Adds a block at this pitch to `mix`, with a gain up to 32,768 for each side.
    pub(super) fn render(
        &mut self,
        rom: Rom<'_>,
        pitch: i32,
        gains: [i32; 2],
        mix: &mut Mix,
        tail: &mut [i32; 2],
    ) {
        let pitch = pitch + self.sweep / 256 + self.vibrato() + self.arpeggio();
        let mut block: Block = [0; BLOCK_SAMPLES];
        if self.instrument.wave != Wave::SAMPLE {
            self.oscillator.fill(self.instrument.wave, pitch, self.duty(), &mut block);
        } else if self.sampler.fill(&self.instrument, rom, pitch, &mut block).is_none() {
            self.stage = Stage::Over;
            return self.cut(tail);
        }
        self.oscillator.add_noise(self.instrument.noise, &mut block);
        self.filter.apply(&self.instrument, &mut block);

        let level = ((self.envelope >> 9) * i32::from(self.instrument.level) * HEADROOM) >> 16;
        self.add(&block, gains.map(|gain| (gain * level) >> 15), mix);
    }

    /// The gains move evenly through the block, since a step would click.
    #[inline(never)]
    fn add(&mut self, block: &Block, gains: [i32; 2], mix: &mut Mix) {
        let slope = |side: usize| ((gains[side] - self.gains[side]) << 8) / BLOCK_SAMPLES as i32;
        let slopes = [slope(0), slope(1)];
        let [mut left, mut right] = self.gains.map(|gain| gain << 8);
        let mut last = [0; 2];
        if (left, slopes[0]) == (right, slopes[1]) {
            // Most voices are in the middle, and need only one product.
            for (sum, value) in mix.iter_mut().zip(block) {
                left += slopes[0];
                last = [(value * (left >> 8)) >> 15; 2];
                *sum = [sum[0] + last[0], sum[1] + last[1]];
            }
        } else {
            for (sum, value) in mix.iter_mut().zip(block) {
                (left, right) = (left + slopes[0], right + slopes[1]);
                last = [(value * (left >> 8)) >> 15, (value * (right >> 8)) >> 15];
                *sum = [sum[0] + last[0], sum[1] + last[1]];
            }
        }
        (self.gains, self.last) = (gains, last);
    }

    fn vibrato(&self) -> i32 {
        let instrument = &self.instrument;
        if instrument.vibrato == 0 {
            return 0;
        }
        let blocks = self.age_blocks.saturating_sub(instrument.vibrato_delay_blocks.into());
        let depth = u32::from(instrument.vibrato) * blocks.min(VIBRATO_SWELL_BLOCKS);
        swing((depth / VIBRATO_SWELL_BLOCKS) as i32, instrument.vibrato_speed, blocks)
    }

    fn arpeggio(&self) -> i32 {
        let Instrument { arpeggio, arpeggio_len, arpeggio_blocks, .. } = &self.instrument;
        if *arpeggio_len == 0 {
            return 0;
        }
        let turn = self.age_blocks / u32::from(*arpeggio_blocks).max(1) % u32::from(*arpeggio_len);
        arpeggio.get(turn as usize).map_or(0, |&semitones| i32::from(semitones) * SEMITONE)
    }

    /// In 65,536ths.
    fn duty(&self) -> u32 {
        let Instrument { duty, duty_swing, duty_speed, .. } = self.instrument;
        let moved = swing(i32::from(duty_swing) << 8, duty_speed, self.age_blocks);
        ((i32::from(duty) << 8) + moved).clamp(0x400, 0xfc00) as u32
    }
}

/// A slow sine of up to 16 bits of `depth`.
fn swing(depth: i32, speed: u16, blocks: u32) -> i32 {
    (wave::sine(blocks.wrapping_mul(speed.into()) << 16) * depth) >> 14
}

/// One block of an exponential fall.
pub(super) fn fall(from: i32, to: i32, share: u16) -> i32 {
    from + ((i64::from(to - from) * i64::from(share)) >> 16) as i32
}
