//! The rules one by one, the screens, whole goes played by bots, and the difficulty.

mod bot;
mod difficulty;
mod playthrough;
mod records;
mod rules;
mod screens;
mod sea;
mod sound;
mod teaching;

use kyotai::Saved;
use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use crate::Daigoro;
use crate::rules::{Course, Dog, Stage, World};
use crate::scene::Scene;

/// A save from a bot's go through each world, in which every stage has a time and a ghost.
const FULL_SAVE: Saved =
    Saved { version: 2, bytes: include_bytes!("../../../../fixtures/cart-saves-2/daigoro.bin") };

/// Switches on, and goes by the menus to the first frame of play.
fn start(course: Course, seed: u64) -> Console<Daigoro> {
    let save = course.is_trial().then_some(FULL_SAVE);
    let mut console = Console::<Daigoro>::booted(Boot { seed, save, ..Boot::default() });
    console.wait(if course.is_trial() { 14 } else { 80 });
    let row = [Course::Whole, Course::Short, Course::Sea].iter().position(|&it| it == course);
    choose(&mut console, row.unwrap_or(3));
    console.wait(if course.is_trial() { 14 } else { 60 });
    choose(&mut console, if let Course::Trial(stage) = course { stage as usize } else { 0 });
    assert_eq!(console.cart().scene, Scene::Play);
    console
}

/// Picks the row so far down a menu, and waits for the wipe to shut.
fn choose(console: &mut Console<Daigoro>, down: usize) {
    (0..down).for_each(|_| console.press(Button::Down));
    console.press(Button::A);
    console.wait(12);
}

fn race(stage: Stage) -> Console<Daigoro> {
    start(Course::Trial(stage), 0)
}

fn dog(world: &World) -> (Rect, &Dog) {
    world.dog().expect("he is in the pool throughout a go")
}
