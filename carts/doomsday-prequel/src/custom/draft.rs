//! Reading the `key: value` lines of one file, a piece at a time.

use heapless::{String, Vec};

use super::schema::{FIELDS, Form, Kind};
use crate::terrain::{COLUMNS, ROWS};
use crate::text::problems;
use crate::words::source::{LINE_BYTES, Origin, Source, Span, plain};
use crate::words::{Line, Text};

/// Room for the longest key or choice.
type Word = String<24>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) origin: Origin,
    pub(crate) line: u32,
    pub(crate) fix: Line,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub(super) span: Span,
    pub(super) line: u32,
    /// The number, or the place of the choice.
    number: i32,
}

/// What has been read of a file.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) kind: Kind,
    pub(super) origin: Origin,
    offset: u32,
    /// The line being read, from 1; in the end, the last.
    line: u32,
    values: [Option<Value>; FIELDS],
    pub(super) rows: Vec<Value, ROWS>,
}

impl Draft {
    pub(super) const fn new(kind: Kind, origin: Origin) -> Self {
        Self { kind, origin, offset: 0, line: 0, values: [None; FIELDS], rows: Vec::new() }
    }

    pub(super) const fn lines_read(&self) -> u32 {
        self.line
    }

    /// Reads the whole lines of the next kibibyte, and says whether the file is finished.
    pub(super) fn read_on(&mut self, source: Source) -> Result<bool, Problem> {
        let mut room = [0; LINE_BYTES + "\r\n".len()];
        let (start, mut rest) = (self.offset, source.read(self.offset, &mut room));
        let is_last = start + rest.len() as u32 == source.size();
        while !rest.is_empty() {
            let end = rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
            let next = match rest[end..] {
                // What follows may be more of the line, or the other half of a CRLF.
                [] | [b'\r'] if !is_last && self.offset > start => return Ok(false),
                [] => end,
                [b'\r', b'\n', ..] => end + 2,
                _ => end + 1,
            };
            self.line += 1;
            self.read_line(&rest[..end])?;
            (self.offset, rest) = (self.offset + next as u32, &rest[next..]);
        }
        if is_last {
            self.check()?;
        }
        Ok(is_last)
    }

    fn read_line(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        let line = match str::from_utf8(bytes) {
            // UTF-16 without a byte order mark is valid UTF-8, but for its zeros.
            _ if bytes.contains(&0) => return Err(self.problem(problems::NOT_UTF8)),
            _ if bytes.len() > LINE_BYTES => {
                return Err(self.problem(fill!(problems::TOO_LONG, LINE_BYTES as i32)));
            }
            Ok(line) => line,
            Err(_) => return Err(self.problem(problems::NOT_UTF8)),
        };
        let words = trim(line);
        if words.is_empty() || words.starts_with(['#', '＃']) {
            return Ok(());
        }
        let Some((key, value)) = words.split_once([':', '=', '：', '＝']) else {
            return Err(self.problem(problems::NO_COLON));
        };
        let (key, value, offset) = (trim(key), trim(value), self.offset);
        let span = |part: &str| {
            Span::new(offset + (part.as_ptr().addr() - line.as_ptr().addr()) as u32, part.len())
        };
        let wanted = word(key);
        let mut fields = self.kind.fields().enumerate();
        let Some((place, &(name, form))) = fields.find(|(_, field)| wanted == field.0) else {
            let fix = fill!(problems::UNKNOWN_KEY, self.quote(span(key)), self.nearest(&wanted));
            return Err(self.problem(fix));
        };
        if value.is_empty() {
            return Ok(());
        }
        let number = self.parse(name, form, value, span(value))?;
        let value = Value { span: span(value), line: self.line, number };
        if matches!(form, Form::Row) {
            let too_high = fill!(problems::MAP_SIZE, COLUMNS as i32, ROWS as i32);
            return self.rows.push(value).map_err(|_| self.problem(too_high));
        }
        match self.values[place].replace(value) {
            Some(_) => Err(self.problem(fill!(problems::TWICE, name))),
            None => Ok(()),
        }
    }

    fn parse(
        &self,
        key: &'static str,
        form: Form,
        value: &str,
        span: Span,
    ) -> Result<i32, Problem> {
        let fix = match form {
            Form::Required | Form::Words(_) | Form::Row => return Ok(0),
            Form::Number { least, most, .. } => match whole_number(value) {
                Some(number) if (least..=most).contains(&number) => return Ok(number),
                _ => fill!(problems::NOT_A_NUMBER, key, least, most),
            },
            Form::Choice(choices) => {
                let wanted = word(value);
                match choices.split(", ").position(|choice| wanted == choice) {
                    Some(place) => return Ok(place as i32),
                    None => fill!(problems::NOT_A_CHOICE, key, self.quote(span), choices),
                }
            }
        };
        Err(self.problem(fix))
    }

    /// The key that shares the most letters with `wanted` at its two ends.
    fn nearest(&self, wanted: &str) -> &'static str {
        let same = |pair: &(u8, u8)| pair.0 == pair.1;
        let likeness = |key: &&str| {
            let start = key.bytes().zip(wanted.bytes()).take_while(same).count();
            start + key.bytes().rev().zip(wanted.bytes().rev()).take_while(same).count()
        };
        let keys = self.kind.fields().map(|field| field.0);
        keys.min_by_key(|key| core::cmp::Reverse(likeness(key))).unwrap_or("name")
    }

    fn check(&self) -> Result<(), Problem> {
        for (&(key, form), value) in self.kind.fields().zip(self.values) {
            if matches!(form, Form::Required) && value.is_none() {
                return Err(self.missing(key, key));
            }
        }
        let needs = |key, choice, needed| {
            let lacking = self.choice(key) == choice && self.choice(needed) == "none";
            if lacking { Err(self.missing(needed, key)) } else { Ok(()) }
        };
        match self.kind {
            Kind::Item => needs("usage", "equip", "part"),
            Kind::Spell | Kind::Event => needs("effect", "ailment", "ailment"),
            Kind::Character | Kind::Map => Ok(()),
        }
    }

    fn problem(&self, fix: impl Into<Line>) -> Problem {
        Problem { origin: self.origin, line: self.line.max(1), fix: fix.into() }
    }

    /// A problem on the line that gives `key`, or else at the end of the file.
    pub(super) fn problem_with(&self, key: &str, fix: impl Into<Line>) -> Problem {
        let problem = self.problem(fix);
        Problem { line: self.value(key).map_or(problem.line, |value| value.line), ..problem }
    }

    pub(super) fn missing(&self, key: &'static str, because_of: &str) -> Problem {
        self.problem_with(because_of, fill!(problems::MISSING, key))
    }

    fn quote(&self, span: Span) -> Text {
        Text::Custom { origin: self.origin, en: span, ja: Span::EMPTY }
    }

    fn field(&self, key: &str) -> Option<(Form, Option<Value>)> {
        let found = self.kind.fields().zip(&self.values).find(|(field, _)| field.0 == key);
        found.map(|(field, &value)| (field.1, value))
    }

    pub(super) fn value(&self, key: &str) -> Option<Value> {
        self.field(key)?.1
    }

    pub(super) fn span(&self, key: &str) -> Span {
        self.value(key).map_or(Span::EMPTY, |value| value.span)
    }

    /// The value as it was typed, to show in a message.
    pub(super) fn quoted(&self, key: &str) -> Text {
        self.quote(self.span(key))
    }

    /// The number or the place of the choice, as given or by default.
    pub(super) fn number(&self, key: &str) -> i32 {
        match self.field(key) {
            Some((_, Some(value))) => value.number,
            Some((Form::Number { default, .. }, None)) => default,
            _ => 0,
        }
    }

    pub(super) fn choice(&self, key: &str) -> &'static str {
        let Some((Form::Choice(choices), _)) = self.field(key) else { return "" };
        choices.split(", ").nth(self.number(key) as usize).unwrap_or_default()
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// A key or a choice in the tables' spelling; empty if it is too long to be one.
fn word(text: &str) -> Word {
    let mut typed = Word::new();
    for character in text.chars().map(plain) {
        if typed.push(if matches!(character, ' ' | '-') { '_' } else { character }).is_err() {
            return Word::new();
        }
    }
    let mut spelt = Word::new();
    for (place, piece) in typed.split('_').enumerate() {
        let piece = match piece {
            "plain" => "plane",
            "defense" | "defence" | "deffense" => "deffence",
            _ => piece,
        };
        if spelt.push_str(if place > 0 { "_" } else { "" }).and(spelt.push_str(piece)).is_err() {
            return Word::new();
        }
    }
    spelt
}

fn whole_number(text: &str) -> Option<i32> {
    let mut digits = Word::new();
    for character in text.chars().map(plain) {
        // An input method turns the minus key into a long vowel mark.
        digits.push(if character == 'ー' { '-' } else { character }).ok()?;
    }
    digits.parse().ok()
}
