//! Splits a line into words, however it was typed.

use core::str::FromStr;

use super::error::Problem;

/// A word in lower case. None that means anything is this long, so a longer one is cut.
pub(super) type Word = heapless::String<40>;

/// What a Japanese input method gives, as the plain character that was meant.
fn fold(character: char) -> char {
    let plain = match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        'ー' | '−' | '‐' => '-',
        '、' => ',',
        // A byte order mark can also end up inside a file, when two are joined.
        '\u{feff}' => ' ',
        other => other,
    };
    plain.to_ascii_lowercase()
}

fn separates(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '=' | '+')
}

/// The rest of a line, without its comment.
#[derive(Clone)]
pub(super) struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        Self(line.split(['#', '＃']).next().unwrap_or_default())
    }

    fn skip(&mut self) {
        self.0 = self.0.trim_start_matches(|character| separates(fold(character)));
    }

    pub(super) fn is_empty(&mut self) -> bool {
        self.skip();
        self.0.is_empty()
    }

    /// The next word; empty at the end.
    pub(super) fn word(&mut self) -> Word {
        self.skip();
        let end = self.0.find(|character| separates(fold(character)) || fold(character) == ':');
        let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest;
        let mut folded = Word::new();
        if word.is_empty() && self.colon() {
            folded.push(':').unwrap_or_default();
        }
        let _cut = word.chars().try_for_each(|character| folded.push(fold(character)));
        folded
    }

    /// Takes a colon, if one comes next.
    pub(super) fn colon(&mut self) -> bool {
        self.skip();
        self.0.strip_prefix([':', '：']).map(|rest| self.0 = rest).is_some()
    }

    /// The next word, as `read` understands it.
    pub(super) fn read<T>(
        &mut self,
        what: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Problem> {
        let word = self.word();
        read(&word).ok_or(Problem::Expected(what, word))
    }

    pub(super) fn number<T: FromStr>(
        &mut self,
        what: &'static str,
        fits: impl FnOnce(&T) -> bool,
    ) -> Result<T, Problem> {
        self.read(what, |word| word.parse().ok().filter(fits))
    }

    /// The rest as bytes, two hexadecimal digits each; `None` for anything else.
    pub(super) fn bytes(&self) -> impl Iterator<Item = Option<u8>> + use<'a> {
        let characters = self.0.chars().map(fold).filter(|&character| !separates(character));
        let mut digits = characters.map(|character| character.to_digit(16));
        core::iter::from_fn(move || {
            let (high, low) = (digits.next()?, digits.next().flatten());
            Some(high.zip(low).map(|(high, low)| (high << 4 | low) as u8))
        })
    }
}
