//! The comms link. It talks while the game goes on, and never takes the controls.

use kyotai::prelude::*;
use kyotai_kit::Deaf;

use crate::assets;

/// One button hurries talk and asks for hints, so a press too many must not ask.
const AFTER_TALK: Deaf = Deaf(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    Salt,
    Sugar,
    Nampla,
    Gimmick,
    Voice,
    Pepper,
}

/// The rows of a portrait's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Glad,
    Worried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) speaker: Speaker,
    pub(crate) mood: Mood,
    pub(crate) words: Phrase,
}

impl Line {
    /// How long it takes to type. One replay serves both languages, so both take as long.
    fn typing_frames(&self) -> u32 {
        self.words.get(Language::English).len() as u32 / 2
    }
}

impl Speaker {
    pub(crate) const fn says(self, mood: Mood, en: &'static str, ja: &'static str) -> Line {
        Line { speaker: self, mood, words: Phrase::new(en, ja) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Comms {
    /// The line being said, and those after it.
    pub(crate) lines: &'static [Line],
    /// Frames since that line began, or since the last one ended.
    pub(crate) age: u32,
}

impl Comms {
    pub(crate) const SILENT: Self = Self::saying(&[]);

    pub(crate) const fn saying(lines: &'static [Line]) -> Self {
        Self { lines, age: 0 }
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.lines.first().is_some_and(|line| self.age < line.typing_frames())
    }

    pub(crate) const fn takes_requests(&self) -> bool {
        self.lines.is_empty() && AFTER_TALK.is_over(self.age)
    }

    /// Goes on to the next line when there has been time to read this one, or if `hurried`.
    pub(crate) fn update(&mut self, io: &mut Io, hurried: bool) {
        let Some((line, rest)) = self.lines.split_first() else {
            self.age = self.age.saturating_add(1);
            return;
        };
        if self.is_typing() && self.age.is_multiple_of(4) {
            let pitch = [12, 9, -3, 19, -14, -10][line.speaker as usize];
            io.play(assets::SFX_TALK).pitch(pitch + self.age as i32 % 3).priority(0);
        }
        self.age += 1;
        if hurried || self.age > 80 + 6 * line.typing_frames() {
            *self = Self::saying(rest);
        }
    }
}
