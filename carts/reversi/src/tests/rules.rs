//! The fixed rules, without a screen.

use kyotai::prelude::*;

use super::{BLACK_MUST_PASS, WIPEOUT, game, position, random_game, set, square};
use crate::rules::{Board, End, Game, Side, Square, squares};

#[test]
fn the_start_is_standard_and_black_moves_first() {
    let game = Game::START;
    assert_eq!(game.discs(), [set("d5e4"), set("d4e5")]);
    assert_eq!(game.side(), Side::Black);
    assert_eq!(game.board().moves(), set("d3c4f5e6"));
}

#[test]
fn a_move_flips_bracketed_runs_in_all_eight_directions() {
    let mut game =
        position("X--X--X- -O-O-O-- --OOO--- XOO-OOOX --OOO--- -O-O-O-- X--O--O- ---X---X");
    assert!(game.play(square("d4")));
    assert_eq!(game.counts(), [28, 0]);
}

#[test]
fn a_run_that_ends_at_a_gap_or_an_edge_is_not_flipped() {
    let mut game = position("OO-OO-X- --O----- --X----- --O----- --X-----");
    assert!(game.play(square("c1")));
    assert_eq!(game.discs()[1], set("a1b1d1e1c4"));
}

#[test]
fn a_run_does_not_wrap_round_the_board() {
    assert_eq!(position("------XO -------- -------O X-------").board().moves(), 0);
}

#[test]
fn a_move_that_flips_nothing_does_nothing() {
    let mut game = Game::START;
    for name in ["a1", "c3", "e3", "d4", "d5"] {
        assert!(!game.play(square(name)), "{name}");
        assert_eq!(game, Game::START);
    }
}

#[test]
fn with_no_legal_move_the_turn_passes_by_itself() {
    let game = game(BLACK_MUST_PASS);
    assert_eq!(game.board().passed().moves(), 0);
    assert_eq!((game.side(), game.follows_a_pass(), game.end()), (Side::White, true, None));
}

#[test]
fn the_game_ends_when_the_board_is_full() {
    let mut game = position(&format!("-OX{}", "O".repeat(61)));
    assert_eq!(game.end(), None);
    game.play(square("a1"));
    assert_eq!((game.end(), game.counts()), (Some(End::FullBoard), [3, 61]));
    assert_eq!(game.leader(), Some(Side::White));
}

#[test]
fn the_game_ends_when_a_colour_has_no_discs() {
    let game = game(WIPEOUT);
    assert_eq!((game.end(), game.counts()), (Some(End::Wipeout), [13, 0]));
    assert_eq!(game.leader(), Some(Side::Black));
}

#[test]
fn the_game_ends_when_both_sides_pass() {
    let mut game = position("XO------ -------- -------- OOO-----");
    game.play(square("c1"));
    assert_eq!((game.end(), game.leader()), (Some(End::BothPassed), None));
}

/// The flips as the original finds them, walking a 10×10 array whose border is outside.
fn walked_flips(board: Board, from: Square) -> u64 {
    let place = |square: Square| square.row() * 10 + square.column() + 11;
    let mut cells = [None; 100];
    squares(u64::MAX).for_each(|square| cells[place(square) as usize] = Some(square.bit()));
    let held = |discs: u64, place: i32| cells[place as usize].map_or(0, |bit| bit & discs);
    let run = |step: i32| {
        let (mut at, mut run) = (place(from) + step, 0);
        while held(board.waiter, at) != 0 {
            (run, at) = (run | held(board.waiter, at), at + step);
        }
        if held(board.mover, at) != 0 { run } else { 0 }
    };
    [-11, -10, -9, -1, 1, 9, 10, 11].map(run).iter().sum()
}

#[test]
fn sets_of_bits_behave_as_the_walled_array_does() {
    let mut rng = Rng::new(1);
    for round in 0..3000 {
        let board = random_game(&mut rng, 1 + round % 59).board();
        for square in squares(board.empty()) {
            let flips = walked_flips(board, square);
            assert_eq!(board.flips(square), flips, "{square} on {board:x?}");
            assert_eq!(board.moves() & square.bit() != 0, flips != 0, "{square} on {board:x?}");
        }
    }
}
