//! A player that works the first pad, and chooses its moves as one of the levels would.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::settle;
use crate::Reversi;
use crate::computer::{Level, Thinker};
use crate::rules::{Board, Square};

/// A level's move, and the frames that it took.
pub(super) fn choice(board: Board, level: Level, salt: u32) -> (Square, u32) {
    let mut thinker = Thinker::IDLE;
    thinker.begin(board, level, salt);
    (1..).find_map(|frames| Some((thinker.think()?, frames))).unwrap()
}

/// Walks the cursor to a square, at a person's pace, and presses A.
pub(super) fn place(console: &mut Console<Reversi>, to: Square) {
    while console.cart().table.cursor != to {
        let from = console.cart().table.cursor;
        console.press(match ((to.column() - from.column()).signum(), to.row() - from.row()) {
            (1, _) => Button::Right,
            (-1, _) => Button::Left,
            (_, 1..) => Button::Down,
            _ => Button::Up,
        });
        console.wait(4);
    }
    console.wait(6);
    console.press(Button::A);
}

/// Plays every person's move until the game is over, or `enough` says so.
pub(super) fn play(
    console: &mut Console<Reversi>,
    level: Level,
    enough: impl Fn(&Console<Reversi>) -> bool,
) {
    settle(console);
    while !console.cart().table.is_over() && !enough(console) {
        let (square, _) = choice(console.cart().table.game.board(), level, console.frame());
        place(console, square);
        settle(console);
    }
}
