//! The lesson, played by a newcomer who knows only what the screen says.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use super::bot::{Bot, Tactics};
use super::{seeded, start};
use crate::Saikairo;
use crate::rules::player::FULL_HP;
use crate::rules::{Course, Formula, HOLD_FRAMES, REACTOR_HP};
use crate::scene::Scene;

/// Does what the one prompt in the middle says, once.
fn obey(console: &mut Console<Saikairo>) {
    let screen = console.read();
    let central =
        screen.prompts().into_iter().find(|it| (it.area.center().x - WIDTH / 2).abs() < 4);
    let Some(prompt) = central else { return console.wait(10) };
    if !prompt.words.starts_with("Walk") {
        let frames = if prompt.words.starts_with("Hold") { HOLD_FRAMES + 10 } else { 5 };
        console.hold(prompt.buttons, frames.into());
        return console.wait(25);
    }
    // The first "1P" is on the plate.
    let last = |words| screen.captions.iter().rfind(|caption| caption.words == words);
    let [Some(me), Some(arrow)] = ["1P", "HERE"].map(last) else {
        return console.wait(10);
    };
    // The ground is seen at a slant, so up and down count double.
    let (x, y) = (arrow.area.center() - me.area.center()).floor();
    let y = 2 * y;
    let ways = [(Button::Left, -x), (Button::Right, x), (Button::Up, -y), (Button::Down, y)];
    let most = x.abs().max(y.abs());
    let held: Vec<_> = ways.iter().filter(|way| 2 * way.1 >= most).map(|way| way.0).collect();
    console.hold(&held, 6);
}

/// Returns the frames that the slowest step took, and whether the beam was seen.
fn learn(console: &mut Console<Saikairo>, looks: bool) -> (u32, bool) {
    let (mut slowest, mut saw_beam, mut seen) = (0, false, None);
    while !console.read().says("Choose a formula") {
        obey(console);
        let world = &console.cart().world;
        saw_beam |= world.beam.is_some();
        if let Some(lesson) = world.lesson.filter(|lesson| !lesson.is_done) {
            slowest = slowest.max(lesson.age);
            if looks && lesson.age > 80 && seen.replace(lesson.step) != Some(lesson.step) {
                console.look(&format!("lesson-{}", lesson.step as u8));
            }
        }
    }
    (slowest, saw_beam)
}

#[test]
fn a_newcomer_who_does_as_the_screen_says_does_every_step_and_fires_the_beam() {
    for seed in 0..2 {
        let mut console = start(Course::FiveWaves, Boot { seed, ..Boot::default() });
        let (slowest, saw_beam) = learn(&mut console, seed == 0);
        println!("the lesson took {} s", console.frame() / 60);
        assert!(slowest < 15 * 60 && saw_beam, "seed {seed}: {slowest} frames, {saw_beam}");
        assert!(console.cart().world.field.tally.crushes > 0);
        let Scene::Choice(offer, _) = console.cart().scene else { unreachable!() };
        assert!(offer.contains(&Formula::TerminalFaultCannon));
        console.reboot();
        console.wait(1);
        assert!(console.cart().records.is_taught);
    }
}

#[test]
fn the_first_hint_shows_one_button_and_it_mines_before_it_is_let_go() {
    let mut console = start(Course::FiveWaves, Boot::default());
    console.wait(20);
    assert_eq!(console.read().buttons_for("Mine"), Some(&[Button::A][..]));
    console.hold(&[Button::A], 1);
    assert_eq!(console.cart().world.field.players[0].stock.voxels().len(), 1);
}

#[test]
fn nothing_is_lost_in_the_lesson_even_by_doing_nothing() {
    let mut console = start(Course::FiveWaves, Boot::default());
    console.wait(200 * 60);
    let field = &console.cart().world.field;
    assert!(matches!(console.cart().scene, Scene::Choice(..)));
    assert_eq!((field.reactor, field.players[0].hp), (REACTOR_HP, FULL_HP));
    assert!(!field.is_shielded && !console.cart().world.has_cannon());
}

#[test]
fn someone_who_has_had_it_gets_it_again_only_by_asking() {
    assert!(start(Course::FiveWaves, seeded(0)).cart().world.lesson.is_none());
    let mut console = Console::<Saikairo>::booted(seeded(0));
    console.play("12\n1 y\n20");
    assert!(console.cart().world.lesson.is_some());
}

#[test]
fn a_kiosk_always_teaches_and_its_run_takes_about_three_minutes() {
    let mut console = start(Course::FiveWaves, Boot { kiosk: true, ..seeded(1) });
    assert!(learn(&mut console, false).1);
    assert_eq!(Bot::new(Tactics::ALL).finish(&mut console, |_| {}), Ending::Finished);
    assert!((150..=220).contains(&(console.frame() / 60)), "{}", console.frame());
}
