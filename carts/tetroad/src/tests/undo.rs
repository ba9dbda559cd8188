//! Taking back what was done in a turn.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Input};

use super::{is_ready, seeded, start, wait_until};
use crate::Tetroad;
use crate::play::{Remark, Rival, Show, buttons};
use crate::rules::{Rules, Setting, Side};

fn friends(rules: Rules, boot: Boot) -> Console<Tetroad> {
    let mut console = start(Rival::Person, rules, boot);
    wait_until(&mut console, is_ready);
    console
}

fn act(console: &mut Console<Tetroad>, button: Button) {
    console.press(button);
    wait_until(console, |cart| matches!(cart.play.show, Show::Ready | Show::Spent | Show::Over));
}

/// The game with its bags, and the tallies.
fn state(console: &Console<Tetroad>) -> String {
    let play = &console.cart().play;
    assert_eq!(play.shown, play.position().field);
    format!("{:?} {:?}", play.game, play.tallies)
}

#[test]
fn each_undo_takes_back_one_paid_action_exactly() {
    use Button::{Down, Left, Right, Up};
    use buttons::{ACT, ERASE, HOLD, ROTATE};
    let cheap = Rules::STANDARD
        .with(Setting::Height, 5)
        .with(Setting::OpeningPoints, 10)
        .with(Setting::PlaceCost, 1)
        .with(Setting::EraseCost, 1);
    let mut long_walks = 0;
    for seed in 0..40 {
        let mut console = friends(cheap, seeded(seed));
        let mut rng = Rng::new(seed);
        let mut states = Vec::new();
        let points = |console: &Console<Tetroad>| console.cart().play.position().points_left();
        while is_ready(console.cart()) {
            let before = (state(&console), points(&console));
            let choices = [Up, Down, Left, Right, ACT, ACT, ERASE, HOLD, HOLD, ROTATE];
            act(&mut console, *rng.pick(&choices).unwrap());
            long_walks += u32::from(points(&console) + 1 < before.1);
            states.extend((points(&console) < before.1).then_some(before.0));
        }
        for expected in states.into_iter().rev() {
            act(&mut console, buttons::UNDO);
            assert_eq!(state(&console), expected, "seed {seed}");
        }
    }
    assert!(long_walks > 10);
}

#[test]
fn a_first_hold_is_undone_and_then_there_is_nothing_to_undo() {
    let mut console = friends(Rules::STANDARD, seeded(0));
    let before = state(&console);
    for button in [buttons::HOLD, buttons::UNDO, buttons::UNDO] {
        act(&mut console, button);
    }
    assert_eq!(state(&console), before);
    assert!(matches!(console.cart().play.remark, Some((Remark::NothingToUndo, _))));
}

#[test]
fn a_spent_turn_waits_a_moment_and_then_is_past_undoing() {
    let mut console = friends(Rules::STANDARD.with(Setting::OpeningPoints, 3), seeded(0));
    let before = state(&console);
    act(&mut console, buttons::ACT);
    console.wait(20);
    console.look("spent");
    assert_eq!(console.read().buttons_for("Undo"), Some(&[buttons::UNDO][..]));
    act(&mut console, buttons::UNDO);
    assert_eq!(state(&console), before);

    act(&mut console, buttons::ACT);
    wait_until(&mut console, is_ready);
    let handed_over = state(&console);
    act(&mut console, buttons::UNDO);
    assert_eq!(console.cart().play.position().mover, Side::Right);
    assert_eq!(state(&console), handed_over);
}

#[test]
fn the_other_pad_cannot_undo() {
    let mut console = friends(Rules::STANDARD, seeded(0));
    act(&mut console, buttons::ACT);
    let placed = state(&console);
    let mut input = Input::default();
    input.pads[1].buttons = buttons::UNDO.bit();
    console.step(input);
    assert_eq!(state(&console), placed);
}

#[test]
fn undoing_does_not_hold_a_kiosks_clock() {
    let mut console = friends(Rules::STANDARD, Boot { kiosk: true, ..seeded(0) });
    while console.cart().play.position().turn == 0 {
        assert!(console.frame() < 25 * 60);
        console.press(buttons::ACT);
        console.press(buttons::UNDO);
    }
}
