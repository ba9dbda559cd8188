//! The mistakes that the API turns into compile errors, and what the author is told.

use crate::program::{kyotai, outside_cart, write};

/// A right cart. Each mistake replaces a piece of it.
const CART: &str = r#"#![no_std]
use kyotai::prelude::*;
const JUMP: Control = Control::new(&[Button::A], "Jump", "");
kyotai::cart!(Game, id = "a-1", players = 4, controls = &[JUMP; 8]);
#[derive(Clone)]
pub struct Game([u8; 65_536]);
impl Cart for Game {
    const POWER_ON: Self = Self([0; _]);
    fn update(&mut self, io: &mut Io) {
        io.save(1, &[0; 32_768]);
        core::hint::black_box(fix!(32767.5));
        core::hint::black_box(&Tasks::<u8, 3>::EMPTY);
    }
    fn draw(&self, _: &mut Screen) {
        let _ = self.0[0];
    }
}"#;

const MISTAKES: &[(&str, &str, &str)] = &[
    ("65_536", "65_537", "the cart's state is over 64 KiB"),
    ("32_768", "32_769", "save RAM holds 32 KiB"),
    ("a-1", "My Game", "a cart's id is 1 to 32 of a-z"),
    ("players = 4", "players = 5", "a cart is for 1 to 4 players"),
    ("players = 4", "players = 0", "a cart is for 1 to 4 players"),
    ("JUMP; 8", "JUMP; 9", "the how-to-play card holds 8 controls"),
    ("players = 4", "plaeyrs = 4", "no method named `plaeyrs`"),
    ("32767.5", "32768", "a Fix is from -32768 to just under 32768"),
    ("<u8, 3>", "<u8, 65_535>", "a pool holds fewer than 65,535 tasks"),
    ("[u8; 65_536]", "core::cell::Cell<u8>", "`Cell<u8>` cannot be shared between threads"),
    ("let _ = self.0[0]", "self.0[0] = 1", "which is behind a `&` reference"),
];

#[test]
fn a_cart_at_the_limits_builds_and_each_mistake_is_named() {
    let cart = outside_cart("mistaken", "", "");
    write(cart.path(), "src/lib.rs", CART);
    kyotai(&cart, "build").succeeds();
    for &(right, wrong, message) in MISTAKES {
        write(cart.path(), "src/lib.rs", &CART.replace(right, wrong));
        kyotai(&cart, "build").fails_with(&[message]);
    }
}
