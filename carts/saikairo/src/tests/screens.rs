//! The ways between screens, and the pictures in the manual.

use kyotai::prelude::*;
use kyotai_kit::Menu;
use kyotai_test::{Boot, Console, Input};

use super::bot::{Bot, Tactics};
use super::{seeded, start};
use crate::Saikairo;
use crate::rules::wave::{Phase, WAVES};
use crate::rules::{Course, Focus, Formula};
use crate::scene::Scene;

fn play_until(console: &mut Console<Saikairo>, is_there: impl Fn(&Saikairo) -> bool) {
    let mut bot = Bot::new(Tactics::ALL);
    while !is_there(console.cart()) {
        assert!(console.result().is_none(), "the run ended first");
        bot.step(console);
    }
}

fn is_choosing(cart: &Saikairo) -> bool {
    matches!(cart.scene, Scene::Choice(..))
}

#[test]
fn start_pauses_and_the_press_that_resumes_mines_nothing() {
    let mut console = start(Course::FiveWaves, seeded(0));
    console.press(Button::Start);
    let frames = console.cart().world.field.frames;
    console.wait(60);
    assert_eq!(console.cart().world.field.frames, frames);
    console.play("5 a\n3");
    assert_eq!(console.cart().scene, Scene::Play);
    assert_eq!(console.cart().world.field.player.rest_frames, 0);
}

#[test]
fn a_formula_can_be_chosen_with_the_pointer() {
    let mut console = start(Course::FiveWaves, seeded(0));
    play_until(&mut console, is_choosing);
    let Scene::Choice(offer, _) = console.cart().scene else { unreachable!() };
    console.wait(40);
    let mut click = Input::default();
    (click.pointer.at, click.pointer.present, click.pointer.buttons) = ([160, 180], 1, 1);
    console.step(click);
    console.wait(20);
    let world = &console.cart().world;
    assert_eq!(offer.map(|formula| world.field.formulas.has(formula)), [false, false, true]);
    assert_eq!((console.cart().scene, world.wave.number), (Scene::Play, 1));
}

#[test]
fn a_kiosk_chooses_a_formula_for_a_player_who_has_left() {
    let mut console = start(Course::FiveWaves, Boot { kiosk: true, ..seeded(0) });
    play_until(&mut console, is_choosing);
    console.wait(16 * 60);
    assert_eq!(console.cart().scene, Scene::Play);
}

#[test]
fn the_result_leads_to_a_fresh_run_or_to_the_title() {
    let mut console = start(Course::Colossus, seeded(0));
    console.wait(90 * 60);
    let mut leaving = console.fork();
    console.play("1 a\n20");
    let world = &console.cart().world;
    assert_eq!((console.cart().scene, world.field.reactor), (Scene::Play, 100));
    leaving.play("1 down\n1 a\n20");
    assert_eq!(leaving.cart().scene, Scene::Title(Menu::TOP));
}

#[test]
fn every_word_is_in_the_font() {
    let mut console = start(Course::FiveWaves, seeded(0));
    let mut scenes = vec![Scene::Title(Menu::TOP), Scene::Card(Course::FiveWaves), Scene::Paused];
    scenes.extend(Formula::ALL.map(|formula| Scene::Choice([formula; 3], Menu::TOP)));
    for (ending, is_record) in [(Ending::Finished, true), (Ending::Lost, false)] {
        scenes.push(Scene::Result { ending, menu: Menu::TOP, is_record });
    }
    console.set_language(Language::Japanese);
    (console.cart_mut().age, console.cart_mut().best.0) = (200, 1);
    for scene in scenes {
        console.cart_mut().scene = scene;
        console.assert_clean();
    }
    console.cart_mut().scene = Scene::Play;
    for wave in 0..WAVES {
        for phase in [Phase::Lull, Phase::Fight, Phase::Cleared] {
            let world = &mut console.cart_mut().world;
            (world.wave.number, world.wave.phase, world.wave.age) = (wave, phase, 80);
            (world.field.player.focus, world.field.player.down_frames) = (Focus::ALL[wave % 4], 9);
            console.assert_clean();
        }
    }
}

#[test]
fn the_manual_shows_the_game_as_it_is() {
    let show = |console: &mut Console<Saikairo>, name: &str, language| {
        console.set_language(language);
        console.assert_picture(format!("../../docs/games/saikairo/{name}.png"));
    };
    let mut console = Console::<Saikairo>::new();
    console.wait(100);
    show(&mut console, "title", Language::English);
    console.play("1 a\n40");
    show(&mut console, "card", Language::English);

    let mut console = start(Course::FiveWaves, seeded(1));
    play_until(&mut console, |cart| is_choosing(cart) && cart.age == 31);
    show(&mut console, "formulas", Language::Japanese);
    play_until(&mut console, |Saikairo { world, .. }| {
        let crowd = world.enemies.iter().filter(|enemy| enemy.kind.is_live()).count();
        world.wave.number >= 2 && world.beam.is_none() && crowd > 3 && world.brinks().count() > 0
    });
    show(&mut console, "wave", Language::English);
    play_until(&mut console, |cart| matches!(cart.scene, Scene::Result { .. }));
    console.wait(120);
    show(&mut console, "result", Language::Japanese);

    let mut console = start(Course::Colossus, seeded(1));
    play_until(&mut console, |cart| cart.world.beam.is_some_and(|beam| beam.age == 20));
    show(&mut console, "beam", Language::English);
}
