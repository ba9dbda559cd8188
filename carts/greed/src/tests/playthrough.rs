//! Whole games from power-on, through the pads alone.

use kyotai::prelude::*;
use kyotai_kit::BestScore;
use kyotai_test::{Boot, Console, Monkey};

use super::{bot, go_on, sit_down, switch_on, wait_for_a_person};
use crate::Greed;
use crate::play::Phase;
use crate::play::picker::Picker;
use crate::scene::Scene;

/// A game that a person wins, with a king and an ace early on and tens as kings at the end.
pub(super) const SHOW_SEED: u64 = 118;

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
    let mut console = sit_down(switch_on(SHOW_SEED), 1);
    bot::finish(&mut console);
    let score = console.result().expect("the game is over").score;
    assert!(score > 0);
    console.wait(120);
    assert!(console.step(super::pressing(0, Button::A)).play_started);
    console.wait(20);
    assert_eq!((console.cart().scene, console.cart().play.game.open().turn), (Scene::Play, 0));
    console.reboot();
    console.wait(1);
    assert_eq!(console.cart().best, BestScore(score));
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
fn the_demo_is_the_start_of_a_game_with_a_jackpot_in_it() {
    let mut console = sit_down(switch_on(SHOW_SEED), 1);
    let mut most_particles = 0;
    bot::play_until(&mut console, |console| {
        most_particles = console.cart().effects.particles.iter().count().max(most_particles);
        console.frame() > 45 * 60 && console.cart().play.phase == Phase::Sweeping
    });
    assert!(most_particles >= 50 && console.frame() < 60 * 60, "{most_particles} particles");
    console.assert_demo();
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
