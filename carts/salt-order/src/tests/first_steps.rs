//! The help that a newcomer gets in the first rooms.

use super::routes::Step::{Go, Push};
use super::{bot, crates, gimmick, husks, stage, start, visit};
use crate::journey::Route;
use crate::rules::Thing;
use crate::rules::cell::Cell;
use crate::rules::cell::Way::East;
use crate::rules::gimmick::FULL;

#[test]
fn a_crate_stops_on_a_plate_until_a_fresh_press_and_a_jam_is_remarked_on() {
    let mut game = stage("1-1", Cell(13, 10), None);
    bot::follow(&mut game, &[Push(East, 3), Go(17, 11)], |_| {});
    game.play("150 up");
    assert_eq!(crates(&game), [Cell(17, 8)]);
    assert!(game.cart().room.floor.is_powered(0) && !game.read().says("won't budge"));
    game.play("2\n100 up");
    assert_eq!(crates(&game), [Cell(17, 7)]);
    assert!(game.read().says("won't budge"));
    game.look("jammed");
}

#[test]
fn taking_the_chip_counts_it_and_moves_the_talk_on() {
    let mut game = visit("1-1");
    assert!(game.read().says("0/1") && game.read().says("Salt here"));
    game.cart_mut().room.gimmick.at = Cell(8, 7).center();
    game.wait(50);
    assert!(game.read().says("1/1") && game.read().says("Sugar here"));
    game.look("chip-taken");
}

#[test]
fn the_stomp_cue_waits_until_he_is_near() {
    assert!(!visit("1-1").read().says("Stomp"));
    assert!(stage("1-1", Cell(8, 8), None).read().says("Stomp"));
}

#[test]
fn a_jump_that_lands_a_little_short_still_stomps() {
    let mut game = visit("1-2");
    let room = &mut game.cart_mut().room;
    let owl = room.things.iter_mut().find_map(|task| match &mut task.kind {
        Thing::Enemy(enemy) => Some((task.at, enemy)),
        _ => None,
    });
    let (at, owl) = owl.unwrap();
    owl.resting = u8::MAX;
    room.gimmick.at = at - (20, 0);
    game.play("1 a\n60");
    assert_eq!((husks(&game).len(), gimmick(&game).hp), (1, FULL));
}

#[test]
fn the_course_clock_stands_alone() {
    let mut game = start(Route::Course);
    game.wait(30);
    assert_eq!(game.read().find("3:00").unwrap().words, "3:00");
    game.look("clock");
}
