//! The cursor, the marks, undo, the second pad and the pointer.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Input};

use super::{
    BLACK_MUST_PASS, bot, friends_after, game, list, set, settle, square, start, wait_out_wipe,
    wait_until,
};
use crate::Reversi;
use crate::computer::Level;
use crate::layout::{MENU_PROMPT, UNDO_PROMPT, center_of};
use crate::rules::{Game, Side, squares};
use crate::scene::Scene;
use crate::table::wave::Disc;
use crate::table::{Phase, Seats};

fn press_on(console: &mut Console<Reversi>, pad: usize, button: Button) {
    let mut input = Input::default();
    input.pads[pad].buttons = button.bit();
    console.step(input);
    console.wait(1);
}

fn click(console: &mut Console<Reversi>, at: Vec2, button: PointerButton) {
    let mut input = Input::default();
    (input.pointer.at, input.pointer.present) = ([at.x.floor() as i16, at.y.floor() as i16], 1);
    input.pointer.buttons = button.bit();
    console.step(input);
    console.wait(1);
}

/// The squares whose middles show a colour that `wanted` accepts, as red, green and blue of 31.
fn marked(console: &Console<Reversi>, wanted: impl Fn(u16, u16, u16) -> bool) -> u64 {
    let picture = console.picture();
    let shows = |square: &_| {
        let (x, y) = center_of(*square).floor();
        let bits = picture.pixel(x as usize, y as usize - 1).bits();
        wanted(bits >> 11, bits >> 6 & 31, bits & 31)
    };
    squares(u64::MAX).filter(shows).map(|square| square.bit()).sum()
}

#[test]
fn a_frame_cursor_picks_the_square_and_wraps_at_the_edges() {
    let mut console = friends_after("");
    let mut path = Vec::new();
    for button in [Button::Right, Button::Right, Button::Right, Button::Up, Button::Left] {
        console.press(button);
        path.push(console.cart().table.cursor);
    }
    assert!(path.into_iter().eq(list("g5h5a5a4h4")));
    bot::place(&mut console, square("c4"));
    assert_eq!(console.cart().table.game, game("c4"));
}

#[test]
fn a_press_on_a_square_that_flips_nothing_keeps_the_turn() {
    let console = friends_after("f6d4");
    assert_eq!(console.cart().table.game, Game::START);
}

#[test]
fn red_dots_mark_the_legal_moves_and_gold_the_last() {
    let mut console = friends_after("f5");
    console.wait(60);
    assert_eq!(marked(&console, |red, green, _| red > 24 && green < 16), set("f4d6f6"));
    assert_eq!(marked(&console, |red, green, blue| red > 24 && green > 16 && blue < 12), set("f5"));
}

#[test]
fn the_shoulder_buttons_go_round_the_red_dots() {
    let mut console = friends_after("");
    for (button, dot) in
        [(Button::R, "e6"), (Button::R, "d3"), (Button::L, "e6"), (Button::L, "f5")]
    {
        console.press(button);
        assert_eq!(console.cart().table.cursor, square(dot));
    }
}

#[test]
fn nearer_discs_flip_first() {
    let mut console = friends_after("f5f6e6f4g5e7f7h5");
    let turning = |cart: &Reversi, name| {
        matches!(cart.table.show.wave.disc(square(name)), Some(Disc::Turning(..)))
    };
    wait_until(&mut console, |cart| turning(cart, "g5"));
    assert!(!turning(console.cart(), "f5"));
}

#[test]
fn a_press_just_before_the_turn_is_kept() {
    let mut console = friends_after("f5");
    console.press(Button::Up);
    let mut ahead = console.fork();
    settle(&mut ahead);
    console.wait(ahead.frame() - console.frame() - 4);
    console.press(Button::A);
    console.wait(6);
    assert_eq!(console.cart().table.game, game("f5f4"));
}

#[test]
fn a_pass_is_announced_and_needs_no_press() {
    let mut console = friends_after(BLACK_MUST_PASS);
    wait_until(&mut console, |cart| cart.table.phase != Phase::Settling);
    assert_eq!(console.cart().table.phase, Phase::Passing);
    settle(&mut console);
    assert_eq!(console.cart().table.game.side(), Side::White);
}

#[test]
fn undo_takes_back_one_move_between_friends() {
    let mut console = friends_after("f5d6");
    for left in ["f5", "", ""] {
        console.press(Button::B);
        assert_eq!(console.cart().table.game.discs(), game(left).discs());
    }
}

#[test]
fn undo_takes_back_the_rivals_answer_too_or_cuts_it_short() {
    for frames in [5, 300] {
        let mut console = start(Seats::Solo(Side::White, Level::Owl), Boot::default());
        let asked = console.cart().table.game.discs();
        let dot = squares(console.cart().table.dots()).next().unwrap();
        bot::place(&mut console, dot);
        console.wait(frames);
        // The second press finds only the rival's opening move, which stays.
        console.press(Button::B);
        console.press(Button::B);
        console.wait(300);
        assert_eq!(console.cart().table.game.discs(), asked);
    }
}

#[test]
fn with_two_pads_each_moves_only_its_own_side() {
    let mut console = start(Seats::TwoPads, Boot::default());
    press_on(&mut console, 1, Button::A);
    assert_eq!(console.cart().table.game, Game::START);
    press_on(&mut console, 0, Button::A);
    settle(&mut console);
    for (pad, button) in [(0, Button::Up), (1, Button::Down), (0, Button::A)] {
        press_on(&mut console, pad, button);
    }
    assert_eq!(console.cart().table.game, game("f5"));
    press_on(&mut console, 1, Button::A);
    assert_eq!(console.cart().table.game, game("f5f6"));
}

#[test]
fn over_a_network_the_title_offers_a_pad_each_and_the_host_cannot_click_for_white() {
    let mut console = Console::<Reversi>::new();
    console.sit_apart(0);
    console.play("30\n1 down\n1\n1 a");
    wait_out_wipe(&mut console);
    assert_eq!(console.cart().table.seats, Seats::TwoPads);
    for square in list("f5f6") {
        settle(&mut console);
        click(&mut console, center_of(square), PointerButton::Primary);
    }
    assert_eq!(console.cart().table.game, game("f5"));
}

#[test]
fn with_two_pads_only_whoever_moved_can_take_it_back() {
    let mut console = start(Seats::TwoPads, Boot::default());
    press_on(&mut console, 0, Button::A);
    press_on(&mut console, 1, Button::B);
    click(&mut console, Vec2::ZERO, PointerButton::Secondary);
    assert_eq!(console.cart().table.game, game("f5"));
    press_on(&mut console, 0, Button::B);
    assert_eq!(console.cart().table.game.discs(), Game::START.discs());
}

#[test]
fn the_pointer_alone_starts_plays_undoes_and_leaves() {
    let mut console = Console::<Reversi>::new();
    click(&mut console, Vec2::pixels(274, 150), PointerButton::Primary);
    wait_out_wipe(&mut console);
    for square in list("d3c5f6") {
        settle(&mut console);
        click(&mut console, center_of(square), PointerButton::Primary);
    }
    assert_eq!(console.cart().table.game, game("d3c5f6"));
    click(&mut console, Vec2::ZERO, PointerButton::Secondary);
    click(&mut console, UNDO_PROMPT.center(), PointerButton::Primary);
    assert_eq!(console.cart().table.game.discs(), game("d3").discs());
    click(&mut console, MENU_PROMPT.center(), PointerButton::Primary);
    click(&mut console, Vec2::pixels(160, 156), PointerButton::Primary);
    wait_out_wipe(&mut console);
    assert_eq!(console.cart().scene, Scene::Title);
}

#[test]
fn after_a_rivals_reply_the_cursor_is_on_a_dot_and_place_is_lit_only_there() {
    let mut console = start(Seats::Solo(Side::Black, Level::Frog), Boot::default());
    let place_ink = |console: &Console<Reversi>| {
        console.read().captions.iter().find(|it| it.words == "Place").unwrap().color
    };
    let lit = place_ink(&console);
    for turn in 1..=6 {
        console.press(Button::A);
        settle(&mut console);
        assert_eq!(console.cart().table.game.played(), 2 * turn);
        assert_eq!(place_ink(&console), lit);
    }
    console.look("replies");
    while console.cart().table.can_place() {
        console.press(Button::Right);
    }
    assert_ne!(place_ink(&console), lit);
}
