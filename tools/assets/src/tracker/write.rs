//! Records a song as it is played, and lays that out for the ROM.

use std::collections::BTreeMap;
use std::f64::consts::{LOG2_10, SQRT_2, TAU};

use bytemuck::{Pod, Zeroable};
use kyotai_format::limits::SAMPLE_RATE;
use kyotai_format::score::WHOLE_NOTE_TICKS;
use kyotai_format::tracker::{
    FILTER_BITS, FULL_VOLUME, Filter, Header, PITCH_STEPS, RIGHT, SONG_LANES, Section, Strike,
    UNITY_GAIN, VOICE_LANES, Wave,
};
use kyotai_pictures::rom::check_size;

use super::pack::{Packer, Step};
use super::replay::{Player, Sounding, Start, Timeline, Tone};
use super::song::{Loop, Song, Style};
use crate::curves::exp2;
use crate::{Error, Result};

/// A row is a sixteenth note.
const ROW_TICKS: usize = WHOLE_NOTE_TICKS as usize / 16;
/// Bounds the time and the memory that a small file can take.
const MOST_VOICE_TICKS: u32 = 8_000_000;

/// For each section, the ticks at which a value is set.
#[derive(Default)]
struct Lane {
    value: i32,
    sections: [Vec<(u32, i32)>; 2],
}

#[derive(Clone, Copy)]
struct Time {
    section: usize,
    tick: u32,
}

impl Lane {
    fn set(&mut self, time: Time, value: i32) {
        if value != self.value || time.tick == 0 {
            self.mark(time, value);
        }
    }

    fn mark(&mut self, time: Time, value: i32) {
        self.value = value;
        self.sections[time.section].push((time.tick, value));
    }

    fn steps(&self, section: usize, ticks: u32) -> Vec<Step> {
        let marks = &self.sections[section];
        let first = marks.first().map_or(ticks, |&(tick, _)| tick);
        let mut steps = Vec::from_iter((first > 0).then_some((0, first)));
        let mut last = 0;
        for (number, &(tick, value)) in marks.iter().enumerate() {
            let end = marks.get(number + 1).map_or(ticks, |&(next, _)| next);
            steps.push((value - last, end - tick));
            last = value;
        }
        steps
    }
}

#[derive(Default)]
struct Voice {
    lanes: [Lane; VOICE_LANES],
    struck_pitch: f64,
}

/// Numbers things from 1, as they first come.
struct Table<T>(BTreeMap<T, i32>);

impl<T: Ord + Copy> Table<T> {
    fn number(&mut self, item: T) -> i32 {
        let next = self.0.len() as i32 + 1;
        *self.0.entry(item).or_insert(next)
    }

    fn items(&self) -> impl Iterator<Item = T> {
        let by_number = BTreeMap::from_iter(self.0.iter().map(|(&item, &number)| (number, item)));
        by_number.into_values()
    }
}

/// A song, played once through and once round its loop.
pub(super) struct Take<'a> {
    song: &'a Song,
    ticks: [u32; 2],
    lanes: [Lane; SONG_LANES],
    /// For each channel.
    voices: Vec<Vec<Voice>>,
    /// Their `wave` is a number in `waves`.
    strikes: Table<Strike>,
    waves: Table<(usize, Option<Loop>)>,
    filters: Table<(u8, u8)>,
}

impl<'a> Take<'a> {
    /// Each channel has up to `most_notes` at once.
    pub(super) fn of(song: &'a Song, timeline: &Timeline, most_notes: usize) -> Result<Self> {
        let mut take = Self {
            song,
            ticks: [0; 2],
            lanes: Default::default(),
            voices: song.channels.iter().map(|_| Vec::new()).collect(),
            strikes: Table(BTreeMap::new()),
            waves: Table(BTreeMap::new()),
            filters: Table(BTreeMap::new()),
        };
        let (mut player, mut voice_ticks) = (Player::new(song, most_notes), 0);
        for (section, rows) in timeline.sections.iter().enumerate() {
            for row in rows {
                for (tick, &samples) in row.tick_samples.iter().enumerate() {
                    let time = Time { section, tick: take.ticks[section] };
                    let within = ROW_TICKS * row.span() * tick / row.tick_samples.len();
                    take.lanes[0].set(time, samples.into());
                    take.lanes[1].set(time, (ROW_TICKS * row.count + within) as i32);
                    player.play(row, tick, |channel, voice, sounding| {
                        voice_ticks += 1;
                        take.hear(time, channel, voice, sounding);
                    })?;
                    take.ticks[section] += 1;
                }
                if voice_ticks > MOST_VOICE_TICKS {
                    return Err(Error::new(
                        "the module has too many voices for its length; shorten it",
                    ));
                }
            }
        }
        Ok(take)
    }

    /// Those that it needs, if no channel has more than `most`.
    pub(super) fn voices(&self, most: usize) -> usize {
        self.voices.iter().map(|voices| voices.len().min(most)).sum()
    }

    fn hear(&mut self, time: Time, channel: usize, voice: usize, sounding: Sounding) {
        let strike = match &sounding {
            Sounding::Tone(Tone { start: Some(start), .. }) => Some(self.strike(start)),
            _ => None,
        };
        if voice == self.voices[channel].len() {
            self.voices[channel].push(Voice::default());
        }
        let Voice { lanes: [strikes, lanes @ ..], struck_pitch } = &mut self.voices[channel][voice];
        let is_sudden = matches!(sounding, Sounding::Tone(Tone { is_sudden: true, .. }));
        let [pitch, volume, pan, filter] = lanes.each_ref().map(|lane| lane.value);
        let values = match sounding {
            Sounding::Spent => [pitch, volume, pan, filter],
            Sounding::Silent => [pitch, 0, pan, filter],
            Sounding::Tone(tone) => {
                *struck_pitch = tone.start.map_or(*struck_pitch, |start| start.pitch);
                let [mut left, mut right] = [1.0 - tone.pan, tone.pan];
                if self.song.rules.pans_by_power {
                    [left, right] = [left, right].map(|share| share.sqrt() / SQRT_2);
                }
                [
                    ((tone.pitch - *struck_pitch) * f64::from(12 * PITCH_STEPS)).round() as i32,
                    (tone.volume * (left + right) * f64::from(FULL_VOLUME)).round() as i32,
                    (right / (left + right) * f64::from(RIGHT)).round() as i32,
                    tone.filter.map_or(0, |filter| self.filters.number(filter)),
                ]
            }
        };
        let jumps = is_sudden && values[1..3] != [volume, pan];
        if let Some(strike) = strike.or(jumps.then_some(0)) {
            strikes.mark(time, strike);
        }
        lanes.iter_mut().zip(values).for_each(|(lane, value)| lane.set(time, value));
    }

    fn strike(&mut self, start: &Start) -> i32 {
        self.strikes.number(Strike {
            wave: self.waves.number((start.sample, start.repeat)) as u32,
            from: start.from.map_or(Strike::CARRY_ON, |from| from as u32),
            step: (exp2(start.pitch) * 65_536.0 / f64::from(SAMPLE_RATE)).round() as u32,
        })
    }

    pub(super) fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = bytemuck::bytes_of(&Header::zeroed()).to_vec();
        let waves = self.write_waves(&mut bytes);
        check_size(bytes.len() as u64)?;
        let placed = |strike: Strike| Strike { wave: waves[strike.wave as usize - 1], ..strike };
        let strikes = append(&mut bytes, self.strikes.items().map(placed));
        let filters = append(&mut bytes, self.filters.items().map(low_pass));
        let channels = (0_u8..).zip(&self.voices).flat_map(|(channel, it)| vec![channel; it.len()]);
        let channels = append(&mut bytes, channels);

        let (mut packer, mut places) = (Packer::default(), [Vec::new(), Vec::new()]);
        let lanes = self.voices.iter().flatten().flat_map(|voice| &voice.lanes);
        for lane in self.lanes.iter().chain(lanes) {
            for (section, places) in places.iter_mut().enumerate() {
                let place = packer.add(&lane.steps(section, self.ticks[section]), section == 0);
                places.push((bytes.len() + place) as u32);
            }
            check_size((bytes.len() + packer.codes.len()) as u64)?;
        }
        bytes.extend(packer.codes);
        let sections = [0, 1].map(|section| Section {
            ticks: self.ticks[section],
            lanes: append(&mut bytes, places[section].iter().copied()),
        });
        let gain = self.song.gain * if self.song.rules.pans_by_power { SQRT_2 } else { 1.0 };
        let gain = (gain * f64::from(UNITY_GAIN)) as u32;
        let header = Header { sections, strikes, filters, channels, gain };
        bytes[..size_of::<Header>()].copy_from_slice(bytemuck::bytes_of(&header));
        Ok(bytes)
    }

    /// Writes as much of each sample as is played, and gives the places of the waves.
    fn write_waves(&self, bytes: &mut Vec<u8>) -> Vec<u32> {
        let len = |(sample, repeat): (usize, Option<Loop>)| {
            repeat.map_or(self.song.samples[sample].len(), |repeat| repeat.end)
        };
        let mut stored = BTreeMap::new();
        let write = |(number, repeat): (usize, Option<Loop>)| {
            let sample = &self.song.samples[number];
            let value_bytes = 1 + usize::from(sample.is_wide);
            let played = self.waves.0.keys().filter(|wave| wave.0 == number).map(|&wave| len(wave));
            let played = played.max().unwrap_or(0) * value_bytes;
            let sides = [0, 1].map(|side| {
                let Some(values) = sample.sides.get(side).map(|all| &all[..played]) else {
                    return 0;
                };
                *stored.entry(values).or_insert_with(|| append(bytes, values.iter().copied()))
            });
            // Impulse Tracker plays the value at which it turns only once.
            let skipped = usize::from(self.song.style == Style::It);
            let backwards =
                repeat.filter(|it| it.bounces).map_or(0, |it| it.end - it.start - skipped);
            let wave = Wave {
                sides,
                value_bytes: value_bytes as u32,
                len: len((number, repeat)) as u32,
                repeat_from: repeat.map_or(u32::MAX, |repeat| repeat.start as u32),
                backwards: backwards as u32,
            };
            append(bytes, [wave])
        };
        self.waves.items().map(write).collect()
    }
}

/// Gives their place.
fn append<T: Pod>(bytes: &mut Vec<u8>, items: impl IntoIterator<Item = T>) -> u32 {
    let place = bytes.len() as u32;
    bytes.extend(bytemuck::cast_slice::<T, u8>(&Vec::from_iter(items)));
    place
}

/// Impulse Tracker's filter. The cutoff is in halves of its steps, and resonance 128 is 24 dB.
fn low_pass((cutoff, resonance): (u8, u8)) -> Filter {
    let hertz = 110.0 * exp2(0.25 + f64::from(cutoff) / 48.0);
    let damping = exp2(-f64::from(resonance) * 24.0 / 128.0 / 20.0 * LOG2_10);
    let ratio = f64::from(SAMPLE_RATE) / (TAU * hertz);
    let (drag, mass) = (damping * ratio + damping - 1.0, ratio * ratio);
    let unit = f64::from(1 << FILTER_BITS) / (1.0 + drag + mass);
    [1.0, drag + 2.0 * mass, -mass].map(|share| (share * unit).round() as i32)
}
