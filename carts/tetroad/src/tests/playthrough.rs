//! Whole games from power-on, through the pads alone.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Monkey};

use super::bot::{Bot, PERSON};
use super::screens::assert_screen;
use super::{is_ready, seeded, start, start_on, wait_until};
use crate::Tetroad;
use crate::computer::{Level, Pace};
use crate::play::{Rival, Show};
use crate::rules::{Action, Cells, Outcome, River, Rules, Setting, Side};
use crate::scene::Scene;

const DEMO_FRAMES: u32 = 45 * 60;

fn against(level: Level, river: River, seed: u64) -> (Console<Tetroad>, Bot) {
    let console = start_on(river, Rival::Computer(level), Rules::STANDARD, seeded(seed));
    (console, Bot::new([Level::Hard; 2], Pace::COMPUTER, seed))
}

/// The columns that the person's ghost piece would clear.
fn about_to_clear(cart: &Tetroad) -> Cells {
    let position = cart.play.position();
    match cart.play.cursor.action(position) {
        Some(action @ Action::Place { turns, at })
            if is_ready(cart) && position.mover == Side::Left && position.cost(action).is_ok() =>
        {
            position.field.filled_by(position.ghost(turns, at))
        }
        _ => Cells::NONE,
    }
}

fn is_sweeping(cart: &Tetroad) -> bool {
    let play = &cart.play;
    play.show == Show::Flood && play.effect.flood.sent_back[1] && play.age == 26
}

#[test]
fn a_bot_beats_the_computer_and_the_win_is_kept() {
    // The first game with something in it for each of the manual's pictures.
    let game = |seed| {
        let (mut console, mut bot) = against(Level::Normal, River::Stones, seed);
        let (mut aiming, mut sweeping) = (None, None);
        bot.finish(&mut console, |console| {
            let cart = console.cart();
            if sweeping.is_none() && !about_to_clear(cart).is_empty() {
                aiming = Some(console.fork());
            }
            if sweeping.is_none() && is_sweeping(cart) {
                sweeping = Some(console.fork());
            }
        });
        let won = console.cart().play.position().outcome == Some(Outcome::Arrived(Side::Left));
        won.then_some((console, aiming?, sweeping?))
    };
    let (mut console, aiming, sweeping) = (0..20).find_map(game).expect("such a game");
    assert_screen(&aiming, "play");
    assert_screen(&sweeping, "flood");
    let result = console.result().expect("the result screen is up");
    assert_eq!(result.ending, Ending::Finished);
    assert!(result.score >= 2 * (13 * 20 + 50 + 500));
    console.wait(90);
    assert_screen(&console, "result");

    console.press(Button::A);
    wait_until(&mut console, |cart| cart.scene == Scene::Play);
    assert_eq!(console.cart().play.position().mover, Side::Right, "a rematch swaps who begins");
    console.reboot();
    console.wait(1);
    let record = console.cart().record;
    assert_eq!(record.best, result.score);
    assert_eq!(Level::ALL.map(|level| record.crowns(level)), [0, 1, 0]);
    assert!(record.has_beaten(Level::Normal, River::Stones));
}

#[test]
fn a_person_who_only_passes_loses_to_every_level() {
    for level in Level::ALL {
        let (mut console, _) = against(level, River::Ford, 3);
        console.set_language(Language::Japanese);
        while console.result().is_none() {
            console.press(Button::R);
            console.assert_clean();
        }
        assert_eq!(console.result().map(|result| result.ending), Some(Ending::Lost));
        assert_eq!(console.cart().play.position().outcome, Some(Outcome::Arrived(Side::Right)));
    }
}

#[test]
fn games_finish_on_any_settings_and_earn_no_score() {
    let mut rng = Rng::new(5);
    for seed in 0..18 {
        // Two games in three have every setting at one end or the other.
        let rules = Setting::ALL.into_iter().fold(Rules::STANDARD, |rules, setting| {
            let (least, most) = setting.range().into_inner();
            let any = rng.range(i32::from(least)..=i32::from(most));
            let value = if seed % 3 == 0 { any } else { rng.range(0..2) * 255 };
            rules.with(setting, if setting == Setting::Rounds { 6 } else { value })
        });
        let level = Level::ALL[seed as usize / 3 % 3];
        let river = if seed < 12 { River::Ford } else { River::ALL[seed as usize % 6] };
        let mut console = start_on(river, Rival::Computer(level), rules, seeded(seed));
        console.set_language(Language::Japanese);
        Bot::new([Level::Normal; 2], Pace::COMPUTER, seed).finish(&mut console, |console| {
            if console.frame().is_multiple_of(16) {
                console.assert_clean();
            }
        });
        console.assert_clean();
        assert_eq!(console.result().map(|result| result.score), Some(0), "{rules:?}");
    }
}

#[test]
fn a_kiosk_game_is_over_in_about_three_minutes() {
    let rules = Rules::STANDARD.with(Setting::Points, 5).with(Setting::Rounds, 50);
    let mut console = start(Rival::Person, rules, Boot { kiosk: true, ..seeded(1) });
    Bot::new([Level::Normal; 2], PERSON, 1).finish(&mut console, |_| ());
    assert!((150..=210).contains(&(console.frame() / 60)), "{} frames", console.frame());
}

#[test]
fn the_demo_is_a_game_against_hard_with_a_pawn_swept_away() {
    let game = |seed| {
        let (mut console, mut bot) = against(Level::Hard, River::Island, seed);
        let mut swept = false;
        while console.frame() < DEMO_FRAMES {
            bot.step(&mut console);
            swept |= is_sweeping(console.cart()) && console.frame() < DEMO_FRAMES - 5 * 60;
        }
        (swept && console.cart().play.position().outcome.is_none()).then_some(console)
    };
    (0..40).find_map(game).expect("such a game").assert_demo();
}

#[test]
fn the_heaviest_scenes_are_hard_thinking_over_a_crowded_river_and_a_flood() {
    let game = |seed| {
        let (mut console, mut bot) = against(Level::Hard, River::Narrows, seed);
        let (mut most_road, mut swept) = (0, false);
        while console.frame() < DEMO_FRAMES {
            bot.step(&mut console);
            let field = &console.cart().play.shown;
            most_road = most_road.max((field.area() - field.water()).len());
            swept |= is_sweeping(console.cart());
        }
        (swept && most_road >= 40).then_some(console)
    };
    (1..40).find_map(game).expect("such a game").assert_heaviest();
}

/// Gives the kinds of scene that were left.
fn monkey(seed: u64, frames: u32) -> HashSet<Discriminant<Scene>> {
    let mut console = Console::<Tetroad>::booted(Boot { kiosk: seed % 2 == 1, ..seeded(seed) });
    let mut monkey = Monkey::new(seed);
    let mut left = HashSet::new();
    console.set_language(Language::Japanese);
    for frame in 0..frames {
        let before = discriminant(&console.cart().scene);
        let mut input = monkey.next_input();
        // A monkey that can pause gives up long before a game ends.
        if frame % 15_000 > 3_000 && console.cart().scene == Scene::Play {
            input.pads.iter_mut().for_each(|pad| pad.buttons &= !Button::Start.bit());
        }
        console.step(input);
        console.assert_clean();
        left.extend((before != discriminant(&console.cart().scene)).then_some(before));
    }
    left
}

#[test]
fn random_input_leaves_every_screen_and_keeps_the_meters_clean() {
    assert_eq!(HashSet::<_>::from_iter((0..4).flat_map(|seed| monkey(seed, 15_000))).len(), 8);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_million_frames_of_random_input() {
    assert_eq!(HashSet::<_>::from_iter((4..8).flat_map(|seed| monkey(seed, 250_000))).len(), 8);
}
