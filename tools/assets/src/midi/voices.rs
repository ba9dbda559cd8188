//! Deals notes out to the chip's voices.

use std::collections::BTreeMap;

use kyotai_format::limits::VOICES;
use kyotai_format::score::{BLOCK_RATE, HELD};

use super::channels::{Mix, Note, Performance};
use super::timeline::{QUARTER_TICKS, Timeline};
use crate::score::{Cue, Ending, Level, Strike, Track};

/// The volume of the loudest note, and of all the notes that sound together. That keeps the mix
/// under the chip's knee, and as loud as a tune in MML.
const LOUDEST_NOTE: f64 = 200.0;
const LOUDEST_CHORD: f64 = 800.0;

pub(super) struct Dealt {
    pub(super) tracks: Vec<Track>,
    /// The notes that lose their voice with their key still down, or never get one.
    pub(super) lost: usize,
}

/// What a new note would cut off on a voice, from the best to take to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    SameKey,
    Nothing,
    Tail { end: u64 },
    Pedalled { start: u64 },
    InnerPart { start: u64 },
}

pub(super) fn deal(performance: &Performance, timeline: &Timeline) -> Dealt {
    let mut voices: [Vec<&Note>; VOICES] = Default::default();
    let mut lost = 0;
    for chord in performance.notes.chunk_by(|a, b| a.start == b.start) {
        for note in by_importance(chord) {
            // The first voices are filled first, since effects take the last.
            let losses =
                (0..VOICES).filter_map(|at| Some((loss(&voices, at, note, timeline)?, at)));
            let best = losses.min();
            lost += usize::from(matches!(best, None | Some((Loss::InnerPart { .. }, _))));
            if let Some((_, voice)) = best {
                voices[voice].push(note);
            }
        }
    }
    let gain = gain(&voices, performance);
    let track = |(voice, notes): (usize, &Vec<&Note>)| {
        let nexts = notes.iter().skip(1).map(|next| next.start).chain([timeline.end]);
        let cues = notes
            .iter()
            .zip(nexts)
            .flat_map(|(note, next)| cues(note, next, &performance.mixes[note.channel], gain));
        let ending = Ending::LoopAsMusic(timeline.loop_start);
        Track { voice, cues: cues.collect(), end: timeline.end, ending }
    };
    let tracks = voices.iter().enumerate().filter(|(_, notes)| !notes.is_empty()).map(track);
    Dealt { tracks: tracks.collect(), lost }
}

/// The top, the bottom, the drums, and then the rest downwards, with doubled notes last.
fn by_importance(chord: &[Note]) -> Vec<&Note> {
    let (drums, mut tones): (Vec<_>, Vec<_>) = chord.iter().partition(|note| note.is_drum);
    tones.sort_by_key(|note| !note.key);
    let bottom = tones.pop();
    let mut tones = tones.into_iter();
    let mut order = Vec::from_iter(tones.next().into_iter().chain(bottom).chain(drums));
    let mut is_heard = [false; 12];
    let (new, doubled): (Vec<_>, Vec<_>) =
        tones.partition(|note| !std::mem::replace(&mut is_heard[usize::from(note.key % 12)], true));
    order.extend(new.into_iter().chain(doubled));
    order
}

/// Gives `None` if the voice may not be taken.
fn loss(voices: &[Vec<&Note>], voice: usize, note: &Note, timeline: &Timeline) -> Option<Loss> {
    let Some(old) = voices[voice].last() else { return Some(Loss::Nothing) };
    let now = note.start;
    if old.start == now {
        return None;
    }
    if old.lifted <= now {
        let ring_ticks = ring_ticks(old, timeline.tempo_at(now));
        return Some(match now.checked_sub(old.end) {
            Some(ticks) if ticks >= ring_ticks => Loss::Nothing,
            _ if (old.channel, old.key) == (note.channel, note.key) => Loss::SameKey,
            Some(_) => Loss::Tail { end: old.end + ring_ticks },
            None => Loss::Pedalled { start: old.start },
        });
    }
    let held = voices.iter().filter_map(|notes| notes.last());
    let keys = held.filter(|it| it.lifted > now && !it.is_drum).map(|it| it.key);
    let is_outer = [keys.clone().min(), keys.max()].contains(&Some(old.key));
    (!is_outer).then_some(Loss::InnerPart { start: old.start })
}

/// From its release until it has fallen by about 9 dB.
fn ring_ticks(note: &Note, tempo: u16) -> u64 {
    let blocks = 65_536 / u64::from(note.instrument.release_fall.max(1));
    blocks * u64::from(tempo) * QUARTER_TICKS / u64::from(60 * BLOCK_RATE)
}

/// Its mix at its start, and each change before `until`.
fn mixes(note: &Note, until: u64, all: &BTreeMap<u64, Mix>) -> impl Iterator<Item = (u64, Mix)> {
    let first = all.range(..=note.start).next_back().map(|(_, &mix)| (note.start, mix));
    let later = all.range(note.start + 1..until.max(note.start + 1));
    first.into_iter().chain(later.map(|(&time, &mix)| (time, mix)))
}

/// From a note's loudness to the chip's volume.
fn gain(voices: &[Vec<&Note>], performance: &Performance) -> f64 {
    let (mut changes, mut loudest) = (Vec::new(), f64::EPSILON);
    for notes in voices {
        let nexts = notes.iter().skip(1).map(|next| next.start).chain([u64::MAX]);
        for (note, next) in notes.iter().zip(nexts) {
            let end = note.end.min(next);
            let mixes = mixes(note, end, &performance.mixes[note.channel]);
            let peak = note.loudness * mixes.map(|(_, mix)| mix.loudness).fold(0.0, f64::max);
            loudest = loudest.max(peak);
            changes.extend([(note.start, peak), (end, -peak)]);
        }
    }
    changes.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let sums = changes.iter().scan(0.0, |sum, (_, change)| {
        *sum += change;
        Some(*sum)
    });
    (LOUDEST_NOTE / loudest).min(LOUDEST_CHORD / sums.fold(f64::EPSILON, f64::max))
}

/// `next` is where its voice is wanted again.
fn cues(note: &Note, next: u64, all: &BTreeMap<u64, Mix>, gain: f64) -> Vec<(u64, Cue)> {
    let level = |mix: Mix| Level {
        volume: (note.loudness * mix.loudness * gain).round().min(255.0) as i32,
        pan: mix.pan,
        detune: if note.is_drum { 0 } else { mix.detune },
    };
    let end = note.end.min(next);
    let levels = BTreeMap::from_iter(mixes(note, end, all).map(|(time, mix)| (time, level(mix))));
    let mut cues = Vec::new();
    // A gate has 16 bits, so a longer note is slurred on.
    for time in (note.start..end).step_by(usize::from(HELD - 1)) {
        let strike = Strike {
            instrument: note.instrument,
            level: *levels.range(..=time).next_back().expect("it has a level from its start").1,
            key: note.key,
            gate: u16::try_from(end - time).unwrap_or(HELD),
            slurred: time > note.start,
            slide: None,
        };
        cues.push((time, Cue::Note(strike)));
    }
    cues.extend(levels.into_iter().skip(1).map(|(time, level)| (time, Cue::Level(level))));
    cues
}
