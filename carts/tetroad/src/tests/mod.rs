//! The rules one by one, the controls, the screens, whole games played by bots, and the balance.

mod balance;
mod bot;
mod computer;
mod controls;
mod playthrough;
mod rules;
mod screens;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use crate::Tetroad;
use crate::computer::Level;
use crate::play::{Rival, Show};
use crate::rules::{Cell, Cells, Game, Position, Rules, Setting, Shape, Side};
use crate::scene::Scene;

/// Switches on, and goes by the title and the card to the first frame of a game.
fn start(rival: Rival, rules: Rules, boot: Boot) -> Console<Tetroad> {
    let mut console = Console::<Tetroad>::booted(boot);
    console.wait(40);
    if rules != Rules::STANDARD {
        console.cart_mut().record.rules = rules;
    }
    let row = match rival {
        Rival::Computer(level) => level as usize,
        Rival::Person => Level::ALL.len(),
    };
    (0..row).for_each(|_| console.press(Button::Down));
    console.press(Button::A);
    console.wait(40);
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

/// A field from its rows. Each letter is a piece: small ones are the left's, and capitals the
/// right's. The left is to move, with 8 points and an I piece.
fn position(rows: &[&str], pawns: [(i32, i32); 2]) -> Position {
    let rules = Rules::STANDARD
        .with(Setting::Width, rows[0].len() as i32)
        .with(Setting::Height, rows.len() as i32);
    let mut position = Game::new(rules, Side::Left, 0).position;
    let field = &mut position.field;
    field.remove(field.area());
    for letter in (b'a'..=b'z').chain(b'A'..=b'Z') {
        let marked = |cell: &Cell| rows[cell.y() as usize].as_bytes()[cell.x() as usize] == letter;
        let piece: Cells = field.area().iter().filter(marked).collect();
        field.lay(if letter.is_ascii_lowercase() { Side::Left } else { Side::Right }, piece);
    }
    for (side, (x, y)) in Side::BOTH.into_iter().zip(pawns) {
        assert_eq!(field.owner(Cell::new(x, y)), Some(side));
        field.put_pawn(side, Cell::new(x, y));
    }
    position.points = [8, 0];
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
