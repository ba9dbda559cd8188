//! Timed notes into the bytes of a score. Times are in ticks.

use std::collections::{BTreeMap, HashMap};

use kyotai_format::score::{Event, Instrument, ScoreHeader};
use kyotai_pictures::rom::check_size;

use crate::Result;

/// How a voice is heard, in the chip's units.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Level {
    pub(crate) volume: i32,
    pub(crate) pan: i32,
    pub(crate) detune: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Strike {
    pub(crate) instrument: Instrument,
    pub(crate) level: Level,
    pub(crate) key: u8,
    pub(crate) gate: u16,
    /// It goes on from the note before, without a new attack.
    pub(crate) slurred: bool,
    /// The key at the end of its slide, and the time to get there.
    pub(crate) slide: Option<(u8, u32)>,
}

pub(crate) enum Cue {
    Note(Strike),
    /// A change to the note that is sounding.
    Level(Level),
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Stop,
    Loop(u64),
    /// As an effect, it stops.
    LoopAsMusic(u64),
}

pub(crate) struct Track {
    pub(crate) voice: usize,
    pub(crate) cues: Vec<(u64, Cue)>,
    pub(crate) end: u64,
    pub(crate) ending: Ending,
}

pub(crate) fn write(tracks: &[Track], tempos: &BTreeMap<u64, u16>) -> Result<Vec<u8>> {
    let mut instruments = Instruments::default();
    let mut written = Vec::new();
    for track in tracks {
        written.push((track.voice, events(track, tempos, &mut instruments)?));
    }
    let mut header = ScoreHeader::default();
    let mut data = bytemuck::bytes_of(&header).to_vec();
    data.extend(bytemuck::cast_slice::<_, u8>(&instruments.list));
    for (voice, (events, again)) in written {
        let start = data.len();
        header.starts[voice] = start as u32;
        header.loops[voice] = again.map_or(0, |event| start + event * size_of::<Event>()) as u32;
        data.extend(bytemuck::cast_slice::<_, u8>(&events));
    }
    data[..size_of::<ScoreHeader>()].copy_from_slice(bytemuck::bytes_of(&header));
    Ok(data)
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
enum Step<'a> {
    LoopPoint,
    Tempo(u16),
    Cue(&'a Cue),
}

/// A track's events, and the one that its loop goes back to.
fn events(
    track: &Track,
    tempos: &BTreeMap<u64, u16>,
    instruments: &mut Instruments,
) -> Result<(Vec<Event>, Option<usize>)> {
    let mut steps = Vec::new();
    if let Ending::Loop(time) | Ending::LoopAsMusic(time) = track.ending {
        steps.push((time, Step::LoopPoint));
        let tempo = tempos.range(..=time).next_back();
        steps.extend(tempo.map(|(_, &tempo)| (time, Step::Tempo(tempo))));
    }
    steps.extend(tempos.range(..track.end).map(|(&time, &tempo)| (time, Step::Tempo(tempo))));
    steps.extend(track.cues.iter().map(|(time, cue)| (*time, Step::Cue(cue))));
    steps.sort_by_key(|&(time, _)| time);

    let (mut writer, mut again) = (Writer::default(), None);
    for (time, step) in steps {
        writer.wait_until(time);
        match step {
            Step::LoopPoint => {
                // The loop is also entered from the end, where the settings may differ.
                writer.settings.clear();
                again = Some(writer.events.len());
            }
            Step::Tempo(tempo) => writer.set(Event::TEMPO, tempo.into()),
            Step::Cue(Cue::Note(note)) => writer.note(note, instruments.number(note.instrument)),
            Step::Cue(Cue::Level(level)) => writer.level(*level),
        }
        check_size((writer.events.len() * size_of::<Event>()) as u64)?;
    }
    writer.wait_until(track.end);
    writer.push(Event::END, matches!(track.ending, Ending::LoopAsMusic(_)).into(), 0);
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

    fn level(&mut self, level: Level) {
        self.set(Event::VOLUME, level.volume);
        self.set(Event::PAN, level.pan);
        self.set(Event::DETUNE, level.detune);
    }

    fn note(&mut self, note: &Strike, instrument: u16) {
        self.set(Event::INSTRUMENT, instrument.into());
        self.level(note.level);
        self.push(if note.slurred { Event::SLUR } else { Event::NOTE }, note.key, note.gate);
        if let Some((key, ticks)) = note.slide {
            self.push(Event::SLIDE, key, ticks as u16);
        }
    }
}
