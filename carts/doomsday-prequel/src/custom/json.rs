//! Reading one `.item` file outside the game, for the `item` example.

use core::fmt::{self, Display, Formatter, Write};

use kyotai::Language;

use super::draft::{Draft, Problem};
use super::schema::{Form, Kind};
use crate::words::source::{Files, LINE_BYTES, Origin, Source};

/// An `.item` file as the game reads it. It displays as JSON.
///
/// ```
/// use doomsday_prequel::ItemFile;
///
/// let item = ItemFile::read("name: Tea\nicon: teacup\nPRICE：３０".as_bytes()).unwrap();
/// assert!(item.to_string().contains("\"price\": 30"));
/// ```
#[derive(Debug)]
pub struct ItemFile<'a> {
    bytes: &'a [u8],
    draft: Draft,
}

/// Why the game would skip an `.item` file. It displays as the line and the fix.
#[derive(Debug)]
pub struct ItemError<'a> {
    bytes: &'a [u8],
    problem: Problem,
}

impl<'a> ItemFile<'a> {
    /// The largest file that the console passes on.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Reads a file of up to [`MOST_BYTES`](Self::MOST_BYTES). Its icon is not looked for.
    pub fn read(bytes: &'a [u8]) -> Result<Self, ItemError<'a>> {
        let mut draft = Draft::new(Kind::Item, Origin::User(0));
        while !draft
            .read_on(Source::Bytes(bytes))
            .map_err(|problem| ItemError { bytes, problem })?
        {}
        Ok(Self { bytes, draft })
    }
}

impl Display for ItemFile<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (draft, mut before) = (&self.draft, '{');
        for &(key, form) in Kind::Item.fields().filter(|(key, _)| !key.ends_with("_ja")) {
            write!(f, "{before}\n  \"{key}\": ")?;
            before = ',';
            match (form, draft.value(key)) {
                (Form::Number { .. }, _) => write!(f, "{}", draft.number(key)),
                (Form::Choice(_), _) if draft.choice(key) == "none" => f.write_str("null"),
                (Form::Choice(_), _) => quote(draft.choice(key), f),
                (Form::Words(default), None) => quote(default, f),
                _ => {
                    quote(Source::Bytes(self.bytes).text(draft.span(key), &mut [0; LINE_BYTES]), f)
                }
            }?;
        }
        f.write_str("\n}")
    }
}

fn quote(text: &str, f: &mut Formatter) -> fmt::Result {
    f.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(f, "\\{character}"),
            ..' ' => write!(f, "\\u{:04x}", character as u32),
            _ => f.write_char(character),
        }?;
    }
    f.write_char('"')
}

impl Display for ItemError<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "line {}: ", self.problem.line)?;
        self.problem.fix.write(Language::English, Files::Loose(self.bytes), f)
    }
}

impl core::error::Error for ItemError<'_> {}
