//! Whole goes from power-on, through the pad alone.

use kyotai::prelude::*;
use kyotai_kit::Medal;
use kyotai_test::{Console, Monkey};

use super::screens::assert_screen;
use super::{bot, choose, race, start};
use crate::Daigoro;
use crate::rules::{Course, Fate, Kind, Stage, Tally};
use crate::scene::Scene;

/// Keeps play near what a board can rasterise. Wipes, which are cheap fills, come on top.
const FILL_BUDGET: u32 = (WIDTH * HEIGHT) as u32 * 4;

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
        Kind::Boss(_) | Kind::Particle(_) => 0,
    };
    world.pool.overlapping(view).map(weight).sum()
}

/// Plays a world with no miss, for the manual's pictures and a gold medal in each stage. The bot
/// presses only the buttons that the signs have shown it.
fn flawless_go(course: Course, names: [&str; 4]) -> Console<Daigoro> {
    const DEMO_FRAMES: u32 = 45 * 60;
    let mut console = start(course, 0);
    let mut seen = Vec::new();
    let mut liveliest = [(); 4].map(|()| Console::<Daigoro>::new());
    bot::play_flawlessly(&mut console, |console| {
        assert_clean_meters(console);
        let field = &console.cart().world.field;
        if course == Course::Whole && console.frame() == DEMO_FRAMES {
            assert_eq!(field.stage, Stage::Candy);
            console.assert_demo();
        }
        if field.fate == Fate::Cleared(70) {
            println!("{:?} in {}", field.stage, Time::frames(field.stage_clock));
        }
        seen.push((field.stage, field.boss_phase));
        let liveliest = &mut liveliest[field.stage as usize % 4];
        if field.is_playing() && field.stage_frames > 120 && bustle(console) > bustle(liveliest) {
            *liveliest = console.fork();
        }
    });
    for (console, name) in liveliest.iter_mut().zip(names) {
        assert_screen(console, name);
    }
    seen.dedup();
    let &[first, second, third, arena] = course.stages() else { panic!("a world has four") };
    assert_eq!(seen, [(first, 0), (second, 0), (third, 0), (arena, 0), (arena, 1), (arena, 2)]);
    for &stage in course.stages() {
        assert_eq!(console.cart().records.medal(stage), Some(Medal::Gold), "{stage:?}");
    }
    console
}

#[test]
fn a_flawless_go_takes_90_to_120_seconds_and_ends_with_eritan() {
    let mut console = flawless_go(Course::Whole, ["meadow", "candy", "castle", "whale"]);
    let tally = console.cart().world.field.tally;
    println!("{tally:?}");
    assert!((90..=120).contains(&tally.seconds()));
    assert_eq!(tally.continues, Tally::FRESH.continues);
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
    assert_eq!(console.cart().records.score(Course::Whole.villain()), result.score);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_the_sea_trip_can_be_finished_without_a_miss() {
    let console = flawless_go(Course::Sea, ["coast", "volcano", "deep", "angler"]);
    println!("{:?}", console.cart().world.field.tally);
    assert_eq!(console.result().map(|result| result.ending), Some(Ending::Finished));
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_the_short_walk_can_be_finished_with_what_it_teaches() {
    let mut console = start(Course::Short, 0);
    bot::play_flawlessly(&mut console, |_| ());
    assert_eq!(console.result().map(|result| result.ending), Some(Ending::Finished));
}

#[test]
fn every_course_pictures_each_button_before_its_boss() {
    for course in [Course::Whole, Course::Short, Course::Sea] {
        let mut shown = Vec::new();
        for &stage in course.stages().iter().filter(|stage| !stage.is_arena()) {
            let mut console = start(course, 0);
            console.cart_mut().world.enter(stage);
            for camera in (0..stage.map().size.x.floor()).step_by(160) {
                console.cart_mut().world.field.camera = Fix::int(camera);
                shown.extend(console.read().prompts().iter().flat_map(|prompt| prompt.buttons));
            }
        }
        for button in [Button::A, Button::X, Button::B] {
            assert!(shown.contains(&button), "{button:?} in {course:?}");
        }
    }
}

/// Races with a ghost in the second world, whose effects cost most.
#[test]
fn the_heaviest_scenes_are_recorded() {
    let mut console = race(Stage::Coast);
    for seconds in [4, 4, 5, 9] {
        for frame in 0..seconds * 60 {
            let buttons = [Button::Right, Button::A, Button::X, Button::B];
            let runs = !console.cart().world.field.stage.is_arena();
            let held = if frame % 24 < 16 { 4 } else { 1 };
            console.hold(&buttons[usize::from(!runs)..held], 1);
            assert_clean_meters(&console);
        }
        if console.cart().world.field.stage != Stage::Lair {
            console.press(Button::Start);
            choose(&mut console, 2);
            console.wait(14);
            choose(&mut console, 1);
        }
    }
    assert_eq!(console.cart().world.field.stage, Stage::Lair);
    assert!(console.frame() <= 30 * 60);
    console.assert_heaviest();
}

#[test]
fn random_input_keeps_the_meters_clean_in_every_stage() {
    for (seed, &stage) in (0..).zip(Stage::ALL) {
        let (mut console, mut monkey) = (start(Course::Whole, seed), Monkey::new(seed));
        console.cart_mut().world.enter(stage);
        for _ in 0..3_000 {
            console.step(monkey.next_input());
            assert_clean_meters(&console);
        }
    }
}
