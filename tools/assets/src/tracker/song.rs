//! A module, whichever tracker wrote it.

use kyotai_format::limits::ROM_BYTES;

use super::effect::Effect;
use crate::{Error, Result};

/// The key that plays a sample at its own rate.
pub(super) const MIDDLE_KEY: u8 = 60;
pub(super) const KEYS: usize = 120;
/// The rate of an untuned sample.
pub(super) const USUAL_RATE: f64 = 8363.0;
pub(super) const FULL: i32 = 64;
pub(super) const CENTER: i32 = 128;
/// Samples that are never played are left out of the ROM, so a file may have more than it holds.
const SAMPLE_BYTES: usize = 8 * ROM_BYTES;

/// Whose rules it is played by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Mod,
    Xm,
    S3m,
    It,
}

impl Style {
    /// Whether its effects are Scream Tracker's letters, and not ProTracker's digits.
    pub(super) fn is_lettered(self) -> bool {
        matches!(self, Self::S3m | Self::It)
    }
}

pub(super) struct Song {
    pub(super) style: Style,
    pub(super) rules: Rules,
    pub(super) channels: Vec<Setup>,
    pub(super) orders: Vec<Order>,
    /// The order that follows the last.
    pub(super) restart: usize,
    pub(super) patterns: Vec<Pattern>,
    pub(super) instruments: Vec<Instrument>,
    pub(super) samples: Vec<Sample>,
    /// Ticks in a row.
    pub(super) speed: u8,
    pub(super) tempo: u8,
    /// Up to 128.
    pub(super) global_volume: u8,
    /// Of a note at full volume on one side.
    pub(super) gain: f64,
    /// The text of the 16 macros that take a value, then that of `Z80` to `ZFF`.
    pub(super) macros: Vec<String>,
}

impl Song {
    pub(super) fn new(style: Style) -> Self {
        Self {
            style,
            rules: Rules::default(),
            channels: Vec::new(),
            orders: Vec::new(),
            restart: 0,
            patterns: Vec::new(),
            instruments: Vec::new(),
            samples: Vec::new(),
            speed: 6,
            tempo: 125,
            global_volume: 128,
            gain: 0.375,
            macros: Vec::new(),
        }
    }

    /// Refuses a sample of this size before it is decoded, if there is no room for it.
    pub(super) fn expect_sample(&self, bytes: usize) -> Result<()> {
        let held: usize = self.samples.iter().flat_map(|sample| &sample.sides).map(Vec::len).sum();
        if bytes > SAMPLE_BYTES.saturating_sub(held) {
            return Err(Error::new(format!(
                "the samples come to over {} MiB, and the ROM holds {}; shorten them",
                SAMPLE_BYTES >> 20,
                ROM_BYTES >> 20
            )));
        }
        Ok(())
    }

    /// For a tracker whose patterns name samples.
    pub(super) fn make_instruments_of_samples(&mut self) {
        let of = |sample| Instrument::new(std::array::from_fn(|key| Some((sample, key as u8))));
        self.instruments = (0..self.samples.len()).map(of).collect();
    }
}

/// The switches in a file's header.
#[derive(Default)]
pub(super) struct Rules {
    /// Slides are in fractions of a semitone, and not in periods.
    pub(super) is_linear: bool,
    /// Slides stop at the ends of the Amiga's three octaves.
    pub(super) has_amiga_limits: bool,
    /// Volume slides move on a row's first tick too.
    pub(super) has_fast_slides: bool,
    pub(super) has_old_effects: bool,
    /// `Gxx` has a memory of its own, and restarts the envelopes.
    pub(super) has_compatible_glide: bool,
    /// IT only: a note-off can fade a note.
    pub(super) has_instruments: bool,
    pub(super) is_mono: bool,
    /// The sides keep their power, and not their sum, as a note is panned.
    pub(super) pans_by_power: bool,
}

/// How a channel starts.
#[derive(Clone, Copy)]
pub(super) struct Setup {
    /// Up to 256.
    pub(super) pan: i32,
    pub(super) volume: i32,
    pub(super) is_muted: bool,
}

impl Setup {
    pub(super) fn at(pan: i32) -> Self {
        Self { pan, volume: FULL, is_muted: false }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Order {
    Pattern(usize),
    Skip,
    End,
}

/// For each row, the cells that are not empty, with their channels.
pub(super) type Pattern = Vec<Vec<(u8, Cell)>>;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Cell {
    pub(super) action: Option<Action>,
    /// From 1.
    pub(super) instrument: u8,
    /// The volume column's, and the effect column's.
    pub(super) effects: [Effect; 2],
}

/// What is done to a note.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Play(u8),
    Continue,
    Release,
    Fade,
    Cut,
}

pub(super) struct Instrument {
    /// For each key: the sample, and the key that it is played at.
    pub(super) keys: [Option<(usize, u8)>; KEYS],
    /// Of the volume, the position, and the pitch or the filter.
    pub(super) envelopes: [Envelope; 3],
    pub(super) sweeps_filter: bool,
    /// The share of the volume that each tick of a fade takes.
    pub(super) fade: f64,
    pub(super) gain: f64,
    pub(super) pan: Option<i32>,
    /// The key that is not moved, and how far each semitone from it moves a note.
    pub(super) pan_by_key: (u8, f64),
    /// How far the volume varies, as a share; and the position.
    pub(super) variation: (f64, f64),
    pub(super) cutoff: Option<u8>,
    pub(super) resonance: Option<u8>,
    /// For its note, when another starts in the channel.
    pub(super) when_followed: Action,
    /// For its earlier notes that are like a new one.
    pub(super) duplicates: Option<(Likeness, Action)>,
}

impl Instrument {
    pub(super) fn new(keys: [Option<(usize, u8)>; KEYS]) -> Self {
        Self {
            keys,
            envelopes: Default::default(),
            sweeps_filter: false,
            fade: 0.0,
            gain: 1.0,
            pan: None,
            pan_by_key: (MIDDLE_KEY, 0.0),
            variation: (0.0, 0.0),
            cutoff: None,
            resonance: None,
            when_followed: Action::Cut,
            duplicates: None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Likeness {
    Key,
    Sample,
    Instrument,
}

#[derive(Default)]
pub(super) struct Envelope {
    pub(super) is_on: bool,
    /// Ticks and values: from 0 to 1 for the volume, and from -1 to 1 for the others.
    pub(super) points: Vec<(u16, f64)>,
    /// The first and last ticks of each loop.
    pub(super) repeat: Option<(u16, u16)>,
    pub(super) sustain: Option<(u16, u16)>,
    /// A new note takes it up where the last one was.
    pub(super) carries: bool,
}

impl Envelope {
    /// The ticks of two points.
    pub(super) fn between(&self, first: u8, last: u8) -> Option<(u16, u16)> {
        let tick = |point: u8| Some(self.points.get(usize::from(point))?.0);
        Some((tick(first)?, tick(last)?)).filter(|(first, last)| first <= last)
    }
}

#[derive(Default)]
pub(super) struct Sample {
    /// Signed, little-endian values: one list, or two for stereo.
    pub(super) sides: Vec<Vec<u8>>,
    pub(super) is_wide: bool,
    pub(super) is_cut_short: bool,
    /// It is a patch for an AdLib card.
    pub(super) is_synthesised: bool,
    pub(super) repeat: Option<Loop>,
    /// The loop while the note is held.
    pub(super) sustain: Option<Loop>,
    pub(super) rate: f64,
    /// The part of `rate` that a finetune effect replaces, in semitones.
    pub(super) finetune: f64,
    pub(super) volume: i32,
    /// The share that is taken off its volume.
    pub(super) attenuation: f64,
    pub(super) pan: Option<i32>,
    pub(super) vibrato: Vibrato,
}

impl Sample {
    pub(super) fn len(&self) -> usize {
        self.sides.iter().map(Vec::len).min().unwrap_or(0) >> u8::from(self.is_wide)
    }

    /// As much of a loop as is within the sample.
    pub(super) fn fit(&self, start: usize, end: usize, bounces: bool) -> Option<Loop> {
        let end = end.min(self.len());
        (start < end).then_some(Loop { start, end, bounces })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Loop {
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) bounces: bool,
}

/// A sample's own vibrato.
#[derive(Clone, Copy, Default)]
pub(super) struct Vibrato {
    pub(super) shape: Shape,
    /// In 256ths of a cycle for each tick.
    pub(super) speed: u8,
    /// In 64ths of a semitone; and how much of that it gains with each tick.
    pub(super) depth: f64,
    pub(super) swell: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Shape {
    #[default]
    Sine,
    Falling,
    Rising,
    Square,
    Random,
}

impl Shape {
    /// As effects number them.
    pub(super) fn numbered(number: u8) -> Self {
        [Self::Sine, Self::Falling, Self::Square, Self::Random][usize::from(number & 3)]
    }
}
