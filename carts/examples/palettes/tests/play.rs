//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use kyotai::prelude::*;
use kyotai_test::Console;
use palettes::Game;

#[test]
fn night_falls_and_the_water_runs_on() {
    let mut console = Console::<Game>::new();
    console.wait(60);
    console.assert_picture("tests/picture.png");
    console.play("1 a\n60");
    assert_eq!(console.picture().pixel(0, 0), Color::hex(0x0c0c30));
    let fall = console.picture().pixel(160, 100);
    console.wait(12);
    assert_ne!(console.picture().pixel(160, 100), fall);
    console.play("1 a\n46");
    console.assert_demo();
}
