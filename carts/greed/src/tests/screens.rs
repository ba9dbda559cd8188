//! Every screen in both languages. The pictures are the ones in the docs.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::playthrough::SHOW_SEED;
use super::{bot, go_on, press, sit_down, switch_on, wait_for_a_person};
use crate::Greed;
use crate::play::{PAID, Phase, Play};

fn check(console: &Console<Greed>, name: &str) {
    for language in Language::ALL {
        let mut console = console.fork();
        console.set_language(language);
        assert_eq!(console.meter().list.missing_glyphs, 0);
        console.assert_picture(format!("../../docs/games/greed/{name}-{}.png", language.code()));
    }
}

fn play_to(console: &mut Console<Greed>, moment: impl Fn(&Play) -> bool) {
    assert!(bot::play_until(console, |console| moment(&console.cart().play)), "it never came");
}

#[test]
fn a_game_alone() {
    let mut console = switch_on(SHOW_SEED);
    console.wait(100);
    check(&console, "title");
    go_on(&mut console, Button::A);
    console.wait(20);
    check(&console, "card");

    let mut console = sit_down(switch_on(SHOW_SEED), 1);
    play_to(&mut console, |play| {
        let verdicts = play.game.showdown().map(|(_, verdicts)| verdicts);
        play.age == PAID + 50 && verdicts.is_some_and(|all| all.iter().any(|one| one.points == 20))
    });
    check(&console, "reveal");
    play_to(&mut console, |play| {
        play.phase == Phase::Choosing(0) && play.game.open().shown.iter().any(Option::is_some)
    });
    check(&console, "choosing");
    play_to(&mut console, |play| play.phase == Phase::Crowning && play.age == 80);
    check(&console, "tens");
    bot::finish(&mut console);
    console.wait(150);
    check(&console, "result");
}

#[test]
fn a_game_for_two_with_both_variants() {
    let mut console = switch_on(3);
    console.press(Button::Down);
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
