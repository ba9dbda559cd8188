//! After a change that you meant, `KYOTAI_BLESS=1 cargo test` writes the picture and the demo again.

use kyotai::host::Declared;
use kyotai::prelude::*;
use kyotai_test::Console;
use mode7::{Game, assets};

/// Drives red along the route, through the pad.
fn drive(console: &mut Console<Game>, frames: u32) {
    for _ in 0..frames {
        match console.cart().karts[0].steer_by_route().round() {
            0 => console.hold(&[Button::A], 1),
            1 => console.hold(&[Button::A, Button::Right], 1),
            _ => console.hold(&[Button::A, Button::Left], 1),
        };
    }
}

#[test]
fn red_chases_blue_round_the_first_bends() {
    let mut console = Console::<Game>::new();
    console.wait(24);
    drive(&mut console, 196);
    console.assert_picture("tests/picture.png");
    drive(&mut console, 200);
    assert!(console.cart().karts.iter().all(|kart| kart.passed >= 3));
    console.assert_demo();
}

#[test]
fn the_computer_wins_against_a_kart_in_the_rough_and_loses_the_next_race() {
    let mut console = Console::<Game>::new();
    console.hold(&[Button::A], 260);
    let [red, blue] = console.cart().karts;
    assert!(red.speed * 2 < blue.speed);
    console.wait(3_000);
    assert_eq!(console.cart().winner, Some(1));
    console.press(Button::B);
    assert_eq!(console.cart().winner, None);
    drive(&mut console, 3_000);
    assert_eq!(console.cart().winner, Some(0));
}

#[test]
fn a_track_of_1024_pixels_leaves_the_rom_under_64_kib() {
    assert_eq!(assets::TRACK.size, Vec2::pixels(1024, 1024));
    assert!(Game::rom().len() < 64 * 1024);
}
