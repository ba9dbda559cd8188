//! Whole runs, from power-on, through the pad alone.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Monkey};

use super::bot::{Bot, Tactics};
use super::{seeded, start, start_pair};
use crate::Saikairo;
use crate::rules::wave::Phase;
use crate::rules::{Course, Species};
use crate::scene::Scene;

const MINUTE: u32 = 60 * 60;

#[test]
fn the_bot_wins_five_waves_in_four_to_six_minutes() {
    let mut console = start(Course::FiveWaves, seeded(2));
    let ending = Bot::new(Tactics::ALL).finish(&mut console, |console| {
        if console.frame().is_multiple_of(5) {
            console.assert_clean();
        }
    });
    assert_eq!(ending, Ending::Finished);
    assert!((4 * MINUTE..=6 * MINUTE).contains(&console.frame()), "{}", console.frame());
    let result = console.result().expect("the console is told");
    assert_eq!((result.ending, result.score), (ending, console.cart().world.field.tally.score));

    console.reboot();
    console.wait(1);
    assert_eq!(console.cart().records.best(Course::FiveWaves, false), result.score);
}

#[test]
fn it_can_be_won_with_a_d_pad_and_buttons() {
    let wins = |seed| {
        let bot = Bot::new(Tactics { parts: true, sticks: false, ..Tactics::NONE });
        bot.finish(&mut start(Course::FiveWaves, seeded(seed)), |_| {}) == Ending::Finished
    };
    assert!((0..10).any(wins));
}

#[test]
fn an_idle_player_who_has_had_the_lesson_loses_the_first_wave() {
    for seed in 0..2 {
        let mut console = start(Course::FiveWaves, seeded(seed));
        console.wait(2 * MINUTE);
        assert_eq!(console.result().map(|result| result.ending), Some(Ending::Lost));
        assert_eq!(console.cart().world.wave.number, 0);
    }
}

#[test]
fn the_demo_is_two_players_in_a_first_wave() {
    let mut console = start_pair(Course::Meltdown, seeded(1));
    let mut bot = Bot::new(Tactics::ALL);
    while console.frame() < 36 * 60 {
        bot.step(&mut console);
    }
    assert!(console.cart().world.field.tally.kills > 15);
    console.assert_demo();
}

#[test]
fn the_heaviest_scene_is_two_players_the_colossus_and_the_beam() {
    let mut console = start_pair(Course::Colossus, seeded(1));
    let (mut bot, mut together, mut most) = (Bot::new(Tactics::ALL), 0, 0);
    while console.frame() < 25 * 60 {
        bot.step(&mut console);
        let (world, meter) = (&console.cart().world, console.assert_clean());
        let is_colossus = world.enemies.iter().any(|one| one.kind.species == Species::Colossus);
        together += u32::from(is_colossus && world.beam.is_some());
        most = most.max(meter.list.commands);
    }
    println!("at most {most} commands, and {} bytes of state", size_of::<Saikairo>());
    assert!(together > 100);
    assert_eq!(console.cart().world.wave.phase, Phase::Fight);
    console.assert_heaviest();
}

/// Random input keeps the meters clean, and gets out of every screen.
fn monkey(frames: u32) {
    let (mut console, mut monkey) = (Console::<Saikairo>::new(), Monkey::new(7));
    let (mut scene, mut since) = (std::mem::discriminant(&Scene::Play), 0);
    for frame in 0..frames {
        console.step(monkey.next_input());
        console.assert_clean();
        let now = console.cart().scene;
        if std::mem::discriminant(&now) != scene {
            (scene, since) = (std::mem::discriminant(&now), frame);
        }
        assert!(frame - since < 6 * MINUTE, "stuck on {now:?}");
    }
    assert!(console.result().is_some());
}

#[test]
fn random_input_does_no_harm() {
    monkey(10_000);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_million_frames_of_random_input() {
    monkey(1_000_000);
}

/// How many of 100 runs it wins.
fn wins_on(name: &str, tactics: Tactics, start: impl Fn(Boot) -> Console<Saikairo>) -> usize {
    let (mut seconds, mut scores) = (Vec::new(), Vec::new());
    for seed in 0..100 {
        let mut console = start(seeded(seed));
        if Bot::new(tactics).finish(&mut console, |_| {}) == Ending::Finished {
            seconds.push(console.frame() / 60);
            scores.push(console.cart().world.field.tally.score);
        }
    }
    let wins = seconds.len();
    let [seconds, scores] = [seconds, scores].map(|mut all| {
        all.sort_unstable();
        [all.first(), all.get(wins / 2), all.last()].map(|it| it.copied().unwrap_or(0))
    });
    println!("{name:20}{wins:4} wins, in {seconds:?} s, with {scores:?} points");
    wins
}

fn wins(name: &str, tactics: Tactics) -> usize {
    wins_on(name, tactics, |boot| start(Course::FiveWaves, boot))
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_every_course_can_be_won_alone_and_by_a_pair() {
    let [usual, meltdown, colossus] = Course::ALL.map(|course| {
        let alone = wins_on(&format!("{course:?}"), Tactics::ALL, |boot| start(course, boot));
        [alone, wins_on("as a pair", Tactics::ALL, |boot| start_pair(course, boot))]
    });
    assert!([usual, meltdown, colossus].as_flattened().iter().all(|&wins| wins >= 10));
    assert!(meltdown[0] + 20 < usual[0]);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_walls_collapses_and_aiming_at_parts_each_pay() {
    let (all, none) = (Tactics::ALL, Tactics::NONE);
    let with_all = wins("all three", all);
    let without = [
        wins("no walls", Tactics { walls: false, ..all }),
        wins("no collapses", Tactics { collapses: false, ..all }),
        wins("no parts", Tactics { parts: false, ..all }),
    ];
    let with_none = wins("none", none);
    let alone = [
        wins("walls only", Tactics { walls: true, ..none }),
        wins("collapses only", Tactics { collapses: true, ..none }),
        wins("parts only", Tactics { parts: true, ..none }),
    ];
    wins("parts, d-pad", Tactics { parts: true, sticks: false, ..none });
    assert!(without.iter().all(|&wins| wins + 5 <= with_all));
    assert!(alone.iter().all(|&wins| wins > with_none));
}
