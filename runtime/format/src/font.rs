//! The system fonts, and how text is laid out in cells.
//!
//! A font's data is 16-bit values: 256 page numbers, indexed by a character's high byte; the pages,
//! each of 256 glyph numbers indexed by the low byte; then, from the value that the entry's `link`
//! counts to, `height` rows for each glyph, leftmost pixel in the top bit.
//!
//! Widths follow from the character alone, so a cart can measure text without the font.
//!
//! The chips never read a cart's own font. The cart has a [`Glyph`] for each character, and sets
//! the dots of a line itself.

use crate::rom::{AssetId, Bank};

/// A system font.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// 12 pixels high: Latin, 6 wide, and kana and the common kanji, 12 wide.
    #[default]
    Normal,
    /// 5 by 8 pixels, Latin only.
    Small,
}

impl Font {
    /// Every font, in the order of the system bank.
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::Normal, Self::Small];

    /// The width and height of a narrow character.
    pub const fn cell(self) -> (i32, i32) {
        match self {
            Self::Normal => (6, 12),
            Self::Small => (5, 8),
        }
    }

    /// Where the font is in the system bank.
    #[doc(hidden)]
    pub const fn asset(self) -> AssetId {
        AssetId::new(Bank::System, self as u16)
    }
}

/// A character of a cart's own font. Its dots are `rows` rows of `width`, each starting on a byte,
/// with the leftmost in the top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// Which one.
    pub character: char,
    /// Where its dots start in the font's data.
    pub offset: u32,
    /// How far it moves the pen.
    pub advance: u8,
    /// From the pen to its first column.
    pub left: i8,
    /// From the top of the line to its first row.
    pub top: u8,
    /// Columns.
    pub width: u8,
    /// Rows.
    pub rows: u8,
}

/// Fills the second cell of a wide character.
pub const RIGHT_HALF: u16 = 0xffff;
/// Stands for a character beyond 16 bits; no font has it.
pub const UNKNOWN: u16 = 0xfffe;
/// Glyph numbers below this are the boxes, narrow and wide, drawn for missing characters.
pub const FIRST_GLYPH: u16 = 2;

/// How many cells a character takes.
pub const fn cells(character: char) -> usize {
    match character as u32 {
        0..0x370 | 0x2010..=0x2014 | 0x2018..=0x201f | 0xff61..=0xff9f => 1,
        _ => 2,
    }
}
