//! Whole goes from power-on, through the pad alone.

use kyotai::prelude::*;
use kyotai_test::{Console, Monkey};

use super::screens::assert_screen;
use super::{bot, start};
use crate::Daigoro;
use crate::rules::{Course, Kind, Stage, Tally};
use crate::scene::Scene;

/// Keeps play near what a board can rasterise. Wipes, which are cheap fills, come on top.
const FILL_BUDGET: u32 = (WIDTH * HEIGHT) as u32 * 7 / 2;

fn assert_clean_meters(console: &Console<Daigoro>) {
    let meter = console.assert_clean();
    if console.cart().scene == Scene::Play
        && console.cart().world.field.is_playing()
        && console.cart().world.field.attempt_frames > 12
    {
        assert!(
            meter.list.fill <= FILL_BUDGET,
            "{} pixels in frame {}",
            meter.list.fill,
            console.frame()
        );
    }
}

/// How much there is to see, for choosing the manual's picture of a stage.
fn bustle(console: &Console<Daigoro>) -> u32 {
    let world = &console.cart().world;
    let view = Rect::SCREEN.moved((world.field.camera, 0)).grown(-32);
    let weight = |task: &Task<Kind>| match &task.kind {
        Kind::Enemy(_) => 5,
        Kind::Dog(dog) => 4 * u32::from(!dog.grounded && !dog.is_spinning() && dog.facing > 0),
        Kind::Shot(shot) => 2 * u32::from(shot.age > 16 || !shot.is_hostile()),
        Kind::Fixture(_) => 1,
        Kind::Whale(_) | Kind::Particle(_) => 0,
    };
    world.pool.overlapping(view).map(weight).sum()
}

#[test]
fn a_flawless_go_takes_90_to_120_seconds_and_ends_with_eritan() {
    let mut console = start(Course::Whole, 0);
    // Its meters then also show that the font has every character of the signs.
    console.set_language(Language::Japanese);
    let (mut peaks, mut seen) = ([0; 3], Vec::new());
    let mut liveliest = [(); 4].map(|()| Console::<Daigoro>::new());
    bot::play_flawlessly(&mut console, |console| {
        assert_clean_meters(console);
        let (meter, field) = (console.meter(), &console.cart().world.field);
        let now = [meter.tasks.used, meter.list.commands, meter.list.fill];
        peaks = core::array::from_fn(|each| peaks[each].max(now[each]));
        seen.push((field.stage, field.whale_phase));
        let liveliest = &mut liveliest[field.stage as usize];
        if field.is_playing() && field.stage_frames > 120 && bustle(console) > bustle(liveliest) {
            *liveliest = console.fork();
        }
    });
    for (console, name) in liveliest.iter_mut().zip(["meadow", "candy", "castle", "whale"]) {
        assert_screen(console, name);
    }
    let tally = console.cart().world.field.tally;
    println!("{tally:?}; most tasks, commands and pixels: {peaks:?}");
    assert!((90..=120).contains(&tally.seconds()));
    assert_eq!(tally.continues, Tally::FRESH.continues);
    seen.dedup();
    let [meadow, candy, castle, roof] = [Stage::Meadow, Stage::Candy, Stage::Castle, Stage::Roof];
    assert_eq!(seen, [(meadow, 0), (candy, 0), (castle, 0), (roof, 0), (roof, 1), (roof, 2)]);
    let result = console.result().expect("the go is over");
    assert_eq!((result.ending, result.score), (Ending::Finished, tally.score()));

    let mut scenes = Vec::new();
    for _ in 0..800 {
        console.wait(1);
        assert_clean_meters(&console);
        scenes.push(console.cart().scene);
    }
    scenes.dedup();
    assert!(matches!(scenes[1..], [Scene::Reunion, Scene::WayHome, Scene::Result(_)]));
    console.reboot();
    console.wait(1);
    assert_eq!(console.cart().best.0, result.score);
}

#[test]
fn the_demo_is_the_short_walk_with_all_of_the_whale() {
    let mut console = start(Course::Short, 0);
    bot::play_flawlessly(&mut console, |_| ());
    console.wait(200);
    assert_eq!(console.cart().scene, Scene::Reunion);
    assert!((30 * 60..=60 * 60).contains(&console.frame()), "{} frames", console.frame());
    console.assert_demo();
}

#[test]
fn random_input_keeps_the_meters_clean_in_every_stage() {
    for (seed, &stage) in (0..).zip(Course::Whole.stages()) {
        let (mut console, mut monkey) = (start(Course::Whole, seed), Monkey::new(seed));
        console.cart_mut().world.enter(stage);
        for _ in 0..8_000 {
            console.step(monkey.next_input());
            assert_clean_meters(&console);
        }
    }
}
