//! The notes and commands of a track or a macro.

use std::rc::Rc;

use kyotai_format::score::{TOP_KEY, WHOLE_NOTE_TICKS};
use kyotai_pictures::Place;

use super::file::{Definitions, TEMPOS, heading};
use super::instrument::{self, Player};
use super::scanner::Scanner;
use crate::Result;

/// How deep repeats, tuplets and macros may nest. It bounds the stack.
const NESTING: u32 = 32;

#[derive(Default)]
pub(super) struct Phrase {
    pub(super) commands: Vec<(Place, Command)>,
    /// Levels of phrases inside this one.
    depth: u32,
}

pub(super) enum Command {
    Note(Pitch, Length),
    /// The pitch that the next note slides from.
    SlideFrom(Pitch),
    Rest(Length),
    Tie(Length),
    Slur,
    Octave(i32),
    OctaveStep(i32),
    DefaultLength(Length),
    Volume(i32),
    VolumeStep(i32),
    Pan(i32),
    Gate(i32),
    Transpose(i32),
    Detune(i32),
    Tempo(i32),
    Player(Rc<Player>),
    LoopPoint,
    BarLine,
    /// `/` in a repeat.
    LastPassEnd,
    Repeat(Phrase, i32),
    Tuplet(Phrase, Length),
    Macro(Rc<Phrase>, i32),
}

#[derive(Clone, Copy)]
pub(super) enum Pitch {
    /// Semitones above the C of the track's octave.
    InOctave(i32),
    Key(i32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Length {
    /// `None` is the track's default.
    pub(super) ticks: Option<u32>,
    pub(super) dots: u32,
}

impl Length {
    const DEFAULT: Self = Self { ticks: None, dots: 0 };
}

/// Reads up to the next line that starts a statement.
pub(super) fn parse(scanner: &mut Scanner, names: &Definitions) -> Result<Phrase> {
    Parser { scanner, names, depth: 0 }.phrase(None)
}

struct Parser<'a> {
    scanner: &'a mut Scanner,
    names: &'a Definitions,
    depth: u32,
}

impl Parser<'_> {
    /// `bracket` is the one that ends the phrase, and where its partner was.
    fn phrase(&mut self, bracket: Option<(char, Place)>) -> Result<Phrase> {
        let mut phrase = Phrase::default();
        loop {
            let place = self.scanner.place();
            let letter = match self.scanner.take() {
                Some('\n') if !self.at_heading() => continue,
                Some('\n') | None => match bracket {
                    Some((end, start)) => {
                        return Err(start.error(format!("close this with `{end}`")));
                    }
                    None => return Ok(phrase),
                },
                Some(letter) if bracket.is_some_and(|(end, _)| end == letter) => return Ok(phrase),
                Some('/') if bracket.is_none_or(|(end, _)| end != ']') => {
                    return Err(place.error("`/` belongs in a repeat, as in `[c d / e]2`"));
                }
                Some(letter) => letter,
            };
            let command = self.command(letter, place)?;
            phrase.depth = phrase.depth.max(match &command {
                Command::Repeat(inner, _) | Command::Tuplet(inner, _) => inner.depth + 1,
                Command::Macro(inner, _) => inner.depth + 1,
                _ => 0,
            });
            check_depth(phrase.depth, place)?;
            phrase.commands.push((place, command));
        }
    }

    fn at_heading(&mut self) -> bool {
        let mut found = false;
        self.scanner.attempt(|scanner| {
            found = heading(scanner).is_some();
            None::<()>
        });
        found
    }

    fn inner(&mut self, end: char, start: Place) -> Result<Phrase> {
        self.depth += 1;
        check_depth(self.depth, start)?;
        let phrase = self.phrase(Some((end, start)));
        self.depth -= 1;
        phrase
    }

    fn command(&mut self, letter: char, place: Place) -> Result<Command> {
        let scanner = &mut *self.scanner;
        if let Some(semitones) = note_name(letter, scanner) {
            let length = length(scanner)?;
            return note(Pitch::InOctave(semitones), length, scanner);
        }
        Ok(match letter {
            'n' => {
                let key = scanner.number("the key", 0..=TOP_KEY.into())?;
                let length = if scanner.eat(',') { length(scanner)? } else { Length::DEFAULT };
                note(Pitch::Key(key), length, scanner)?
            }
            'r' => Command::Rest(length(scanner)?),
            '^' => Command::Tie(length(scanner)?),
            '&' if scanner.at_digit() => Command::Tie(length(scanner)?),
            '&' => Command::Slur,
            'o' => Command::Octave(scanner.number("the octave", 0..=9)?),
            '>' => Command::OctaveStep(1),
            '<' => Command::OctaveStep(-1),
            'l' if scanner.at_digit() => Command::DefaultLength(length(scanner)?),
            'l' => Command::LoopPoint,
            'v' => Command::Volume(scanner.number("the volume", 0..=15)?),
            ')' => Command::VolumeStep(count(scanner, "the step", 1, 15)?),
            '(' => Command::VolumeStep(-count(scanner, "the step", 1, 15)?),
            'p' => Command::Pan(scanner.number("the position", -100..=100)?),
            'q' => Command::Gate(scanner.number("the gate", 1..=8)?),
            'k' => Command::Transpose(scanner.number("the semitones", -96..=96)?),
            'y' => Command::Detune(scanner.number("the cents", -1200..=1200)?),
            't' => Command::Tempo(scanner.number("the tempo", TEMPOS)?),
            '@' => Command::Player(instrument::named(scanner, self.names)?),
            '|' => Command::BarLine,
            '/' => Command::LastPassEnd,
            '[' => {
                let body = self.inner(']', place)?;
                Command::Repeat(body, count(self.scanner, "the passes", 2, 999)?)
            }
            '{' => Command::Tuplet(self.inner('}', place)?, length(self.scanner)?),
            '$' => {
                let name = scanner.name("macro")?;
                let body = self.names.macros.get(&name).ok_or_else(|| {
                    place.error(format!("there is no `${name}` yet; write `${name} = ...` above"))
                })?;
                let semitones = match scanner.peek() {
                    Some('+' | '-') => scanner.number("the semitones", -96..=96)?,
                    _ => 0,
                };
                Command::Macro(body.clone(), semitones)
            }
            ']' | '}' => {
                return Err(place.error(format!("this `{letter}` closes nothing; remove it")));
            }
            ':' => return Err(place.error("a track's letter starts its line, as in `A: c d e`")),
            _ => {
                return Err(place.error(format!(
                    "`{}` is no note or command here; notes are `a` to `g`, \
                     and `;` starts a comment",
                    letter.escape_debug()
                )));
            }
        })
    }
}

fn check_depth(depth: u32, place: Place) -> Result<()> {
    if depth > NESTING {
        return Err(place.error(format!("this nests over {NESTING} deep; write some of it out")));
    }
    Ok(())
}

fn note(pitch: Pitch, length: Length, scanner: &mut Scanner) -> Result<Command> {
    let place = scanner.place();
    match scanner.eat('_') {
        false => Ok(Command::Note(pitch, length)),
        true if length == Length::DEFAULT => Ok(Command::SlideFrom(pitch)),
        true => Err(place.error("the length of a slide goes on its last note, as in `c_g4`")),
    }
}

/// Semitones above C of the note that starts with `letter`, with its sharps and flats.
pub(super) fn note_name(letter: char, scanner: &mut Scanner) -> Option<i32> {
    let mut semitones = [0, 2, 4, 5, 7, 9, 11]["cdefgab".find(letter)?];
    loop {
        if scanner.eat('+') || scanner.eat('#') {
            semitones += 1;
        } else if scanner.eat('-') {
            semitones -= 1;
        } else {
            return Some(semitones);
        }
    }
}

fn count(scanner: &mut Scanner, what: &str, default: i32, most: i32) -> Result<i32> {
    if scanner.at_digit() { scanner.number(what, 1..=most) } else { Ok(default) }
}

fn length(scanner: &mut Scanner) -> Result<Length> {
    let ticks = if scanner.at_digit() { Some(note_value(scanner)?) } else { None };
    let mut dots = 0;
    while scanner.eat('.') {
        dots += 1;
    }
    Ok(Length { ticks, dots })
}

/// The ticks of a length such as the 8 of an eighth note.
pub(super) fn note_value(scanner: &mut Scanner) -> Result<u32> {
    let place = scanner.place();
    let parts = scanner.number("the length", 1..=384)? as u32;
    if !WHOLE_NOTE_TICKS.is_multiple_of(parts) {
        return Err(place.error(format!(
            "{parts} is no note length; use 1, 2, 4 up to 128, 3, 6, 12 up to 384 for triplets, \
             or a tuplet such as `{{c d e f g a b}}4`"
        )));
    }
    Ok(WHOLE_NOTE_TICKS / parts)
}
