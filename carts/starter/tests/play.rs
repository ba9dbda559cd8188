//! Scripted play. After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the reference
//! picture and the demo again.

use kyotai::prelude::*;
use kyotai_test::Console;
use starter::Game;

#[test]
fn the_frog_stops_at_the_hedge() {
    let mut console = Console::<Game>::new();
    console.press(Button::A);
    console.hold(&[Button::Left], 200);
    assert!((16..32).contains(&console.cart().frog.x.floor()));
    console.assert_picture("tests/hedge.png");
}

#[test]
fn laps_of_the_garden_catch_fireflies_and_make_the_demo() {
    let mut console = Console::<Game>::new();
    console.play("1 a\n50 up");
    for _ in 0..4 {
        console.play("85 left\n105 down\n165 right\n105 up\n80 left");
    }
    let result = console.result().expect("the round is over");
    assert!(result.score > 0);
    console.assert_demo();
}
