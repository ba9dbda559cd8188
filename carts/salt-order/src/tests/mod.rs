//! The rules one by one, the screens, whole goes played by a bot, and a search for short cuts.

mod bot;
mod devices;
mod first_steps;
mod fixed_rules;
mod hints;
mod playthrough;
mod routes;
mod screens;
mod search;
mod senses;
mod side_orders;
mod skills;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use crate::SaltOrder;
use crate::journey::{Journey, Route};
use crate::rules::cargo::{Cargo, Husk, Load};
use crate::rules::cell::Cell;
use crate::rules::gimmick::Gimmick;
use crate::rules::skill::Skill;
use crate::rules::{Room, Thing};
use crate::scene::{Entrance, Scene};
use crate::world::{PLACES, STORY_ROOMS};

type Game = Console<SaltOrder>;

/// Switches on, and goes by the title and the card to the first frame of play.
fn start(route: Route) -> Game {
    let mut game = Game::booted(Boot { kiosk: route == Route::Course, ..Boot::default() });
    for _ in 0..2 {
        game.wait(60);
        game.press(Button::A);
    }
    game.wait(10);
    assert_eq!((game.cart().scene, game.cart().journey.route), (Scene::Play, route));
    game
}

/// Continues a story that an earlier release saved in this room, by the pad alone.
fn resume(room: u8) -> Game {
    let mut bytes = [0; 16];
    bytes[12] = room;
    let save = Some(kyotai::Saved { version: 1, bytes: &bytes });
    let mut game = Game::booted(Boot { save, ..Boot::default() });
    game.play("20\n1 a\n30\n1 a\n20");
    game
}

/// Switches on, and takes a side order from the list.
fn take_order(order: usize) -> Game {
    let mut game = Game::new();
    game.play("20\n1 up\n1 a\n30");
    (0..order).for_each(|_| game.press(Button::Down));
    game.play("1 a\n20");
    assert_eq!(game.cart().journey.order(), Some(order));
    game
}

/// The room with this number, just after Gimmick has arrived.
fn visit(number: &str) -> Game {
    let room = PLACES.iter().position(|place| place.number == number).expect("no such room");
    let mut game = start(Route::Story);
    let route = if room < STORY_ROOMS { Route::Story } else { Route::SideOrder };
    let journey = Journey { room, route, ..game.cart().journey };
    game.cart_mut().open_scene(Scene::Enter(journey, Entrance::Fresh));
    game.wait(22);
    game
}

/// As [`visit`], with Gimmick put on a cell, and perhaps given a husk that has its home there.
fn stage(number: &str, cell: Cell, skill: Option<Skill>) -> Game {
    let mut game = visit(number);
    let gimmick = &mut game.cart_mut().room.gimmick;
    (gimmick.at, gimmick.carrying) = (cell.center(), skill.map(|skill| Husk { skill, home: cell }));
    game.wait(1);
    game
}

fn gimmick(game: &Game) -> &Gimmick {
    &game.cart().room.gimmick
}

/// Where the cargo of some kinds is, in order.
fn cargo_cells(room: &Room, wanted: impl Fn(Load) -> bool) -> Vec<Cell> {
    let cargo = room.things.iter().filter_map(|task| match task.kind {
        Thing::Cargo(Cargo { load, .. }) if wanted(load) => Some(Cell::at(task.at)),
        _ => None,
    });
    let mut cells: Vec<_> = cargo.collect();
    cells.sort();
    cells
}

fn crates(game: &Game) -> Vec<Cell> {
    cargo_cells(&game.cart().room, |load| !matches!(load, Load::Husk(_)))
}

fn husks(game: &Game) -> Vec<Cell> {
    cargo_cells(&game.cart().room, |load| matches!(load, Load::Husk(_)))
}
