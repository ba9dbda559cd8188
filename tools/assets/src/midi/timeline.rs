//! A file's tracks as one list of messages, in a score's ticks.

use std::collections::BTreeMap;

use kyotai_format::score::WHOLE_NOTE_TICKS;
use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use crate::guard::guarded;
use crate::{Error, Result};

pub(super) const QUARTER_TICKS: u64 = WHOLE_NOTE_TICKS as u64 / 4;
const USUAL_TEMPO: u16 = 120;
const MOST_MINUTES: f64 = 20.0;
/// RPG Maker's mark for the start of the loop.
const LOOP_CONTROLLER: u8 = 111;
/// A last note may end this far past a bar line, and the tune still ends at that line.
const OVERHANG_TICKS: u64 = QUARTER_TICKS / 8;

pub(super) struct Timeline {
    /// Each with its time and its channel.
    pub(super) messages: Vec<(u64, usize, MidiMessage)>,
    pub(super) tempos: BTreeMap<u64, u16>,
    pub(super) loop_start: u64,
    pub(super) end: u64,
}

impl Timeline {
    pub(super) fn tempo_at(&self, time: u64) -> u16 {
        self.tempos.range(..=time).next_back().map_or(USUAL_TEMPO, |(_, &tempo)| tempo)
    }

    fn minutes(&self) -> f64 {
        let mut until = self.end;
        let minutes = self.tempos.range(..self.end).rev().map(|(&time, &tempo)| {
            let ticks = std::mem::replace(&mut until, time) - time;
            ticks as f64 / QUARTER_TICKS as f64 / f64::from(tempo)
        });
        minutes.sum()
    }
}

pub(super) fn read(file: &[u8]) -> Result<Timeline> {
    let damaged = || Error::new("this is no MIDI file, or a damaged one; export it again");
    let file = guarded(damaged(), || Smf::parse(file).map_err(|_| damaged()))?;
    let has_beats = matches!(file.header.timing, Timing::Metrical(_));
    let tempos = BTreeMap::from([(0, USUAL_TEMPO)]);
    let mut timeline = Timeline { messages: Vec::new(), tempos, loop_start: 0, end: 0 };
    let (mut bar_start, mut bar_ticks) = (0, 4 * QUARTER_TICKS);
    let mut loop_end = None;
    for (time, event) in merge(&file).ok_or_else(damaged)? {
        timeline.end = time;
        match event {
            TrackEventKind::Midi {
                message: MidiMessage::Controller { controller, .. }, ..
            } if controller == LOOP_CONTROLLER => {
                timeline.loop_start = time;
            }
            TrackEventKind::Midi { channel, message } => {
                timeline.messages.push((time, channel.as_int().into(), message));
            }
            TrackEventKind::Meta(MetaMessage::Tempo(microseconds)) if has_beats => {
                let tempo = 60e6 / f64::from(microseconds.as_int());
                timeline.tempos.insert(time, tempo.round().min(999.0) as u16);
            }
            TrackEventKind::Meta(MetaMessage::TimeSignature(beats @ 1.., beat @ ..=7, ..)) => {
                bar_start = time;
                bar_ticks = u64::from(beats) * ((4 * QUARTER_TICKS) >> beat);
            }
            TrackEventKind::Meta(MetaMessage::Marker(text) | MetaMessage::CuePoint(text)) => {
                let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
                match &Vec::from_iter(letters.map(u8::to_ascii_lowercase))[..] {
                    b"loopstart" => timeline.loop_start = time,
                    b"loopend" if time > timeline.loop_start => loop_end = Some(time),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    // Sequencers end a track at its last note, which would bring the loop round off the beat.
    let in_bars = (timeline.end - bar_start).saturating_sub(OVERHANG_TICKS);
    let bar_line = (bar_start + in_bars.next_multiple_of(bar_ticks)).max(QUARTER_TICKS);
    timeline.end = loop_end.unwrap_or(if has_beats { bar_line } else { timeline.end });
    if timeline.loop_start >= timeline.end {
        timeline.loop_start = 0;
    }
    if timeline.minutes() > MOST_MINUTES {
        return Err(Error::new(format!("it lasts over {MOST_MINUTES} minutes; shorten it")));
    }
    timeline.messages.retain(|&(time, ..)| time < timeline.end);
    Ok(timeline)
}

/// Gives `None` for a file with no clock.
fn merge<'a>(file: &Smf<'a>) -> Option<Vec<(u64, TrackEventKind<'a>)>> {
    let per_quarter = match file.header.timing {
        Timing::Metrical(ticks) => f64::from(ticks.as_int()),
        // A quarter note at the usual tempo is half a second.
        Timing::Timecode(frames, ticks) => f64::from(frames.as_f32()) * f64::from(ticks) / 2.0,
    };
    let (mut events, mut time) = (Vec::new(), 0);
    for track in &file.tracks {
        if file.header.format != Format::Sequential {
            time = 0;
        }
        for event in track {
            time += u64::from(event.delta.as_int());
            events.push((time, event.kind));
        }
    }
    events.sort_by_key(|&(time, _)| time);
    let ticks = |time: u64| (time as f64 * QUARTER_TICKS as f64 / per_quarter).round() as u64;
    (per_quarter > 0.0).then(|| events.into_iter().map(|(time, it)| (ticks(time), it)).collect())
}
