//! A bot. It reads the game's state, and acts through the pad alone.

mod errands;
mod tactics;

use kyotai::prelude::*;

use super::Machine;
use crate::menu::{Page, Row};
use crate::rules::{Command, Game, Prospect};
use crate::state::Scene;
use crate::terrain::Dir;

/// What to do next. It uses only what the hero has seen.
pub(super) fn decide(game: &Game) -> Command {
    if game.is_in_town() { errands::decide(game) } else { tactics::decide(game) }
}

/// Plays a trip on the rules alone, which is much quicker than through the screens.
pub(super) fn run_trip(game: &mut Game) {
    for _ in 0..20_000 {
        if game.trip.outcome.is_some() {
            return;
        }
        let is_asleep = game.hero.body.has(crate::data::Ailment::Sleep);
        super::turn(game, if is_asleep { Command::Wait } else { decide(game) });
    }
    panic!("the bot is stuck: it wants {:?}\n{}", decide(game), super::log(game));
}

pub(super) fn buttons(dir: Dir) -> Vec<Button> {
    let (x, y) = dir.delta();
    let all =
        [(y < 0, Button::Up), (y > 0, Button::Down), (x < 0, Button::Left), (x > 0, Button::Right)];
    all.into_iter().filter(|pair| pair.0).map(|pair| pair.1).collect()
}

/// Moves the cursor to a row of the open menu. A menu that closes meanwhile is given up on.
fn point(console: &mut Machine, row: Row, pause: u32) {
    while let Some(page) = console.cart().menu.page() {
        let rows = console.cart().rows(page);
        let wanted = rows.iter().position(|&other| other == row);
        let wanted = wanted.unwrap_or_else(|| panic!("{row:?} is not on {page:?}"));
        match wanted.cmp(&console.cart().menu.cursor(page, rows.len())) {
            std::cmp::Ordering::Less => console.press(Button::Up),
            std::cmp::Ordering::Greater => console.press(Button::Down),
            std::cmp::Ordering::Equal => return,
        }
        console.wait(pause / 4);
    }
}

/// Chooses these rows, one after another.
pub(super) fn pick(console: &mut Machine, rows: &[Row]) {
    Bot::QUICK.pick(console, rows);
}

pub(super) struct Bot {
    /// Frames for which it looks at a menu before it chooses, for the sake of anyone watching.
    pub(super) pause: u32,
}

impl Bot {
    pub(super) const QUICK: Self = Self { pause: 0 };

    fn pick(&self, console: &mut Machine, rows: &[Row]) {
        for &row in rows {
            point(console, row, self.pause);
            console.wait(self.pause);
            console.press(Button::A);
        }
    }

    /// Plays until `is_done`, through every screen that comes.
    pub(super) fn play(&self, console: &mut Machine, mut is_done: impl FnMut(&Machine) -> bool) {
        while !is_done(console) {
            assert!(
                console.frame() < 1_500_000,
                "the bot is stuck:\n{}",
                super::log(&console.cart().game)
            );
            let cart = console.cart();
            let is_asleep = cart.game.hero.body.has(crate::data::Ailment::Sleep);
            if cart.curtain.is_shutting() || !cart.stage.is_idle() {
                console.wait(1);
            } else if cart.scene != Scene::Play || cart.game.speech.is_some() {
                console.wait(self.pause * 5);
                console.press(Button::A);
            } else if cart.menu.is_open() {
                console.press(Button::X);
            } else if cart.game.trip.outcome.is_some() || is_asleep {
                console.wait(1);
            } else {
                if cart.game.is_marked(cart.game.hero.body.at) {
                    console.wait(self.pause * 2);
                }
                self.carry_out(console, decide(&console.cart().game));
            }
        }
    }

    pub(super) fn carry_out(&self, console: &mut Machine, command: Command) {
        let (bag, row) = (Row::Open(Page::Bag), Row::Do(command));
        let (opener, rows) = match command {
            Command::Step(dir) => return walk(console, dir),
            Command::Face(dir) => {
                console.hold(&[&buttons(dir)[..], &[Button::R, Button::B]].concat(), 4);
                return console.wait(1);
            }
            Command::Wait => {
                console.hold(&[Button::B, Button::A], 2);
                return console.wait(1);
            }
            Command::Strike | Command::Gather | Command::Descend | Command::Talk => {
                (Button::A, vec![])
            }
            Command::Tune(place, by) => {
                console.press(Button::L);
                point(console, Row::Do(Command::Cast(place)), self.pause);
                for _ in 0..by.abs() {
                    console.press(if by > 0 { Button::Right } else { Button::Left });
                    console.wait(self.pause / 5);
                }
                return self.pick(console, &[Row::Do(Command::Cast(place))]);
            }
            Command::Cast(0) | Command::CastFavourite => (Button::Y, vec![]),
            Command::Cast(_) => (Button::L, vec![row]),
            Command::Favour(place) => {
                console.press(Button::L);
                point(console, Row::Do(Command::Cast(place)), self.pause);
                console.press(Button::Y);
                return console.press(Button::B);
            }
            Command::Wear(place) if console.cart().game.prospect() == Prospect::Wear(place) => {
                (Button::A, vec![])
            }
            Command::Burst(_) => (Button::Select, vec![row]),
            Command::Fit { core, .. } => {
                (Button::X, vec![bag, Row::Item(core), Row::Open(Page::Fit), row])
            }
            Command::Use(place)
            | Command::Throw(place)
            | Command::Drop(place)
            | Command::Wear(place)
            | Command::Unfit(place)
            | Command::Implant(place) => (Button::X, vec![bag, Row::Item(place), row]),
            Command::Buy(_) => (Button::A, vec![Row::Open(Page::Buy), row]),
            Command::Sell(_) => (Button::A, vec![Row::Open(Page::Sell), row]),
            Command::Study(_) | Command::Quest(_) | Command::Operate | Command::Enter(_) => {
                (Button::A, vec![row])
            }
        };
        console.press(opener);
        // A hit pause can hold the press back for a few frames.
        for _ in 0..6 {
            console.wait(u32::from(!rows.is_empty() && !console.cart().menu.is_open()));
        }
        self.pick(console, &rows);
    }
}

/// Takes a step, and keeps the pad held for as long as the next one is a step too.
fn walk(console: &mut Machine, mut dir: Dir) {
    for _ in 0..60 {
        let place = |console: &Machine| console.cart().game.hero.body.at;
        let before = place(console);
        for _ in 0..12 {
            if place(console) == before {
                console.hold(&buttons(dir), 1);
            }
        }
        let game = &console.cart().game;
        let is_calm = game.foes_in_sight().next().is_none() && game.speech.is_none();
        match decide(game) {
            Command::Step(next) if is_calm && game.hero.body.at != before => dir = next,
            _ => break,
        }
    }
    console.wait(1);
}
