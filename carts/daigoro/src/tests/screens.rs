//! Every screen, in both languages. Some of the pictures are the manual's.

use kyotai::prelude::*;
use kyotai_kit::Menu;
use kyotai_test::{Boot, Console};

use super::{choose, race, start};
use crate::rules::{Course, Fate, Stage, Tally};
use crate::scene::{Outcome, Scene};
use crate::{Daigoro, assets};

pub(super) fn assert_screen(console: &mut Console<Daigoro>, name: &str) {
    for (language, code) in [(Language::English, "en"), (Language::Japanese, "ja")] {
        console.set_language(language);
        console.assert_clean();
        console.assert_picture(format!("../../docs/games/daigoro/{name}-{code}.png"));
    }
    console.set_language(Language::English);
}

#[test]
fn two_presses_lead_by_the_opening_into_play() {
    let mut console = Console::<Daigoro>::new();
    console.wait(100);
    assert_screen(&mut console, "title");
    console.press(Button::A);
    console.wait(220);
    assert_screen(&mut console, "opening");
    console.press(Button::A);
    console.wait(14);
    assert_eq!(console.cart().scene, Scene::Play);
}

#[test]
fn the_ending_and_the_results() {
    let tally = Tally { continues: 12, bones: 104, balls: 5, frames: 188 * 60, stages: 4 };
    let won = Outcome { ending: Ending::Finished, stage: Stage::Roof, tally, record: true };
    let tally = Tally { continues: 0, stages: 2, ..tally };
    let lost = Outcome { ending: Ending::Lost, stage: Stage::Castle, tally, record: false };
    let at_sea = Outcome { stage: Stage::Lair, ..won };
    for (name, scene, outcome) in [
        ("reunion", Scene::Reunion, won),
        ("sea-reunion", Scene::Reunion, at_sea),
        ("way-home", Scene::WayHome, won),
        ("won", Scene::Result(Menu::TOP), won),
        ("lost", Scene::Result(Menu::TOP), lost),
    ] {
        let mut console = race(Stage::Meadow);
        let cart = console.cart_mut();
        (cart.scene, cart.outcome, cart.age) = (scene, outcome, 0);
        console.wait(210);
        assert_screen(&mut console, name);
    }
}

#[test]
fn start_pauses_the_game_and_its_clock() {
    let mut console = start(Course::Whole, 0);
    console.press(Button::Start);
    let frames = console.cart().world.field.tally.frames;
    console.hold(&[Button::Right], 30);
    assert_eq!(console.cart().world.field.tally.frames, frames);
    console.press(Button::Start);
    assert_eq!(console.cart().world.field.tally.frames, frames + 1);
}

#[test]
fn the_sea_trip_has_its_own_opening() {
    let mut console = Console::<Daigoro>::new();
    console.wait(20);
    choose(&mut console, 2);
    console.wait(210);
    assert!(console.read().says("phishing"));
    assert_screen(&mut console, "sea-opening");
}

#[test]
fn a_race_leads_by_its_time_back_to_the_list() {
    let mut console = race(Stage::Coast);
    console.wait(30);
    console.hold(&[Button::Right], 24);
    assert_screen(&mut console, "race");
    console.press(Button::Start);
    assert_screen(&mut console, "paused");
    choose(&mut console, 1);
    assert!(console.cart().world.field.stage_clock < 4);
    let field = &mut console.cart_mut().world.field;
    (field.fate, field.stage_clock) = (Fate::Cleared(0), 1900);
    console.wait(70);
    assert!(console.read().says("0:31.66"));
    assert_screen(&mut console, "clear");
    console.wait(80);
    assert_screen(&mut console, "trials");
    assert_eq!(console.cart().scene, Scene::Trials(Menu { row: Stage::Coast as usize }));
    assert_eq!(console.result(), None);
    console.press(Button::B);
    console.wait(100);
    assert_screen(&mut console, "medals");
}

#[test]
fn giving_up_ends_the_go() {
    let mut console = start(Course::Sea, 0);
    console.press(Button::Start);
    choose(&mut console, 1);
    assert_eq!(console.result().map(|result| result.ending), Some(Ending::Lost));
}

#[test]
fn a_kiosk_offers_only_goes_with_a_score() {
    for kiosk in [false, true] {
        let mut console = Console::<Daigoro>::booted(Boot { kiosk, ..Boot::default() });
        console.wait(20);
        assert_eq!(console.read().says("Time trial"), !kiosk);
    }
}

#[test]
fn the_fonts_have_every_character_of_the_words() {
    let words =
        include_str!("../text.rs").chars().filter(|it| it.is_alphanumeric() || !it.is_ascii());
    for character in words.chain("!?.,:'\"()+-".chars()) {
        assert!(assets::LETTERS.has(character) && assets::HEADINGS.has(character), "{character}");
    }
}
