//! Plays through a track's phrases, writing out its repeats and macros as timed notes.

use std::rc::Rc;

use kyotai_format::score::{Instrument, TOP_KEY, WHOLE_NOTE_TICKS};
use kyotai_pictures::Place;

use super::instrument::{Patch, Player};
use super::phrase::{Command, Length, Phrase, Pitch};
use crate::{Error, Result};

/// The longest note, so that its ticks fit an event.
const NOTE_TICKS: u32 = 32 * WHOLE_NOTE_TICKS;

/// The commands that a file may still play. Nested repeats multiply, and this bounds them.
pub(super) struct Budget(u32);

impl Budget {
    pub(super) const FULL: Self = Self(2_000_000);

    fn spend(&mut self, place: Place) -> Result<()> {
        self.0 = self.0.checked_sub(1).ok_or_else(|| {
            place.error("with its repeats written out, this is too long; loop it with `L` instead")
        })?;
        Ok(())
    }
}

/// How a note is played, in the units of the text.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) volume: i32,
    pub(super) pan: i32,
    pub(super) cents: i32,
    pub(super) gate_eighths: i32,
}

pub(super) struct Note {
    pub(super) start: u64,
    pub(super) ticks: u32,
    pub(super) key: u8,
    /// The key at the end of its slide, and the time to get there.
    pub(super) slide: Option<(u8, u32)>,
    /// It goes on from the note before, without a new attack.
    pub(super) slurred: bool,
    pub(super) instrument: Instrument,
    pub(super) manner: Manner,
}

/// A track, written out. Times are in ticks.
#[derive(Default)]
pub(super) struct Part {
    pub(super) notes: Vec<Note>,
    pub(super) tempos: Vec<(u64, u16)>,
    pub(super) loop_point: Option<(u64, Place)>,
    pub(super) end: u64,
    /// The first bar line that is not where the meter puts one.
    pub(super) warning: Option<Error>,
}

impl Part {
    /// With `L &`, its last note goes on into the first of its loop.
    pub(super) fn slurs_into_its_loop(&self) -> bool {
        let at_loop = |note: &&Note| self.loop_point.is_some_and(|(time, _)| time == note.start);
        self.notes.iter().find(at_loop).is_some_and(|note| note.slurred)
    }
}

pub(super) fn perform(
    phrases: &[Rc<Phrase>],
    bar_ticks: Option<u32>,
    budget: &mut Budget,
) -> Result<Part> {
    let mut performer = Performer {
        part: Part::default(),
        budget,
        bar_ticks,
        player: Rc::new(Player::Single(Patch::PLAIN)),
        manner: Manner { volume: 12, pan: 0, cents: 0, gate_eighths: 8 },
        octave: 4,
        transpose: 0,
        macro_transpose: 0,
        default_ticks: WHOLE_NOTE_TICKS / 4,
        in_tuplet: false,
        slur: None,
        slide_from: None,
    };
    for phrase in phrases {
        performer.play(phrase, false)?;
    }
    performer.check_nothing_open()?;
    if let Some((_, place)) = performer.part.loop_point
        && performer.part.slurs_into_its_loop()
        && performer.sounding().is_none()
    {
        return Err(place.error("a loop that starts with `&` must end with a note, to slur from"));
    }
    Ok(performer.part)
}

struct Performer<'a> {
    part: Part,
    budget: &'a mut Budget,
    bar_ticks: Option<u32>,
    player: Rc<Player>,
    manner: Manner,
    octave: i32,
    transpose: i32,
    macro_transpose: i32,
    default_ticks: u32,
    in_tuplet: bool,
    /// A `&` or a `_` that waits for its second note.
    slur: Option<Place>,
    slide_from: Option<(u8, Place)>,
}

impl Performer<'_> {
    fn play(&mut self, phrase: &Phrase, is_last_pass: bool) -> Result<()> {
        for (place, command) in &phrase.commands {
            if is_last_pass && matches!(command, Command::LastPassEnd) {
                break;
            }
            self.budget.spend(*place)?;
            self.obey(command, *place)?;
        }
        Ok(())
    }

    fn obey(&mut self, command: &Command, place: Place) -> Result<()> {
        match *command {
            Command::Note(pitch, length) => self.note(pitch, length, place)?,
            Command::SlideFrom(_) if self.slide_from.is_some() => {
                return Err(place.error("join one slide to the next with `&`, as in `c_e8 & e_c8`"));
            }
            Command::SlideFrom(pitch) => self.slide_from = Some((self.key(pitch, place)?.0, place)),
            Command::Rest(length) => {
                self.check_nothing_open()?;
                self.part.end += u64::from(self.ticks(length, place)?);
            }
            Command::Tie(length) => self.tie(self.ticks(length, place)?, place)?,
            Command::Slur if self.sounding().is_none() => {
                return Err(place.error("`&` joins two notes; put one before it"));
            }
            Command::Slur => self.slur = Some(place),
            Command::Octave(octave) => self.octave = octave,
            Command::OctaveStep(step) => self.octave += step,
            Command::DefaultLength(length) => self.default_ticks = self.ticks(length, place)?,
            Command::Volume(volume) => self.manner.volume = volume,
            Command::VolumeStep(by) => self.manner.volume = (self.manner.volume + by).clamp(0, 15),
            Command::Pan(pan) => self.manner.pan = pan,
            Command::Gate(eighths) => self.manner.gate_eighths = eighths,
            Command::Transpose(semitones) => self.transpose = semitones,
            Command::Detune(cents) => self.manner.cents = cents,
            Command::Player(ref player) => self.player = player.clone(),
            Command::Tempo(_) | Command::LoopPoint | Command::BarLine if self.in_tuplet => {
                return Err(place.error("move this out of the tuplet"));
            }
            Command::Tempo(tempo) => self.part.tempos.push((self.part.end, tempo as u16)),
            Command::LoopPoint => {
                self.check_nothing_open()?;
                if self.part.loop_point.replace((self.part.end, place)).is_some() {
                    return Err(place.error(
                        "a track has one loop point; remove this `L`, or make it a length like `l8`",
                    ));
                }
            }
            Command::BarLine => self.check_bar(place),
            Command::LastPassEnd => {}
            Command::Repeat(ref body, passes) => {
                let octave = self.octave;
                for pass in 1..=passes {
                    self.budget.spend(place)?;
                    self.octave = octave;
                    self.play(body, pass == passes)?;
                }
            }
            Command::Tuplet(ref body, length) => self.tuplet(body, length, place)?,
            Command::Macro(ref body, semitones) => {
                self.macro_transpose += semitones;
                self.play(body, false)?;
                self.macro_transpose -= semitones;
            }
        }
        Ok(())
    }

    fn note(&mut self, pitch: Pitch, length: Length, place: Place) -> Result<()> {
        let ((key, patch), ticks) = (self.key(pitch, place)?, self.ticks(length, place)?);
        let (key, slide) = match self.slide_from.take() {
            Some((from, _)) => (from, Some((key, ticks))),
            None => (key, None),
        };
        let (start, slurred) = (self.part.end, self.slur.take().is_some());
        let (instrument, manner) = (patch.instrument(), self.manner);
        self.part.notes.push(Note { start, ticks, key, slide, slurred, instrument, manner });
        self.part.end += u64::from(ticks);
        Ok(())
    }

    /// The note that reaches the present, unless a rest came after it.
    fn sounding(&mut self) -> Option<&mut Note> {
        let Part { notes, end, .. } = &mut self.part;
        notes.last_mut().filter(|note| note.start + u64::from(note.ticks) == *end)
    }

    fn tie(&mut self, ticks: u32, place: Place) -> Result<()> {
        if self.in_tuplet {
            return Err(
                place.error("in a tuplet, write a longer note or use `&`, as in `{c & c d}`")
            );
        }
        if self.part.loop_point.is_some_and(|(time, _)| time == self.part.end) {
            return Err(place.error("a tie cannot cross the loop point; write a note here"));
        }
        if let Some(note) = self.sounding() {
            note.ticks += ticks;
            if note.ticks > NOTE_TICKS {
                return Err(place.error("a note lasts 32 whole notes at most; go on with `&`"));
            }
        }
        self.part.end += u64::from(ticks);
        Ok(())
    }

    /// Plays `body`, then squeezes its notes into `length`.
    fn tuplet(&mut self, body: &Phrase, length: Length, place: Place) -> Result<()> {
        let ticks = u64::from(self.ticks(length, place)?);
        let (start, first) = (self.part.end, self.part.notes.len());
        let outer = (self.in_tuplet, self.default_ticks);
        self.in_tuplet = true;
        self.play(body, false)?;
        (self.in_tuplet, self.default_ticks) = outer;

        let written = self.part.end - start;
        if written == 0 {
            return Err(place.error("this tuplet is empty; put notes in it"));
        }
        let squeeze = |time: u64| start + (time - start) * ticks / written;
        for note in &mut self.part.notes[first..] {
            let end = squeeze(note.start + u64::from(note.ticks));
            note.start = squeeze(note.start);
            note.ticks = (end - note.start) as u32;
            note.slide = note.slide.map(|(key, _)| (key, note.ticks));
            if note.ticks == 0 {
                return Err(place.error("these notes do not fit; make the tuplet longer"));
            }
        }
        self.part.end = start + ticks;
        Ok(())
    }

    fn key(&self, pitch: Pitch, place: Place) -> Result<(u8, Patch)> {
        let written = match pitch {
            Pitch::InOctave(semitones) => (self.octave + 1) * 12 + semitones,
            Pitch::Key(key) => key,
        };
        match &*self.player {
            Player::Kit(drums) => {
                let drum = drums[written.rem_euclid(12) as usize].map(|drum| (drum.key, drum));
                drum.ok_or_else(|| place.error("the kit has no drum on this note; add one to it"))
            }
            Player::Single(patch) => {
                let key = u8::try_from(written + self.transpose + self.macro_transpose).ok();
                key.filter(|&key| key <= TOP_KEY).map(|key| (key, *patch)).ok_or_else(|| {
                    let octave = self.octave;
                    place.error(format!(
                        "this note, in octave {octave}, is out of range; check `<`, `>` and `k`"
                    ))
                })
            }
        }
    }

    fn ticks(&self, length: Length, place: Place) -> Result<u32> {
        let mut added = length.ticks.unwrap_or(self.default_ticks);
        let mut ticks = added;
        for _ in 0..length.dots {
            if !added.is_multiple_of(2) {
                return Err(place.error("this note is too short for its dots; remove one"));
            }
            added /= 2;
            ticks += added;
        }
        Ok(ticks)
    }

    fn check_nothing_open(&self) -> Result<()> {
        match self.slur.or(self.slide_from.map(|(_, place)| place)) {
            Some(place) => Err(place.error("this leads to no note; put one after it")),
            None => Ok(()),
        }
    }

    fn check_bar(&mut self, place: Place) {
        let Some(bar) = self.bar_ticks.map(u64::from) else { return };
        let (bars, over) = (self.part.end / bar, self.part.end % bar);
        if over != 0 && self.part.warning.is_none() {
            self.part.warning = Some(place.error(format!(
                "this bar line comes {} into bar {}; check the lengths before it",
                quarter_notes(over),
                bars + 1
            )));
        }
    }
}

pub(super) fn quarter_notes(ticks: u64) -> String {
    format!("{} quarter notes", (ticks * 4) as f32 / WHOLE_NOTE_TICKS as f32)
}
