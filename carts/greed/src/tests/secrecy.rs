//! People who share a screen, and how they choose.

use kyotai::prelude::*;
use kyotai_test::{Console, Input};

use super::{go_on, press, pressing, sit_down, switch_on, wait_for_a_person};
use crate::Greed;
use crate::play::Phase;
use crate::play::picker::{ARROWS, Picker, code_of};
use crate::rules::TURNS;

/// At a person's first go, and whose it is.
fn first_go(people: usize) -> (Console<Greed>, usize) {
    let mut console = sit_down(switch_on(1), people);
    wait_for_a_person(&mut console);
    let seat = console.cart().play.holder;
    (console, seat)
}

fn keys(slot: usize, last: Button) -> [Button; 3] {
    [ARROWS[code_of(slot)[0]], ARROWS[code_of(slot)[1]], last]
}

#[test]
fn every_card_has_a_code_and_can_go_either_way_up() {
    let (start, seat) = first_go(2);
    for slot in 0..TURNS {
        for (button, shown) in [(Button::A, None), (Button::X, Some(slot))] {
            let mut console = start.fork();
            keys(slot, button).into_iter().for_each(|key| press(&mut console, seat, key));
            let game = &console.cart().play.game;
            assert_eq!((game.laid(seat), game.open().shown[seat]), (Some(slot), shown));
        }
    }
}

#[test]
fn nothing_seen_heard_or_played_gives_a_hidden_card_away() {
    let (start, seat) = first_go(2);
    let watch = |slot| {
        let (mut console, mut seen) = (start.fork(), Vec::new());
        let mut script = vec![];
        for (pad, slot) in [(seat, slot), (1 - seat, 5)] {
            for key in keys(slot, Button::A) {
                script.extend([pressing(pad, key), Input::default()]);
            }
            script.extend([Input::default(); 200]);
        }
        for input in script {
            let heard = console.step(input).clone();
            seen.push((heard, console.frame().is_multiple_of(3).then(|| console.picture())));
            let play = &console.cart().play;
            if play.phase == Phase::TurningOver && play.age > 20 {
                return (seen, [2, 3].map(|computer| play.game.laid(computer)));
            }
        }
        panic!("the cards were not turned over");
    };
    let ace = watch(0);
    assert!(ace == watch(6) && ace == watch(12));
}

#[test]
fn a_code_can_be_undone_and_a_wrong_one_lays_nothing() {
    use Button::{A, B, Down, Left};
    let (mut console, seat) = first_go(4);
    for key in [A, Left, A, Left, B, A, Down, Left, A] {
        press(&mut console, seat, key);
    }
    let play = &console.cart().play;
    assert_eq!((play.picker, play.game.laid(seat)), (Picker::NoArrow, None));
}

#[test]
fn a_stick_that_strays_enters_one_arrow() {
    let (mut console, seat) = first_go(4);
    for lean in [[-127, 0], [-100, -80], [0, 0]] {
        let mut input = Input::default();
        input.pads[seat].left_stick = lean;
        console.step(input);
    }
    assert_eq!(console.cart().play.picker, Picker::OneArrow(0));
}

#[test]
fn nobody_can_play_another_persons_card() {
    let (mut console, seat) = first_go(4);
    keys(0, Button::A).into_iter().for_each(|key| press(&mut console, (seat + 1) % 4, key));
    assert_eq!(console.cart().play.game.laid(seat), None);
}

#[test]
fn people_can_share_one_pad() {
    let mut console = switch_on(0);
    console.press(Button::Up);
    go_on(&mut console, Button::A);
    console.press(Button::Left);
    go_on(&mut console, Button::B);
    let mut console = sit_down(console, 1);
    assert_eq!(console.cart().play.seating.pad(1), Some(0));
    super::bot::finish(&mut console);
    assert!(console.result().is_some());
}

#[test]
fn over_a_network_each_chooses_with_a_cursor_that_only_their_own_screen_shows() {
    let mut console = switch_on(1);
    console.sit_apart(0);
    let mut start = sit_down(console, 2);
    wait_for_a_person(&mut start);
    let seat = start.cart().play.holder;
    let watch = |watcher, way| {
        let (mut console, mut seen) = (start.fork(), Vec::new());
        console.sit_apart(watcher);
        console.look(if watcher == seat { "apart-choosing" } else { "apart-waiting" });
        for key in [way, way, Button::A] {
            let inputs = [pressing(seat, key)].into_iter().chain([Input::default(); 24]);
            for input in inputs {
                let heard = console.step(input).clone();
                seen.push((heard, console.frame().is_multiple_of(5).then(|| console.picture())));
            }
        }
        wait_for_a_person(&mut console);
        seen.push((Default::default(), Some(console.picture())));
        (console.cart().play.game.laid(seat), seen)
    };
    let [left, right] = [Button::Left, Button::Right].map(|way| watch(1 - seat, way));
    assert_eq!((left.0, right.0), (Some(TURNS / 2 - 2), Some(TURNS / 2 + 2)));
    assert!(left.1 == right.1 && watch(seat, Button::Left).1 != watch(seat, Button::Right).1);
}
