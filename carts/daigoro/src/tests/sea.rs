//! The second world's rules.

use kyotai::prelude::*;

use super::dog;
use super::rules::{Game, exists, feet, field, fight, meadow, move_dog, peak, place, shots};
use crate::assets::Object;
use crate::rules::Stage;
use crate::rules::boss::PHASE_HEALTH;
use crate::view::FLOOR;

pub(super) fn in_stage(stage: Stage) -> Game {
    let mut game = meadow();
    game.cart_mut().world.enter(stage);
    game.wait(2);
    game
}

#[test]
fn a_hoop_throws_him_to_one_height_but_only_if_he_retweets() {
    for (height, button, thrown) in
        [(10, Button::B, true), (30, Button::B, true), (10, Button::X, false)]
    {
        let mut game = meadow();
        place(&mut game, Object::Hoop, (0, -height));
        let above_hoop = peak(&mut game, &[button], 1) - height;
        assert_eq!((52..60).contains(&above_hoop), thrown, "{above_hoop}");
    }
}

#[test]
fn each_star_swaps_which_pads_bear_him() {
    for (blue, stars, bears) in
        [(0, 0, true), (1, 0, false), (0, 1, false), (1, 1, true), (0, 2, true)]
    {
        let mut game = meadow();
        place(&mut game, Object::Pad { blue }, (0, -24));
        (0..stars).for_each(|_| game.play("1 x\n20"));
        move_dog(&mut game, (0, -44));
        game.wait(30);
        assert_eq!(feet(&game).y < FLOOR, bears);
    }
}

#[test]
fn a_star_and_two_jumps_lead_on_from_the_foot_of_the_first_wall() {
    let mut game = in_stage(Stage::Volcano);
    game.hold(&[Button::Right], 150);
    let wall = feet(&game).x;
    game.play("1 x\n10");
    for _ in 0..2 {
        game.hold(&[Button::Right, Button::A], 30);
        game.hold(&[Button::Right], 10);
    }
    assert!(feet(&game).x > wall + 32);
}

#[test]
fn the_fire_waits_for_the_first_flag_and_then_takes_a_dog_who_stands() {
    let mut game = in_stage(Stage::Volcano);
    game.wait(600);
    assert_eq!(field(&game).tally.continues, 30);
    let flag = Stage::Volcano.map().objects.iter().find(|it| it.kind == Object::Flag).unwrap();
    game.cart_mut().world.field.checkpoint = flag.area.center() + (0, 8);
    game.cart_mut().world.restart();
    game.wait(105);
    assert!(field(&game).is_playing());
    game.wait(40);
    assert!(!field(&game).is_playing());
}

#[test]
fn he_swims_up_by_taps_as_far_as_the_counters() {
    let mut game = in_stage(Stage::Deep);
    (0..30).for_each(|_| game.play("1 a\n7"));
    assert!((24..28).contains(&dog(&game.cart().world).0.top().floor()));
    game.wait(150);
    assert_eq!(feet(&game).y, FLOOR);
}

#[test]
fn a_vent_lifts_him() {
    let mut game = in_stage(Stage::Deep);
    place(&mut game, Object::Vent, (0, 0));
    assert!(peak(&mut game, &[], 0) > 100);
}

#[test]
fn crabs_and_jellies_yield_only_to_a_big_star() {
    for object in [Object::Crab, Object::Jelly] {
        for (frames, survives) in [(1, true), (40, false)] {
            let mut game = meadow();
            game.hold(&[Button::X], frames);
            let enemy = place(&mut game, object, (70, 0));
            game.wait(24);
            assert_eq!(exists(&game, enemy), survives, "{object:?}");
        }
    }
}

#[test]
fn a_puffer_shoots_all_round() {
    let mut game = in_stage(Stage::Deep);
    place(&mut game, Object::Puffer, (100, -90));
    game.wait(52);
    assert_eq!(shots(&game).len(), 6);
}

#[test]
fn small_stars_hurt_the_angler_only_in_her_open_mouth() {
    for (wait, height, gapes) in [(0, 56, false), (40, 24, true)] {
        let mut game = fight(Stage::Lair, 0);
        game.wait(wait);
        move_dog(&mut game, (110, -height));
        game.play("1 x\n14");
        let angler = game.cart().world.boss().unwrap();
        assert_eq!((angler.gapes(), angler.health < PHASE_HEALTH), (gapes, gapes));
    }
}

#[test]
fn the_angler_gapes_before_each_of_her_two_fans() {
    let mut game = fight(Stage::Lair, 0);
    game.wait(20);
    for _ in 0..2 {
        game.wait(12);
        assert!(game.cart().world.boss().unwrap().gapes());
        game.wait(16);
        let before = shots(&game).len();
        game.wait(4);
        assert_eq!(shots(&game).len(), before + 5);
    }
}

#[test]
fn a_lunge_is_announced_in_time_to_swim_out_of_it() {
    for dodges in [false, true] {
        let mut game = fight(Stage::Lair, 1);
        game.wait(40);
        assert!(game.cart().world.boss().unwrap().is_poised());
        game.wait(20);
        (0..4).for_each(|_| game.play(if dodges { "1 a\n18" } else { "19" }));
        assert_eq!(field(&game).is_playing(), dodges);
    }
}
