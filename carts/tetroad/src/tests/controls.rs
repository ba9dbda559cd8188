//! What the buttons do in a game.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Input};

use super::{is_ready, position, rows, seeded, start, wait_until};
use crate::Tetroad;
use crate::computer::Level;
use crate::play::{Cursor, Remark, Rival, Show, buttons};
use crate::rules::{Cell, Refusal, Rules, Side};
use crate::scene::Scene;
use crate::view::color;

/// Two people, with the cursor on a cell and the left to move.
fn table(x: i32, y: i32) -> Console<Tetroad> {
    let mut console = start(Rival::Person, Rules::STANDARD, seeded(0));
    wait_until(&mut console, is_ready);
    let field = ["........", "aaaabbb.", "......b.", ".BBBB.AA", "......AA"];
    let play = &mut console.cart_mut().play;
    play.game.position = position(&field, [(0, 1), (7, 3)]);
    (play.shown, play.cursor) = (play.position().field, Cursor { at: Cell::new(x, y), turns: 0 });
    console
}

fn after(mut console: Console<Tetroad>, buttons: &[Button]) -> Vec<String> {
    for &button in buttons {
        console.press(button);
        wait_until(&mut console, is_ready);
    }
    assert_eq!(console.cart().play.shown, console.cart().play.position().field);
    rows(console.cart().play.position())
}

#[test]
fn one_button_places_walks_or_erases_by_what_is_under_the_cursor() {
    assert_eq!(after(table(2, 2), &[buttons::ACT])[2], ".oooo.o.");
    assert_eq!(after(table(6, 2), &[buttons::ACT])[1..3], ["ooooooo.", "......L."]);
    assert_eq!(after(table(2, 3), &[buttons::ACT])[3], "......#R");
}

#[test]
fn ones_own_piece_has_a_button_for_erasing() {
    assert_eq!(after(table(5, 1), &[buttons::ERASE])[1], "Looo....");
}

#[test]
fn a_piece_slides_to_fit_round_the_cursor() {
    assert_eq!(after(table(0, 0), &[buttons::ACT])[0], "oooo....");
}

#[test]
fn holding_and_rotating_change_what_is_placed() {
    let presses = [buttons::HOLD, buttons::ACT];
    assert_eq!(after(table(7, 0), &presses)[0], "........", "an O does not fit there");
    let mut console = table(2, 2);
    console.press(buttons::ROTATE);
    console.press(buttons::ACT);
    assert!(matches!(console.cart().play.remark, Some((Remark::Refused(Refusal::NoRoom), _))));
    assert_eq!(after(console, &[buttons::ROTATE, buttons::ACT])[2], ".oooo.o.");
}

#[test]
fn a_long_walk_goes_as_far_as_the_points_and_ends_the_turn() {
    let mut console = table(6, 2);
    console.cart_mut().play.game.position.points[0] = 3;
    console.press(buttons::ACT);
    wait_until(&mut console, is_ready);
    let position = console.cart().play.position();
    assert_eq!((position.field.pawn(Side::Left), position.mover), (Cell::new(3, 1), Side::Right));
}

#[test]
fn a_press_just_before_the_banner_leaves_still_counts() {
    let mut console = start(Rival::Person, Rules::STANDARD, seeded(0));
    wait_until(&mut console, |cart| cart.play.age + 4 == cart.play.show_frames());
    console.press(buttons::ACT);
    console.wait(3);
    assert_eq!(console.cart().play.show, Show::Drop);
}

/// Gives the turn that it is afterwards.
fn end_turn_on(console: &mut Console<Tetroad>, pad: usize) -> u32 {
    let mut input = Input::default();
    input.pads[pad].buttons = buttons::END_TURN.bit();
    console.step(input);
    console.wait(60);
    console.cart().play.position().turn.into()
}

#[test]
fn two_people_share_the_first_pad_until_the_second_is_touched() {
    let mut console = table(0, 0);
    assert_eq!([0, 0, 1, 0, 0, 1].map(|pad| end_turn_on(&mut console, pad)), [1, 2, 2, 3, 3, 4]);
}

#[test]
fn over_a_network_the_title_offers_two_players_and_each_has_a_bank_from_the_start() {
    let mut console = Console::<Tetroad>::booted(seeded(0));
    console.sit_apart(0);
    console.play("40\n1 a\n40\n1 a");
    wait_until(&mut console, |cart| cart.scene == Scene::Play && is_ready(cart));
    assert_eq!([0, 0, 1].map(|pad| end_turn_on(&mut console, pad)), [1, 1, 2]);
}

#[test]
fn a_kiosk_ends_an_idle_turn_unless_the_game_is_paused() {
    for (kiosk, paused, turn) in [(true, false, 1), (true, true, 0), (false, false, 0)] {
        let mut console = start(Rival::Person, Rules::STANDARD, Boot { kiosk, ..seeded(0) });
        if paused {
            console.press(Button::Start);
            assert_eq!(console.cart().scene, Scene::Paused);
        }
        console.wait(21 * 60);
        assert_eq!(console.cart().play.position().turn, turn);
    }
}

#[test]
fn the_action_is_lit_only_where_it_would_be_done() {
    let ink = |x, y| {
        let screen = table(x, y).read();
        screen.captions.iter().find(|it| it.buttons == [buttons::ACT]).unwrap().color
    };
    let (road, own_pawn, pinned) = (ink(3, 1), ink(0, 1), ink(6, 3));
    assert_eq!([road, own_pawn, pinned], [color::GOLD, color::DIM, color::DIM]);
}

#[test]
fn holding_the_button_hurries_the_computer_and_changes_none_of_its_moves() {
    let mut console = start(Rival::Computer(Level::Easy), Rules::STANDARD, seeded(0));
    wait_until(&mut console, is_ready);
    console.press(buttons::END_TURN);
    wait_until(&mut console, is_ready);
    assert_eq!(console.read().buttons_for("Hold to hurry"), Some(&[buttons::ACT][..]));
    console.look("hurry");
    let [slow, fast] = [0, buttons::ACT.bit()].map(|held| {
        let (mut fork, mut input) = (console.fork(), Input::default());
        input.pads[0].buttons = held;
        while fork.cart().play.computer().is_some() {
            fork.step(input);
        }
        fork.wait(15);
        fork.look("turn");
        assert!(fork.read().find("Your turn").unwrap().area.top() > 211, "it is below the field");
        (fork.frame() - console.frame(), rows(fork.cart().play.position()))
    });
    assert_eq!(slow.1, fast.1);
    assert!(fast.0 * 3 < slow.0 * 2, "{} and {} frames", slow.0, fast.0);
}
