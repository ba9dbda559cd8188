//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use fonts::Game;
use kyotai_test::Console;

#[test]
fn the_fonts_have_every_character_of_both_pages() {
    let mut console = Console::<Game>::new();
    console.wait(100);
    console.assert_picture("tests/picture.png");
    assert_eq!(console.meter().list.missing_glyphs, 0);
    console.play("1 a\n79");
    assert_eq!((console.cart().page, console.meter().list.missing_glyphs), (1, 0));
    console.assert_demo();
}
