//! Rocks, and the choice of river.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::screens::assert_screen;
use super::senses::assert_speech_fits;
use super::{position, rows, seeded, start_on};
use crate::Tetroad;
use crate::computer::Level;
use crate::play::Rival;
use crate::rules::{Action, Cell, Cells, Game, Refusal, River, Rules, Setting, Side};

#[test]
fn every_river_is_the_same_from_either_bank_and_can_be_crossed() {
    for river in River::ALL {
        let field = Game::new(Rules::STANDARD, river, Side::Left, 0).position.field;
        let turned = field.rocks().iter().map(|it| Cell::new(13 - it.x(), 7 - it.y()));
        assert_eq!(turned.collect::<Cells>(), river.rocks());
        assert_eq!(river.rocks() - Cells::columns(3..11), Cells::NONE);
        assert_eq!(Cells::of(field.pawn(Side::Left)).spread(field.area()), field.area());
    }
}

#[test]
fn a_rock_takes_no_piece_cannot_be_erased_and_outlasts_the_flood_that_it_helps() {
    let field = ["...#....", "........", "aaaa....", "...#..AA", "...#..AA"];
    let mut position = position(&field, [(0, 2), (7, 3)]);
    let place = |y| Action::Place { turns: 0, at: Cell::new(3, y) };
    assert_eq!(position.apply(place(0)), Err(Refusal::NoRoom));
    assert_eq!(position.apply(Action::Erase(Cell::new(3, 0))), Err(Refusal::NoPiece));
    position.apply(place(1)).unwrap();
    assert_eq!(rows(&position)[1..3], ["..o.oo..", "Loo....."]);
    assert_eq!(position.field.rocks().len(), 3);
}

#[test]
fn only_the_ford_follows_the_size_in_the_settings() {
    let small = Rules::STANDARD.with(Setting::Width, 8).with(Setting::Height, 5);
    for (river, size) in [(River::Ford, (8, 5)), (River::Reefs, (14, 8))] {
        let console = start_on(river, Rival::Person, small, seeded(0));
        let field = console.cart().play.position().field;
        assert_eq!((field.width(), field.height()), size);
        assert_eq!(field.rocks(), river.rocks());
    }
}

#[test]
fn the_choice_shows_each_river_and_goes_round() {
    let mut console = Console::<Tetroad>::new();
    console.wait(1);
    for river in [River::Ford, River::Island] {
        console.cart_mut().record.crown(Level::Easy, river);
    }
    console.play("1 down\n60");
    console.look("crowns");
    console.play("1 a\n20");
    for river in River::ALL {
        console.wait(30);
        assert_eq!(console.cart().river, river);
        assert_speech_fits(&console);
        console.look(&format!("river-{}", river as u8));
        if river == River::Narrows {
            assert_screen(&console, "rivers");
        }
        console.press(Button::Right);
    }
    assert_eq!(console.cart().river, River::Ford);
}
