//! A note that is sounding: its envelopes, its fade and its place in the sample.

use std::f64::consts::LN_2;

use kyotai_format::limits::SAMPLE_RATE;

use super::Shared;
use super::envelope::Cursor;
use super::pitch::LINEAR_OCTAVE;
use crate::curves::exp2;
use crate::tracker::song::{Action, CENTER, Instrument, Loop, Sample, Song, Style};

/// A cutoff, in halves of Impulse Tracker's steps, that lets everything through.
const OPEN: u8 = 254;
/// The nearest to the Amiga's filter at 3.3 kHz.
const AMIGA_CUTOFF: u8 = 223;

/// What a voice does for a tick.
pub(in crate::tracker) enum Sounding {
    Tone(Tone),
    /// Its sample has come to its end.
    Spent,
    Silent,
}

pub(in crate::tracker) struct Tone {
    pub(in crate::tracker) start: Option<Start>,
    pub(in crate::tracker) pitch: f64,
    /// Both are from 0 to 1.
    pub(in crate::tracker) volume: f64,
    pub(in crate::tracker) pan: f64,
    /// A change in those is made at once, and not over the tick.
    pub(in crate::tracker) is_sudden: bool,
    /// The cutoff and the resonance.
    pub(in crate::tracker) filter: Option<(u8, u8)>,
}

pub(in crate::tracker) struct Start {
    pub(in crate::tracker) sample: usize,
    pub(in crate::tracker) repeat: Option<Loop>,
    /// `None` if only the loop changes.
    pub(in crate::tracker) from: Option<usize>,
    /// That of the key, before any effect.
    pub(in crate::tracker) pitch: f64,
}

/// What its channel sets, for as long as it is the channel's latest.
#[derive(Clone, Copy, Default)]
pub(super) struct Controls {
    pub(super) period: f64,
    pub(super) semitones: f64,
    pub(super) volume: f64,
    pub(super) pan: f64,
    pub(super) cutoff: u8,
    pub(super) resonance: u8,
    pub(super) is_sudden: bool,
}

pub(super) struct Note<'a> {
    song: &'a Song,
    pub(super) instrument: &'a Instrument,
    pub(super) sample: usize,
    /// As written in the pattern.
    pub(super) key: u8,
    key_pitch: f64,
    pub(super) controls: Controls,
    /// Those without what lasts for only a tick. It rings on with these.
    pub(super) resting: Controls,
    pub(super) envelopes: [Cursor<'a>; 3],
    pub(super) when_followed: Action,
    /// The sample that takes over when this one reaches its end or its loop's.
    pub(super) next_sample: Option<usize>,
    /// Chance's share of the volume, and its shift of the position.
    pub(super) variation: (f64, f64),
    /// At the last tick.
    pub(super) loudness: f64,
    start: Option<Start>,
    position: f64,
    is_cut: bool,
    is_held: bool,
    is_fading: bool,
    fade: f64,
    vibrato_phase: u8,
    vibrato_depth: f64,
}

impl<'a> Note<'a> {
    pub(super) fn new(
        song: &'a Song,
        instrument: &'a Instrument,
        sample: usize,
        key: u8,
        period: f64,
    ) -> Self {
        Self {
            song,
            instrument,
            sample,
            key,
            key_pitch: song.pitch(period),
            controls: Controls::default(),
            resting: Controls::default(),
            envelopes: instrument.envelopes.each_ref().map(Cursor::new),
            when_followed: instrument.when_followed,
            next_sample: None,
            variation: (0.0, 0.0),
            loudness: 1.0,
            start: None,
            position: 0.0,
            is_cut: false,
            is_held: true,
            is_fading: false,
            fade: 1.0,
            vibrato_phase: 0,
            vibrato_depth: 0.0,
        }
    }

    pub(super) fn source(&self) -> &'a Sample {
        &self.song.samples[self.sample]
    }

    fn repeat(&self) -> Option<Loop> {
        self.source().sustain.filter(|_| self.is_held).or(self.source().repeat)
    }

    /// Of its loop, or else of its sample.
    pub(super) fn end(&self) -> usize {
        self.repeat().map_or(self.source().len(), |repeat| repeat.end)
    }

    pub(super) fn is_sounding(&self) -> bool {
        !self.is_cut && self.position < self.source().len() as f64
    }

    /// Plays the sample from this value.
    pub(super) fn strike(&mut self, mut from: usize) {
        if let Some(repeat) = self.repeat().filter(|repeat| from >= repeat.end) {
            from = repeat.start;
        }
        self.position = from as f64;
        self.is_cut = from >= self.source().len();
        self.tell(Some(from));
    }

    /// Goes on in another sample, from the same place.
    pub(super) fn swap(&mut self, sample: usize) {
        self.sample = sample;
        self.strike(self.position as usize);
    }

    fn tell(&mut self, from: Option<usize>) {
        let from = from.or(self.start.as_ref().and_then(|start| start.from));
        let (sample, pitch) = (self.sample, self.key_pitch);
        self.start = Some(Start { sample, repeat: self.repeat(), from, pitch });
    }

    /// As if it had just been played, but for its sample.
    pub(super) fn renew(&mut self) {
        self.envelopes = self.instrument.envelopes.each_ref().map(Cursor::new);
        self.is_held = true;
        self.is_fading = false;
        self.fade = 1.0;
        self.vibrato_phase = 0;
        self.vibrato_depth = 0.0;
    }

    /// Takes up the envelopes and the fade where another note left them.
    pub(super) fn carry_on(&mut self, last: &Self) {
        for (new, old) in self.envelopes.iter_mut().zip(last.envelopes) {
            new.tick = old.tick;
        }
        self.is_held = last.is_held;
        self.is_fading = last.is_fading;
        self.fade = last.fade;
        self.vibrato_phase = last.vibrato_phase;
        self.vibrato_depth = last.vibrato_depth;
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Cut => self.is_cut = true,
            Action::Fade => self.is_fading = true,
            Action::Release => {
                let (volume, before) = (self.envelopes[0], self.repeat());
                self.is_held = false;
                self.is_fading |= self.song.style == Style::Xm
                    || !volume.is_on
                    || volume.envelope.repeat.is_some();
                if self.repeat() != before {
                    self.tell(None);
                }
            }
            Action::Play(_) | Action::Continue => {}
        }
    }

    /// Plays a tick of so many samples.
    pub(super) fn sound(&mut self, samples: u16, shared: &mut Shared) -> Sounding {
        if let Some(next) = self.next_sample {
            let values = values_in(samples, self.song.pitch(self.controls.period));
            // At the start of whichever tick is nearest.
            if self.position + values / 2.0 >= self.end() as f64 {
                self.next_sample = None;
                self.sample = next;
                self.strike(usize::MAX);
            }
        }
        if !self.is_sounding() {
            return if self.is_cut { Sounding::Silent } else { Sounding::Spent };
        }
        let (style, is_held) = (self.song.style, self.is_held);
        let [level, side, sweep] = self.envelopes.each_mut().map(|it| it.step(is_held, style));
        if self.is_fading {
            self.fade = (self.fade - self.instrument.fade).max(0.0);
        }
        let shaped = level.unwrap_or(1.0).max(0.0) * self.fade;
        if style == Style::It {
            self.is_fading |= self.envelopes[0].is_over();
            self.is_cut = self.fade == 0.0 || (self.envelopes[0].is_over() && shaped == 0.0);
        }
        let gain = self.instrument.gain * (1.0 - self.source().attenuation);
        self.loudness = self.controls.volume * shaped * (gain * (1.0 + self.variation.0)).min(1.0);

        let center = f64::from(CENTER);
        let pan = ((self.controls.pan + self.variation.1) / center - 1.0).clamp(-1.0, 1.0);
        let pan = pan + side.unwrap_or(0.0) * (1.0 - pan.abs());
        let bend = sweep.filter(|_| !self.instrument.sweeps_filter).unwrap_or(0.0) * 16.0;
        let pitch = self.song.pitch(self.controls.period) + (self.controls.semitones + bend) / 12.0;
        let tone = Tone {
            start: self.start.take(),
            pitch: pitch + self.vibrato(shared),
            volume: self.loudness * f64::from(shared.volume) / 128.0,
            pan: if self.song.rules.is_mono { 0.5 } else { (pan + 1.0) / 2.0 },
            is_sudden: self.controls.is_sudden,
            filter: self.filter(sweep, shared),
        };
        self.advance(values_in(samples, tone.pitch));
        Sounding::Tone(tone)
    }

    /// In octaves.
    fn vibrato(&mut self, shared: &mut Shared) -> f64 {
        let (vibrato, style) = (self.source().vibrato, self.song.style);
        if vibrato.depth == 0.0 || vibrato.speed == 0 {
            return 0.0;
        }
        if self.is_held || style == Style::It {
            self.vibrato_depth = (self.vibrato_depth + vibrato.swell).min(vibrato.depth);
        }
        let next = self.vibrato_phase.wrapping_add(vibrato.speed);
        let phase = if style == Style::Xm { next } else { self.vibrato_phase };
        self.vibrato_phase = next;
        let is_of_the_period = style == Style::Xm && !self.song.rules.is_linear;
        let octave =
            if is_of_the_period { self.controls.period.max(64.0) * LN_2 } else { LINEAR_OCTAVE };
        vibrato.shape.at(phase, style, &mut shared.dice) * self.vibrato_depth / octave
    }

    fn filter(&self, sweep: Option<f64>, shared: &Shared) -> Option<(u8, u8)> {
        if shared.has_amiga_filter {
            return Some((AMIGA_CUTOFF, 0));
        }
        let sweep = sweep.filter(|_| self.instrument.sweeps_filter).unwrap_or(1.0);
        let cutoff = (f64::from(self.controls.cutoff) * (sweep + 1.0)) as u8;
        Some((cutoff, self.controls.resonance)).filter(|&filter| filter != (OPEN, 0))
    }

    /// Near enough to know when the sample ends. A loop that bounces is taken as one that does not.
    fn advance(&mut self, values: f64) {
        self.position += values;
        if let Some(Loop { start, end, .. }) = self.repeat().filter(|_| self.next_sample.is_none())
            && self.position >= end as f64
        {
            self.position = start as f64 + (self.position - start as f64) % (end - start) as f64;
        }
    }
}

fn values_in(samples: u16, pitch: f64) -> f64 {
    exp2(pitch) * f64::from(samples) / f64::from(SAMPLE_RATE)
}
