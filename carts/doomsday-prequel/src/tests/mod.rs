//! The rules one by one, custom files, saves, the screens, and whole games played by a bot.

mod bot;
mod controls;
mod custom;
mod dives;
mod fighting;
mod files;
mod floors;
mod generation;
mod layers;
mod lords;
mod newcomer;
mod playthrough;
mod saves;
mod screens;
mod skills;
mod town;
mod tunes;
mod turns;

use std::path::Path;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use crate::data::{Calling, Key, Place};
use crate::menu::{Go, Page, Row};
use crate::rules::{Beat, Command, Game, Rank};
use crate::state::{DoomsdayPrequel, Scene};
use crate::terrain::{Dir, Layout, Pos};

type Machine = Console<DoomsdayPrequel>;

const LAIRS: [Place; 6] =
    [Place::Forest, Place::Mine, Place::Spire, Place::Rift, Place::Phantom, Place::Dive];

/// An open room, with the hero in the middle.
const HALL: &[&str] = &[
    ">..............",
    "...............",
    "...............",
    ".......@.......",
    "...............",
    "...............",
    "...............",
];

fn boot(seed: u64) -> Boot<'static> {
    Boot { seed, ..Boot::default() }
}

fn switched_on(seed: u64) -> Machine {
    Console::booted(boot(seed))
}

/// With the folder of examples that the manual describes.
fn with_examples(seed: u64) -> Machine {
    Console::with_user_folder(boot(seed), Path::new("examples/user-folder"))
}

/// Presses A until play begins.
fn press_on(console: &mut Machine) {
    while console.cart().scene != Scene::Play {
        console.press(Button::A);
    }
}

/// From the title to the town, as a new hero in the first slot.
fn start_story(mut console: Machine, calling: Calling) -> Machine {
    while !console.cart().game.library.is_ready() {
        console.wait(1);
    }
    bot::pick(&mut console, &[Row::Open(Page::Slots), Row::Slot(0)]);
    while console.cart().menu.calling != calling {
        console.press(Button::Right);
    }
    bot::pick(&mut console, &[Row::Go(Go::Begin)]);
    press_on(&mut console);
    console
}

fn in_town(seed: u64) -> Box<Game> {
    let mut game = Box::new(Game::EMPTY);
    game.begin_story(seed << 32, *b"TEST  ", Calling::Fighter);
    game
}

/// A fighter on the first floor of a dungeon.
fn inside(place: Place, seed: u64) -> Box<Game> {
    let mut game = in_town(seed);
    game.town.cleared = 3;
    game.town.phantom = Some(crate::rules::Phantom { like: Place::Forest, level: 1, genre: 0 });
    game.act(Command::Enter(place)).expect("every dungeon is open");
    game
}

/// Takes the hero to this dungeon's arena, past its lord's greeting.
fn before_lord(game: &mut Game, place: Place) {
    game.trip.place = place;
    game.trip.floor = game.dungeon().floors;
    game.arrive();
    game.speech = None;
}

/// Swaps the floor for an empty one drawn in signs.
fn redraw(game: &mut Game, rows: &[&str]) {
    let mut layout = Layout::blank();
    layout.draw_built_in(rows);
    game.enemies.clear();
    game.ground.clear();
    game.adopt(&layout, None);
    // Whoever a test puts here counts as having always been here.
    game.stay = crate::rules::Stay::new(u32::MAX);
    game.hero.body.facing = Dir::East;
}

/// A fighter alone on a floor drawn in signs, facing east.
fn on(rows: &[&str]) -> Box<Game> {
    let mut game = inside(Place::Forest, 1);
    redraw(&mut game, rows);
    game
}

/// Puts an enemy so far from the hero, and returns its cell.
fn place(game: &mut Game, kind: &str, by: (i32, i32)) -> Pos {
    let at = game.hero.body.at.moved(by);
    game.spawn(Key::of(kind), at, Rank::Common);
    at
}

/// Gives the hero a plain item, and returns its place in the bag.
fn give(game: &mut Game, kind: &str) -> u8 {
    let item = game.plain_item(Key::of(kind));
    assert!(game.def(&item).key == item.kind && game.stow(item), "{kind}");
    game.hero.bag.iter().position(|held| held.id == item.id).unwrap() as u8
}

/// Plays a whole turn, and returns the beats that take time.
fn turn(game: &mut Game, command: Command) -> Vec<Beat> {
    let first = game.act(command);
    let rest = std::iter::from_fn(|| game.next_beat());
    first.into_iter().chain(rest).filter(|&beat| beat != Beat::Free).collect()
}

fn english(line: crate::words::Line, game: &Game) -> String {
    let files = game
        .library
        .folder
        .map_or(crate::words::source::Files::Loose(&[]), crate::words::source::Files::Folder);
    let mut words = String::new();
    line.write(Language::English, files, &mut words).unwrap();
    words
}

fn log(game: &Game) -> String {
    game.log.iter().map(|&line| english(line, game) + "\n").collect()
}
