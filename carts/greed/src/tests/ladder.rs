//! The lesson, the forecast, and the climb from table to table.

use kyotai::prelude::*;
use kyotai_kit::Medal;
use kyotai_test::{Boot, Console};

use super::{bot, go_on, sit_down, switch_on, taught};
use crate::Greed;
use crate::computer::{Forecast, Prospect, Thought};
use crate::ladder::{TABLES, Table};
use crate::rules::{Game, Move};
use crate::scene::Scene;
use crate::seating::Player;

#[test]
fn a_newcomer_who_does_as_the_screen_says_gets_through_the_lesson_well_ahead() {
    let mut console = Console::<Greed>::new();
    let mut unseen = vec!["best total wins", "highest card loses", "now a K", "face up"];
    go_on(&mut console, Button::A);
    while !console.cart().records.is_taught {
        assert!(console.frame() < 60 * 60, "{unseen:?}");
        console.wait(20);
        let screen = console.read();
        unseen.retain(|lesson| !screen.says(lesson));
        let prompts = screen.prompts();
        if let Some(prompt) = prompts.iter().find(|prompt| prompt.buttons != [Button::Start]) {
            console.press(prompt.buttons[0]);
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
    assert_eq!(console.cart().play.game.open().totals, [44, 7, 17, 15]);
    console.reboot();
    let console = sit_down(console, 1);
    assert_eq!(console.cart().play.asked(), None);
}

#[test]
fn one_button_or_none_gets_through_it_too() {
    for (kiosk, held) in [(false, "1 a\n30"), (true, "31")] {
        let mut console = sit_down(Console::booted(Boot { kiosk, ..Boot::default() }), 1);
        while !console.cart().records.is_taught {
            assert!(console.frame() < 90 * 60);
            console.play(held);
        }
        assert_eq!(console.cart().play.game.open().totals[0], 44);
    }
}

#[test]
fn a_prospect_is_the_mean_over_what_is_hidden() {
    let mut game = Game::FRESH;
    game.lay(Move { slot: 11, face_up: true });
    game.lay(Move { slot: 2, face_up: true });
    let of = |game: &Game, slot| Prospect::of(game.open(), 2, slot);
    assert_eq!(of(&game, 8), Prospect { mean: 9 });
    // A king gains 20 on one table in thirteen, and loses 13 on the rest.
    assert_eq!(of(&game, 12), Prospect { mean: -10 });
    game.lay(Move { slot: 0, face_up: true });
    assert_eq!(of(&game, 12), Prospect { mean: 20 });
}

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// Any card, face down.
    Blind,
    /// The card with the best forecast, face down.
    Reading,
    /// The same, but face up where that is advised.
    Baiting,
    /// The card with the best mean, given what the rivals' faces tell.
    Watching,
}

/// The sum of a card's scores over the tables that agree with what is shown and with the tells.
fn worth_by_tells(table: &Table, game: &Game, slot: usize) -> i32 {
    let (open, scoring) = (game.open(), game.open().scoring());
    let [a, b, c] = [1, 2, 3].map(|seat| {
        let (hand, Player::Computer(rival)) = (&open.hands[seat], table.seating.0[seat]) else {
            panic!("a table has three rivals");
        };
        let tells = |slot: usize| rival.is_betrayed_by(hand.cards[slot]);
        let is_possible = |&slot: &usize| match open.shown[seat] {
            Some(shown) => slot == shown,
            None => game.laid(seat).is_none_or(|laid| tells(laid) == tells(slot)),
        };
        Vec::from_iter(hand.slots().filter(is_possible).map(|slot| hand.cards[slot]))
    });
    let score = |a, b, c| scoring.judge([open.hands[0].cards[slot], a, b, c])[0].points;
    let pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
    pairs.flat_map(|(a, b)| c.iter().map(move |&c| score(a, b, c))).sum()
}

fn choose(habit: Habit, table: &Table, game: &Game, dice: &mut Rng) -> Move {
    let open = game.open();
    let slots = Vec::from_iter(open.hands[0].slots());
    if habit == Habit::Blind {
        return Move { slot: *dice.pick(&slots).unwrap(), face_up: false };
    }
    let mean = |slot| match habit {
        Habit::Watching => worth_by_tells(table, game, slot),
        _ => Prospect::of(open, 0, slot).mean,
    };
    let slot = slots.into_iter().max_by_key(|&slot| mean(slot)).unwrap();
    let mut forecast = Forecast::BLANK;
    for _ in 0..if habit == Habit::Baiting { 60 } else { 0 } {
        forecast.step(open, 0, Some(slot), |seat| table.seating.rival_after(open, seat));
    }
    Move { slot, face_up: forecast.advice(slot).is_some() }
}

/// Of so many games: the wins, the golds, and the mean total.
fn record(habit: Habit, table: &Table, games: u64) -> [i32; 3] {
    let mut sums = [0; 3];
    for seed in 0..games {
        let mut dice = Rng::new(seed);
        let mut game = Game::deal(table.variants, &mut dice);
        while !game.open().is_over() {
            while let Some(seat) = game.to_play() {
                let chosen = match table.seating.0[seat] {
                    Player::Person { .. } => choose(habit, table, &game, &mut dice),
                    Player::Computer(rival) => {
                        let thought = Thought::new(rival, seat).in_manner(table.manner, &mut dice);
                        bot::conclude(thought, game.open(), &mut dice)
                    }
                };
                game.lay(chosen);
            }
            game.finish_turn();
        }
        sums[0] += i32::from(table.medal(game.open()) >= Some(Medal::Silver));
        sums[1] += i32::from(table.medal(game.open()) == Some(Medal::Gold));
        sums[2] += game.open().totals[0];
    }
    [sums[0], sums[1], sums[2] / games as i32]
}

#[test]
fn the_first_table_is_kind_and_the_last_is_not() {
    let wins = |habit, table| record(habit, &TABLES[table], 50)[0];
    assert!(wins(Habit::Blind, 0) >= 9 && wins(Habit::Reading, 0) >= 33);
    assert!(wins(Habit::Reading, 5) <= 20);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_strength_of_each_table() {
    let records = TABLES.each_ref().map(|table| {
        [Habit::Blind, Habit::Reading, Habit::Baiting, Habit::Watching]
            .map(|habit| record(habit, table, 500))
    });
    records.iter().for_each(|record| println!("{record:?}"));
    assert!(records.is_sorted_by(|a, b| a[1][0] > b[1][0]), "each is harder");
    assert!(records.iter().all(|[_, reading, ..]| reading[1] > 0), "each gold can be won");
    assert!(records[2..].iter().all(|[_, reading, _, watching]| watching[0] > reading[0]));
}

#[test]
fn wins_open_the_tables_one_by_one_and_are_saved() {
    let mut console = switch_on(1);
    console.press(Button::Down);
    go_on(&mut console, Button::A);
    console.press(Button::Down);
    go_on(&mut console, Button::A);
    assert!(matches!(console.cart().scene, Scene::Tables(_)), "the second is shut");
    console.press(Button::Up);
    for _ in 0..60 {
        go_on(&mut console, Button::A);
        assert_eq!(console.cart().table, console.cart().records.highest_open());
        bot::finish(&mut console);
        console.wait(120);
        if console.cart().records.medals[5] >= Some(Medal::Silver) {
            break;
        }
    }
    console.look("champion");
    console.reboot();
    console.wait(1);
    assert!(console.cart().records.medals.iter().all(|&medal| medal >= Some(Medal::Silver)));
}

#[test]
fn each_tune_is_as_loud_as_the_others_and_in_stereo() {
    let late = (0..).find_map(|seed| {
        let mut console = sit_down(taught(seed, false), 1);
        let is_late = |it: &Console<Greed>| it.cart().play.game.open().scoring().late;
        bot::play_until(&mut console, is_late).then_some(console)
    });
    let scenes = [switch_on(0), sit_down(switch_on(0), 1), late.unwrap()];
    let heard = scenes.map(|mut console| {
        console.wait(300);
        let from = console.frame();
        console.wait(20 * 60);
        console.loudness(from)
    });
    let is_even = |it: &kyotai_test::Loudness| {
        (it.lufs + 18.0).abs() < 1.5 && it.peak_db < -1.0 && it.width_db > -14.0
    };
    assert!(heard.iter().all(is_even), "{heard:.1?}");
}
