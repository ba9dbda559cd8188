//! What each level sees.

use super::position;
use crate::computer::{Computer, Level};
use crate::rules::{Outcome, Position, Side};

/// The position after a level's plan.
fn played(position: Position, level: Level) -> Position {
    played_with(position, level, 1)
}

fn played_with(mut position: Position, level: Level, salt: u32) -> Position {
    let mut computer = Computer::IDLE;
    computer.begin(&position, level, salt);
    let plan = (0..600).find_map(|_| computer.think()).expect("ten seconds are enough");
    for &action in plan.actions() {
        position.apply(action).unwrap();
    }
    position
}

#[test]
fn every_level_lays_the_last_piece_and_walks_home() {
    let field = ["........", "........", "aaaa....", "......AA", "......AA"];
    for level in Level::ALL {
        let after = played(position(&field, [(3, 2), (7, 3)]), level);
        assert_eq!(after.outcome, Some(Outcome::Arrived(Side::Left)), "{level:?}");
    }
}

#[test]
fn the_upper_levels_flood_a_pawn_that_is_about_to_win_and_easy_does_sometimes() {
    let field = [
        "..............",
        "..A...........",
        "BBA...........",
        "BBA...........",
        "..A...........",
        "aaaa..........",
    ];
    for level in [Level::Normal, Level::Hard] {
        let after = played(position(&field, [(0, 5), (2, 2)]), level);
        assert_eq!(after.field.progress(Side::Right), 0, "{level:?}");
    }
    let easy = |salt| played_with(position(&field, [(0, 5), (2, 2)]), Level::Easy, salt);
    let floods = (0..30).filter(|&salt| easy(salt).field.progress(Side::Right) == 0).count();
    assert!((8..=14).contains(&floods), "{floods} of 30");
}

#[test]
fn hard_leaves_no_win_in_one_turn_if_it_can_help_it() {
    let field = [
        "..............",
        "..............",
        "..............",
        "BBBBAAAA......",
        "..............",
        "..............",
        "aa............",
        "aa............",
    ];
    let mut before = position(&field, [(0, 6), (6, 3)]);
    let reply = |mut position: Position| {
        position.end_turn();
        played(position, Level::Hard).outcome
    };
    assert_eq!(reply(before), Some(Outcome::Arrived(Side::Right)));
    before = played(before, Level::Hard);
    assert_eq!(reply(before), None);
}
