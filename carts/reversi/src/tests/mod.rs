//! The rules one by one, the computer player, the controls, and whole games played by a bot.

mod bot;
mod computer;
mod controls;
mod playthrough;
mod puzzles;
mod rules;
mod senses;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use crate::Reversi;
use crate::computer::Level;
use crate::rules::{Board, Game, Side, Square, squares};
use crate::scene::Scene;
use crate::table::{Mode, Seats};

/// After these moves Black has no move, and White has.
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

fn square(name: &str) -> Square {
    Square::parse(name.as_bytes()).unwrap()
}

/// The squares in a list such as `f5d6`.
fn list(names: &str) -> impl Iterator<Item = Square> {
    names.as_bytes().chunks(2).map(|name| Square::parse(name).unwrap())
}

fn set(names: &str) -> u64 {
    list(names).map(Square::bit).sum()
}

fn game(moves: &str) -> Game {
    let mut game = Game::START;
    list(moves).for_each(|square| assert!(game.play(square), "{square} in {moves}"));
    game
}

/// Random moves until this many squares are empty and the game is not over.
fn random_game(rng: &mut Rng, empties: u32) -> Game {
    let mut game = Game::START;
    while game.board().empty().count_ones() > empties {
        let moves: Vec<_> = squares(game.board().moves()).collect();
        game.play(*rng.pick(&moves).unwrap());
        if game.end().is_some() {
            game = Game::START;
        }
    }
    game
}

/// Switches on, and goes by the title to the first move.
fn start(seats: Seats, boot: Boot) -> Console<Reversi> {
    let mut console = Console::<Reversi>::booted(boot);
    choose(&mut console, seats);
    console.press(Button::A);
    wait_out_wipe(&mut console);
    assert_eq!(
        (console.cart().scene, console.cart().table.seats),
        (Scene::Play(Mode::Match), seats)
    );
    settle(&mut console);
    console
}

/// Two people on one pad, just after the last of these moves.
fn friends_after(moves: &str) -> Console<Reversi> {
    let mut console = start(Seats::OnePad, Boot::default());
    for square in list(moves) {
        settle(&mut console);
        bot::place(&mut console, square);
    }
    console
}

fn choose(console: &mut Console<Reversi>, seats: Seats) {
    for _ in 0..seats.rival().map_or(Level::ALL.len(), |level| level as usize) {
        console.press(Button::Right);
    }
    if matches!(seats, Seats::Solo(Side::White, _) | Seats::TwoPads) {
        console.press(Button::Down);
    }
}

#[track_caller]
fn wait_until(console: &mut Console<Reversi>, done: impl Fn(&Reversi) -> bool) {
    let deadline = console.frame() + 60 * 60 * 10;
    while !done(console.cart()) {
        assert!(console.frame() < deadline, "still waiting after ten minutes");
        console.wait(1);
    }
}

fn wait_out_wipe(console: &mut Console<Reversi>) {
    wait_until(console, |cart| !cart.curtain.is_shutting());
}

/// Waits until a person may move, or the game is over.
fn settle(console: &mut Console<Reversi>) {
    wait_until(console, |cart| cart.table.dots() != 0 || cart.table.is_over());
}

fn wait_for_result(console: &mut Console<Reversi>) {
    wait_until(console, |cart| matches!(cart.scene, Scene::Result(..)));
}

/// A position with Black to move, from its top rows.
fn position(rows: &str) -> Game {
    let rows: String = rows.split_whitespace().collect();
    Game::from(Board::parse(&format!("{rows:-<64} X")).unwrap(), Side::Black)
}
