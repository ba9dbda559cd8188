//! Plays the messages as a General MIDI synthesizer would, and writes down the notes.

use std::collections::{BTreeMap, VecDeque};

use kyotai_format::score::{Instrument, SEMITONE};
use midly::MidiMessage;

use super::general::Bank;
use super::timeline::Timeline;

const CHANNELS: usize = 16;
const DRUM_CHANNEL: usize = 9;
/// The banks of drums in General MIDI 2 and in XG.
const DRUM_BANKS: [u8; 2] = [120, 127];

const BANK: u8 = 0;
const DATA: u8 = 6;
const VOLUME: u8 = 7;
const PAN: u8 = 10;
const EXPRESSION: u8 = 11;
const PEDAL: u8 = 64;
const OTHER_PARAMETER: std::ops::RangeInclusive<u8> = 98..=99;
const PARAMETER_LOW: u8 = 100;
const PARAMETER_HIGH: u8 = 101;
const SOUND_OFF: u8 = 120;
const RESET: u8 = 121;
const NOTES_OFF: u8 = 123;

const NO_PARAMETER: [u8; 2] = [127; 2];
const BEND_RANGE: [u8; 2] = [0, 0];
const FINE_TUNING: [u8; 2] = [0, 1];
const COARSE_TUNING: [u8; 2] = [0, 2];

pub(super) struct Note {
    pub(super) start: u64,
    /// Where its key comes up. The pedal may hold it until `end`.
    pub(super) lifted: u64,
    pub(super) end: u64,
    pub(super) channel: usize,
    pub(super) key: u8,
    pub(super) loudness: f64,
    pub(super) instrument: Instrument,
    pub(super) is_drum: bool,
}

/// What a channel's controllers do to all its notes.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub(super) loudness: f64,
    pub(super) pan: i32,
    pub(super) detune: i32,
}

pub(super) struct Performance {
    /// By their starts.
    pub(super) notes: Vec<Note>,
    /// For each channel, from time 0.
    pub(super) mixes: [BTreeMap<u64, Mix>; CHANNELS],
}

struct Channel {
    program: u8,
    has_drum_bank: bool,
    volume: u8,
    expression: u8,
    pan: u8,
    /// From -8,192 to 8,191.
    bend: i32,
    bend_semitones: i32,
    fine_tuning: i32,
    coarse_tuning: i32,
    parameter: [u8; 2],
    /// The notes of each key that is down, oldest first.
    down: BTreeMap<u8, VecDeque<usize>>,
    /// The notes that the pedal holds, while it is down.
    pedal: Option<Vec<usize>>,
}

pub(super) fn perform(timeline: &Timeline) -> Performance {
    let bank = Bank::new();
    let mut channels = [const { Channel::AT_RESET }; CHANNELS];
    let mut mixes = channels.each_ref().map(|channel| BTreeMap::from([(0, channel.mix())]));
    let mut notes = Vec::new();
    for &(time, number, message) in &timeline.messages {
        let channel = &mut channels[number];
        match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let is_drum = number == DRUM_CHANNEL || channel.has_drum_bank;
                let (instrument, played) = match is_drum {
                    true => bank.drum(key.as_int()),
                    false => (bank.program(channel.program), key.as_int()),
                };
                // A drum rings by itself.
                let end = if is_drum { time + 1 } else { timeline.end };
                if !is_drum {
                    channel.down.entry(played).or_default().push_back(notes.len());
                }
                notes.push(Note {
                    start: time,
                    lifted: end,
                    end,
                    channel: number,
                    key: played,
                    loudness: loudness(vel.as_int()),
                    instrument,
                    is_drum,
                });
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                let note = channel.down.get_mut(&key.as_int()).and_then(VecDeque::pop_front);
                channel.lift(note, time, &mut notes);
            }
            MidiMessage::ProgramChange { program } => channel.program = program.as_int(),
            MidiMessage::PitchBend { bend } => {
                channel.bend = bend.as_int().into();
                mixes[number].insert(time, channel.mix());
            }
            MidiMessage::Controller { controller, value } => {
                channel.control(controller.as_int(), value.as_int(), time, &mut notes);
                mixes[number].insert(time, channel.mix());
            }
            MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => {}
        }
    }
    Performance { notes, mixes }
}

/// General MIDI's curve, for velocity, volume and expression alike.
fn loudness(value: u8) -> f64 {
    f64::from(value) * f64::from(value) / (127.0 * 127.0)
}

impl Channel {
    const AT_RESET: Self = Self {
        program: 0,
        has_drum_bank: false,
        volume: 100,
        expression: 127,
        pan: 64,
        bend: 0,
        bend_semitones: 2,
        fine_tuning: 0,
        coarse_tuning: 0,
        parameter: NO_PARAMETER,
        down: BTreeMap::new(),
        pedal: None,
    };

    fn mix(&self) -> Mix {
        let bend = self.bend * self.bend_semitones * SEMITONE / 8192;
        Mix {
            loudness: loudness(self.volume) * loudness(self.expression),
            pan: (i32::from(self.pan.max(1)) - 64) * 127 / 63,
            detune: (bend + self.fine_tuning + self.coarse_tuning)
                .clamp(i16::MIN.into(), i16::MAX.into()),
        }
    }

    fn control(&mut self, controller: u8, value: u8, time: u64, notes: &mut [Note]) {
        let centered = i32::from(value) - 64;
        match (controller, self.parameter) {
            (BANK, _) => self.has_drum_bank = DRUM_BANKS.contains(&value),
            (VOLUME, _) => self.volume = value,
            (PAN, _) => self.pan = value,
            (EXPRESSION, _) => self.expression = value,
            (PEDAL, _) if centered >= 0 => drop(self.pedal.get_or_insert_default()),
            (PEDAL, _) => self.raise_pedal(time, notes),
            (PARAMETER_HIGH, _) => self.parameter[0] = value,
            (PARAMETER_LOW, _) => self.parameter[1] = value,
            _ if OTHER_PARAMETER.contains(&controller) => self.parameter = NO_PARAMETER,
            (DATA, BEND_RANGE) => self.bend_semitones = value.into(),
            (DATA, FINE_TUNING) => self.fine_tuning = centered * SEMITONE / 64,
            (DATA, COARSE_TUNING) => self.coarse_tuning = centered * SEMITONE,
            (RESET, _) => {
                self.expression = Self::AT_RESET.expression;
                self.bend = 0;
                self.parameter = NO_PARAMETER;
                self.raise_pedal(time, notes);
            }
            // The changes of mode that follow these end the notes too.
            (SOUND_OFF | NOTES_OFF.., _) => {
                let down = std::mem::take(&mut self.down);
                self.lift(down.into_values().flatten(), time, notes);
            }
            _ => {}
        }
    }

    fn lift(&mut self, lifted: impl IntoIterator<Item = usize>, time: u64, notes: &mut [Note]) {
        for number in lifted {
            let note = &mut notes[number];
            note.lifted = time.max(note.start + 1);
            match &mut self.pedal {
                Some(held) => held.push(number),
                None => note.end = note.lifted,
            }
        }
    }

    fn raise_pedal(&mut self, time: u64, notes: &mut [Note]) {
        for number in self.pedal.take().into_iter().flatten() {
            notes[number].end = time.max(notes[number].lifted);
        }
    }
}
