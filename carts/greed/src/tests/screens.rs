//! Every screen in both languages. The pictures are the ones in the docs.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::{bot, go_on, press, sit_down, switch_on, wait_for_a_person};
use crate::play::{PAID, Phase, Play};
use crate::{Greed, assets};

fn check(console: &Console<Greed>, name: &str) {
    console.look(name);
    for language in Language::ALL {
        let mut console = console.fork();
        console.set_language(language);
        console.assert_picture(format!("../../docs/games/greed/{name}-{}.png", language.code()));
    }
}

fn play_to(console: &mut Console<Greed>, moment: impl Fn(&Play) -> bool) {
    assert!(bot::play_until(console, |console| moment(&console.cart().play)), "it never came");
}

#[test]
fn a_first_game() {
    let mut console = Console::<Greed>::new();
    console.wait(100);
    check(&console, "title");
    let mut console = sit_down(console, 1);
    wait_for_a_person(&mut console);
    console.wait(20);
    check(&console, "lesson");
    play_to(&mut console, |play| play.game.open().turn == 2 && play.age == PAID + 50);
    check(&console, "reveal");
    console.press(Button::Start);
    check(&console, "card");
    console.press(Button::Start);
    bot::finish(&mut console);
    console.wait(150);
    check(&console, "result");
    console.press(Button::Down);
    go_on(&mut console, Button::A);
    console.press(Button::Down);
    go_on(&mut console, Button::A);
    console.wait(20);
    check(&console, "tables");
}

#[test]
fn a_bait_and_the_crowning() {
    let is_good_bait = |play: &Play| play.forecast.advice(play.picker.slot().unwrap()).is_some();
    let first = |is_it: &dyn Fn(&Play) -> bool| {
        let game = |seed| {
            let mut console = sit_down(switch_on(seed), 1);
            let found = bot::play_until(&mut console, |console| {
                let mut idle = console.fork();
                let play = &console.cart().play;
                (0..if play.age == 0 { 60 } else { 0 }).for_each(|_| idle.wait(1));
                is_it(&idle.cart().play)
            });
            found.then_some(console)
        };
        let mut console = (0..).find_map(game).unwrap();
        console.wait(60);
        console
    };
    check(&first(&|play| play.phase == Phase::Choosing(0) && is_good_bait(play)), "choosing");
    check(&first(&|play| play.phase == Phase::Crowning), "tens");
}

#[test]
fn the_fonts_have_every_character_of_the_words() {
    let words = include_str!("../text.rs").chars();
    for character in words.filter(|it| it.is_alphanumeric() || !it.is_ascii()) {
        assert!(assets::LETTERS.has(character) && assets::HEADINGS.has(character), "{character}");
    }
}

#[test]
fn a_game_for_two_with_both_variants() {
    let mut console = switch_on(3);
    console.press(Button::Up);
    go_on(&mut console, Button::A);
    press(&mut console, 1, Button::A);
    for button in [Button::Down, Button::Down, Button::Down, Button::A, Button::Down, Button::A] {
        console.press(button);
    }
    for button in [Button::Up, Button::Up, Button::Up, Button::Right] {
        console.press(button);
    }
    check(&console, "seats");
    go_on(&mut console, Button::B);
    let mut console = sit_down(console, 1);
    assert!(console.cart().play.game.open().scoring().jack_reverses);
    play_to(&mut console, |play| play.phase == Phase::Exchange && play.age == 120);
    check(&console, "exchange");
    play_to(&mut console, |play| play.game.open().turn == 2);
    wait_for_a_person(&mut console);
    let pad = console.cart().play.holder;
    press(&mut console, pad, Button::Up);
    check(&console, "code");
}
