//! The statements of a file: definitions, sounds and their tracks.

use std::collections::BTreeMap;
use std::rc::Rc;

use kyotai_format::limits::VOICES;
use kyotai_format::score::{Instrument, WHOLE_NOTE_TICKS};
use kyotai_pictures::Place;

use super::instrument::{self, Player};
use super::phrase::{self, Phrase};
use super::scanner::{self, Scanner};
use crate::recording::Sample;
use crate::{Error, Result};

const BUILT_IN: &str = include_str!("built_in.mml");
pub(super) const TEMPOS: std::ops::RangeInclusive<i32> = 10..=999;

/// What the text so far has named.
#[derive(Default)]
pub(super) struct Definitions {
    pub(super) players: BTreeMap<String, Rc<Player>>,
    pub(super) macros: BTreeMap<String, Rc<Phrase>>,
}

/// One sound: a tune or an effect.
pub(super) struct Song {
    /// `None` for the one that takes the file's name.
    pub(super) name: Option<String>,
    pub(super) place: Place,
    pub(super) tempo: u16,
    pub(super) bar_ticks: Option<u32>,
    pub(super) tracks: [Vec<Rc<Phrase>>; VOICES],
}

impl Song {
    fn is_empty(&self) -> bool {
        self.tracks.iter().all(Vec::is_empty)
    }
}

/// The start of a statement.
pub(super) enum Heading {
    Instrument,
    Kit,
    Sound,
    Tempo,
    Meter,
    Macro(String),
    Tracks(String),
}

/// Reads a heading, if one is next.
pub(super) fn heading(scanner: &mut Scanner) -> Option<Heading> {
    scanner.attempt(|scanner| {
        if scanner.eat('$') {
            let name = scanner.word();
            return scanner.eat('=').then_some(Heading::Macro(name));
        }
        let mut letters = scanner.word();
        Some(match &*letters {
            "instrument" => Heading::Instrument,
            "kit" => Heading::Kit,
            "sound" => Heading::Sound,
            "tempo" => Heading::Tempo,
            "meter" => Heading::Meter,
            _ => {
                while scanner.eat(',') {
                    letters += &scanner.word();
                }
                (!letters.is_empty() && scanner.eat(':')).then_some(Heading::Tracks(letters))?
            }
        })
    })
}

/// The instruments that every file has.
pub(crate) struct BuiltIn(Definitions);

impl BuiltIn {
    pub(crate) fn new() -> Self {
        Self(Parser::new(&BTreeMap::new()).names)
    }

    /// With the key that it plays in a kit.
    pub(crate) fn get(&self, name: &str) -> (Instrument, u8) {
        match &*self.0.players[name] {
            Player::Single(patch) => (patch.instrument(), patch.key),
            Player::Kit(_) => unreachable!("`{name}` is a kit"),
        }
    }
}

pub(super) fn parse(lines: &[String], samples: &BTreeMap<String, Sample>) -> Result<Vec<Song>> {
    let mut parser = Parser::new(samples);
    parser.read(lines)?;
    let mut songs = parser.songs;
    if songs.len() > 1 && songs[0].is_empty() {
        songs.remove(0);
    }
    Ok(songs)
}

struct Parser<'a> {
    names: Definitions,
    samples: &'a BTreeMap<String, Sample>,
    songs: Vec<Song>,
}

impl<'a> Parser<'a> {
    fn new(samples: &'a BTreeMap<String, Sample>) -> Self {
        let (place, tracks) = (Place { line: 1, column: 1 }, Default::default());
        let first = Song { name: None, place, tempo: 120, bar_ticks: None, tracks };
        let mut parser = Self { names: Definitions::default(), samples, songs: vec![first] };
        parser.read(&scanner::lines(BUILT_IN)).expect("the built-in instruments are sound");
        parser
    }

    fn read(&mut self, lines: &[String]) -> Result<()> {
        let scanner = &mut Scanner::new(lines);
        let mut tracks = vec![0];
        loop {
            while scanner.eat('\n') {}
            if scanner.peek().is_none() {
                return Ok(());
            }
            let (place, song) = (scanner.place(), self.songs.len() - 1);
            match heading(scanner) {
                Some(kind @ (Heading::Instrument | Heading::Kit)) => {
                    let name = scanner.name("instrument")?;
                    let _ = scanner.eat('=') || scanner.eat(':');
                    let player = match kind {
                        Heading::Kit => instrument::kit(scanner, &self.names)?,
                        _ => instrument::parse(scanner, &self.names, self.samples)?,
                    };
                    self.names.players.insert(name, Rc::new(player));
                }
                Some(Heading::Sound) => {
                    let name = Some(scanner.name("sound")?);
                    scanner.eat(':');
                    self.songs.push(Song {
                        name,
                        place,
                        tracks: Default::default(),
                        ..self.songs[0]
                    });
                    tracks = vec![0];
                }
                Some(Heading::Tempo) if !self.songs[song].is_empty() => {
                    return Err(too_late(
                        place,
                        "tempo",
                        "; to change tempo, write `t` in a track",
                    ));
                }
                Some(Heading::Meter) if !self.songs[song].is_empty() => {
                    return Err(too_late(place, "meter", ""));
                }
                Some(Heading::Tempo) => {
                    self.songs[song].tempo = scanner.number("the tempo", TEMPOS)? as u16;
                }
                Some(Heading::Meter) => self.songs[song].bar_ticks = Some(meter(scanner)?),
                Some(Heading::Macro(name)) => {
                    let phrase = phrase::parse(scanner, &self.names)?;
                    self.names.macros.insert(name, Rc::new(phrase));
                }
                Some(Heading::Tracks(letters)) => {
                    tracks = track_numbers(&letters, place)?;
                    self.extend(&tracks, scanner)?;
                }
                None => self.extend(&tracks, scanner)?,
            }
        }
    }

    fn extend(&mut self, tracks: &[usize], scanner: &mut Scanner) -> Result<()> {
        let phrase = Rc::new(phrase::parse(scanner, &self.names)?);
        let song = self.songs.len() - 1;
        tracks.iter().for_each(|&track| self.songs[song].tracks[track].push(phrase.clone()));
        Ok(())
    }
}

fn too_late(place: Place, word: &str, advice: &str) -> Error {
    place.error(format!("move `{word}` above the first track of its sound{advice}"))
}

fn meter(scanner: &mut Scanner) -> Result<u32> {
    let beats = scanner.number("the beats in a bar", 1..=32)? as u32;
    let beat = if scanner.eat('/') { phrase::note_value(scanner)? } else { WHOLE_NOTE_TICKS / 4 };
    Ok(beats * beat)
}

fn track_numbers(letters: &str, place: Place) -> Result<Vec<usize>> {
    let numbers: Option<Vec<_>> = letters.chars().map(|letter| "abcdefgh".find(letter)).collect();
    let mut numbers = numbers
        .ok_or_else(|| place.error(format!("there is no track `{letters}`; use `A:` to `H:`")))?;
    numbers.sort_unstable();
    numbers.dedup();
    Ok(numbers)
}
