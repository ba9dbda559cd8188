//! Putting words on the screen.

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;

use super::PAPER;
use crate::words::{Line, Spoken};

/// As [`Screen::text`], for this game's words.
pub(crate) trait Say {
    fn say(&mut self, line: impl Into<Line>, at: (i32, i32)) -> Draw<'_, TextShape<Spoken>>;
}

impl Say for Screen {
    fn say(&mut self, line: impl Into<Line>, at: (i32, i32)) -> Draw<'_, TextShape<Spoken>> {
        let words = line.into().spoken(self.user_folder());
        self.text(words, at).color(PAPER)
    }
}
