//! Characters with their places, as one case and width, without comments.

use std::ops::RangeInclusive;

use kyotai_pictures::Place;
use kyotai_pictures::names::narrow;

use crate::Result;

pub(super) struct Scanner {
    characters: Vec<(char, Place)>,
    next: usize,
}

/// The lines of a text, in one width and without comments.
pub(super) fn lines(text: &str) -> Vec<String> {
    let line = |text: &str| {
        let mut text: String = text.chars().filter(|c| !is_invisible(*c)).map(plain).collect();
        let end = [";", "//"].iter().filter_map(|mark| text.find(mark)).min();
        text.truncate(end.unwrap_or(text.len()));
        text
    };
    text.replace("\r\n", "\n").split(['\n', '\r']).map(line).collect()
}

impl Scanner {
    pub(super) fn new(lines: &[String]) -> Self {
        let mut characters = Vec::new();
        for (text, line) in lines.iter().zip(1..) {
            let code = text.chars().map(|c| c.to_ascii_lowercase()).chain(['\n']);
            characters.extend(code.zip(1..).map(|(c, column)| (c, Place { line, column })));
        }
        Self { characters, next: 0 }
    }

    fn ahead(&self) -> impl Iterator<Item = char> + Clone {
        self.characters[self.next..].iter().map(|&(character, _)| character)
    }

    fn skip_spaces(&mut self) {
        self.next += self.ahead().take_while(|&character| character == ' ').count();
    }

    /// The next character that is no space.
    pub(super) fn peek(&mut self) -> Option<char> {
        self.skip_spaces();
        self.ahead().next()
    }

    pub(super) fn place(&mut self) -> Place {
        self.skip_spaces();
        self.characters[self.next.min(self.characters.len() - 1)].1
    }

    pub(super) fn take(&mut self) -> Option<char> {
        self.peek().inspect(|_| self.next += 1)
    }

    pub(super) fn eat(&mut self, character: char) -> bool {
        let found = self.peek() == Some(character);
        self.next += usize::from(found);
        found
    }

    /// Goes on only if `read` finds what it is after.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.next;
        read(self).or_else(|| {
            self.next = start;
            None
        })
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> String {
        self.skip_spaces();
        let run: String = self.ahead().take_while(|&character| belongs(character)).collect();
        self.next += run.chars().count();
        run
    }

    /// Letters, digits and `_`; perhaps none.
    pub(super) fn word(&mut self) -> String {
        self.run(|character| character.is_alphanumeric() || character == '_')
    }

    pub(super) fn name(&mut self, what: &str) -> Result<String> {
        let place = self.place();
        let name = Some(self.word()).filter(|name| !name.is_empty());
        name.ok_or_else(|| place.error(format!("write the name of the {what} here")))
    }

    pub(super) fn at_digit(&mut self) -> bool {
        self.peek().is_some_and(|character| character.is_ascii_digit())
    }

    pub(super) fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32> {
        let place = self.place();
        let sign = self.sign();
        let number = self.run(|character| character.is_ascii_digit()).parse::<i32>().ok();
        number.map(|number| number * sign).filter(|number| range.contains(number)).ok_or_else(
            || {
                let (least, most) = range.into_inner();
                place.error(format!("write {what} as a whole number from {least} to {most}"))
            },
        )
    }

    pub(super) fn decimal(&mut self, what: &str, range: RangeInclusive<f64>) -> Result<f64> {
        let place = self.place();
        let sign = f64::from(self.sign());
        let number = self.run(|c| c.is_ascii_digit() || c == '.').parse::<f64>().ok();
        number.map(|number| number * sign).filter(|number| range.contains(number)).ok_or_else(
            || {
                let (least, most) = range.into_inner();
                place.error(format!("write {what} as a number from {least} to {most}"))
            },
        )
    }

    fn sign(&mut self) -> i32 {
        if !self.eat('+') && self.eat('-') { -1 } else { 1 }
    }
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
}

fn plain(character: char) -> char {
    match narrow(character) {
        '♯' => '#',
        '♭' | '−' | '‐' | '–' => '-',
        '、' => ',',
        space if space.is_whitespace() => ' ',
        other => other,
    }
}
