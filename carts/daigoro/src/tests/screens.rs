//! Every screen, in both languages. Some of the pictures are the manual's.

use kyotai::prelude::*;
use kyotai_kit::Menu;
use kyotai_test::Console;

use super::start;
use crate::Daigoro;
use crate::rules::{Course, Stage, Tally};
use crate::scene::{Outcome, Scene};

pub(super) fn assert_screen(console: &mut Console<Daigoro>, name: &str) {
    for (language, code) in [(Language::English, "en"), (Language::Japanese, "ja")] {
        console.set_language(language);
        console.assert_picture(format!("../../docs/games/daigoro/{name}-{code}.png"));
    }
}

#[test]
fn two_presses_lead_by_the_opening_and_the_card_into_play() {
    let mut console = Console::<Daigoro>::new();
    console.wait(100);
    assert_screen(&mut console, "title");
    console.press(Button::A);
    console.wait(220);
    assert_screen(&mut console, "opening");
    console.wait(340);
    assert_screen(&mut console, "card");
    console.press(Button::A);
    console.wait(14);
    assert_eq!(console.cart().scene, Scene::Play);
}

#[test]
fn the_ending_and_the_results() {
    let tally = Tally { continues: 12, bones: 104, hearts: 5, frames: 188 * 60, stages: 4 };
    let won = Outcome { ending: Ending::Finished, stage: Stage::Roof, tally, record: true };
    let tally = Tally { continues: 0, stages: 2, ..tally };
    let lost = Outcome { ending: Ending::Lost, stage: Stage::Castle, tally, record: false };
    for (name, scene, outcome) in [
        ("reunion", Scene::Reunion, won),
        ("way-home", Scene::WayHome, won),
        ("won", Scene::Result(Menu::TOP), won),
        ("lost", Scene::Result(Menu::TOP), lost),
    ] {
        let mut console = Console::<Daigoro>::new();
        console.wait(1);
        let cart = console.cart_mut();
        (cart.scene, cart.outcome, cart.best.0) = (scene, outcome, won.tally.score());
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
