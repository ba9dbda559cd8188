//! The rules one by one, on the level ground at the start of the meadow unless a test needs more.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::{dog, start};
use crate::Daigoro;
use crate::assets::{self, Object};
use crate::rules::boss::{Mood, PHASE_HEALTH};
use crate::rules::enemy::Enemy;
use crate::rules::fixture::{CRUMBLE_FRAMES, Fixture, Part};
use crate::rules::shot::{Blow, Shot};
use crate::rules::{Course, Fate, Field, Kind, Stage, Tally};
use crate::scene::Scene;
use crate::view::FLOOR;
use crate::view::actors::boss_sheet;

pub(super) type Game = Console<Daigoro>;

pub(super) fn meadow() -> Game {
    let mut game = start(Course::Whole, 0);
    game.wait(20);
    game
}

pub(super) fn field(game: &Game) -> &Field {
    &game.cart().world.field
}

pub(super) fn feet(game: &Game) -> Vec2 {
    let area = dog(&game.cart().world).0;
    Vec2::new(area.center().x, area.bottom())
}

pub(super) fn move_dog(game: &mut Game, by: (i32, i32)) {
    let mut tasks = game.cart_mut().world.pool.iter_mut();
    tasks.find(|task| matches!(task.kind, Kind::Dog(_))).unwrap().at += by;
}

/// Puts one of the maps' objects this far from his feet.
pub(super) fn place(game: &mut Game, object: Object, offset: (i32, i32)) -> TaskId {
    let at = feet(game) + offset;
    let world = &mut game.cart_mut().world;
    let task = Fixture::task(object, at, 0, &mut world.field).or_else(|| Enemy::task(object, at));
    world.pool.spawn(task.unwrap()).unwrap()
}

fn shoot_at_him(game: &mut Game, distance: i32) {
    let shot = Shot::hostile(feet(game) + (distance, -10), Vec2::pixels(-2, 0));
    game.cart_mut().world.pool.spawn(shot);
}

pub(super) fn exists(game: &Game, id: TaskId) -> bool {
    game.cart().world.pool.get(id).is_some()
}

pub(super) fn shots(game: &Game) -> Vec<(Option<Blow>, i32)> {
    let shot = |task: &Task<Kind>| match &task.kind {
        Kind::Shot(shot) => Some((shot.blow, shot.velocity.x.signum())),
        _ => None,
    };
    game.cart().world.pool.iter().filter_map(shot).collect()
}

/// How high above the floor he gets, holding `buttons` for the first so many of 60 frames.
pub(super) fn peak(game: &mut Game, buttons: &[Button], frames: u32) -> i32 {
    let height = |frame| {
        game.hold(if frame < frames { buttons } else { &[] }, 1);
        FLOOR - feet(game).y.floor()
    };
    (0..60).map(height).max().unwrap()
}

/// Whether the next update asks for the sound.
fn plays(game: &mut Game, buttons: &[Button], sound: Sound) -> bool {
    game.hold(buttons, 1);
    game.played(sound)
}

#[test]
fn the_screen_scrolls_sideways_with_him() {
    let mut game = meadow();
    let before = feet(&game);
    game.hold(&[Button::Right], 100);
    assert!(feet(&game).x > before.x + 190);
    assert_eq!(field(&game).camera, feet(&game).x - 112);
}

#[test]
fn favourite_throws_a_star_that_beats_an_enemy() {
    let mut game = meadow();
    let spiky = place(&mut game, Object::Spiky, (80, 0));
    game.press(Button::X);
    assert_eq!(shots(&game), [(Some(Blow::Star), 1)]);
    game.wait(20);
    assert!(!exists(&game, spiky));
}

#[test]
fn only_a_charged_star_breaks_a_padlock_and_it_flies_on() {
    let mut game = meadow();
    let enemies =
        [place(&mut game, Object::Lock, (90, 0)), place(&mut game, Object::Egg, (150, 0))];
    game.hold(&[Button::X], 40);
    assert_eq!(enemies.map(|id| exists(&game, id)), [true; 2]);
    game.wait(30);
    assert_eq!(enemies.map(|id| exists(&game, id)), [false; 2]);
}

#[test]
fn retweet_sends_a_shot_back_doubled() {
    let mut game = meadow();
    shoot_at_him(&mut game, 44);
    game.press(Button::B);
    game.wait(14);
    assert_eq!(shots(&game), [(Some(Blow::Returned), 1); 2]);
    assert!(field(&game).is_playing());
}

#[test]
fn holding_retweet_is_no_shield() {
    let mut game = meadow();
    shoot_at_him(&mut game, 100);
    game.hold(&[Button::B], 56);
    assert!(!field(&game).is_playing());
}

#[test]
fn one_touch_costs_a_continue_and_he_is_back_within_a_second() {
    let mut game = meadow();
    let checkpoint = feet(&game);
    game.hold(&[Button::Right], 20);
    place(&mut game, Object::Egg, (4, 0));
    game.wait(2);
    assert!(matches!(field(&game).fate, Fate::Fallen(_)));
    game.wait(50);
    assert_eq!((feet(&game), field(&game).tally.continues), (checkpoint, 29));
    game.hold(&[Button::Right], 1);
    assert!(feet(&game).x > checkpoint.x);
}

#[test]
fn there_are_thirty_continues() {
    let mut game = meadow();
    for miss in 0..=30 {
        assert_eq!((game.result(), field(&game).tally.continues), (None, 30 - miss));
        shoot_at_him(&mut game, 0);
        game.wait(55);
    }
    assert_eq!(game.result().map(|result| result.ending), Some(Ending::Lost));
    game.wait(150);
    game.press(Button::A);
    game.wait(20);
    assert_eq!((game.cart().scene, field(&game).tally.continues), (Scene::Play, 30));
}

#[test]
fn he_comes_back_at_the_last_flag_and_is_safe_there() {
    for &stage in Stage::ALL {
        for flag in stage.map().objects.iter().filter(|object| object.kind == Object::Flag) {
            let mut game = meadow();
            game.cart_mut().world.enter(stage);
            let at = flag.area.center() + (0, 8);
            let by = (at - feet(&game)).floor();
            move_dog(&mut game, by);
            game.wait(3);
            move_dog(&mut game, (0, 200));
            game.wait(55);
            assert_eq!((feet(&game), field(&game).tally.continues), (at, 29), "{stage:?}");
            game.wait(60);
            assert!(field(&game).is_playing(), "{stage:?} at {at:?}");
        }
    }
}

#[test]
fn every_object_is_a_task_in_the_one_pool() {
    let mut game = meadow();
    place(&mut game, Object::Egg, (120, 0));
    place(&mut game, Object::Block, (88, -32));
    game.hold(&[Button::A, Button::X], 2);
    let has = |test: fn(&Kind) -> bool| game.cart().world.pool.iter().any(|task| test(&task.kind));
    assert!(has(|kind| matches!(kind, Kind::Dog(_))));
    assert!(has(|kind| matches!(kind, Kind::Enemy(_))));
    assert!(has(|kind| matches!(kind, Kind::Fixture(fixture) if fixture.part == Part::Block)));
    assert!(has(|kind| matches!(kind, Kind::Shot(_))));
    assert!(has(|kind| matches!(kind, Kind::Particle(_))));
    assert_eq!(game.meter().tasks.used as usize, game.cart().world.pool.iter().count());
}

#[test]
fn his_run_shows_twelve_pictures_in_under_half_a_second() {
    let mut game = meadow();
    game.hold(&[Button::Right], 10);
    let mut poses: Vec<_> = (0..24)
        .map(|_| {
            game.hold(&[Button::Right], 1);
            crate::view::dog::pose(dog(&game.cart().world).1, 0)
        })
        .collect();
    poses.dedup();
    assert!((0..12).all(|frame| poses.contains(&assets::DOG_RUN.frame(frame))));
    assert_eq!(assets::DOG_RUN.frames(), 12);
}

#[test]
fn each_character_has_a_voice() {
    let mut game = Game::new();
    assert!(plays(&mut game, &[Button::A], assets::VOICE_BARK));
    for voice in [assets::VOICE_WHALE, assets::VOICE_CALL] {
        assert!((0..200).any(|_| plays(&mut game, &[], voice)));
    }
    let mut game = meadow();
    shoot_at_him(&mut game, 0);
    assert!(plays(&mut game, &[], assets::VOICE_YELP));
}

#[test]
fn a_held_jump_is_higher_than_a_tap() {
    let [tap, held] = [1, 40].map(|frames| peak(&mut meadow(), &[Button::A], frames));
    assert!((16..24).contains(&tap) && (52..64).contains(&held), "{tap} and {held}");
}

#[test]
fn a_jump_pressed_just_before_landing_counts() {
    for (height, jumps) in [(3, true), (30, false)] {
        let mut game = meadow();
        game.press(Button::A);
        game.wait(9);
        let down = FLOOR - height - feet(&game).y.floor();
        move_dog(&mut game, (0, down));
        game.hold(&[Button::A], 20);
        assert_eq!(feet(&game).y < FLOOR - 20, jumps);
    }
}

#[test]
fn he_can_jump_for_six_frames_after_leaving_the_ground() {
    for (late, jumps) in [(6, true), (7, false)] {
        let mut game = meadow();
        move_dog(&mut game, (0, -60));
        game.wait(late);
        game.hold(&[Button::A], 1);
        assert_eq!(dog(&game.cart().world).1.velocity.y < 0, jumps);
    }
}

#[test]
fn a_tap_during_a_hit_pause_is_not_lost() {
    let mut game = meadow();
    game.cart_mut().world.field.feedback.pause(4);
    game.press(Button::X);
    game.wait(3);
    assert_eq!(shots(&game).len(), 1);
}

#[test]
fn stomping_bounces_except_on_spikes() {
    for (object, bounces) in [(Object::Egg, true), (Object::Spiky, false)] {
        let mut game = meadow();
        let enemy = place(&mut game, object, (0, 0));
        move_dog(&mut game, (0, -30));
        game.wait(18);
        assert_eq!((exists(&game, enemy), field(&game).is_playing()), (!bounces, bounces));
        assert_eq!(dog(&game.cart().world).1.velocity.y < 0, bounces);
    }
}

#[test]
fn a_spring_throws_him_higher_than_any_jump() {
    let mut game = meadow();
    place(&mut game, Object::Spring, (0, 0));
    assert!(peak(&mut game, &[], 0) > 96);
}

#[test]
fn a_platform_carries_him() {
    let mut game = meadow();
    let before = feet(&game);
    place(&mut game, Object::Platform { across: 64, down: -32 }, (0, -24));
    move_dog(&mut game, (0, -40));
    game.wait(90);
    assert_eq!((feet(&game) - before + (fix!(0.5), fix!(0.5))).floor(), (64, -72));
}

#[test]
fn a_biscuit_holds_him_for_a_moment() {
    let mut game = meadow();
    place(&mut game, Object::Biscuit, (0, -24));
    move_dog(&mut game, (0, -40));
    game.wait(CRUMBLE_FRAMES);
    assert_eq!(feet(&game).y, FLOOR - 40);
    game.wait(20);
    assert_eq!(feet(&game).y, FLOOR);
}

#[test]
fn a_bone_is_kept_through_a_miss_and_counts_once() {
    let mut game = meadow();
    for _ in 0..2 {
        game.hold(&[Button::Right], 125);
        assert_eq!(field(&game).tally.bones, 4);
        shoot_at_him(&mut game, 0);
        game.wait(55);
    }
}

#[test]
fn the_score_comes_from_pick_ups_time_and_continues() {
    let tally = Tally { continues: 10, bones: 7, balls: 2, frames: 200 * 60, stages: 4 };
    assert_eq!(tally.points(), [350, 2000, 6400, 4000]);
    assert_eq!(Tally { stages: 0, ..tally }.score(), 2350);
}

#[test]
fn a_miss_against_the_whale_restarts_only_his_phase() {
    let mut game = meadow();
    game.cart_mut().world.field.boss_phase = 1;
    game.cart_mut().world.enter(Stage::Roof);
    game.wait(60);
    shoot_at_him(&mut game, 0);
    game.wait(55);
    let whale = game.cart().world.boss().unwrap();
    assert_eq!((whale.phase, whale.health, whale.mood), (1, PHASE_HEALTH, Mood::Arriving));
}

/// The stage's boss, as this phase begins.
pub(super) fn fight(stage: Stage, phase: u8) -> Game {
    let mut game = meadow();
    game.cart_mut().world.field.boss_phase = phase;
    game.cart_mut().world.enter(stage);
    game.wait(52);
    game
}

#[test]
fn the_whale_flinches_in_the_colour_that_he_has() {
    for (phase, hurt) in
        (0..).zip([assets::WHALE_HURT, assets::WHALE_ANGRY_HURT, assets::WHALE_ANGRY_HURT])
    {
        let mut whale = fight(Stage::Roof, phase).cart().world.boss().unwrap().clone();
        whale.flinch = 8;
        assert_eq!(boss_sheet(&whale).frame(0), hurt.frame(0));
    }
}

#[test]
fn one_retweet_takes_under_a_quarter_of_a_last_phase() {
    for stage in [Stage::Roof, Stage::Lair] {
        let mut game = fight(stage, 2);
        let is_boss = |task: &&Task<Kind>| matches!(task.kind, Kind::Boss(_));
        let boss = game.cart().world.pool.iter().find(is_boss).unwrap().at;
        let by = (boss + (0, 64) - feet(&game)).floor();
        move_dog(&mut game, by);
        for _ in 0..12 {
            game.cart_mut().world.pool.spawn(Shot::hostile(boss + (0, 34), Vec2::pixels(0, 1)));
        }
        game.hold(&[Button::B], 24);
        let taken = PHASE_HEALTH - game.cart().world.boss().unwrap().health;
        assert!((1..PHASE_HEALTH / 4).contains(&taken), "{taken} in {stage:?}");
    }
}
