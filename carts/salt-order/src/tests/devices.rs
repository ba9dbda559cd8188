//! Walking, jumping, and the fittings of a room.

use super::{crates, gimmick, husks, stage, visit};
use crate::rules::cell::Cell;
use crate::rules::gimmick::{FULL, Motion};
use crate::rules::skill::Skill;
use crate::scene::Scene;

#[test]
fn he_never_walks_off_an_edge() {
    for way in ["left", "right", "up left", "down", "down right"] {
        let mut game = stage("1-3", Cell(9, 5), None);
        game.play(&format!("90 {way}"));
        assert_eq!((gimmick(&game).motion, gimmick(&game).hp), (Motion::Walk, FULL), "{way}");
    }
}

#[test]
fn a_jump_clears_two_cells_and_never_three() {
    let mut game = stage("1-1", Cell(9, 7), None);
    game.play("8 right\n1 right a\n25 right");
    assert_eq!((gimmick(&game).cell(), gimmick(&game).motion), (Cell(12, 7), Motion::Walk));
    for run_up in 1..16 {
        let mut game = stage("1-3", Cell(4, 5), None);
        game.play(&format!("{run_up} right\n1 right a\n25 right"));
        assert_eq!(gimmick(&game).motion, Motion::Fall, "{run_up}");
        game.wait(60);
        assert_eq!((gimmick(&game).cell(), gimmick(&game).hp), (Cell(4, 5), FULL - 1));
    }
}

#[test]
fn a_jump_pressed_just_before_landing_counts() {
    let mut game = visit("1-2");
    game.play("1 a\n20\n1 a\n8");
    assert_eq!(gimmick(&game).motion, Motion::Jump);
}

#[test]
fn wood_is_pushed_and_iron_is_not() {
    let mut game = stage("1-1", Cell(13, 10), None);
    game.play("14 right\n20");
    assert_eq!(crates(&game), [Cell(15, 10)]);
    let mut game = stage("1-6", Cell(6, 6), None);
    game.play("40 right");
    assert_eq!(crates(&game), [Cell(7, 6)]);
}

#[test]
fn a_gate_is_open_only_while_its_plate_is_down() {
    let mut game = stage("1-1", Cell(17, 8), None);
    game.wait(10);
    assert!(!game.cart().room.floor.bars(Cell(15, 6)));
    game.play("10 left");
    assert!(game.cart().room.floor.bars(Cell(15, 6)));
}

#[test]
fn the_exit_is_dark_until_the_data_is_taken() {
    let mut game = stage("1-2", Cell(16, 4), None);
    game.wait(10);
    assert_eq!(gimmick(&game).motion, Motion::Walk);
    game.play("40 down\n24 left\n24 right\n44 up\n60");
    assert_eq!(game.cart().journey.place().number, "1-3");
}

#[test]
fn a_laser_cannot_be_jumped_or_flown_over_and_hurts() {
    for button in ["a", "b"] {
        let mut game = stage("2-3", Cell(6, 5), Some(Skill::Flight));
        game.play(&format!("1 right {button}\n130 right"));
        assert!(gimmick(&game).cell().0 <= 6 && gimmick(&game).hp < FULL, "{button}");
    }
}

#[test]
fn a_charger_fills_the_battery() {
    let mut game = stage("1-3", Cell(4, 10), None);
    game.cart_mut().room.gimmick.battery = 0;
    game.wait(24);
    assert_eq!(gimmick(&game).battery, FULL);
}

#[test]
fn a_throw_goes_four_cells_or_stops_on_a_plate_or_short_of_a_pit() {
    for (from, lands) in
        [(Cell(3, 8), Cell(3, 4)), (Cell(4, 5), Cell(4, 4)), (Cell(5, 12), Cell(5, 8))]
    {
        let mut game = stage("1-4", from, Some(Skill::Flight));
        game.play("1 up x\n40");
        assert_eq!(husks(&game), [lands]);
    }
    for (from, lands) in [(Cell(2, 4), Cell(4, 4)), (Cell(5, 12), Cell(7, 12))] {
        let mut game = stage("1-4", from, Some(Skill::Flight));
        game.play("1 right x\n40");
        assert_eq!(husks(&game), [lands]);
    }
}

#[test]
fn a_husk_thrown_into_a_pit_goes_home() {
    let mut game = stage("1-2", Cell(5, 8), Some(Skill::Dash));
    game.play("20 right\n1 right x\n60");
    assert_eq!(husks(&game), [Cell(5, 8)]);
}

#[test]
fn a_belt_carries_a_husk_through_a_laser() {
    let mut game = stage("1-7", Cell(4, 5), Some(Skill::Dash));
    game.play("1 right x\n150");
    assert_eq!(husks(&game), [Cell(14, 5)]);
}

#[test]
fn a_reset_puts_the_room_back_but_not_the_hp() {
    for reset in ["1 select", "1 start\n1\n1 down\n1 a"] {
        let mut game = stage("1-1", Cell(13, 10), Some(Skill::Dash));
        game.play("14 right\n20");
        let before = &mut game.cart_mut().room.gimmick;
        (before.hp, before.battery) = (5, 1);
        game.play(&format!("{reset}\n40"));
        let after = gimmick(&game);
        assert_eq!((game.cart().scene, crates(&game)), (Scene::Play, vec![Cell(14, 10)]));
        assert_eq!((after.cell(), after.hp, after.battery), (Cell(3, 7), 5, FULL));
        assert_eq!(after.skill(), None);
    }
}
