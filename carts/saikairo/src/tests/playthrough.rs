//! Whole runs, from power-on, through the pad alone.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Monkey};

use super::bot::{Bot, Tactics};
use super::{seeded, start};
use crate::Saikairo;
use crate::rules::wave::Phase;
use crate::rules::{Course, Species};
use crate::scene::Scene;

const MINUTE: u32 = 60 * 60;

#[test]
fn the_bot_wins_five_waves_in_four_to_six_minutes() {
    let mut console = start(Course::FiveWaves, seeded(1));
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
    assert_eq!(console.cart().best.0, result.score);
}

#[test]
fn a_run_on_a_kiosk_takes_about_three_minutes() {
    let mut console = start(Course::FiveWaves, Boot { kiosk: true, ..seeded(1) });
    assert_eq!(Bot::new(Tactics::ALL).finish(&mut console, |_| {}), Ending::Finished);
    assert!((5 * MINUTE / 2..=7 * MINUTE / 2).contains(&console.frame()), "{}", console.frame());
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
fn an_idle_player_loses_the_first_wave() {
    for seed in 0..5 {
        let mut console = start(Course::FiveWaves, seeded(seed));
        console.wait(2 * MINUTE);
        assert_eq!(console.result().map(|result| result.ending), Some(Ending::Lost));
        assert_eq!(console.cart().world.wave.number, 0);
    }
}

#[test]
fn the_demo_has_the_colossus_and_the_beam_and_drops_nothing() {
    let mut console = start(Course::Colossus, seeded(1));
    let (mut bot, mut together, mut most) = (Bot::new(Tactics::ALL), 0, 0);
    while console.frame() < 45 * 60 {
        bot.step(&mut console);
        let (world, meter) = (&console.cart().world, console.assert_clean());
        let is_colossus = world.enemies.iter().any(|one| one.kind.species == Species::Colossus);
        together += u32::from(is_colossus && world.beam.is_some());
        most = most.max(meter.list.commands);
    }
    println!("at most {most} commands; the colossus and the beam together for {together} frames");
    assert!(together > 100);
    assert_eq!(console.cart().world.wave.phase, Phase::Fight);
    console.assert_demo();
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
        assert!(frame - since < 2 * MINUTE, "stuck on {now:?}");
    }
    assert!(console.result().is_some());
}

#[test]
fn random_input_does_no_harm() {
    monkey(30_000);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_million_frames_of_random_input() {
    monkey(1_000_000);
}

/// How many of 100 runs it wins.
fn wins(name: &str, tactics: Tactics) -> usize {
    let mut frames = Vec::new();
    for seed in 0..100 {
        let mut console = start(Course::FiveWaves, seeded(seed));
        if Bot::new(tactics).finish(&mut console, |_| {}) == Ending::Finished {
            frames.push(console.frame());
        }
    }
    let seconds =
        [frames.iter().min(), frames.iter().max()].map(|end| end.map_or(0, |end| end / 60));
    println!("{name:16}{:4} wins, in {} to {} s", frames.len(), seconds[0], seconds[1]);
    frames.len()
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
