//! A song into a score, with what is wrong with its loops.

use std::collections::BTreeMap;

use kyotai_format::score::{HELD, SEMITONE};

use super::file::Song;
use super::perform::{Budget, Note, Part, perform, quarter_notes};
use crate::score::{self, Cue, Ending, Level, Strike, Track};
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

    let tracks = Vec::from_iter(parts.iter().map(|(voice, part)| track(*voice, part)));
    let data = score::write(&tracks, &tempos)?;

    let bars = parts.iter().filter_map(|(_, part)| part.warning.clone());
    Ok((data, bars.chain(loop_warnings(&parts)).collect()))
}

fn track(voice: usize, part: &Part) -> Track {
    let cue = |(number, note): (usize, &Note)| {
        let next = part.notes.get(number + 1);
        let held = next.map_or_else(|| part.slurs_into_its_loop(), |next| next.slurred);
        (note.start, Cue::Note(strike(note, held)))
    };
    let ending = part.loop_point.map_or(Ending::Stop, |(time, _)| Ending::Loop(time));
    Track { voice, cues: part.notes.iter().enumerate().map(cue).collect(), end: part.end, ending }
}

fn strike(note: &Note, is_held_into_the_next: bool) -> Strike {
    let &Note { instrument, manner, key, slurred, slide, .. } = note;
    let level = Level {
        // Squared, so that each step sounds about the same size.
        volume: manner.volume * manner.volume * 255 / (15 * 15),
        pan: manner.pan * 127 / 100,
        detune: manner.cents * SEMITONE / 100,
    };
    let gate = match is_held_into_the_next {
        true => HELD,
        false => (note.ticks * manner.gate_eighths as u32).div_ceil(8) as u16,
    };
    Strike { instrument, level, key, gate, slurred, slide }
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
