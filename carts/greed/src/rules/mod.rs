//! The rules, with no screen or pad: hands, the order of play, and what a table scores.

mod game;
mod hand;
mod scoring;

pub(crate) use game::{EXCHANGED, Game, Move, Open, Variants};
pub(crate) use hand::Hand;
pub(crate) use scoring::Reason;
pub use scoring::{Card, Scoring, Verdict};

pub(crate) const SEATS: usize = 4;
/// Turns in a game, and so cards in a hand.
pub(crate) const TURNS: usize = 13;
