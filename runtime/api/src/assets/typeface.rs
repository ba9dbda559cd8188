use kyotai_format::font::Glyph;

use super::InRom;

/// A font of the cart's own. `assets/title.8x12.font.png`, `assets/title.bdf` and
/// `assets/title.12px.ttf` are each `assets::TITLE`.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, title: Typeface) {
/// screen.text("The End", (160, 100)).font(title).center().outline(Color::BLACK);
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Typeface(pub(crate) &'static Glyphs);

/// What the asset compiler writes for one.
#[doc(hidden)]
#[derive(Debug)]
pub struct Glyphs {
    pub height: u8,
    /// In the order of their characters.
    pub glyphs: &'static [Glyph],
    /// The box that stands for any other character.
    pub missing: Glyph,
    pub dots: InRom,
}

impl Typeface {
    #[doc(hidden)]
    pub const fn __new(glyphs: &'static Glyphs) -> Self {
        Self(glyphs)
    }

    /// The height of a line in pixels.
    pub const fn height(self) -> i32 {
        self.0.height as i32
    }

    /// Whether it has this character. One that it lacks is drawn as a box.
    pub fn has(self, character: char) -> bool {
        self.0.find(character).is_some()
    }
}

impl Glyphs {
    pub(crate) fn find(&self, character: char) -> Option<&Glyph> {
        let place = self.glyphs.binary_search_by_key(&character, |glyph| glyph.character);
        self.glyphs.get(place.ok()?)
    }
}
