//! Times, medals, ghosts, and the saves that hold them.

use kyotai::Saved;
use kyotai::prelude::*;
use kyotai_kit::Medal;
use kyotai_test::{Boot, Console, io_with_save};

use super::rules::{Game, feet, field};
use super::{FULL_SAVE, choose};
use crate::records::{Records, Run, load_ghost};
use crate::rules::{Fate, Stage, Villain};
use crate::scene::Scene;

const FIRST_SAVE: Saved =
    Saved { version: 1, bytes: include_bytes!("../../../../fixtures/cart-saves-1/best-score.bin") };

/// Switches on again, and picks this row of the time trial.
fn pick(game: &mut Game, row: usize) {
    game.reboot();
    game.wait(14);
    choose(game, 3);
    game.wait(14);
    choose(game, row);
}

/// Runs for so long, and is then at the goal. Returns where he was in each frame.
fn run(game: &mut Game, frames: u32) -> Vec<Fix> {
    let step = |_| {
        game.hold(&[Button::Right], 1);
        feet(game).x
    };
    let places = (0..frames).map(step).collect();
    game.cart_mut().world.field.fate = Fate::Cleared(0);
    game.wait(2);
    places
}

#[test]
fn the_first_release_s_best_score_outlives_a_new_record() {
    let mut game = Console::booted(Boot { save: Some(FIRST_SAVE), ..Boot::default() });
    pick(&mut game, 0);
    run(&mut game, 40);
    game.reboot();
    game.wait(20);
    assert_eq!(game.saved().map(|save| save.version), Some(2));
    assert!(game.read().says("Best 21880"));
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    let io = io_with_save(FULL_SAVE.version, FULL_SAVE.bytes);
    let records = Records::load(&io);
    assert_eq!([Villain::Whale, Villain::Angler].map(|world| records.score(world)), [31440, 30720]);
    for &stage in Stage::ALL {
        let mut ghost = Run::EMPTY;
        load_ghost(&io, stage, &mut ghost);
        assert_eq!(Some(ghost.frames() + 1), records.frames(stage));
        assert!(records.medal(stage) >= Some(Medal::Silver));
    }
}

#[test]
fn the_ghost_is_the_quickest_run_and_opens_the_next_stage() {
    let mut game = Game::new();
    pick(&mut game, 1);
    assert!(matches!(game.cart().scene, Scene::Trials(_)) && game.read().says("stage before"));
    pick(&mut game, 0);
    let places = run(&mut game, 60);
    let best = field(&game).stage_clock;
    pick(&mut game, 0);
    game.wait(50);
    run(&mut game, 60);
    pick(&mut game, 0);
    assert_eq!(game.cart().records.frames(Stage::Meadow), Some(best));
    for &place in &places[..56] {
        game.wait(1);
        assert!((game.cart().race.ghost().unwrap().0.x - place).abs() < 2);
    }
    pick(&mut game, 1);
    assert_eq!((game.cart().scene, game.cart().race.ghost()), (Scene::Play, None));
}
