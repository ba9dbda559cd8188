//! Putting words on the screen, in the game's own letters.

use core::fmt::{self, Write};

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;

use super::PAPER;
use crate::assets::LETTERS;
use crate::words::{Line, Spoken};

/// Fails at the first character that the game's font lacks.
struct Proofreader;

impl Write for Proofreader {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        if words.chars().all(|it| it == '\n' || LETTERS.has(it)) { Ok(()) } else { Err(fmt::Error) }
    }
}

/// As [`Screen::text`], for this game's words.
pub(super) trait Say {
    fn say(&mut self, line: impl Into<Line>, at: (i32, i32)) -> Draw<'_, TextShape<Spoken>>;
}

impl Say for Screen {
    /// The player's files may use any character, so those that need it get the console's font.
    fn say(&mut self, line: impl Into<Line>, at: (i32, i32)) -> Draw<'_, TextShape<Spoken>> {
        let (line, folder): (Line, _) = (line.into(), self.user_folder());
        let is_foreign = line.is_custom()
            && Words::write(&line.spoken(folder), self.language(), &mut Proofreader).is_err();
        let text = self.text(line.spoken(folder), at).color(PAPER);
        if is_foreign { text } else { text.font(LETTERS) }
    }
}
