//! The rules one by one, the screens, whole goes played by bots, and the difficulty.

mod bot;
mod difficulty;
mod playthrough;
mod rules;
mod screens;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use crate::Daigoro;
use crate::rules::{Course, Dog, Kind, World};
use crate::scene::Scene;

/// Switches on, and goes by the title, the opening and the card to the first frame of play.
fn start(course: Course, seed: u64) -> Console<Daigoro> {
    let mut console = Console::<Daigoro>::booted(Boot { seed, ..Boot::default() });
    console.wait(80);
    if course == Course::Short {
        console.press(Button::Down);
    }
    for frames in [14, 60, 12] {
        console.press(Button::A);
        console.wait(frames);
    }
    assert_eq!(console.cart().scene, Scene::Play);
    console
}

/// Daigoro's box, and the rest of him.
fn dog(world: &World) -> (Rect, &Dog) {
    let found = world.pool.iter().find_map(|task| match &task.kind {
        Kind::Dog(dog) => Some((task.area(), dog)),
        _ => None,
    });
    found.expect("he is in the pool throughout a go")
}
