//! A newcomer's first three turns, in which the rivals' cards are set and the right one is asked for.

use crate::rules::{Move, Open, SEATS};

pub(crate) const LESSON_TURNS: usize = 3;
/// So that the player is last, then second, then first.
pub(super) const FIRST_OPENER: usize = 2;

const DOWN: bool = false;
const UP: bool = true;
/// Each seat's number, and how it is laid: duck under a queen, answer an ace, and show a bait.
const SCRIPT: [[(usize, bool); SEATS]; LESSON_TURNS] = [
    [(11, DOWN), (3, UP), (12, UP), (7, UP)],
    [(13, DOWN), (5, DOWN), (9, DOWN), (1, UP)],
    [(1, UP), (2, UP), (13, UP), (8, DOWN)],
];

pub(super) fn scripted(open: &Open, seat: usize) -> Option<Move> {
    let (number, face_up) = SCRIPT.get(open.turn)?[seat];
    Some(Move { slot: number - 1, face_up })
}
