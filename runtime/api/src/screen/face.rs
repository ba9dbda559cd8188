//! The two kinds of font, as the layout of text sees them.

use kyotai_format::font::cells;

use super::lettering::Lettering;
use crate::{Font, Typeface};

/// A [`Font`] or a [`Typeface`].
#[derive(Clone, Copy)]
pub struct Face(pub(super) Letters);

#[derive(Clone, Copy)]
pub(super) enum Letters {
    System(Font),
    /// Behind a pointer, so that a cart with no font of its own has none of that code.
    Own(&'static dyn Lettering),
}

impl From<Font> for Face {
    fn from(font: Font) -> Self {
        Self(Letters::System(font))
    }
}

impl From<Typeface> for Face {
    fn from(typeface: Typeface) -> Self {
        Self(Letters::Own(typeface.0))
    }
}

impl Face {
    /// The dots that a character takes along a line.
    #[inline]
    pub(super) fn advance(self, character: char) -> i32 {
        match self.0 {
            Letters::System(font) => cells(character) as i32 * font.cell().0,
            Letters::Own(own) => own.advance(character),
        }
    }

    pub(super) fn height(self) -> i32 {
        match self.0 {
            Letters::System(font) => font.cell().1,
            Letters::Own(own) => own.height(),
        }
    }
}
