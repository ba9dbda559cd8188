//! Whole games from power-on, through the pads alone.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Monkey};

use super::bot::{Bot, PERSON};
use super::screens::assert_screen;
use super::{is_ready, seeded, start, wait_until};
use crate::Tetroad;
use crate::computer::{Level, Pace};
use crate::play::{Rival, Show};
use crate::rules::{Action, Cells, Outcome, Rules, Setting, Side};
use crate::scene::Scene;

const DEMO_FRAMES: u32 = 55 * 60;

fn against(level: Level, seed: u64) -> (Console<Tetroad>, Bot) {
    let console = start(Rival::Computer(level), Rules::STANDARD, seeded(seed));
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
        let (mut console, mut bot) = against(Level::Normal, seed);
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
    let (mut console, mut aiming, mut sweeping) = (0..20).find_map(game).expect("such a game");
    assert_screen(&mut aiming, "play");
    assert_screen(&mut sweeping, "flood");
    let result = console.result().expect("the result screen is up");
    assert_eq!(result.ending, Ending::Finished);
    assert!(result.score >= 2 * (13 * 20 + 50 + 500));
    console.wait(70);
    assert_screen(&mut console, "result");

    console.press(Button::A);
    wait_until(&mut console, |cart| cart.scene == Scene::Play);
    assert_eq!(console.cart().play.position().mover, Side::Right, "a rematch swaps who begins");
    console.reboot();
    console.wait(1);
    let record = console.cart().record;
    assert_eq!(record.best, result.score);
    assert_eq!(Level::ALL.map(|level| record.has_beaten(level)), [false, true, false]);
}

#[test]
fn a_person_who_only_passes_loses_to_every_level() {
    for level in Level::ALL {
        let (mut console, _) = against(level, 3);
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
    for seed in 0..24 {
        // Two games in three have every setting at one end or the other.
        let rules = Setting::ALL.into_iter().fold(Rules::STANDARD, |rules, setting| {
            let (least, most) = setting.range().into_inner();
            let any = rng.range(i32::from(least)..=i32::from(most));
            let value = if seed % 3 == 0 { any } else { rng.range(0..2) * 255 };
            rules.with(setting, if setting == Setting::Rounds { 6 } else { value })
        });
        let level = Level::ALL[seed as usize / 3 % 3];
        let mut console = start(Rival::Computer(level), rules, seeded(seed));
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
        let (mut console, mut bot) = against(Level::Hard, seed);
        let mut swept = false;
        while console.frame() < DEMO_FRAMES {
            bot.step(&mut console);
            swept |= is_sweeping(console.cart()) && console.frame() < DEMO_FRAMES - 15 * 60;
        }
        (swept && console.cart().scene == Scene::Play).then_some(console)
    };
    (0..40).find_map(game).expect("such a game").assert_demo();
}

#[test]
fn random_input_leaves_every_screen_and_keeps_the_meters_clean() {
    let mut ways = Vec::new();
    for seed in 0..6 {
        let mut console = Console::<Tetroad>::booted(Boot { kiosk: seed % 2 == 1, ..seeded(seed) });
        let mut monkey = Monkey::new(seed);
        console.set_language(Language::Japanese);
        for _ in 0..20_000 {
            let before = core::mem::discriminant(&console.cart().scene);
            let mut input = monkey.next_input();
            // A monkey that can pause gives up long before a game ends.
            if seed > 0 {
                input.pads.iter_mut().for_each(|pad| pad.buttons &= !Button::Start.bit());
            }
            console.step(input);
            console.assert_clean();
            if before != core::mem::discriminant(&console.cart().scene) && !ways.contains(&before) {
                ways.push(before);
            }
        }
    }
    assert_eq!(ways.len(), 6);
}
