//! `instrument` and `kit` statements: from milliseconds and hertz to the chip's units.
//!
//! The arithmetic is + - * / alone, which gives the same bits on every system.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::rc::Rc;

use kyotai_format::limits::SAMPLE_RATE;
use kyotai_format::score::{
    BLOCK_RATE, FILTER_OPEN, Instrument, MIDDLE_C, SEMITONE, TOP_KEY, Wave,
};
use kyotai_pictures::Place;

use super::file::Definitions;
use super::phrase::note_name;
use super::scanner::Scanner;
use crate::format::Format;
use crate::recording::Sample;
use crate::{Result, names};

const SETTINGS: &str = "level, attack, decay, sustain, release, duty, pwm, noise, sweep, vibrato, \
                        arp, arptime, lowpass, wah, highpass, note, sample, root or repeat";
const WAVES: [(&str, Wave); 5] = [
    ("pulse", Wave::PULSE),
    ("triangle", Wave::TRIANGLE),
    ("saw", Wave::SAW),
    ("sine", Wave::SINE),
    ("noise", Wave::NOISE),
];
const NUMBERED: [&str; 4] = ["thin", "square", "lead", "sub"];
const DEFAULT_RELEASE_MS: f64 = 40.0;
const DEFAULT_ARPEGGIO_BLOCKS: u8 = 30;

/// What `@name` selects.
pub(super) enum Player {
    Single(Patch),
    /// A drum for each semitone from C.
    Kit(Box<[Option<Patch>; 12]>),
}

/// An instrument as written, before the settings that default to others are filled in.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    instrument: Instrument,
    release_fall: Option<u16>,
    lowpass_start: Option<u16>,
    sample: Option<Sample>,
    /// The key that it plays in a kit.
    pub(super) key: u8,
}

impl Patch {
    pub(super) const PLAIN: Self = Self {
        instrument: Instrument { arpeggio_blocks: DEFAULT_ARPEGGIO_BLOCKS, ..Instrument::PLAIN },
        release_fall: None,
        lowpass_start: None,
        sample: None,
        key: MIDDLE_C,
    };

    pub(super) fn instrument(&self) -> Instrument {
        let written = self.instrument;
        // What ends by itself, as a drum does, rings on after its note.
        let is_one_shot =
            self.sample.is_some_and(|sample| written.repeat_from >= sample.header.len);
        let release_fall = self.release_fall.unwrap_or(match written.sustain {
            0 => written.decay_fall,
            _ if is_one_shot => 0,
            _ => fall(DEFAULT_RELEASE_MS),
        });
        let lowpass_start = self.lowpass_start.unwrap_or(written.lowpass);
        Instrument { release_fall, lowpass_start, ..written }
    }
}

/// Reads the name of an instrument or a kit.
pub(super) fn named(scanner: &mut Scanner, names: &Definitions) -> Result<Rc<Player>> {
    if let Some(player) = scanner.attempt(|scanner| numbered(scanner, names)) {
        return Ok(player);
    }
    let (place, name) = (scanner.place(), scanner.name("instrument")?);
    if let Some(player) = names.players.get(&name) {
        return Ok(player.clone());
    }
    let (_, wave) = WAVES.into_iter().find(|(wave, _)| *wave == name).ok_or_else(|| {
        let known = WAVES.iter().map(|(name, _)| *name).chain(names.players.keys().map(|n| &**n));
        let known = known.take(64).collect::<Vec<_>>().join(", ");
        place.error(format!("there is no instrument `{name}`; define it above, or use {known}"))
    })?;
    let instrument = Instrument { wave, ..Patch::PLAIN.instrument };
    Ok(Rc::new(Player::Single(Patch { instrument, ..Patch::PLAIN })))
}

/// Other dialects number their timbres, each in its own way. A note may follow with no space.
fn numbered(scanner: &mut Scanner, names: &Definitions) -> Option<Rc<Player>> {
    if !scanner.at_digit() {
        return None;
    }
    let own = scanner.attempt(|scanner| names.players.get(&scanner.word()));
    own.or_else(|| {
        let number = scanner.number("the instrument", 0..=255).ok()? as usize;
        let built_in = NUMBERED[number % NUMBERED.len()];
        names.players.get(&number.to_string()).or(names.players.get(built_in))
    })
    .cloned()
}

fn single(scanner: &mut Scanner, names: &Definitions) -> Result<Patch> {
    let place = scanner.place();
    match *named(scanner, names)? {
        Player::Single(patch) => Ok(patch),
        Player::Kit(_) => Err(place.error("this is a kit; name one instrument here")),
    }
}

pub(super) fn kit(scanner: &mut Scanner, names: &Definitions) -> Result<Player> {
    let mut drums = [None; 12];
    loop {
        let place = scanner.place();
        let Some(letter) = scanner.take().filter(|&letter| letter != '\n') else {
            return Ok(Player::Kit(Box::new(drums)));
        };
        let note = note_name(letter, scanner).filter(|_| scanner.eat('='));
        let note = note.ok_or_else(|| place.error("write a note and its drum, as in `c=kick`"))?;
        drums[note.rem_euclid(12) as usize] = Some(single(scanner, names)?);
    }
}

pub(super) fn parse(
    scanner: &mut Scanner,
    names: &Definitions,
    samples: &BTreeMap<String, Sample>,
) -> Result<Player> {
    let setting = |scanner: &mut Scanner| {
        scanner.attempt(|scanner| {
            while scanner.eat('\n') {}
            let (place, name) = (scanner.place(), scanner.word());
            scanner.eat('=').then_some((place, name))
        })
    };
    let mut next = setting(scanner);
    let mut patch = if next.is_some() { Patch::PLAIN } else { single(scanner, names)? };
    while let Some((place, name)) = next.take().or_else(|| setting(scanner)) {
        set(&mut patch, &name, place, scanner, samples)?;
    }
    if scanner.peek() != Some('\n') {
        return Err(scanner.place().error("write a setting and its value, as in `decay=200`"));
    }
    Ok(Player::Single(patch))
}

fn set(
    patch: &mut Patch,
    name: &str,
    place: Place,
    scanner: &mut Scanner,
    samples: &BTreeMap<String, Sample>,
) -> Result<()> {
    let instrument = &mut patch.instrument;
    match name {
        "level" => instrument.level = share(scanner, 255.0)? as u8,
        "attack" => instrument.attack_blocks = blocks(milliseconds(scanner)?),
        "decay" => instrument.decay_fall = fall(milliseconds(scanner)?),
        "sustain" => instrument.sustain = share(scanner, 65_535.0)? as u16,
        "release" => patch.release_fall = Some(fall(milliseconds(scanner)?)),
        "duty" => instrument.duty = share(scanner, 256.0)? as u8,
        "noise" => instrument.noise = share(scanner, 256.0)? as u8,
        "pwm" => {
            instrument.duty_swing = share(scanner, 256.0)? as u8;
            instrument.duty_speed = speed(comma(scanner, "pwm=percent,hertz")?)?;
        }
        "sweep" => {
            let semitones = scanner.decimal("the semitones", -96.0..=96.0)?;
            instrument.sweep = (semitones * f64::from(SEMITONE)) as i16;
            instrument.sweep_fall = fall(milliseconds(comma(scanner, "sweep=semitones,ms")?)?);
        }
        "vibrato" => {
            let cents = scanner.decimal("the cents", 0.0..=2400.0)?;
            instrument.vibrato = (cents * f64::from(SEMITONE) / 100.0).round() as u16;
            instrument.vibrato_speed = speed(comma(scanner, "vibrato=cents,hertz")?)?;
            let delay = if scanner.eat(',') { milliseconds(scanner)? } else { 0.0 };
            instrument.vibrato_delay_blocks = blocks(delay);
        }
        "arp" => {
            instrument.arpeggio_len = 0;
            while instrument.arpeggio_len == 0 || scanner.eat(',') {
                let step = instrument.arpeggio.get_mut(usize::from(instrument.arpeggio_len));
                let step = step.ok_or_else(|| place.error("give `arp` six steps at most"))?;
                *step = scanner.number("the semitones", -48..=48)? as i8;
                instrument.arpeggio_len += 1;
            }
        }
        "arptime" => {
            instrument.arpeggio_blocks =
                blocks(scanner.decimal("milliseconds", 2.0..=280.0)?) as u8;
        }
        "lowpass" => instrument.lowpass = cutoff(scanner)?,
        "highpass" => instrument.highpass = cutoff(scanner)?,
        "wah" => {
            patch.lowpass_start = Some(cutoff(scanner)?);
            instrument.lowpass_fall = fall(milliseconds(comma(scanner, "wah=hertz,ms")?)?);
        }
        "note" => patch.key = key(scanner)?,
        "root" => instrument.root = key(scanner)?,
        "sample" => {
            let (place, name) = (scanner.place(), scanner.name("recording")?);
            let sample = names::constant(&name).ok().and_then(|name| samples.get(&name));
            let sample = sample.ok_or_else(|| {
                place.error(format!(
                    "there is no recording `{name}`; add `{name}.wav` to the assets"
                ))
            })?;
            if scanner.eat('.') && Format::of(&format!(".{}", scanner.word())).is_none() {
                return Err(place.error(format!("write the recording's name alone: `{name}`")));
            }
            (instrument.wave, instrument.sample) = (Wave::SAMPLE, sample.index);
            patch.sample = Some(*sample);
        }
        "repeat" => {
            let sample = patch.sample.ok_or_else(|| place.error("put `repeat` after `sample`"))?;
            let per_ms = f64::from(sample.header.rate) / 1000.0;
            let last = (f64::from(sample.header.len - 1) / per_ms).floor();
            instrument.repeat_from = (scanner.decimal("milliseconds", 0.0..=last)? * per_ms) as u32;
        }
        _ => return Err(place.error(format!("there is no setting `{name}`; use {SETTINGS}"))),
    }
    Ok(())
}

fn comma<'a>(scanner: &'a mut Scanner, form: &str) -> Result<&'a mut Scanner> {
    if !scanner.eat(',') {
        return Err(scanner.place().error(format!("a value is missing; write `{form}`")));
    }
    Ok(scanner)
}

/// A percentage of `whole`.
fn share(scanner: &mut Scanner, whole: f64) -> Result<f64> {
    Ok((scanner.decimal("the percentage", 0.0..=100.0)? * whole / 100.0).round())
}

fn milliseconds(scanner: &mut Scanner) -> Result<f64> {
    scanner.decimal("milliseconds", 0.0..=60_000.0)
}

fn blocks(milliseconds: f64) -> u16 {
    (milliseconds * f64::from(BLOCK_RATE) / 1000.0).round() as u16
}

/// The fall that goes 99% of the way in this time.
fn fall(milliseconds: f64) -> u16 {
    const LN_100: f64 = 4.605;
    let blocks = milliseconds * f64::from(BLOCK_RATE) / 1000.0;
    (65_536.0 / (blocks / LN_100 + 0.5)).round() as u16
}

fn speed(scanner: &mut Scanner) -> Result<u16> {
    Ok((scanner.decimal("hertz", 0.0..=100.0)? * 65_536.0 / f64::from(BLOCK_RATE)).round() as u16)
}

fn cutoff(scanner: &mut Scanner) -> Result<u16> {
    let angle = TAU * scanner.decimal("hertz", 20.0..=20_000.0)? / f64::from(SAMPLE_RATE);
    Ok(((f64::from(FILTER_OPEN) * angle / (1.0 + angle / 2.0)) as u16).min(FILTER_OPEN))
}

/// A note with its octave, such as `f+3`.
fn key(scanner: &mut Scanner) -> Result<u8> {
    let place = scanner.place();
    let wrong = || place.error("write a note and its octave, from `c0` to `g9`");
    let note = scanner.take().and_then(|letter| note_name(letter, scanner)).ok_or_else(wrong)?;
    let key = (scanner.number("the octave", 0..=9)? + 1) * 12 + note;
    u8::try_from(key).ok().filter(|&key| key <= TOP_KEY).ok_or_else(wrong)
}
