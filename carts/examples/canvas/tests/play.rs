//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use canvas::Game;
use kyotai_test::Console;

fn grains(console: &Console<Game>) -> usize {
    console.cart().cells.as_flattened().iter().filter(|&&cell| cell > 1).count()
}

#[test]
fn sand_piles_up_and_none_is_lost() {
    let mut console = Console::<Game>::new();
    console.play("130 a\n50 a right\n120 a");
    console.assert_picture("tests/picture.png");
    let poured = grains(&console);
    console.wait(60);
    assert!(poured > 500 && grains(&console) == poured);
    console.assert_demo();
}
