//! What a porter is told to expect.

use bring_up::BringUp;
use kyotai::prelude::*;
use kyotai_test::Console;

#[test]
fn the_screen_is_the_one_in_the_porting_guide() {
    let mut console = Console::<BringUp>::new();
    console.play("1 b\n1\n1 up\n30 a");
    console.assert_picture("tests/screen.png");
}

#[test]
fn the_count_goes_on_after_a_restart() {
    let mut console = Console::<BringUp>::new();
    console.press(Button::B);
    console.reboot();
    console.press(Button::B);
    assert_eq!(console.saved().unwrap().bytes, 2u32.to_le_bytes());
}

#[test]
fn the_demo_tries_every_button() {
    let mut console = Console::<BringUp>::new();
    for button in Button::ALL {
        console.hold(&[button], 10);
        console.wait(15);
    }
    console.assert_demo();
}
