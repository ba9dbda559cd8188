//! Whole games from power-on, through the pads alone.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Monkey};

use super::{bot, go_on, sit_down, switch_on, wait_for_a_person};
use crate::Greed;
use crate::play::Phase;
use crate::play::picker::Picker;
use crate::scene::Scene;

#[test]
fn the_bot_finishes_a_game_for_any_number_of_people() {
    for people in 1..=4 {
        let mut console = sit_down(switch_on(people as u64), people);
        bot::finish(&mut console);
        let play = &console.cart().play;
        let totals = play.game.open().totals;
        let best = totals[..people].iter().max().expect("someone is playing");
        let result = console.result().expect("the game is over");
        assert_eq!(result.score as i32, *best.max(&0));
        assert_eq!(result.ending == Ending::Finished, Some(best) == totals.iter().max());
        assert_eq!(play.counters, totals);
    }
}

#[test]
fn playing_again_starts_afresh_and_the_best_score_lasts() {
    let mut console = sit_down(switch_on(1), 1);
    bot::finish(&mut console);
    let score = console.result().expect("the game is over").score;
    assert!(score > 0);
    console.wait(120);
    assert!(console.step(super::pressing(0, Button::A)).play_started);
    console.wait(20);
    assert_eq!((console.cart().scene, console.cart().play.game.open().turn), (Scene::Play, 0));
    console.reboot();
    console.wait(1);
    assert_eq!(console.cart().records.best, score);
}

#[test]
fn the_cursor_wraps_and_skips_spent_cards() {
    let mut console = sit_down(switch_on(0), 1);
    bot::play_until(&mut console, |console| console.cart().play.game.open().turn == 1);
    wait_for_a_person(&mut console);
    let mut visited: Vec<_> = (0..12)
        .filter_map(|_| {
            console.press(Button::Left);
            console.cart().play.picker.slot()
        })
        .collect();
    visited.sort_unstable();
    assert!(console.cart().play.game.open().hands[0].slots().eq(visited));
}

#[test]
fn a_game_can_be_paused_and_left() {
    let mut console = sit_down(switch_on(0), 1);
    wait_for_a_person(&mut console);
    console.play("1 start\n1\n1 left\n1\n1 a\n1");
    let play = &console.cart().play;
    assert_eq!((play.phase, play.picker), (Phase::Choosing(0), Picker::Cursor(6)));
    console.press(Button::Start);
    go_on(&mut console, Button::Select);
    assert!(matches!(console.cart().scene, Scene::Title(_)));
}

#[test]
fn a_kiosk_game_ends_in_about_three_minutes_even_if_abandoned() {
    let kiosk = || sit_down(Console::booted(Boot { kiosk: true, ..Boot::default() }), 1);
    let (mut brisk, mut abandoned) = (kiosk(), kiosk());
    bot::finish(&mut brisk);
    while abandoned.result().is_none() && abandoned.frame() < 20_000 {
        abandoned.wait(1);
    }
    let seconds = [brisk, abandoned].map(|console| console.frame() / 60);
    println!("seconds for the bot and for nobody: {seconds:?}");
    assert!(seconds[0] > 60 && seconds[1] < 240, "{seconds:?}");
}

#[test]
fn the_demo_is_the_lesson_and_the_turns_after_it() {
    let mut console = sit_down(Console::new(), 1);
    bot::play_until(&mut console, |console| {
        console.frame() > 36 * 60 && console.cart().play.phase == Phase::Sweeping
    });
    console.assert_demo();
}

#[test]
fn the_heaviest_scenes_are_a_forecast_of_hidden_cards_and_a_jackpot() {
    let heavy = |seed| {
        let save = Some(kyotai::Saved { version: 2, bytes: &[0, 0, 0, 0, 1, 2, 2] });
        let mut console = sit_down(Console::booted(Boot { seed, kiosk: false, save }), 1);
        let mut particles = 0;
        bot::play_until(&mut console, |console| {
            particles = console.cart().effects.particles.iter().count().max(particles);
            console.frame() > 15 * 60
        });
        (particles >= 50).then_some(console)
    };
    (0..).find_map(heavy).unwrap().assert_heaviest();
}

#[test]
fn random_input_keeps_the_meters_clean_and_leaves_every_screen() {
    for seed in 0..4 {
        let mut console =
            Console::<Greed>::booted(Boot { seed, kiosk: seed == 0, ..Boot::default() }).fork();
        console.set_language(Language::ALL[seed as usize % 2]);
        let (mut monkey, mut since, mut last) = (Monkey::new(seed), 0, None);
        for frame in 0..25_000 {
            console.step(monkey.next_input());
            console.assert_clean();
            let cart = console.cart();
            let now = Some((core::mem::discriminant(&cart.scene), cart.play.phase));
            if now != last {
                (last, since) = (now, frame);
            }
            assert!(frame - since < 6_000, "seed {seed} is stuck in {:?}", cart.scene);
        }
    }
}
