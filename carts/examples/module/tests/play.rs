//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use kyotai_test::Console;
use module::Game;

#[test]
fn a_channel_is_muted_and_the_music_fades_and_starts_again() {
    let mut console = Console::<Game>::new();
    console.play("40\n1 down\n10\n1 down\n10\n1 a\n105");
    assert_eq!(console.cart().row, Some(24));
    console.assert_picture("tests/picture.png");
    console.play("1 b\n95");
    assert_eq!(console.cart().row, None);
    console.play("1 b\n40");
    assert_eq!(console.cart().row, Some(5));
    console.assert_demo();
}
