//! The rules one by one, the screens, and whole runs played by bots.

mod actions;
mod bot;
mod clarity;
mod collapse;
mod enemies;
mod formulas;
mod lesson;
mod pair;
mod playthrough;
mod projection;
mod raids;
mod screens;
mod senses;
mod shots;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Input};

use crate::Saikairo;
use crate::iso::Spot;
use crate::rules::wave::Phase;
use crate::rules::{
    Cell, Controls, Course, Doing, Enemy, HOLD_FRAMES, Material, PartKind, REST_FRAMES, Run,
    Species, World,
};
use crate::scene::Scene;

/// Where the player stands in the arena, well away from the reactor.
const STAND: Cell = Cell::new(2, 2);

/// Switches on, and goes by the title to the first frame of play.
fn start(course: Course, boot: Boot) -> Console<Saikairo> {
    let mut console = Console::<Saikairo>::booted(boot);
    console.wait(12);
    for _ in 0..course as usize {
        console.press(Button::Down);
    }
    console.press(Button::A);
    console.wait(10);
    assert_eq!(console.cart().scene, Scene::Play);
    console
}

/// For someone who has had the lesson.
fn seeded(seed: u64) -> Boot<'static> {
    const TAUGHT: [u8; 25] = {
        let mut bytes = [0; 25];
        bytes[24] = 1;
        bytes
    };
    Boot { seed, kiosk: false, save: Some(kyotai::Saved { version: 2, bytes: &TAUGHT }) }
}

fn press_on_second_pad(console: &mut Console<Saikairo>, button: Button) {
    let mut input = Input::default();
    input.pads[1].buttons = button.bit();
    console.step(input);
    console.wait(1);
}

/// As `start`, with a second player.
fn start_pair(course: Course, boot: Boot) -> Console<Saikairo> {
    let mut console = start(course, boot);
    press_on_second_pad(&mut console, Button::Start);
    console
}

/// Bare ground between waves, where nothing happens unless a test makes it.
fn arena() -> World {
    let mut world = World::EMPTY;
    world.wave.phase = Phase::Cleared;
    world.field.players[0].spot = Spot::new(STAND.center(), 1);
    wait(&mut world, 1);
    world
}

fn run(world: &mut World, controls: Controls, frames: u32) {
    for _ in 0..frames {
        world.update(&[controls, Controls::default()]);
    }
}

fn wait(world: &mut World, frames: u32) {
    run(world, Controls::default(), frames);
}

/// Raises a column to a height.
fn pile(world: &mut World, cell: Cell, material: Material, height: i32) {
    while world.field.terrain.height(cell) < height {
        assert!(world.field.terrain.stack(cell, material));
    }
}

fn height(world: &World, cell: Cell) -> i32 {
    world.field.terrain.height(cell)
}

fn carry(world: &mut World, material: Material, count: usize) {
    for _ in 0..count {
        world.field.players[0].stock.push(material);
    }
}

/// An enemy that has landed.
fn spawn(world: &mut World, species: Species, cell: Cell) -> TaskId {
    let mut task = Enemy::task(species, cell, &world.field);
    task.kind.doing = Doing::Standing;
    world.enemies.spawn(task).expect("the pool has room")
}

/// One that stays put for four seconds.
fn dummy(world: &mut World, species: Species, cell: Cell) -> TaskId {
    let id = spawn(world, species, cell);
    enemy_mut(world, id).stun_frames = u8::MAX;
    id
}

fn enemy(world: &World, id: TaskId) -> &Enemy {
    &world.enemies.get(id).expect("it is alive").kind
}

fn enemy_mut(world: &mut World, id: TaskId) -> &mut Enemy {
    &mut world.enemies.get_mut(id).expect("it is alive").kind
}

/// Takes away so many parts of a kind.
fn strip(world: &mut World, id: TaskId, kind: PartKind, count: usize) {
    let parts: Vec<_> = enemy(world, id).parts_of(kind).take(count).collect();
    for part in parts {
        enemy_mut(world, id).hp[part] = 0;
    }
}

/// The HP that it has lost, over all its parts.
fn wounds(world: &World, id: TaskId) -> i32 {
    let enemy = enemy(world, id);
    let body = enemy.body();
    let parts = body.parts.iter().zip(enemy.hp);
    parts.map(|(part, hp)| i32::from(body.hp[part.kind as usize] - hp)).sum()
}

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Mine,
    Throw,
    Both,
}

/// Holds a button with the pointer on a spot, if there is one, lets go, and waits for the outcome.
fn press(world: &mut World, hand: Hand, frames: u8, at: Option<Spot>) {
    for frame in 0..frames + 2 * REST_FRAMES {
        let down = frame < frames;
        let controls = Controls {
            pointer: at.map(|spot| spot.pixel() - world.camera),
            mine: down && hand != Hand::Throw,
            throw: down && hand != Hand::Mine,
            ..Controls::default()
        };
        run(world, controls, 1);
    }
}

fn tap(world: &mut World, hand: Hand, cell: Cell) {
    press(world, hand, 2, Some(world.field.terrain.surface(cell)));
}

fn hold(world: &mut World, hand: Hand, cell: Cell) {
    press(world, hand, HOLD_FRAMES, Some(world.field.terrain.surface(cell)));
}

/// A tap with nothing but the aim assist.
fn tap_ahead(world: &mut World, hand: Hand) {
    press(world, hand, 2, None);
}
