//! Where things are on the screen during a game.

use kyotai::prelude::*;

use crate::rules::SEATS;

/// The far edge of the table.
pub(crate) const EDGE: i32 = 64;
/// The line of text under the cards.
pub(crate) const CAPTION: i32 = 135;
/// The top of the padded rail that the hand lies on.
pub(crate) const RAIL: i32 = 182;

pub(crate) const PROMPTS: i32 = 226;

/// The middle of a seat's share of the screen.
pub(crate) const fn column(seat: usize) -> i32 {
    WIDTH * (2 * seat as i32 + 1) / (2 * SEATS as i32)
}

/// The middle of a card that a seat has laid.
pub(crate) const fn place(seat: usize) -> Vec2 {
    Vec2::pixels(column(seat), 108)
}

/// The total on a seat's name plate.
pub(crate) const fn purse(seat: usize) -> Vec2 {
    Vec2::pixels(column(seat) + 22, EDGE + 9)
}

/// The middle of a card of an earlier turn.
pub(crate) const fn spent(seat: usize, slot: usize) -> Vec2 {
    let (row, along) = (slot as i32 / 7, slot as i32 % 7);
    Vec2::pixels(column(seat) - 30 + along * 10 + row * 5, 155 + row * 13)
}

/// The middle of a card in the hand.
pub(crate) const fn held(slot: usize) -> Vec2 {
    Vec2::pixels(16 + slot as i32 * 24, RAIL + 24)
}
