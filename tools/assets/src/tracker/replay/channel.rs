//! A channel, and how a cell's note and instrument start and change its notes.

use std::ptr;

use super::note::{Controls, Note, Sounding};
use super::swing::Swing;
use super::{Shared, Tick};
use crate::curves::exp2;
use crate::tracker::effect::{Command, Effect, Memory};
use crate::tracker::song::{Action, Cell, FULL, Instrument, Likeness, Sample, Setup, Song, Style};

/// Names what cannot be played.
pub(super) type Played = Result<(), String>;

/// What lasts for only a tick.
#[derive(Default)]
pub(super) struct Passing {
    pub(super) period: f64,
    pub(super) semitones: f64,
    pub(super) volume: f64,
    pub(super) is_sudden: bool,
}

pub(super) struct Channel<'a> {
    pub(super) song: &'a Song,
    /// Its own volume and position, which a note may leave.
    pub(super) setup: Setup,
    pub(super) is_used: bool,
    pub(super) cell: Cell,
    pub(super) memory: Memory,
    /// One for each voice. Those other than `latest` ring on by themselves.
    pub(super) notes: Vec<Note<'a>>,
    pub(super) latest: usize,
    most_notes: usize,
    instrument: u8,
    key: Option<u8>,
    pub(super) period: f64,
    pub(super) target_period: Option<f64>,
    pub(super) glides_by_semitones: bool,
    pub(super) volume: i32,
    pub(super) pan: i32,
    /// Panbrello's, which Impulse Tracker leaves where it stops.
    pub(super) pan_swing: f64,
    pub(super) cutoff: u8,
    pub(super) resonance: u8,
    pub(super) chosen_macro: u8,
    pub(super) high_offset: u8,
    /// ProTracker adds offsets up until an instrument is named.
    sample_start: usize,
    pub(super) vibrato: Swing,
    pub(super) tremolo: Swing,
    pub(super) panbrello: Swing,
    pub(super) ticks_since_strike: u8,
    pub(super) tremor_ticks: u8,
    pub(super) passing: Passing,
}

impl<'a> Channel<'a> {
    pub(super) fn new(song: &'a Song, setup: Setup, most_notes: usize) -> Self {
        Self {
            song,
            setup,
            is_used: false,
            cell: Cell::default(),
            memory: Memory::default(),
            notes: Vec::new(),
            latest: 0,
            most_notes,
            instrument: 0,
            key: None,
            period: 0.0,
            target_period: None,
            glides_by_semitones: false,
            volume: 0,
            pan: setup.pan,
            pan_swing: 0.0,
            cutoff: 127,
            resonance: 0,
            chosen_macro: 0,
            high_offset: 0,
            sample_start: 0,
            vibrato: Swing::default(),
            tremolo: Swing::default(),
            panbrello: Swing::default(),
            ticks_since_strike: 0,
            tremor_ticks: 0,
            passing: Passing::default(),
        }
    }

    /// Starts a row.
    pub(super) fn take(&mut self, cell: Cell) {
        let effects = cell.effects.map(|effect| self.memory.recall(effect, self.song));
        // Scream Tracker slides on from the last note of an arpeggio.
        if self.song.style == Style::S3m
            && matches!(effects[1].0, Command::SlideUp | Command::SlideDown)
        {
            self.period /= exp2(self.passing.semitones / 12.0);
        }
        self.cell = Cell { effects, ..cell };
        self.is_used = true;
    }

    pub(super) fn note(&mut self) -> Option<&mut Note<'a>> {
        self.notes.get_mut(self.latest)
    }

    fn is_sounding(&self) -> bool {
        self.notes.get(self.latest).is_some_and(Note::is_sounding)
    }

    fn value_of(&self, command: Command) -> Option<u8> {
        self.cell.effects.iter().find(|effect| effect.0 == command).map(|effect| effect.1)
    }

    pub(super) fn tick(&mut self, tick: Tick, shared: &mut Shared) -> Played {
        self.passing = Passing::default();
        if self.song.style != Style::It {
            self.pan_swing = 0.0;
        }
        let delay = u32::from(self.value_of(Command::NoteDelay).unwrap_or(0));
        let starts = tick.number == delay && (!tick.is_repeat || delay > 0);
        if starts {
            self.start(delay > 0, shared)?;
        } else if self.song.style == Style::Mod
            && tick.number == 0
            && !tick.is_repeat
            && self.cell.instrument != 0
        {
            // ProTracker delays only the note.
            self.instrument = self.cell.instrument;
            self.take_defaults(None, false);
        }
        let [column, effect] = self.cell.effects;
        if tick.number >= delay {
            self.apply(column, tick, starts, shared)?;
        }
        let is_first = tick.number == 0 && (!tick.is_repeat || self.song.style != Style::Xm);
        self.apply(effect, tick, is_first, shared)
    }

    pub(super) fn sound(
        &mut self,
        samples: u16,
        shared: &mut Shared,
        mut hear: impl FnMut(usize, Sounding),
    ) {
        let full = f64::from(FULL);
        let share =
            |volume: f64| volume.clamp(0.0, full) * f64::from(self.setup.volume) / (full * full);
        let resting = Controls {
            period: self.period,
            semitones: 0.0,
            volume: share(self.volume.into()),
            pan: f64::from(self.pan) + self.pan_swing,
            cutoff: self.cutoff,
            resonance: self.resonance,
            is_sudden: false,
        };
        let controls = Controls {
            period: self.period + self.passing.period,
            semitones: self.passing.semitones,
            volume: share(f64::from(self.volume) + self.passing.volume),
            is_sudden: self.passing.is_sudden,
            ..resting
        };
        if let Some(note) = self.note() {
            note.controls = controls;
            note.resting = resting;
        }
        for (voice, note) in self.notes.iter_mut().enumerate() {
            if voice != self.latest && note.controls.volume == 0.0 {
                note.act(Action::Cut);
            }
            hear(voice, note.sound(samples, shared));
        }
    }

    /// Carries out the cell's note and instrument.
    fn start(&mut self, is_late: bool, shared: &mut Shared) -> Played {
        let (Cell { mut action, instrument, .. }, style) = (self.cell, self.song.style);
        let is_other = instrument != 0 && instrument != self.instrument;
        if instrument != 0 {
            self.instrument = instrument;
            self.sample_start = 0;
        }
        let plays_again = match style {
            Style::It => instrument != 0 && (is_other || !self.is_sounding()),
            Style::Xm => is_late,
            Style::Mod | Style::S3m => false,
        };
        if action.is_none() && plays_again {
            action = self.key.map(Action::Play);
        }
        let can_glide = self.is_sounding() || !style.is_lettered() && self.note().is_some();
        let glides = can_glide
            && self.value_of(Command::Glide).or(self.value_of(Command::GlideAndVolume)).is_some();
        match action {
            Some(Action::Play(key)) if glides => self.aim(key),
            Some(Action::Play(key)) => self.play(key, shared)?,
            Some(action) => self.end(action),
            None => {}
        }
        if instrument != 0 {
            self.take_defaults(action, glides);
        }
        Ok(())
    }

    pub(super) fn end(&mut self, action: Action) {
        let style = self.song.style;
        if action == Action::Cut {
            self.key = None;
        }
        let Some(note) = self.note() else { return };
        note.act(action);
        if style == Style::Xm && !note.envelopes[0].is_on {
            self.volume = 0;
        }
    }

    fn chosen(&self) -> Option<&'a Instrument> {
        self.song.instruments.get(usize::from(self.instrument).checked_sub(1)?)
    }

    /// The instrument, sample and key that a key in the pattern stands for.
    fn look_up(&self, key: u8) -> Option<(&'a Instrument, usize, u8)> {
        let (sample, played) = self.chosen()?.keys[usize::from(key)]?;
        Some((self.chosen()?, sample, played))
    }

    fn aim(&mut self, key: u8) {
        let (song, found) = (self.song, self.look_up(key));
        let changes_sample = song.style == Style::It && self.cell.instrument != 0;
        let Some(note) = self.note() else { return };
        if let Some((instrument, sample, _)) = found.filter(|_| changes_sample) {
            note.instrument = instrument;
            if sample != note.sample && !song.rules.has_compatible_glide {
                note.sample = sample;
                note.strike(0);
            }
        }
        let played = found.map_or(key, |(.., played)| played);
        let (instrument, sample) = (note.instrument, note.source());
        self.target_period = Some(song.period(played, sample.rate));
        if song.style == Style::It {
            self.pan_for(key, instrument, sample);
        }
        self.key = Some(key);
    }

    fn play(&mut self, key: u8, shared: &mut Shared) -> Played {
        let song = self.song;
        self.key = Some(key);
        let Some((instrument, number, played)) = self.look_up(key).filter(|_| !self.setup.is_muted)
        else {
            if let Some(note) = self.note().filter(|_| !song.style.is_lettered()) {
                note.act(Action::Cut);
            }
            return Ok(());
        };
        let sample = &song.samples[number];
        if sample.is_synthesised {
            return Err("an AdLib instrument".into());
        }
        let finetune = self.value_of(Command::Finetune).map(|value| f64::from(value) / 8.0 - 1.0);
        let retuning = finetune.map_or(1.0, |semitones| exp2((semitones - sample.finetune) / 12.0));
        self.period = song.period(played, sample.rate * retuning);
        let mut note = Note::new(song, instrument, number, key, self.period);
        let offset = self.value_of(Command::Offset);
        let offset =
            offset.map_or(0, |low| usize::from(u16::from_le_bytes([low, self.high_offset])) << 8);
        match song.style {
            Style::Mod if song.rules.has_amiga_limits => {
                note.strike(self.sample_start + offset);
                // It adds each twice, the second time after the note has started.
                self.sample_start = self.sample_start.saturating_add(2 * offset).min(sample.len());
            }
            Style::It if offset >= note.end() && !song.rules.has_old_effects => note.strike(0),
            Style::Xm if offset >= note.end() => note.act(Action::Cut),
            _ => note.strike(offset),
        }
        if song.style == Style::It {
            self.dress(&mut note, shared);
        }
        if song.style.is_lettered() {
            self.target_period = None;
        }
        let is_bare =
            self.cell.instrument == 0 && self.value_of(Command::NoteDelay).unwrap_or(0) == 0;
        match (song.style, self.notes.get(self.latest)) {
            (Style::Xm, Some(last)) if is_bare => note.carry_on(last),
            (Style::It, _) => self.vibrato.restart(),
            _ => {
                self.vibrato.restart();
                self.tremolo.restart();
                self.tremor_ticks = 0;
            }
        }
        self.ticks_since_strike = 0;
        self.make_way(note);
        Ok(())
    }

    fn pan_for(&mut self, key: u8, instrument: &Instrument, sample: &Sample) {
        let (middle, spread) = instrument.pan_by_key;
        let pan = sample.pan.or(instrument.pan).unwrap_or(self.setup.pan);
        self.pan = (pan + ((f64::from(key) - f64::from(middle)) * spread) as i32).clamp(0, 256);
        self.pan_swing = 0.0;
    }

    /// What an Impulse Tracker instrument sets with each note.
    fn dress(&mut self, note: &mut Note<'a>, shared: &mut Shared) {
        let instrument = note.instrument;
        self.pan_for(note.key, instrument, note.source());
        self.cutoff = instrument.cutoff.unwrap_or(self.cutoff);
        self.resonance = instrument.resonance.unwrap_or(self.resonance);
        let (volume, pan) = instrument.variation;
        note.variation = (volume * shared.dice.throw(), pan * shared.dice.throw());
        let last =
            self.note().filter(|last| last.is_sounding() && ptr::eq(last.instrument, instrument));
        for (new, old) in note.envelopes.iter_mut().zip(last.iter().flat_map(|last| last.envelopes))
        {
            if new.envelope.carries {
                new.tick = old.tick;
            }
        }
    }

    /// Gives a new note a voice, and ends the notes that it ends.
    fn make_way(&mut self, new: Note<'a>) {
        if let Some((likeness, action)) = new.instrument.duplicates {
            for old in self.notes.iter_mut().filter(|old| ptr::eq(old.instrument, new.instrument)) {
                match likeness {
                    Likeness::Key if old.key != new.key => {}
                    Likeness::Sample if old.sample != new.sample => {}
                    _ => old.act(action),
                }
            }
        }
        if let Some(last) = self.note() {
            last.controls = last.resting;
            last.act(if last.controls.volume == 0.0 { Action::Cut } else { last.when_followed });
        }
        let free = self.notes.iter().position(|note| !note.is_sounding());
        let fresh = Some(self.notes.len()).filter(|&count| count < self.most_notes);
        let loudness = |&voice: &usize| self.notes[voice].loudness;
        let quietest = || (0..self.notes.len()).min_by(|a, b| loudness(a).total_cmp(&loudness(b)));
        self.latest = free.or(fresh).or_else(quietest).unwrap_or(0);
        match self.note() {
            Some(old) => *old = new,
            None => self.notes.push(new),
        }
    }

    /// An instrument's number sets the volume again, and by some trackers' rules more.
    fn take_defaults(&mut self, action: Option<Action>, glides: bool) {
        self.passing.is_sudden = true;
        let song = self.song;
        let named = usize::from(self.instrument) - 1;
        let is_ending = !matches!(action, None | Some(Action::Play(_)));
        if matches!(song.style, Style::Mod | Style::S3m) {
            let Some(sample) = song.samples.get(named) else { return };
            self.volume = sample.volume;
            match self.note().filter(|note| note.sample != named) {
                Some(note) if song.style == Style::Mod && note.is_sounding() => {
                    note.next_sample = Some(named)
                }
                Some(note) if song.style == Style::Mod && sample.repeat.is_some() => {
                    note.swap(named)
                }
                Some(note) if note.is_sounding() && !glides && sample.len() > 0 => note.swap(named),
                _ => {}
            }
            return;
        }
        let Some(note) = self.note() else { return };
        let sample = note.source();
        let renews = song.style == Style::Xm || glides && song.rules.has_compatible_glide;
        if renews && !is_ending {
            note.renew();
        }
        if song.style == Style::It || !is_ending || note.envelopes[0].is_on {
            self.volume = sample.volume;
        }
        if song.style == Style::Xm {
            self.pan = sample.pan.unwrap_or(self.pan);
            self.tremor_ticks = 0;
        }
    }

    /// The speed of a glide that another effect carries on.
    pub(super) fn last_glide(&mut self) -> u8 {
        self.memory.recall(Effect(Command::Glide, 0), self.song).1
    }
}
