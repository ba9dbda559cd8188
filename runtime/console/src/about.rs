//! What a cart says of itself, whoever owns the words.

use core::fmt;

use kyotai::host::Info;
use kyotai::{Button, Language, Phrase, Words};

/// A [`Phrase`] that is borrowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<'a> {
    /// In English.
    pub en: &'a str,
    /// If this is empty, the English serves for both.
    pub ja: &'a str,
}

impl<'a> Text<'a> {
    /// The words in one language.
    pub const fn get(self, language: Language) -> &'a str {
        match language {
            Language::Japanese if !self.ja.is_empty() => self.ja,
            _ => self.en,
        }
    }
}

impl From<Phrase> for Text<'_> {
    fn from(phrase: Phrase) -> Self {
        Self { en: phrase.get(Language::English), ja: phrase.get(Language::Japanese) }
    }
}

impl Words for Text<'_> {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str(self.get(language))
    }
}

/// The keys of `kyotai::cart!` that a player sees.
#[allow(missing_docs, reason = "the macro documents them")]
pub trait About {
    fn id(&self) -> &str;
    fn title(&self) -> Text<'_>;
    fn how_to_play(&self) -> Text<'_>;
    fn players(&self) -> u8;
    fn uses_pointer(&self) -> bool;

    /// A row of its controls, from 0.
    fn control(&self, row: usize) -> Option<(&'static [Button], Text<'_>)>;

    /// The size of its state, if that is known.
    fn state_bytes(&self) -> Option<u32> {
        None
    }
}

impl About for Info {
    fn id(&self) -> &str {
        self.id
    }

    fn title(&self) -> Text<'_> {
        self.title.into()
    }

    fn how_to_play(&self) -> Text<'_> {
        self.how_to_play.into()
    }

    fn players(&self) -> u8 {
        self.players
    }

    fn uses_pointer(&self) -> bool {
        self.pointer
    }

    fn control(&self, row: usize) -> Option<(&'static [Button], Text<'_>)> {
        self.controls.get(row).map(|control| (control.buttons, control.action.into()))
    }
}
