//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use isometric::Game;
use kyotai_test::Console;

#[test]
fn the_hero_follows_the_path_for_mushrooms() {
    let mut console = Console::<Game>::new();
    console.play("40 right down");
    console.assert_picture("tests/picture.png");
    console.play("140 right down\n60 left up");
    assert_eq!(console.cart().score, 7);
    console.assert_demo();
}

#[test]
fn the_sea_stops_the_hero() {
    let mut console = Console::<Game>::new();
    console.play("400 right down");
    let shore = console.cart().feet;
    console.play("30 right down");
    assert_eq!(console.cart().feet, shore);
}
