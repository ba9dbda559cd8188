//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use atlas::Game;
use kyotai_test::Console;

#[test]
fn the_choice_goes_round_the_goods() {
    let mut console = Console::<Game>::new();
    console.play("40\n1 left\n39\n1 left\n49");
    console.assert_picture("tests/picture.png");
    assert_eq!(console.cart().chosen, 3);
    console.play("1 left\n39\n1 left\n39");
    console.assert_demo();
}
