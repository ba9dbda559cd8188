//! Drawing: the game in play, and the parts that the other screens share with it.

mod aim;
mod banner;
mod board;
mod grid;
mod hud;
pub(crate) mod mascot;
pub(crate) mod pawn;
pub(crate) mod scenery;
mod tetra;

pub(crate) use board::draw_unplayed;
pub(crate) use grid::{CELL, Grid};
pub(crate) use hud::HEIGHT as HUD_HEIGHT;
use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;
use kyotai_kit::{Menu, Panel, PromptBar};
pub(crate) use tetra::speak;

use crate::assets;
use crate::play::Play;

/// From the palette in art/colors.py.
pub(crate) mod color {
    use kyotai::Color;

    use crate::rules::Side;

    pub(crate) const INK: Color = Color::hex(0x241a38);
    pub(crate) const DEEP: Color = Color::hex(0x184c80);
    pub(crate) const RIVER: Color = Color::hex(0x20649c);
    pub(crate) const FOAM: Color = Color::hex(0xccf0f4);
    pub(crate) const GOLD: Color = Color::hex(0xffd838);
    pub(crate) const RED: Color = Color::hex(0xec4858);
    pub(crate) const STRIPE: Color = Color::hex(0xf8e0b0);
    pub(crate) const SLATE: Color = Color::hex(0x342c54);
    pub(crate) const DIM: Color = Color::hex(0xa8a4c8);

    /// The highlight of a player's road.
    pub(crate) const fn light(side: Side) -> Color {
        match side {
            Side::Left => Color::hex(0xffd070),
            Side::Right => Color::hex(0xe4a4f4),
        }
    }
}

pub(crate) const WOOD: Panel = Panel {
    frame: assets::FRAME_WOOD,
    paper: Color::hex(0xfff0cc),
    ink: color::INK,
    accent: Color::hex(0x247054),
};

/// The prompts on the planks.
pub(crate) const BAR: PromptBar<Typeface> =
    PromptBar::new(scenery::PLANKS_TOP + 5).in_font(assets::LETTERS);

/// A dark panel in the frame of a player, or of nobody.
fn slate(side: Option<crate::rules::Side>) -> Panel {
    let frame = side
        .map_or(assets::FRAME_IDLE, |side| [assets::FRAME_KON, assets::FRAME_MIMI][side as usize]);
    Panel { frame, paper: color::SLATE, ..WOOD }
}

pub(crate) fn draw(screen: &mut Screen, play: &Play) {
    screen.shake(play.feedback.jolt());
    board::draw(screen, play);
    screen.set_camera((0, 0));
    hud::draw(screen, play);
}

/// Words in the game's own letters.
pub(crate) fn letter<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at).font(assets::LETTERS)
}

/// The same at twice the size.
pub(crate) fn heading<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at).font(assets::HEADINGS)
}

/// A menu with its top left corner at `at`.
pub(crate) fn menu_at(
    screen: &mut Screen,
    menu: Menu,
    rows: &[Phrase],
    at: (i32, i32),
    width: i32,
) {
    screen.set_camera(((WIDTH - width) / 2 - at.0, 0));
    WOOD.in_font(assets::LETTERS).menu(screen, menu, rows, at.1, width);
    screen.set_camera((0, 0));
}

/// A coin and a number of points, on a line of text.
pub(crate) fn price(screen: &mut Screen, points: u8, (x, y): (i32, i32), ink: Color) {
    screen.sprite(assets::POINT.frame(0), (x, y + 2));
    letter(screen, points, (x + 9, y)).color(ink);
}
