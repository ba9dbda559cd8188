//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use kyotai_test::Console;
use translucency::Game;

#[test]
fn the_ghosts_shadow_fades_towards_its_edge() {
    let mut console = Console::<Game>::new();
    console.play("70 right");
    console.assert_picture("tests/picture.png");
    let (picture, (x, y)) = (console.picture(), console.cart().ghost.floor());
    let green = |down| picture.pixel(x as usize + 8, y as usize + down).bits() >> 5 & 63;
    assert!(green(0) < green(4) && green(4) < green(7));
    console.play("80 right\n30 down");
    console.assert_demo();
}
