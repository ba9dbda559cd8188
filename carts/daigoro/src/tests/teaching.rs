//! What a newcomer is shown, and spared.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::choose;
use super::rules::{Game, feet, field, meadow, move_dog, peak};
use super::sea::in_stage;
use crate::Daigoro;
use crate::assets::Object;
use crate::rules::shot::Shot;
use crate::rules::{Kind, Stage};

#[test]
fn a_sign_stays_whole_at_the_wall_that_it_is_about() {
    for (stage, button) in [(Stage::Coast, Button::B), (Stage::Volcano, Button::X)] {
        let mut game = in_stage(stage);
        game.hold(&[Button::Right], 150);
        for language in Language::ALL {
            game.set_language(language);
            game.look(&format!("{stage:?}-wall"));
            let screen = game.read();
            let sign = screen.prompts().into_iter().find(|it| it.area.top() < 80).unwrap();
            assert!(sign.buttons == [button] && sign.area.left() > 0, "{stage:?}");
        }
    }
}

#[test]
fn the_first_hoop_answers_from_the_ground() {
    let mut game = in_stage(Stage::Coast);
    let hoop = Stage::Coast.map().objects.iter().find(|it| it.kind == Object::Hoop).unwrap();
    let across = (hoop.area.center().x - feet(&game).x).floor();
    move_dog(&mut game, (across, 0));
    assert!(peak(&mut game, &[Button::B], 1) > 90);
}

#[test]
fn the_first_egg_stands_well_back_for_a_second_after_a_miss() {
    let egg = |game: &Game| {
        let mut tasks = game.cart().world.pool.iter();
        tasks.find(|task| matches!(task.kind, Kind::Enemy(_))).unwrap().at
    };
    let mut game = meadow();
    let flag = Stage::Meadow.map().objects.iter().find(|it| it.kind == Object::Flag).unwrap();
    game.cart_mut().world.field.checkpoint = flag.area.center() + (0, 8);
    game.cart_mut().world.restart();
    let (home, mut hasty) = (egg(&game), game.fork());
    hasty.hold(&[Button::Right], 55);
    assert!(field(&hasty).is_playing() && egg(&hasty) == home);
    game.wait(70);
    assert_ne!(egg(&game), home);
}

#[test]
fn the_counters_have_their_rows_to_themselves_under_water() {
    let mut game = in_stage(Stage::Deep);
    game.wait(20);
    let mut shot_at = game.fork();
    shot_at.cart_mut().world.pool.spawn(Shot::hostile(Vec2::pixels(100, 10), Vec2::ZERO));
    assert!(shot_at.picture() == game.picture());
}

#[test]
fn every_pit_shows_its_danger() {
    for stage in Stage::ALL {
        let mut columns = 0..stage.map().size.x.floor() / 16;
        assert!(columns.all(|column| stage.map().class(column, 14).is_some()), "{stage:?}");
    }
}

#[test]
fn a_shut_race_names_the_stage_that_opens_it() {
    let mut console = Console::<Daigoro>::new();
    console.wait(20);
    choose(&mut console, 3);
    console.wait(20);
    console.look("shut-races");
    assert!(console.read().says("Clear 2-3 first") && !console.read().says("Clear 2-0"));
}
