//! The shelf, and the carts that come to it and go.

use std::path::Path;

use kyotai::Button;
use kyotai_host::{CartImage, Console, Habits, Session, Setup, SoftwareChip, Source};
use tempfile::tempdir;

use crate::counter::shelve;
use crate::system_menu::{QUIT, RESTART, kept};
use crate::toy::{carts, launcher_of};

#[test]
fn a_cart_that_arrives_is_shelved_and_one_that_is_removed_keeps_its_file() {
    let folder = tempdir().unwrap();
    let mut player = launcher_of(folder.path(), carts());
    player.wait(5);
    let file = shelve(folder.path(), "new", 7);
    player.press("70 left a");
    assert_eq!(player.counter(), Some((1, 7)));

    player.press(&format!("{QUIT} b up up up a a"));
    assert!(file.exists(), "it asks, and the first answer is no");
    player.press("a down a 70");
    assert!(!file.exists() && folder.path().join("removed/new-1.cart").exists());
    player.press("right a down");
    assert_eq!(player.toy().score, 1000, "the shelf has its two toys again");
}

#[test]
fn the_chosen_cart_may_vanish_between_any_two_frames() {
    let folder = tempdir().unwrap();
    let file = shelve(folder.path(), "last", 3);
    let mut player = launcher_of(folder.path(), carts());
    player.press("left b");
    std::fs::remove_file(file).unwrap();
    for _ in 0..70 {
        player.wait(1);
        player.console.picture();
    }
    player.press("a down");
    assert_eq!(player.toy().score, 1000);
}

#[test]
fn a_new_build_dropped_on_its_game_is_a_restart_away() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    shelve(folder.path(), "it", 1);
    let mut player = launcher_of(folder.path(), carts());
    player.press("left a 9");
    player.console.drop_file(&shelve(elsewhere.path(), "it", 2));
    player.wait(20);
    assert!(player.console.picture().shell.is_some(), "a notice says so");
    player.press(RESTART);
    assert_eq!(player.counter(), Some((1, 2)));
}

#[test]
fn it_opens_on_the_last_game_played() {
    let folder = tempdir().unwrap();
    shelve(folder.path(), "last", 3);
    launcher_of(folder.path(), carts()).press("left a");
    assert_eq!(kept::<Habits>(&folder, Habits::FILE).last_game, "last");
    let mut again = launcher_of(folder.path(), carts());
    again.press("a");
    assert_eq!(again.counter(), Some((1, 3)));
}

#[test]
fn whichever_pad_starts_a_game_for_one_plays_it() {
    let folder = tempdir().unwrap();
    let mut player = launcher_of(folder.path(), carts());
    for (pad, button) in [(1, Button::A), (1, Button::Down), (0, Button::Right)] {
        player.send(|controls| controls.input.pads[pad].buttons = button.bit());
        player.wait(1);
    }
    assert_eq!(player.toy().score, 1000);
}

#[test]
fn a_shelf_of_a_thousand_shows_and_plays_its_last_cart() {
    let folder = tempdir().unwrap();
    for number in 0..1000 {
        shelve(folder.path(), &format!("cart-{number:03}"), (number % 250 + 1) as u8);
    }
    let mut player = launcher_of(folder.path(), carts());
    player.press("left 100");
    let far_along = player.frame();
    let few = tempdir().unwrap();
    // As many as give each cartridge in view the same colour and words.
    for number in 960..1000 {
        shelve(few.path(), &format!("cart-{number:03}"), 1);
    }
    let mut other = launcher_of(few.path(), carts());
    other.press("left 100");
    assert!(far_along[160..215] == other.frame()[160..215]);
    player.press("a");
    assert_eq!(player.counter(), Some((1, 250)));
}

#[test]
fn a_thousand_loads_of_a_cart_leave_nothing_behind() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/cart-1/starter.cart");
    let mut video = SoftwareChip::default();
    let mut play = || {
        let cart = CartImage::load(&path).unwrap();
        let mut session = Session::start(&cart, Setup::new(Source::monkey(1))).unwrap();
        session.step(Default::default(), Default::default(), &mut video).unwrap();
        assert!(session.scene(Default::default()).is_some());
    };
    play();
    let memory = allocation_counter::measure(|| (0..1000).for_each(|_| play()));
    assert_eq!(memory.bytes_current, 0, "{memory:?}");
}

#[test]
fn only_the_last_game_left_stays_in_memory() {
    let folder = tempdir().unwrap();
    for number in 0..12 {
        shelve(folder.path(), &format!("cart-{number:02}"), 1);
    }
    let mut player = launcher_of(folder.path(), carts());
    let mut visit = || player.press(&format!("left a 5 {QUIT} 5"));
    let [first, rest] =
        [2, 10].map(|games| allocation_counter::measure(|| (0..games).for_each(|_| visit())));
    assert!(rest.bytes_current < first.bytes_current / 100, "{first:?}, then {rest:?}");
    player.console.close(&mut player.video).unwrap();
}
