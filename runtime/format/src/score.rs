//! Music, effects and samples as the sound chip reads them from ROM.
//!
//! A score is a [`ScoreHeader`], its [`Instrument`]s, then each track's [`Event`]s with repeats and
//! macros written out. A sample is a [`SampleHeader`], then mono IMA ADPCM codes, low half first.
//!
//! There are two clocks. Notes are measured in *ticks*, which follow the tempo. Envelopes and
//! other movement within a note are measured in *blocks* of [`BLOCK_SAMPLES`].

use bytemuck::{Pod, Zeroable};

use crate::limits::{FRAME_SAMPLES, SAMPLE_RATE, VOICES};

/// Samples between two steps of the sequencer and the envelopes.
pub const BLOCK_SAMPLES: usize = 49;
/// Blocks a second.
pub const BLOCK_RATE: u32 = SAMPLE_RATE / BLOCK_SAMPLES as u32;
/// Ticks in a whole note.
pub const WHOLE_NOTE_TICKS: u32 = 1920;
/// Units of pitch in a semitone.
pub const SEMITONE: i32 = 256;
/// The key of middle C. Keys are numbered as in MIDI.
pub const MIDDLE_C: u8 = 60;
/// The highest key.
pub const TOP_KEY: u8 = 127;
/// A gate that never closes.
pub const HELD: u16 = u16::MAX;
/// A `repeat_from` that no sample reaches.
pub const NO_REPEAT: u32 = u32::MAX;
/// The filter setting that follows its input at once.
pub const FILTER_OPEN: u16 = 1 << 14;

const _: () = assert!(FRAME_SAMPLES.is_multiple_of(BLOCK_SAMPLES));

/// The start of a score. Places are in bytes from here, and 0 is none.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct ScoreHeader {
    /// The first event of each track.
    pub starts: [u32; VOICES],
    /// Where each track goes on after its [`Event::END`].
    pub loops: [u32; VOICES],
}

/// One step of a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Event {
    /// One of the constants. Any other only waits.
    pub op: u8,
    /// As the op says.
    pub key: u8,
    /// As the op says.
    pub value: u16,
    /// Ticks until the next event.
    pub wait_ticks: u16,
}

impl Event {
    /// Goes to the track's loop point, or releases the note and stops. With a `key` other than 0,
    /// only music loops.
    pub const END: u8 = 0;
    /// Does nothing.
    pub const WAIT: u8 = 1;
    /// Strikes `key`, and releases it after `value` ticks unless that is [`HELD`].
    pub const NOTE: u8 = 2;
    /// As [`Self::NOTE`], but changes the key of the sounding note.
    pub const SLUR: u8 = 3;
    /// Slides evenly to `key` in `value` ticks.
    pub const SLIDE: u8 = 4;
    /// Later notes use the score's instrument number `value`.
    pub const INSTRUMENT: u8 = 5;
    /// Sets the loudness to `value`, up to 255.
    pub const VOLUME: u8 = 6;
    /// Sets the position to the signed `value`, from -127 to 127.
    pub const PAN: u8 = 7;
    /// Adds the signed `value`, in units of pitch, to every key.
    pub const DETUNE: u8 = 8;
    /// Sets `value` quarter notes a minute. Every track carries its own copy of each change.
    pub const TEMPO: u8 = 9;
}

/// What a voice plays. Any other value is silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Wave(pub u8);

#[allow(missing_docs, reason = "the names say it all")]
impl Wave {
    pub const PULSE: Self = Self(0);
    pub const TRIANGLE: Self = Self(1);
    pub const SAW: Self = Self(2);
    pub const SINE: Self = Self(3);
    pub const NOISE: Self = Self(4);
    pub const SAMPLE: Self = Self(5);
}

/// How a note sounds. A *fall* is the share of the distance left that one block covers, and a
/// *speed* is the share of a cycle that it covers, both in 65,536ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Instrument {
    /// Where its sample starts again after the end, or [`NO_REPEAT`].
    pub repeat_from: u32,
    /// The place of its sample in the ROM's table.
    pub sample: u16,
    /// What it plays.
    pub wave: Wave,
    /// The key at which its sample plays as recorded.
    pub root: u8,
    /// Loudness, up to 255.
    pub level: u8,
    /// The share of white noise, in 256ths.
    pub noise: u8,
    /// The high part of a pulse, in 256ths.
    pub duty: u8,
    /// How far the duty swings each way.
    pub duty_swing: u8,
    /// The speed of that swing.
    pub duty_speed: u16,
    /// The time to rise to full loudness.
    pub attack_blocks: u16,
    /// The fall from there to `sustain`.
    pub decay_fall: u16,
    /// The loudness of a held note, in 65,536ths.
    pub sustain: u16,
    /// The fall to silence after release.
    pub release_fall: u16,
    /// Units of pitch that a note starts above its key.
    pub sweep: i16,
    /// The fall from there to the key.
    pub sweep_fall: u16,
    /// Units of pitch that vibrato swings each way.
    pub vibrato: u16,
    /// The speed of vibrato.
    pub vibrato_speed: u16,
    /// The time before vibrato starts.
    pub vibrato_delay_blocks: u16,
    /// The low-pass filter at the start of a note, up to [`FILTER_OPEN`].
    pub lowpass_start: u16,
    /// The low-pass filter that it settles at.
    pub lowpass: u16,
    /// The fall from one to the other.
    pub lowpass_fall: u16,
    /// The high-pass filter; 0 is none.
    pub highpass: u16,
    /// Semitones added to the key, in turn.
    pub arpeggio: [i8; 6],
    /// How many of those count.
    pub arpeggio_len: u8,
    /// The time for each.
    pub arpeggio_blocks: u8,
}

impl Instrument {
    /// A square wave that starts and stops at once.
    pub const PLAIN: Self = Self {
        repeat_from: NO_REPEAT,
        sample: 0,
        wave: Wave::PULSE,
        root: MIDDLE_C,
        level: u8::MAX,
        noise: 0,
        duty: 128,
        duty_swing: 0,
        duty_speed: 0,
        attack_blocks: 0,
        decay_fall: 0,
        sustain: u16::MAX,
        release_fall: u16::MAX,
        sweep: 0,
        sweep_fall: 0,
        vibrato: 0,
        vibrato_speed: 0,
        vibrato_delay_blocks: 0,
        lowpass_start: FILTER_OPEN,
        lowpass: FILTER_OPEN,
        lowpass_fall: 0,
        highpass: 0,
        arpeggio: [0; 6],
        arpeggio_len: 0,
        arpeggio_blocks: 0,
    };
}

/// The start of a sample.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct SampleHeader {
    /// Codes that follow.
    pub len: u32,
    /// Codes a second.
    pub rate: u16,
    /// The decoder's first step, so that a sharp start stays sharp.
    pub first_step: u16,
}

/// An IMA ADPCM decoder. The encoder runs one too, to choose its codes.
#[derive(Clone, Copy, Debug)]
pub struct Adpcm {
    /// The last value decoded.
    pub value: i16,
    step: u8,
}

impl Adpcm {
    /// The largest step.
    pub const TOP_STEP: u16 = 88;

    const STEPS: [u16; Self::TOP_STEP as usize + 1] = [
        7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60,
        66, 73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371,
        408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878,
        2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845,
        8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086,
        29794, 32767,
    ];

    /// A decoder at the start of a sample.
    pub const fn new(step: u16) -> Self {
        Self { value: 0, step: if step > Self::TOP_STEP { Self::TOP_STEP } else { step } as u8 }
    }

    /// Its step, as [`new`](Self::new) takes it.
    pub const fn step(&self) -> u16 {
        self.step as u16
    }

    /// Moves on by the code in the low four bits.
    #[inline]
    pub fn decode(&mut self, code: u8) {
        let size = i32::from(code & 7);
        let change = (i32::from(Self::STEPS[usize::from(self.step)]) * (2 * size + 1)) >> 3;
        let value = i32::from(self.value) + if code & 8 == 0 { change } else { -change };
        self.value = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        let step = i32::from(self.step) + if size < 4 { -1 } else { 2 * size - 6 };
        self.step = step.clamp(0, Self::TOP_STEP.into()) as u8;
    }
}
