//! The smallest cart: move with the d-pad, chirp with A.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(Hello, id = "hello", title = "Hello", title_ja = "こんにちは");

/// All of the cart's state.
#[derive(Clone)]
pub struct Hello {
    at: Vec2,
}

impl Cart for Hello {
    const POWER_ON: Self = Hello { at: Vec2::pixels(160, 120) };

    fn update(&mut self, io: &mut Io) {
        self.at += io.pad(0).direction() * fix!(1.5);
        if io.pad(0).pressed(Button::A) {
            io.play(assets::CHIRP);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::NAVY);
        screen.sprite(assets::CHICK, self.at).centered().scale(2);
        screen.text("Hello! こんにちは", (8, 8));
        screen.text(Phrase::new("Chirp", "なく"), (8, 220)).buttons(&[Button::A]);
    }
}
