//! The rules one by one, the computers, the screens, and whole games played through the pads.

mod bot;
mod coaching;
mod computers;
mod game;
mod ladder;
mod playthrough;
mod scoring;
mod screens;
mod secrecy;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Input};

use crate::Greed;
use crate::play::Phase;
use crate::rules::{Card, SEATS};
use crate::scene::Scene;

fn cards(numbers: [u8; SEATS]) -> [Card; SEATS] {
    numbers.map(|number| Card::new(number).expect("from 1 to 13"))
}

/// For someone who has had the lesson.
fn taught(seed: u64, kiosk: bool) -> Console<Greed> {
    let save = Some(kyotai::Saved { version: 2, bytes: &[0, 0, 0, 0, 1] });
    Console::booted(Boot { seed, kiosk, save })
}

fn switch_on(seed: u64) -> Console<Greed> {
    taught(seed, false)
}

/// A frame with one button down on one pad.
fn pressing(pad: usize, button: Button) -> Input {
    let mut input = Input::default();
    input.pads[pad].buttons = button.bit();
    input
}

fn press(console: &mut Console<Greed>, pad: usize, button: Button) {
    console.step(pressing(pad, button));
    console.wait(1);
}

/// Presses a button on the first pad, and waits for the wipe to shut.
fn go_on(console: &mut Console<Greed>, button: Button) {
    console.press(button);
    console.wait(14);
}

/// From the title to the deal, with so many people on pads of their own.
fn sit_down(mut console: Console<Greed>, people: usize) -> Console<Greed> {
    for pad in 1..people {
        press(&mut console, pad, Button::A);
    }
    go_on(&mut console, Button::A);
    assert_eq!(console.cart().scene, Scene::Play);
    console
}

/// Touches nothing until a person may lay a card.
fn wait_for_a_person(console: &mut Console<Greed>) {
    for _ in 0..600 {
        let play = &console.cart().play;
        if play.phase == Phase::Choosing(play.holder) && play.age > 10 {
            return;
        }
        console.wait(1);
    }
    panic!("no person's go came");
}
