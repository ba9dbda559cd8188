//! What a newcomer reads, and what anyone hears.

use kyotai::prelude::*;
use kyotai_test::{Boot, Loudness};

use super::bot::{self, Player};
use super::{Game, resume, routes};
use crate::assets;
use crate::world::{CELLAR, MILL};

const WORDS: [&str; 7] = [
    include_str!("../text/mod.rs"),
    include_str!("../text/headings.rs"),
    include_str!("../text/story.rs"),
    include_str!("../text/rooms/port.rs"),
    include_str!("../text/rooms/forge.rs"),
    include_str!("../text/rooms/core.rs"),
    include_str!("../text/rooms/side.rs"),
];

fn choose(game: &mut Game, words: &str) {
    game.wait(40);
    game.press(game.read().buttons_for(words).expect(words)[0]);
    game.wait(20);
}

#[test]
fn a_newcomer_who_presses_only_what_the_screen_names_clears_a_room_and_wins_the_course() {
    let mut game = Game::new();
    choose(&mut game, "New game");
    choose(&mut game, "Dive in");
    bot::follow_as(Player::Newcomer, &mut game, routes::of("1-1"), |_| {});
    game.wait(40);
    choose(&mut game, "Skip");
    assert_eq!(game.cart().journey.place().number, "1-2");

    let mut game = Game::booted(Boot { kiosk: true, ..Boot::default() });
    choose(&mut game, "course");
    choose(&mut game, "Dive in");
    assert_eq!(game.read().buttons_for("Stomp"), Some(&[Button::A][..]));
    bot::play_as(Player::Newcomer, &mut game, |_| {});
    assert_eq!(game.result().unwrap().ending, Ending::Finished);
}

#[test]
fn the_fonts_have_every_wide_character_of_the_words() {
    let wide = |words: &'static str| words.chars().filter(|it| !it.is_ascii());
    assert_eq!(WORDS.into_iter().flat_map(wide).find(|&it| !assets::LETTERS.has(it)), None);
    assert_eq!(wide(WORDS[1]).find(|&it| !assets::HEADINGS.has(it)), None);
}

#[test]
fn the_japanese_spells_no_everyday_word_as_a_childrens_book_would() {
    let childish = "じしゃく けっしょう しおの あそびかた なげ もど わたる ふんで あなに こわし たおせ \
                    だれ うごく つづ おわる はじめ むらさき とっぱ";
    for word in childish.split_whitespace() {
        assert!(!WORDS.iter().any(|words| words.contains(word)), "{word}");
    }
}

/// The title, then the three areas, the boss and the archive.
fn listen(seconds: u32) -> Vec<Loudness> {
    let rooms = [1, 7, 13, MILL, CELLAR].map(|room| resume(room as u8));
    let heard = [Game::new()].into_iter().chain(rooms).map(|mut game| {
        // The music goes on under the list of controls, where nothing can hurt him.
        if game.frame() > 0 {
            game.press(Button::Start);
        }
        let from = game.frame() + 30;
        game.wait(seconds * 60);
        game.loudness(from)
    });
    heard.collect()
}

fn assert_even(heard: &[Loudness]) {
    let is_even =
        |it: &Loudness| (it.lufs + 18.0).abs() < 1.5 && it.peak_db < -1.0 && it.width_db > -14.0;
    println!("{heard:.1?}");
    assert!(heard.iter().all(is_even));
}

#[test]
fn each_tune_is_as_loud_as_the_others_and_in_stereo() {
    assert_even(&listen(8));
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_and_so_is_the_whole_of_each() {
    assert_even(&listen(75));
}
