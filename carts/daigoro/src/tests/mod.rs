use kyotai::prelude::*;
use kyotai_test::Console;

use crate::Daigoro;

#[test]
fn the_demo_is_current() {
    let mut console = Console::<Daigoro>::new();
    for _ in 0..3 {
        console.wait(50);
        console.press(Button::A);
    }
    for _ in 0..30 {
        console.play("24 right\n8 right x\n24 right a");
    }
    console.assert_demo();
}
