//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use kyotai_test::Console;
use voices::Game;

#[test]
fn the_rover_drives_into_the_cave_and_out() {
    let mut console = Console::<Game>::new();
    console.play("1 a\n75 right\n30\n1 a");
    assert_eq!(console.cart().beat.floor(), 4);
    console.assert_picture("tests/picture.png");
    console.play("40\n1 b\n1 a\n50\n1 b\n80 left");
    console.assert_demo();
}
