//! The rules that the original design fixes.

use std::ops::Range;

use kyotai::prelude::*;
use kyotai_test::{Boot, Picture};

use super::routes::{self, Step};
use super::{Game, bot, gimmick, husks, stage, start, visit};
use crate::comms::Speaker;
use crate::journey::Route;
use crate::memory::Memory;
use crate::rules::Thing;
use crate::rules::cell::Cell;
use crate::rules::enemy::Species;
use crate::rules::gimmick::{FULL, Motion};
use crate::rules::skill::Skill;
use crate::scene::Scene;
use crate::text::{self, story};
use crate::world::PLACES;

const HP_RED: Color = Color::hex(0xf04448);
const BATTERY_GREEN: Color = Color::hex(0x48c878);
const TIME_YELLOW: Color = Color::hex(0xfce858);

/// Pixels of a colour in part of one row.
fn count(picture: &Picture, color: Color, columns: Range<usize>, row: usize) -> usize {
    columns.filter(|&column| picture.pixel(column, row) == color).count()
}

fn enemy_at(game: &Game, species: Species) -> Option<Vec2> {
    game.cart().room.things.iter().find_map(|task| match &task.kind {
        Thing::Enemy(enemy) if enemy.species == species => Some(task.at),
        _ => None,
    })
}

/// Jumps from a spot that is clear of an enemy, and comes down on it.
fn drop_on(game: &mut Game, species: Species) {
    game.play("1 a\n10");
    game.cart_mut().room.gimmick.at = enemy_at(game, species).unwrap();
    game.wait(20);
}

#[test]
fn stomping_shuts_most_enemies_down() {
    let bearers = [
        ("1-2", Skill::Flight),
        ("1-5", Skill::Dash),
        ("2-1", Skill::Magnet),
        ("2-4", Skill::Spark),
        ("3-1", Skill::Heavy),
    ];
    let bearers = bearers.map(|(room, skill)| (room, Species::Bearer(skill)));
    for (room, species) in bearers.into_iter().chain([("1-1", Species::Turret)]) {
        let mut game = visit(room);
        drop_on(&mut game, species);
        assert_eq!((enemy_at(&game, species), gimmick(&game).hp), (None, FULL), "{species:?}");
    }
}

#[test]
fn but_not_a_thorn() {
    let mut game = visit("1-5");
    drop_on(&mut game, Species::Thorn);
    assert!(enemy_at(&game, Species::Thorn).is_some());
    assert_eq!(gimmick(&game).hp, FULL - 2);
}

#[test]
fn an_enemy_that_is_walked_into_hurts_once() {
    let mut game = visit("1-2");
    for _ in 0..40 {
        game.cart_mut().room.gimmick.at = enemy_at(&game, Species::Bearer(Skill::Flight)).unwrap();
        game.wait(1);
    }
    assert_eq!((gimmick(&game).hp, husks(&game).len()), (FULL - 2, 0));
}

#[test]
fn gimmick_has_an_enemys_skill_while_he_carries_it() {
    let mut game = visit("1-2");
    game.press(Button::B);
    assert_eq!(gimmick(&game).motion, Motion::Walk);
    bot::follow(&mut game, &[Step::Take(Skill::Flight), Step::Go(2, 8)], |_| {});
    game.press(Button::B);
    assert_eq!(gimmick(&game).motion, Motion::Fly);
    game.play("110\n1 right x\n40\n1 b\n1");
    assert_eq!((gimmick(&game).skill(), gimmick(&game).motion), (None, Motion::Walk));
}

#[test]
fn hp_is_top_left_with_the_battery_under_it() {
    let mut game = visit("1-2");
    for (hp, battery) in [(10, 10), (3, 7), (6, 0)] {
        let gimmick = &mut game.cart_mut().room.gimmick;
        (gimmick.hp, gimmick.battery) = (hp, battery);
        let picture = game.picture();
        let bars = [(HP_RED, 10), (BATTERY_GREEN, 20)];
        let shown = bars.map(|(color, row)| count(&picture, color, 40..100, row) as u8);
        assert_eq!(shown, [hp * 5, battery * 5]);
    }
}

#[test]
fn skills_use_up_the_battery_and_need_it() {
    let mut game = stage("1-2", Cell(2, 7), Some(Skill::Flight));
    for left in [6, 2] {
        game.play("1 b\n110");
        assert_eq!(gimmick(&game).battery, left);
    }
    game.press(Button::B);
    assert_eq!((gimmick(&game).battery, gimmick(&game).motion), (2, Motion::Walk));
}

#[test]
fn top_right_is_the_time_left_or_else_the_skills_picture() {
    let time = |game: &Game| count(&game.picture(), TIME_YELLOW, 252..312, 19);
    let corner = |game: &Game| {
        let picture = game.picture();
        (294..314)
            .flat_map(|x| (6..26).map(move |y| (x, y)))
            .map(|(x, y)| picture.pixel(x, y))
            .collect::<Vec<_>>()
    };
    let mut game = stage("1-2", Cell(2, 7), Some(Skill::Flight));
    let idle = corner(&game);
    assert_ne!(idle, corner(&stage("1-2", Cell(2, 7), Some(Skill::Dash))));
    game.play("1 b");
    assert_eq!(time(&game), 50);
    game.wait(48);
    assert_eq!(time(&game), 25);
    game.wait(48);
    assert_eq!(corner(&game), idle);
}

#[test]
fn flight_crosses_a_pit_that_a_jump_cannot() {
    for (button, lands) in [("a", false), ("b", true)] {
        let mut game = stage("1-2", Cell(7, 8), Some(Skill::Flight));
        game.play(&format!("8 right\n1 right {button}\n100 right"));
        assert_eq!((gimmick(&game).cell().0 >= 12, gimmick(&game).hp == FULL), (lands, lands));
    }
}

#[test]
fn at_no_hp_it_is_game_over_and_back_to_the_last_save_point() {
    let mut game = visit("1-2");
    bot::follow(&mut game, routes::of("1-2"), |_| {});
    game.wait(60);
    assert_eq!((game.cart().journey.place().number, game.cart().journey.chips), ("1-3", 1));
    game.cart_mut().room.gimmick.hp = 1;
    game.play("20 left\n1 left a\n10 left\n200");
    assert!(matches!(game.cart().scene, Scene::GameOver(_)));
    game.play("1 a\n20");
    let cart = game.cart();
    assert_eq!((cart.scene, cart.journey.place().number), (Scene::Play, "1-2"));
    assert_eq!((cart.room.gimmick.hp, cart.journey.chips), (FULL, 0));
}

#[test]
fn a_save_point_lasts_when_the_console_is_switched_off() {
    let mut game = visit("2-3");
    game.reboot();
    game.play("20\n1 a\n20\n1 a\n20");
    assert_eq!((game.cart().scene, game.cart().journey.place().number), (Scene::Play, "2-3"));
}

#[test]
fn a_damaged_save_is_a_blank_one() {
    let no_such_room = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 19, 0, 0, 0];
    for (version, bytes) in [(1, &[7; 5][..]), (3, &[1; 16]), (1, &no_such_room)] {
        let save = Some(kyotai::Saved { version, bytes });
        let mut game = Game::booted(Boot { save, ..Boot::default() });
        game.wait(1);
        assert_eq!(game.cart().memory, Memory::BLANK);
    }
}

#[test]
fn a_warp_floor_moves_him_across_the_room() {
    let mut game = stage("1-3", Cell(16, 5), None);
    game.wait(40);
    assert_eq!((gimmick(&game).cell(), gimmick(&game).motion), (Cell(6, 9), Motion::Walk));
}

#[test]
fn a_recovery_device_restores_hp() {
    for (cell, hp) in [(Cell(17, 12), FULL), (Cell(14, 12), 1)] {
        let mut game = stage("1-3", cell, None);
        game.cart_mut().room.gimmick.hp = 1;
        game.wait(30);
        assert_eq!(gimmick(&game).hp, hp);
    }
}

#[test]
fn start_shows_the_controls_and_stops_the_clock() {
    let mut game = start(Route::Course);
    game.play("30\n1 start");
    let frames = game.cart().journey.frames;
    game.play("1 down\n100");
    assert!(matches!(game.cart().scene, Scene::Paused(_)));
    let picture = game.picture();
    for row in 0..text::CONTROLS.len() {
        assert!(count(&picture, Color::WHITE, 66..160, 44 + row * 18) > 0, "control {row}");
    }
    game.play("1 start");
    assert_eq!((game.cart().scene, game.cart().journey.frames), (Scene::Play, frames));
}

#[test]
fn the_whole_cast_is_heard_in_the_story_and_over_the_comms_link() {
    let in_rooms = || PLACES.iter().flat_map(|place| place.script.greeting);
    for speaker in [Speaker::Salt, Speaker::Sugar, Speaker::Nampla, Speaker::Voice] {
        assert!(in_rooms().any(|line| line.speaker == speaker), "{speaker:?}");
        assert!(story::PROLOGUE.iter().any(|line| line.speaker == speaker), "{speaker:?}");
    }
    let mut game = start(Route::Story);
    game.play("25\n10 right");
    assert_eq!(game.cart().comms.lines[0].speaker, Speaker::Salt);
    assert_eq!(gimmick(&game).cell(), Cell(4, 7), "talk does not hold him up");
    game.press(Button::Y);
    assert_eq!(game.cart().comms.lines[0].speaker, Speaker::Sugar);
}
