//! The rules one by one, the controls, the screens, whole games played by bots, and the balance.

mod balance;
mod bot;
mod computer;
mod controls;
mod playthrough;
mod rivers;
mod rules;
mod screens;
mod senses;
mod undo;

use kyotai::prelude::*;
use kyotai_kit::Menu;
use kyotai_test::{Boot, Console};

use crate::Tetroad;
use crate::computer::Level;
use crate::play::{Rival, Show};
use crate::rules::{Cell, Game, Position, River, Rules, Shape};
use crate::scene::Scene;

fn start(rival: Rival, rules: Rules, boot: Boot) -> Console<Tetroad> {
    start_on(River::Ford, rival, rules, boot)
}

/// Switches on, and goes by the title and the rivers to the first frame of a game.
fn start_on(river: River, rival: Rival, rules: Rules, boot: Boot) -> Console<Tetroad> {
    let mut console = Console::<Tetroad>::booted(boot);
    console.wait(40);
    if rules != Rules::STANDARD {
        console.cart_mut().record.rules = rules;
    }
    let row = 1 + match rival {
        Rival::Computer(level) => level as usize,
        Rival::Person => Level::ALL.len(),
    };
    while console.cart().scene != Scene::Title(Menu { row }) {
        console.press(Button::Down);
    }
    console.press(Button::A);
    console.wait(40);
    (0..river as u8).for_each(|_| console.press(Button::Right));
    console.press(Button::A);
    wait_until(&mut console, |cart| cart.scene == Scene::Play);
    console
}

fn seeded(seed: u64) -> Boot<'static> {
    Boot { seed, ..Boot::default() }
}

#[track_caller]
fn wait_until(console: &mut Console<Tetroad>, done: impl Fn(&Tetroad) -> bool) {
    for _ in 0..2_000 {
        if done(console.cart()) {
            return;
        }
        console.wait(1);
    }
    panic!("still waiting, in {:?}", console.cart().scene);
}

fn is_ready(cart: &Tetroad) -> bool {
    cart.play.show == Show::Ready
}

/// As [`Game::sketched`], with an I piece to place.
fn position(rows: &[&str], pawns: [(i32, i32); 2]) -> Position {
    let mut position = Game::sketched(rows, pawns).position;
    position.hands[0].queue = [Some(Shape::I), Some(Shape::O), Some(Shape::T), None];
    position
}

/// The rows of a field: `o` for the left's road and `#` for the right's, with the pawns `L` and `R`.
fn rows(position: &Position) -> Vec<String> {
    let field = &position.field;
    let mark = |cell| match field.owner(cell) {
        None => '.',
        Some(side) if field.pawn(side) == cell => ['L', 'R'][side as usize],
        Some(side) => ['o', '#'][side as usize],
    };
    let row = |y| (0..field.width()).map(|x| mark(Cell::new(x, y))).collect();
    (0..field.height()).map(row).collect()
}
