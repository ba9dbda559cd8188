//! Whole goes, from power-on, through the pad alone.

use std::collections::BTreeSet;

use kyotai::prelude::*;
use kyotai_test::{Boot, Monkey};

use super::{Game, bot, resume, routes, start, visit};
use crate::journey::{COURSE_FRAMES, Route};
use crate::scene::Scene;
use crate::world::{COURSE, MILL, PLACES, STORY_ROOMS};

#[test]
fn the_bot_plays_from_the_title_to_the_ending_through_every_room() {
    let mut game = start(Route::Story);
    let (mut rooms, mut skills, mut endings) = (BTreeSet::new(), BTreeSet::new(), 0);
    bot::play(&mut game, |game| {
        let cart = game.cart();
        rooms.insert(cart.journey.room);
        skills.extend(cart.room.gimmick.active_skill());
        endings += u32::from(matches!(cart.scene, Scene::Ending(_)) && cart.age == 0);
        game.assert_clean();
    });
    let journey = game.cart().journey;
    println!("{} seconds of play", journey.frames / 60);
    assert_eq!((rooms.len(), skills.len(), endings), (STORY_ROOMS, 5, 1));
    assert_eq!((usize::from(journey.chips), journey.crystal), (journey.chips_to_find(), true));
    let result = game.result().unwrap();
    assert_eq!((result.ending, result.score), (Ending::Finished, journey.score(true)));

    game.reboot();
    game.wait(1);
    assert_eq!((game.cart().memory.best, game.cart().memory.story), ([result.score, 0], None));
}

#[test]
fn the_course_leaves_a_visitor_three_times_the_bots_time() {
    let (mut game, mut rooms) = (start(Route::Course), BTreeSet::new());
    bot::play(&mut game, |game| _ = rooms.insert(game.cart().journey.room));
    println!("{} seconds of play", game.cart().journey.frames / 60);
    assert_eq!(rooms, BTreeSet::from(COURSE));
    assert_eq!(game.result().unwrap().ending, Ending::Finished);
    assert!(game.cart().journey.frames < COURSE_FRAMES / 3);
}

#[test]
fn the_course_ends_after_three_minutes_and_can_be_played_again() {
    let mut game = start(Route::Course);
    game.wait(COURSE_FRAMES - 10);
    assert_eq!(game.result(), None);
    game.wait(200);
    assert_eq!(game.result().unwrap().ending, Ending::Lost);
    assert_eq!(game.cart().memory.story, None);
    game.play("1 a\n20");
    assert_eq!((game.cart().scene, game.cart().journey.seconds_left()), (Scene::Play, Some(180)));
}

#[test]
fn the_demo_is_the_course_up_to_the_bosss_door() {
    let mut game = start(Route::Course);
    for room in &COURSE[..COURSE.len() - 1] {
        game.wait(200);
        bot::follow(&mut game, routes::of(PLACES[*room].number), |_| {});
    }
    assert_ne!(game.cart().journey.room, MILL, "the voice keeps its secret");
    assert!((30 * 60..=60 * 60).contains(&game.frame()), "{}", game.frame());
    game.assert_demo();
}

#[test]
fn the_heaviest_scenes_are_the_fight_with_the_boss_and_his_fall() {
    let mut game = resume(MILL as u8);
    bot::follow(&mut game, routes::of(PLACES[MILL].number), |_| {});
    game.wait(200);
    assert!(game.cart().room.gimmick.is_done());
    game.assert_heaviest();
}

fn let_the_monkey_play(mut game: Game, seed: u64, frames: u32) {
    let (mut monkey, mut idle) = (Monkey::new(seed), 0);
    for frame in 0..frames {
        game.step(monkey.next_input());
        game.set_language([Language::English, Language::Japanese][frame as usize % 2]);
        game.assert_clean();
        let cart = game.cart();
        assert!(cart.room.gimmick.cell().is_inside(), "seed {seed}, frame {frame}");
        idle = if cart.scene == Scene::Play { 0 } else { idle + 1 };
        assert!(idle < 6000, "seed {seed} cannot leave {:?}", cart.scene);
    }
}

#[test]
fn random_input_keeps_the_meters_clean_in_every_room() {
    for (seed, place) in (0..).zip(&PLACES) {
        let_the_monkey_play(visit(place.number), seed, 600);
    }
    let_the_monkey_play(Game::booted(Boot { kiosk: true, ..Boot::default() }), 99, 12_000);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_million_frames_of_random_input_spread_over_the_rooms() {
    for (seed, place) in (100..).zip(PLACES.iter().cycle().take(200)) {
        let_the_monkey_play(visit(place.number), seed, 5000);
    }
}
