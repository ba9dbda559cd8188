//! A cart's tests: scripted input, a reference picture, and the attract demo.

use hello::Hello;
use kyotai::prelude::*;
use kyotai_test::{Console, Input};

#[test]
fn the_chick_walks() {
    let mut console = Console::<Hello>::new();
    console.play("40 right\n20 down");
    console.assert_picture("tests/walked.png");
}

#[test]
fn the_chick_chirps_once_for_each_press() {
    let mut console = Console::<Hello>::new();
    assert_eq!(console.step(Input::holding(&[Button::A])).sounds.len(), 1);
    assert_eq!(console.step(Input::holding(&[Button::A])).sounds.len(), 0);
}

#[test]
fn the_demo_is_a_walk_round_the_screen() {
    let mut console = Console::<Hello>::new();
    for _ in 0..5 {
        console.play("50 right\n10 a\n40 left down\n10 a\n50 left\n30\n80 up right\n10 a");
        console.play("40 left down\n10 a\n30");
    }
    console.assert_demo();
}
