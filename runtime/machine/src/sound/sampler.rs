//! Plays an ADPCM sample at any pitch.

use kyotai_format::limits::SAMPLE_RATE;
use kyotai_format::rom::{Kind, Rom};
use kyotai_format::score::{Adpcm, Instrument, NO_REPEAT, SEMITONE, SampleHeader};

use super::tape::{Tape, carry};
use super::wave::transpose;
use super::{Block, read};

const ONE_CODE: u32 = 1 << 16;
/// Every code has to be decoded, so this bounds the work.
const FASTEST_STEP: u32 = 4 * ONE_CODE;

#[derive(Clone)]
pub(super) struct Sampler {
    decoder: Adpcm,
    previous: i16,
    /// The next code.
    position: u32,
    /// How far the output is from `previous` to the decoder's value.
    between: u32,
    repeat_from: u32,
    /// The decoder as it was at `repeat_from`.
    at_repeat: Adpcm,
}

impl Sampler {
    pub(super) const EMPTY: Self = Self {
        decoder: Adpcm::new(0),
        previous: 0,
        position: 0,
        between: 0,
        repeat_from: NO_REPEAT,
        at_repeat: Adpcm::new(0),
    };

    pub(super) fn new(instrument: &Instrument, rom: Rom<'_>) -> Self {
        let Some((header, _)) = sample(instrument, rom) else { return Self::EMPTY };
        let repeats = instrument.repeat_from < header.len;
        Self {
            decoder: Adpcm::new(header.first_step),
            repeat_from: if repeats { instrument.repeat_from } else { NO_REPEAT },
            ..Self::EMPTY
        }
    }

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        let Self { decoder, previous, position, between, repeat_from, at_repeat } = self;
        carry!(tape: previous, position, repeat_from);
        *between = tape.through(*between).min(FASTEST_STEP + ONE_CODE);
        tape.decoder(decoder);
        tape.decoder(at_repeat);
    }

    pub(super) fn repeats(&self) -> bool {
        self.repeat_from != NO_REPEAT
    }

    /// Gives `None` once the sample is over. Its last value fills out its last block.
    pub(super) fn fill(
        &mut self,
        instrument: &Instrument,
        rom: Rom<'_>,
        pitch: i32,
        block: &mut Block,
    ) -> Option<()> {
        let (header, codes) = sample(instrument, rom)?;
        if self.position >= header.len && !self.repeats() {
            return None;
        }
        let as_recorded = u32::from(header.rate) * ONE_CODE / SAMPLE_RATE;
        let step = transpose(as_recorded, pitch - i32::from(instrument.root) * SEMITONE, 0);
        let step = step.clamp(1, FASTEST_STEP);
        for value in block {
            self.between += step;
            while self.between >= ONE_CODE {
                self.between -= ONE_CODE;
                self.advance(codes, header.len)?;
            }
            let previous = i32::from(self.previous);
            let rise = i32::from(self.decoder.value) - previous;
            *value = previous + ((rise * (self.between >> 2) as i32) >> 14);
        }
        Some(())
    }

    #[inline]
    fn advance(&mut self, codes: &[u8], len: u32) -> Option<()> {
        self.previous = self.decoder.value;
        if self.position == self.repeat_from {
            self.at_repeat = self.decoder;
        } else if self.position >= len {
            if !self.repeats() {
                return Some(());
            }
            (self.position, self.decoder) = (self.repeat_from, self.at_repeat);
        }
        self.decoder.decode(codes.get(self.position as usize / 2)? >> (self.position % 2 * 4));
        self.position += 1;
        Some(())
    }
}

fn sample<'a>(instrument: &Instrument, rom: Rom<'a>) -> Option<(SampleHeader, &'a [u8])> {
    let data = rom.get(instrument.sample.into(), Kind::SAMPLE)?.data;
    Some((read(data, 0)?, &data[size_of::<SampleHeader>()..]))
}
