//! Words. The state holds them unspoken, since only `draw` knows the language.

mod name;
pub(crate) mod source;

use core::fmt::{self, Write};

use kyotai::prelude::*;

pub(crate) use name::{Name, Script, letter};
use source::{Files, LINE_BYTES, Origin, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    BuiltIn(&'static Phrase),
    /// Read from a custom file whenever it is shown. An empty `ja` means that `en` serves for both.
    Custom {
        origin: Origin,
        en: Span,
        ja: Span,
    },
}

impl Text {
    pub(crate) const EMPTY: Self = t!("", "");

    /// The built-in words, or nothing for a custom file's.
    pub(crate) const fn built_in(self, language: Language) -> &'static str {
        match self {
            Self::BuiltIn(phrase) => phrase.get(language),
            Self::Custom { .. } => "",
        }
    }

    /// The same in both languages.
    pub(crate) const fn phrase(self) -> Phrase {
        Phrase::new(self.built_in(Language::English), self.built_in(Language::Japanese))
    }

    fn write(self, language: Language, files: Files, out: &mut dyn Write) -> fmt::Result {
        let Self::Custom { origin, en, ja } = self else {
            return out.write_str(self.built_in(language));
        };
        let span = if language == Language::Japanese && !ja.is_empty() { ja } else { en };
        out.write_str(files.open(origin).text(span, &mut [0; LINE_BYTES]))
    }
}

/// What fills a gap in a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filler {
    Text(Text),
    /// An item's name and its grade, as in `Iron Sword+2`.
    Graded(Text, u8),
    Number(i32),
    /// The same in either language, such as a file's key.
    Verbatim(&'static str),
    Name(Name),
    /// As in 20261229.
    Date(u32),
    /// A file's path.
    Path(Origin),
}

impl From<Text> for Filler {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<i32> for Filler {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Filler {
    fn from(words: &'static str) -> Self {
        Self::Verbatim(words)
    }
}

impl Filler {
    fn write(self, language: Language, files: Files, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Graded(text, 0) => text.write(language, files, out),
            Self::Graded(text, grade) => {
                text.write(language, files, out)?;
                write!(out, "+{grade}")
            }
            Self::Number(number) => write!(out, "{number}"),
            Self::Date(date) => {
                write!(out, "{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
            }
            Self::Verbatim(words) => out.write_str(words),
            Self::Name(name) => {
                name.trim_ascii_end().iter().try_for_each(|&byte| out.write_char(letter(byte)))
            }
            Self::Path(origin) => files.write_path(origin, out),
        }
    }
}

/// A sentence with up to three gaps, and what fills them. Make one with `fill!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) template: Text,
    fillers: [Option<Filler>; 3],
}

impl Line {
    /// Whether any of it is read from the player's files.
    pub(crate) fn is_custom(&self) -> bool {
        let is_custom = |filler: &Filler| {
            matches!(
                filler,
                Filler::Text(Text::Custom { .. })
                    | Filler::Graded(Text::Custom { .. }, _)
                    | Filler::Path(_)
            )
        };
        is_custom(&self.template.into()) || self.fillers.iter().flatten().any(is_custom)
    }

    pub(crate) const fn spoken(self, folder: kyotai::UserFolder) -> Spoken {
        Spoken(self, Files::Folder(folder))
    }

    pub(crate) fn with(mut self, filler: impl Into<Filler>) -> Self {
        if let Some(gap) = self.fillers.iter_mut().find(|gap| gap.is_none()) {
            *gap = Some(filler.into());
        }
        self
    }

    pub(crate) fn write(
        &self,
        language: Language,
        files: Files,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let Text::BuiltIn(phrase) = self.template else {
            return self.template.write(language, files, out);
        };
        let mut rest = phrase.get(language);
        while let Some((before, after)) = rest.split_once('{') {
            out.write_str(before)?;
            if let Some(filler) = self.fillers[usize::from(after.as_bytes()[0] - b'0')] {
                filler.write(language, files, out)?;
            }
            rest = &after["0}".len()..];
        }
        out.write_str(rest)
    }
}

impl From<Text> for Line {
    fn from(template: Text) -> Self {
        Self { template, fillers: [None; 3] }
    }
}

impl From<Filler> for Line {
    fn from(filler: Filler) -> Self {
        fill!(t!("{0}", ""), filler)
    }
}

/// A [`Line`] with the folder that its custom words are in.
pub(crate) struct Spoken(Line, Files<'static>);

impl Words for Spoken {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        self.0.write(language, self.1, out)
    }
}
