//! Endings in which Black has one winning move. `tests/puzzles.rs` makes them.

use kyotai_kit::Medal;

use crate::computer::Level;
use crate::rules::{Board, Game, Side};

/// A line each: the position as `Board::parse` reads it, and Black's lead with perfect play.
const BANK: &str = include_str!("../assets/puzzles.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle(pub(crate) usize);

impl Puzzle {
    pub(crate) const COUNT: usize = 32;
    /// Each rival sets this many.
    pub(crate) const ROW: usize = Self::COUNT / Level::ALL.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Who sits opposite. Every one of them answers perfectly.
    pub(crate) const fn setter(self) -> Level {
        Level::ALL[self.0 / Self::ROW]
    }

    fn parts(self) -> Option<(&'static str, &'static str)> {
        BANK.lines().nth(self.0)?.rsplit_once(' ')
    }

    pub(crate) fn board(self) -> Board {
        self.parts().and_then(|(board, _)| Board::parse(board)).unwrap_or(Board::START)
    }

    pub(crate) fn best_lead(self) -> i32 {
        self.parts().and_then(|(_, lead)| lead.parse().ok()).unwrap_or(0)
    }

    pub(crate) fn game(self) -> Game {
        Game::from(self.board(), Side::Black)
    }

    pub(crate) fn medal(self, lead: i32, was_helped: bool) -> Option<Medal> {
        match lead {
            ..=0 => None,
            _ if was_helped => Some(Medal::Bronze),
            _ if lead < self.best_lead() => Some(Medal::Silver),
            _ => Some(Medal::Gold),
        }
    }
}
