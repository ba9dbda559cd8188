//! The ways between screens, and the pictures in the manual.

use kyotai::prelude::*;
use kyotai_kit::Menu;
use kyotai_test::{Boot, Console, Input};

use super::bot::{Bot, Tactics};
use super::{seeded, start, start_pair};
use crate::Saikairo;
use crate::rules::wave::Phase;
use crate::rules::{Course, Formula, Raid};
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
    assert_eq!(console.cart().world.field.players[0].rest_frames, 0);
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
    let mut console = start(Course::Meltdown, Boot { kiosk: true, ..seeded(0) });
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
fn a_paused_run_can_be_given_up() {
    let mut console = start(Course::FiveWaves, seeded(0));
    console.play("12\n1 start\n1\n1 select\n20");
    assert_eq!(console.result().map(|result| result.ending), Some(Ending::Lost));
}

#[test]
fn every_screen_is_clean_in_both_languages() {
    let save = include_bytes!("../../../../fixtures/cart-saves-2/saikairo.bin");
    let save = Some(kyotai::Saved { version: 2, bytes: save });
    let mut console = start(Course::FiveWaves, Boot { save, ..seeded(0) });
    console.wait(20);
    for raid in Raid::CHOICES.concat() {
        console.cart_mut().world.wave.raid = raid;
        console.look(&format!("{raid:?}"));
    }
    let field = &mut console.cart_mut().world.field;
    field.players[1].is_present = true;
    field.players[0].down_frames = 99;
    field.tally.score = 28_500;
    console.cart_mut().world.wave.phase = Phase::Fight;
    console.look("fallen");

    let mut scenes = vec![Scene::Title(Menu::TOP), Scene::Paused];
    let offers = Formula::ALL.windows(3).step_by(3).map(|it| [it[0], it[1], it[2]]);
    let last = Formula::ALL.last_chunk().copied();
    scenes.extend(offers.chain(last).map(|offer| Scene::Choice(offer, Menu::TOP)));
    for (ending, is_record) in [(Ending::Finished, true), (Ending::Lost, false)] {
        scenes.push(Scene::Result { ending, menu: Menu::TOP, is_record });
    }
    console.cart_mut().age = 200;
    for (number, scene) in scenes.into_iter().enumerate() {
        console.cart_mut().scene = scene;
        console.look(&format!("scene-{number}"));
    }
}

#[test]
fn the_raids_with_their_own_figures_are_clean_in_play() {
    for raid in [Raid::Sappers, Raid::Starfall, Raid::Menders] {
        let mut console = start(Course::FiveWaves, seeded(2));
        console.cart_mut().world.wave.raid = raid;
        play_until(&mut console, |cart| {
            cart.world.wave.phase == Phase::Fight && cart.world.wave.age > 390
        });
        console.look(&format!("{raid:?}-in-play"));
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
    show(&mut console, "lesson", Language::English);

    let mut console = start_pair(Course::FiveWaves, seeded(1));
    play_until(&mut console, |cart| is_choosing(cart) && cart.age == 31);
    show(&mut console, "formulas", Language::Japanese);
    play_until(&mut console, |Saikairo { world, .. }| {
        let crowd = world.enemies.iter().filter(|enemy| enemy.kind.is_live()).count();
        let is_near = world.field.players.iter().all(|it| it.spot.at.x + it.spot.at.y > 18);
        world.wave.number >= 2 && world.beam.is_none() && crowd > 4 && is_near
    });
    show(&mut console, "wave", Language::English);
    play_until(&mut console, |cart| matches!(cart.scene, Scene::Result { .. }));
    console.wait(120);
    show(&mut console, "result", Language::Japanese);

    let mut console = start(Course::Colossus, seeded(1));
    play_until(&mut console, |cart| cart.world.beam.is_some_and(|beam| beam.age == 20));
    show(&mut console, "beam", Language::English);
}
