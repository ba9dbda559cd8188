//! What each skill does, where it stops, and what the boss makes of them.

use super::routes::{self, Step};
use super::{Game, bot, crates, gimmick, husks, stage, visit};
use crate::rules::Thing;
use crate::rules::boss::Guard;
use crate::rules::cell::{Cell, Way};
use crate::rules::floor::Ground;
use crate::rules::gimmick::{FULL, Motion};
use crate::rules::skill::SPARK_FRAMES;
use crate::rules::skill::Skill::{Dash, Flight, Heavy, Magnet, Spark};

fn ground(game: &Game, cell: Cell) -> Ground {
    game.cart().room.floor.ground(cell)
}

fn guard(game: &Game) -> Guard {
    let found = game.cart().room.things.iter().find_map(|task| match &task.kind {
        Thing::Boss(boss) => Some(boss.guard),
        _ => None,
    });
    found.expect("the room has no boss")
}

#[test]
fn no_jump_stretches_a_flight_over_eight_cells() {
    for late in 1..23 {
        let mut game = stage("3-3", Cell(5, 5), Some(Flight));
        game.play(&format!("8 right\n1 right a\n{late} right\n1 right b\n1 right"));
        assert_eq!(gimmick(&game).battery, FULL - 4, "{late}");
        game.play("150 right");
        assert_eq!((gimmick(&game).cell(), gimmick(&game).hp), (Cell(5, 5), FULL - 1), "{late}");
    }
}

#[test]
fn a_dash_breaks_cracked_blocks_and_stops_at_a_brink() {
    let mut game = stage("1-5", Cell(6, 8), Some(Dash));
    game.play("1 right b\n30");
    assert!(!game.cart().room.floor.bars(Cell(7, 8)) && game.cart().room.floor.bars(Cell(7, 7)));
    let mut game = stage("1-2", Cell(5, 8), Some(Dash));
    game.play("1 right b\n30");
    assert_eq!((gimmick(&game).cell(), gimmick(&game).motion), (Cell(7, 8), Motion::Walk));
}

#[test]
fn a_kicked_crate_slides_until_it_is_stopped_or_fills_a_pit() {
    let mut game = stage("1-6", Cell(5, 6), Some(Dash));
    game.play("1 right b\n40");
    assert_eq!(crates(&game), [Cell(11, 6)]);
    let mut game = stage("1-6", Cell(7, 5), Some(Dash));
    game.play("1 down b\n50");
    assert_eq!(
        (crates(&game), ground(&game, Cell(7, 13))),
        (vec![], Ground::Filled { iron: true })
    );
}

#[test]
fn the_magnet_draws_him_to_a_post_and_loose_iron_to_him() {
    let mut game = stage("2-1", Cell(2, 5), Some(Magnet));
    game.play("1 right b\n60");
    assert_eq!(gimmick(&game).cell(), Cell(12, 5));
    let mut game = stage("2-2", Cell(3, 6), Some(Magnet));
    game.play("1 right b\n60");
    assert!(crates(&game).contains(&Cell(4, 6)));
    let mut game = stage("?-?", Cell(5, 7), Some(Magnet));
    game.play("1 right b\n70");
    assert_eq!(husks(&game), [Cell(5, 7)]);
}

#[test]
fn a_magnet_with_nothing_to_pull_costs_nothing() {
    let mut game = stage("2-1", Cell(2, 7), Some(Magnet));
    game.play("1 right b\n2");
    assert_eq!((gimmick(&game).battery, gimmick(&game).motion), (FULL, Motion::Walk));
}

#[test]
fn a_spark_lights_a_socket_within_three_cells_for_a_while() {
    for (column, lit) in [(3, true), (2, false)] {
        let mut game = stage("2-4", Cell(column, 5), Some(Spark));
        game.play(&format!("1 b\n{}", SPARK_FRAMES - 2));
        assert_eq!(game.cart().room.floor.is_footing(Cell(9, 6)), lit);
        game.wait(4);
        assert!(!game.cart().room.floor.is_footing(Cell(9, 6)));
    }
}

#[test]
fn heavy_walks_into_a_wind_that_blows_others_back() {
    for (skill, row) in [(Heavy, 5), (Spark, 12)] {
        let mut game = stage("3-1", Cell(8, 11), Some(skill));
        game.play("1 b\n130 up");
        assert_eq!(gimmick(&game).cell(), Cell(8, row), "{skill:?}");
    }
}

#[test]
fn a_heavy_plate_takes_a_slam_and_then_stays_down() {
    let mut game = stage("3-4", Cell(5, 6), Some(Heavy));
    game.wait(10);
    assert!(game.cart().room.floor.bars(Cell(2, 8)));
    game.play("1 b\n30\n40 left\n250");
    assert!(!game.cart().room.floor.bars(Cell(2, 8)));
}

#[test]
fn a_slam_breaks_the_panes_within_two_cells() {
    for (row, way_across) in [(4, Ground::Pane), (6, Ground::Pit)] {
        let mut game = stage("3-2", Cell(7, row), Some(Heavy));
        assert!(game.cart().room.floor.bars(Cell(9, 9)));
        game.play("1 b\n30");
        assert!(!game.cart().room.floor.bars(Cell(9, 9)), "the laser has gone with its pane");
        assert_eq!(ground(&game, Cell(9, 8)), way_across);
    }
}

#[test]
fn the_bosss_guards_fall_only_in_order() {
    for skill in [Magnet, Dash, Flight, Heavy, Spark] {
        let mut game = stage("3-5", Cell(10, 8), Some(skill));
        game.play("1 up b\n60 up");
        assert_eq!(guard(&game), Guard::Shield, "{skill:?}");
    }
    let (mut game, mut guards) = (visit("3-5"), vec![]);
    bot::follow(&mut game, routes::of("3-5"), |game| guards.push(guard(game)));
    guards.dedup();
    assert_eq!(guards, [Guard::Shield, Guard::Iron, Guard::Stone, Guard::Height]);
}

#[test]
fn his_shield_needs_both_sockets_alight_at_once() {
    let mut game = stage("3-5", Cell(5, 8), Some(Spark));
    let too_slow = [Step::Use(Way::North), Step::Settle, Step::Go(15, 8), Step::Use(Way::North)];
    bot::follow(&mut game, &too_slow, |_| {});
    assert_eq!(guard(&game), Guard::Shield);
}

#[test]
fn the_cellars_solution_takes_the_last_cell_of_battery() {
    let mut game = visit("?-?");
    bot::follow(&mut game, routes::of("?-?"), |_| {});
    assert_eq!((gimmick(&game).battery, game.cart().journey.crystal), (0, true));
}
