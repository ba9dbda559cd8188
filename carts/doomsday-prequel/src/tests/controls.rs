//! The pad, and the options.

use kyotai::prelude::*;
use kyotai_test::Input;

use super::{HALL, Machine, bot, log, place, press_on, redraw, switched_on};
use crate::menu::{Page, Row, Setting};
use crate::rules::Command;
use crate::terrain::Dir;

fn playing_on(rows: &[&str]) -> Machine {
    let mut console = switched_on(1);
    console.wait(1);
    console.cart_mut().records.lessons = u8::MAX;
    press_on(&mut console);
    redraw(&mut console.cart_mut().game, rows);
    console
}

fn cell(console: &Machine) -> (i8, i8) {
    let at = console.cart().game.hero.body.at;
    (at.x, at.y)
}

fn tap(console: &mut Machine, buttons: &[Button]) -> (i8, i8) {
    console.hold(buttons, 4);
    console.wait(60);
    cell(console)
}

#[test]
fn sensitivity_is_how_long_a_step_waits_for_a_second_key() {
    for (sensitivity, end) in [(5, (8, 3)), (3, (8, 2))] {
        let mut console = playing_on(HALL);
        console.cart_mut().options.sensitivity = sensitivity;
        console.hold(&[Button::Right], 2);
        assert_eq!(tap(&mut console, &[Button::Right, Button::Up]), end);
    }
}

#[test]
fn a_tap_of_one_frame_is_one_step() {
    let mut console = playing_on(HALL);
    console.press(Button::Left);
    console.wait(30);
    assert_eq!(cell(&console), (6, 3));
}

#[test]
fn r_allows_only_diagonals_and_with_b_turns_on_the_spot() {
    let mut console = playing_on(HALL);
    assert_eq!(tap(&mut console, &[Button::R, Button::B, Button::Up, Button::Left]), (7, 3));
    assert_eq!(
        (console.cart().game.hero.body.facing, console.cart().game.trip.turns),
        (Dir::NorthWest, 0)
    );
    assert_eq!(tap(&mut console, &[Button::R, Button::Down]), (7, 3));
    assert_eq!(tap(&mut console, &[Button::R, Button::Down, Button::Right]), (8, 4));
}

#[test]
fn a_dash_follows_bends_and_stops_at_forks_rooms_and_foes() {
    let mut console = playing_on(&["@,,,#,######", "###,,,,,...>", "########....", "########...."]);
    assert_eq!(tap(&mut console, &[Button::B, Button::Right]), (5, 1));
    assert_eq!(tap(&mut console.fork(), &[Button::B, Button::Right]), (8, 1));
    place(&mut console.cart_mut().game, "Ore Golem", (6, 2));
    assert_eq!(tap(&mut console, &[Button::B, Button::Right]), (7, 1));
}

#[test]
fn menus_remember_their_rows() {
    let mut console = playing_on(HALL);
    console.press(Button::X);
    bot::pick(&mut console, &[Row::Open(Page::Status)]);
    console.press(Button::Down);
    let row = console.cart().chosen(Page::Status);
    [Button::X, Button::X, Button::A].into_iter().for_each(|button| console.press(button));
    assert_eq!(
        (console.cart().menu.page(), console.cart().chosen(Page::Status)),
        (Some(Page::Status), row)
    );
}

#[test]
fn volumes_reach_the_sound_chip_and_are_kept() {
    let mut console = switched_on(1);
    console.wait(1);
    bot::pick(&mut console, &[Row::Open(Page::Options), Row::Setting(Setting::Music)]);
    let sounds = format!("{:?}", console.step(Input::holding(&[Button::Left])).sounds);
    assert!(sounds.contains("StopMusic") && sounds.contains("volume: 204"), "{sounds}");
    console.press(Button::Down);
    (0..5).for_each(|_| console.press(Button::Left));
    assert!(console.step(Input::holding(&[Button::Up])).sounds.is_empty());
    console.reboot();
    console.wait(1);
    assert_eq!((console.cart().options.music, console.cart().options.effects), (4, 0));
}

#[test]
fn y_casts_the_favourite_art_but_never_at_nobody() {
    let mut console = playing_on(HALL);
    let full = console.cart().game.hero.body.energy;
    tap(&mut console, &[Button::Y]);
    assert_eq!((console.cart().game.hero.body.energy, console.cart().game.trip.turns), (full, 0));
    place(&mut console.cart_mut().game, "Moss Slime", (-3, 0));
    tap(&mut console, &[Button::Y]);
    assert!(log(&console.cart().game).contains("uses Firebolt"));

    bot::Bot::QUICK.carry_out(&mut console, Command::Favour(4));
    assert_eq!(console.read().buttons_for("Mend"), Some(&[Button::Y][..]));
    tap(&mut console, &[Button::Y]);
    assert!(log(&console.cart().game).contains("uses Mend"));
}

#[test]
fn the_pointer_chooses_on_the_title() {
    let mut console = switched_on(1);
    console.wait(30);
    let (x, y) = console.read().find("Options").unwrap().area.center().floor();
    console.play(&format!("1 pointer={x},{y}\n1 pointer={x},{y} click"));
    assert_eq!(console.cart().menu.page(), Some(Page::Options));
}
