//! Drawing: what every screen shares, and the game itself.

pub(crate) mod cast;
mod guidance;
mod hand;
pub(crate) mod layout;
mod table;

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;
use kyotai_kit::{Lettered, Panel, PromptBar};

use crate::assets;
use crate::play::{Effects, Play};
use crate::rules::{Card, Scoring};

pub(crate) const INK: Color = Color::hex(0x1c0f24);
pub(crate) const WINE: Color = Color::hex(0x341028);
pub(crate) const IVORY: Color = Color::hex(0xf4e6c8);
pub(crate) const GOLD: Color = Color::hex(0xf8c038);
const CORAL: Color = Color::hex(0xff9888);
const SILVER: Color = Color::hex(0xd8dcf0);

pub(crate) const PANEL: Lettered =
    Panel { frame: assets::PANEL, paper: WINE, ink: IVORY, accent: GOLD }.in_font(assets::LETTERS);

/// In the card sheets, the frame of a 10 that stands for a K.
const CROWNED_TEN: u32 = 13;
const DIGIT_PITCH: i32 = 11;
const PROMPT_GAP: i32 = 10;

pub(crate) fn draw(screen: &mut Screen, play: &Play, effects: &Effects) {
    table::draw_room(screen, play);
    hand::draw(screen, play);
    table::draw_cards(screen, play);
    effects.draw(screen);
}

/// The wall and the curtain, down to the table's `edge`.
pub(crate) fn hall(screen: &mut Screen, edge: i32, dawn: bool) {
    let hall = if dawn { assets::HALL_DAWN } else { assets::HALL_NIGHT };
    screen.sprite(hall, (0, edge - hall.height()));
    screen.sprite(assets::VALANCE, (0, 0));
}

/// A card from one of the sheets of cards.
pub(crate) fn card(sheet: Sheet, card: Card, scoring: Scoring) -> Sprite {
    sheet.frame(if scoring.rank(card) == card { card.number() as u32 - 1 } else { CROWNED_TEN })
}

/// A turn's score in large figures, centred on `at`.
pub(crate) fn points(screen: &mut Screen, points: i32, at: Vec2) {
    match points.signum() {
        1 => figures(screen, assets::DIGITS_GAIN, Some(10), points.unsigned_abs(), at),
        -1 => figures(screen, assets::DIGITS_LOSS, Some(11), points.unsigned_abs(), at),
        _ => figures(screen, assets::DIGITS_NIL, None, 0, at),
    }
}

/// A number under 100, after the frame of its sign.
fn figures(screen: &mut Screen, sheet: Sheet, sign: Option<u32>, number: u32, at: Vec2) {
    let frames = [sign, (number >= 10).then_some(number / 10), Some(number % 10)];
    let left = -(frames.iter().flatten().count() as i32 * DIGIT_PITCH + 1) / 2;
    for (&frame, place) in frames.iter().flatten().zip(0..) {
        screen.sprite(sheet.frame(frame), at + (left + place * DIGIT_PITCH, -8));
    }
}

/// Points, with a plus sign for a gain.
#[derive(Clone, Copy)]
struct Signed(i32);

impl core::fmt::Display for Signed {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "{}{}", if self.0 > 0 { "+" } else { "" }, self.0)
    }
}

pub(crate) fn tone(points: i32) -> Color {
    match points.signum() {
        1 => GOLD,
        -1 => CORAL,
        _ => SILVER,
    }
}

/// A centred row of buttons and what they do, as they are marked on a pad.
pub(crate) fn prompts(screen: &mut Screen, controls: &[Control], pad: usize, y: i32) {
    bar(pad, y).draw(screen, controls);
}

fn bar(pad: usize, y: i32) -> PromptBar<Typeface> {
    PromptBar::new(y).in_font(assets::LETTERS).color(IVORY).shadow(INK).gap(PROMPT_GAP).player(pad)
}

/// Words in the game's own letters.
pub(crate) fn letter<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at).font(assets::LETTERS)
}

/// A centred line on the baize.
pub(crate) fn caption(screen: &mut Screen, words: impl Words, y: i32, color: Color) {
    letter(screen, words, (WIDTH / 2, y)).center().color(color).shadow(INK);
}
