//! A song into the bytes of a score.

use std::collections::{BTreeMap, HashMap};

use kyotai_format::score::{Event, HELD, Instrument, SEMITONE, ScoreHeader};
use kyotai_pictures::rom::check_size;

use super::file::Song;
use super::perform::{Budget, Note, Part, perform, quarter_notes};
use crate::{Error, Result};

/// The score, and warnings about it.
pub(super) fn write(song: &Song, budget: &mut Budget) -> Result<(Vec<u8>, Vec<Error>)> {
    let mut parts = Vec::new();
    for (track, phrases) in song.tracks.iter().enumerate() {
        let part = perform(phrases, song.bar_ticks, budget)?;
        match part.loop_point {
            Some((time, place)) if time == part.end => {
                return Err(place.error("nothing follows this loop point; put it before the notes"));
            }
            _ => parts.push((track, part)),
        }
    }
    let mut tempos = BTreeMap::from([(0, song.tempo)]);
    tempos.extend(parts.iter().flat_map(|(_, part)| part.tempos.iter().copied()));
    // A track of rests alone still sets the tempo, but takes no voice.
    parts.retain(|(_, part)| !part.notes.is_empty());
    if parts.is_empty() {
        return Err(song.place.error("this sound has no notes; write some, as in `A: c d e`"));
    }

    let mut instruments = Instruments::default();
    let mut tracks = Vec::new();
    for (track, part) in &parts {
        tracks.push((*track, events(part, &tempos, &mut instruments)?));
    }
    let mut header = ScoreHeader::default();
    let mut data = bytemuck::bytes_of(&header).to_vec();
    data.extend(bytemuck::cast_slice::<_, u8>(&instruments.list));
    for (track, (events, again)) in tracks {
        let place = |event: usize| (data.len() + event * size_of::<Event>()) as u32;
        (header.starts[track], header.loops[track]) = (place(0), again.map_or(0, place));
        data.extend(bytemuck::cast_slice::<_, u8>(&events));
    }
    data[..size_of::<ScoreHeader>()].copy_from_slice(bytemuck::bytes_of(&header));

    let bars = parts.iter().filter_map(|(_, part)| part.warning.clone());
    Ok((data, bars.chain(loop_warnings(&parts)).collect()))
}

#[derive(Default)]
struct Instruments {
    list: Vec<Instrument>,
    numbers: HashMap<[u8; size_of::<Instrument>()], u16>,
}

impl Instruments {
    /// Numbers past 16 bits would not fit the ROM.
    fn number(&mut self, instrument: Instrument) -> u16 {
        *self.numbers.entry(bytemuck::cast(instrument)).or_insert_with(|| {
            self.list.push(instrument);
            (self.list.len() - 1) as u16
        })
    }
}

/// What happens at one time, in the order that it must.
enum Cue<'a> {
    LoopPoint,
    Tempo(u16),
    /// With whether it is held into the next.
    Note(&'a Note, bool),
}

/// A track's events, and the one that its loop goes back to.
fn events(
    part: &Part,
    tempos: &BTreeMap<u64, u16>,
    instruments: &mut Instruments,
) -> Result<(Vec<Event>, Option<usize>)> {
    let mut cues = Vec::new();
    if let Some((time, _)) = part.loop_point {
        cues.push((time, Cue::LoopPoint));
        cues.extend(tempos.range(..=time).next_back().map(|(_, &tempo)| (time, Cue::Tempo(tempo))));
    }
    cues.extend(tempos.range(..part.end).map(|(&time, &tempo)| (time, Cue::Tempo(tempo))));
    for (number, note) in part.notes.iter().enumerate() {
        let next = part.notes.get(number + 1);
        let held = next.map_or_else(|| part.slurs_into_its_loop(), |next| next.slurred);
        cues.push((note.start, Cue::Note(note, held)));
    }
    cues.sort_by_key(|&(time, _)| time);

    let (mut writer, mut again) = (Writer::default(), None);
    for (time, cue) in cues {
        writer.wait_until(time);
        match cue {
            Cue::LoopPoint => {
                // The loop is also entered from the end, where the settings may differ.
                writer.settings.clear();
                again = Some(writer.events.len());
            }
            Cue::Tempo(tempo) => writer.set(Event::TEMPO, tempo.into()),
            Cue::Note(note, held) => writer.note(note, held, instruments.number(note.instrument)),
        }
        check_size((writer.events.len() * size_of::<Event>()) as u64)?;
    }
    writer.wait_until(part.end);
    writer.push(Event::END, 0, 0);
    Ok((writer.events, again))
}

#[derive(Default)]
struct Writer {
    events: Vec<Event>,
    time: u64,
    /// The last value written for each op that sets one.
    settings: BTreeMap<u8, i32>,
}

impl Writer {
    fn push(&mut self, op: u8, key: u8, value: u16) {
        self.events.push(Event { op, key, value, wait_ticks: 0 });
    }

    fn set(&mut self, op: u8, value: i32) {
        if self.settings.insert(op, value) != Some(value) {
            self.push(op, 0, value as u16);
        }
    }

    fn wait_until(&mut self, time: u64) {
        while self.time < time {
            let ticks = u16::try_from(time - self.time).unwrap_or(u16::MAX);
            match self.events.last_mut() {
                Some(last) if last.wait_ticks == 0 => last.wait_ticks = ticks,
                _ => {
                    self.events.push(Event { op: Event::WAIT, key: 0, value: 0, wait_ticks: ticks })
                }
            }
            self.time += u64::from(ticks);
        }
    }

    fn note(&mut self, note: &Note, held: bool, instrument: u16) {
        let manner = note.manner;
        self.set(Event::INSTRUMENT, instrument.into());
        // Squared, so that each step sounds about the same size.
        self.set(Event::VOLUME, manner.volume * manner.volume * 255 / (15 * 15));
        self.set(Event::PAN, manner.pan * 127 / 100);
        self.set(Event::DETUNE, manner.cents * SEMITONE / 100);
        let gate = (note.ticks * manner.gate_eighths as u32).div_ceil(8) as u16;
        let op = if note.slurred { Event::SLUR } else { Event::NOTE };
        self.push(op, note.key, if held { HELD } else { gate });
        if let Some((key, ticks)) = note.slide {
            self.push(Event::SLIDE, key, ticks as u16);
        }
    }
}

/// Tracks that would drift apart, or fall silent while the rest go round.
fn loop_warnings(parts: &[(usize, Part)]) -> Vec<Error> {
    let letter = |track: usize| char::from(b'A' + track as u8);
    let Some((first, (start, first_place), end)) =
        parts.iter().find_map(|(track, part)| Some((letter(*track), part.loop_point?, part.end)))
    else {
        return Vec::new();
    };
    let warning = |(track, part): &(usize, Part)| match part.loop_point {
        Some((time, place)) if part.end - time != end - start => Some(place.error(format!(
            "track {} loops after {} and track {first} after {}; make them the same length",
            letter(*track),
            quarter_notes(part.end - time),
            quarter_notes(end - start)
        ))),
        None if part.end > start => Some(first_place.error(format!(
            "track {first} loops from here, but track {} plays once; give it an `L` too",
            letter(*track)
        ))),
        _ => None,
    };
    parts.iter().filter_map(warning).collect()
}
