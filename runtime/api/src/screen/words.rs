use core::fmt::{self, Display, Write};

use crate::Language;

/// The same words in English and in Japanese. It is drawn in the player's language.
///
/// ```
/// # use kyotai::prelude::*;
/// const LIVES: Phrase = Phrase::new("Lives", "のこり");
/// # fn draw(screen: &mut Screen, lives: u8) {
/// screen.text(LIVES, (8, 8));
/// let label = LIVES.get(screen.language());
/// screen.text(format_args!("{label} {lives}"), (8, 24));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(crate) en: &'static str,
    pub(crate) ja: &'static str,
}

impl Phrase {
    /// If `ja` is empty, the English serves for both.
    pub const fn new(en: &'static str, ja: &'static str) -> Self {
        Self { en, ja }
    }

    /// The words in one language.
    pub const fn get(self, language: Language) -> &'static str {
        match language {
            Language::Japanese if !self.ja.is_empty() => self.ja,
            _ => self.en,
        }
    }
}

/// What [`Screen::text`](crate::Screen::text) takes: a [`Phrase`], or anything that can be
/// displayed, such as a string, a number or `format_args!(..)`.
pub trait Words {
    /// Writes the words in that language.
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result;
}

impl Words for Phrase {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self.get(language))
    }
}

impl<T: Display> Words for T {
    fn write(&self, _: Language, out: &mut dyn Write) -> fmt::Result {
        write!(out, "{self}")
    }
}
