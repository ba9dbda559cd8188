//! What a newcomer reads, and what anyone hears.

use kyotai_test::{Boot, Console};

use super::puzzles::at_the_shelf;
use super::{bot, start};
use crate::computer::Level;
use crate::rules::Side;
use crate::table::Seats;
use crate::{Reversi, assets};

#[test]
fn a_newcomer_who_does_as_the_screen_says_learns_the_rules_and_finishes() {
    let mut console = Console::<Reversi>::new();
    let mut unseen =
        vec!["red dot", "Trap a line", "Most discs", "four corners", "few moves", "it leaves"];
    while console.result().is_none() {
        assert!(console.frame() < 60 * 60 * 5);
        console.wait(50);
        let screen = console.read();
        unseen.retain(|lesson| !screen.says(lesson));
        let is_asked = !screen.says("\"") && !screen.says("Thinking");
        for words in ["Start", "Next dot", "Place"].into_iter().filter(|_| is_asked) {
            if let Some(buttons) = screen.buttons_for(words) {
                console.press(buttons[0]);
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
    assert!(console.cart().table.game.end().is_some());
}

#[test]
fn the_fonts_have_every_character_of_the_words() {
    let words = include_str!("../text.rs").chars();
    for character in words.filter(|it| it.is_alphanumeric() || !it.is_ascii()) {
        assert!(assets::LETTERS.has(character) && assets::HEADINGS.has(character), "{character}");
    }
}

#[test]
fn each_tune_is_as_loud_as_the_others_and_in_stereo() {
    let against = |level| start(Seats::Solo(Side::Black, level), Boot::default());
    let mut ending = against(Level::Frog);
    bot::play(&mut ending, Level::Tanuki, |it| it.cart().table.game.played() > 48);
    let scenes =
        [Console::new(), at_the_shelf(), against(Level::Frog), against(Level::Fox), ending];
    let heard = scenes.map(|mut console| {
        let from = console.frame() + 30;
        console.wait(20 * 60);
        console.loudness(from)
    });
    let is_even = |it: &kyotai_test::Loudness| {
        (it.lufs + 18.0).abs() < 1.5 && it.peak_db < -1.0 && it.width_db > -14.0
    };
    assert!(heard.iter().all(is_even), "{heard:.1?}");
}
