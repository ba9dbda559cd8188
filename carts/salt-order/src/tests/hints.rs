//! Nothing is given away unasked.

use super::{Game, bot, resume, routes, stage, start};
use crate::hints::Hints;
use crate::journey::Route;
use crate::rules::cell::Cell;
use crate::world::PLACES;

/// Waits for the screen to offer these words, and presses their button.
pub(super) fn ask_for(game: &mut Game, words: &str) {
    for _ in 0..100 {
        game.wait(30);
        if let Some(buttons) = game.read().buttons_for(words) {
            return game.press(buttons[0]);
        }
    }
    panic!("{words} is not offered");
}

#[test]
fn a_reset_says_nothing() {
    let mut game = resume(5);
    game.play("400\n1 select\n130");
    assert_eq!((game.cart().comms.lines, game.cart().hints), (&[][..], Hints::Untold));
}

#[test]
fn hints_come_in_two_steps_which_outlast_a_reset_but_not_the_room() {
    let (mut game, script) = (resume(5), &PLACES[5].script);
    ask_for(&mut game, "Hint");
    assert_eq!(game.cart().comms.lines, [script.nudge]);
    ask_for(&mut game, "Reset");
    ask_for(&mut game, "answer");
    assert_eq!(game.cart().comms.lines, script.answer);
    bot::follow(&mut game, routes::of("1-6"), |_| {});
    game.wait(60);
    assert_eq!((game.cart().journey.room, game.cart().hints), (6, Hints::Untold));
}

#[test]
fn hurrying_the_talk_does_not_ask_for_a_hint() {
    let mut game = resume(5);
    for _ in 0..5 {
        game.play("1 y\n9");
    }
    assert_eq!((game.cart().comms.lines, game.cart().hints), (&[][..], Hints::Untold));
}

#[test]
fn a_terminal_gives_the_first_step_and_never_the_second() {
    let mut game = stage("1-1", Cell(2, 9), None);
    for _ in 0..2 {
        game.play("14 left\n5");
        assert_eq!(game.cart().comms.lines, [PLACES[0].script.nudge]);
    }
}

#[test]
fn even_on_the_course_a_hint_waits_to_be_asked_for() {
    let mut game = start(Route::Course);
    game.wait(40 * 60);
    assert_eq!(game.cart().hints, Hints::Untold);
    assert!(game.read().buttons_for("Hint").is_some());
}
