//! Pads, the pointer, save RAM and the limits of one update.

use kyotai::host::HostIo;
use kyotai::prelude::*;
use kyotai::{SAVE_BYTES, Saved};
use kyotai_format::input::{Boot, Input, PointerInput};

fn booted(save: Option<Saved>) -> Box<Io> {
    let mut io = Box::new(Io::POWER_ON);
    io.reset(&Boot { save, ..Boot::default() });
    io
}

/// The updates, of 40 with A held from the second to the 35th, in which `holds` is true.
fn updates_when(holds: fn(&Pad, Button) -> bool) -> Vec<u32> {
    let mut io = booted(None);
    let mut step = |update: &u32| {
        io.begin(&Input::holding(if (1..35).contains(update) { &[Button::A] } else { &[] }));
        assert!(!holds(&io.pad(0), Button::B) && !holds(&io.pad(1), Button::A));
        holds(&io.pad(0), Button::A)
    };
    (0..40).filter(&mut step).collect()
}

#[test]
fn a_button_is_pressed_held_repeated_and_released() {
    assert_eq!(updates_when(Pad::pressed), [1]);
    assert_eq!(updates_when(Pad::held), (1..35).collect::<Vec<_>>());
    assert_eq!(updates_when(Pad::repeated), [1, 19, 24, 29, 34]);
    assert_eq!(updates_when(Pad::released), [35]);
}

#[test]
fn the_stick_presses_the_dpad_without_chatter() {
    let mut io = booted(None);
    let held = [50, 60, 50, 41, 39, 50].map(|lean| {
        let mut input = Input::default();
        input.pads[0].left_stick = [lean, 0];
        io.begin(&input);
        io.pad(0).held(Button::Right)
    });
    assert_eq!(held, [false, true, true, true, false, false]);
}

#[test]
fn no_direction_is_longer_than_one() {
    let mut io = booted(None);
    let mut leaning = Input::default();
    leaning.pads[0].left_stick = [-128, 127];
    for input in [Input::holding(&[Button::Left, Button::Down]), leaning] {
        io.begin(&input);
        assert_eq!(io.pad(0).dpad(), (-1, 1));
        assert!((fix!(0.999)..=Fix::ONE).contains(&io.pad(0).direction().length()));
    }
    assert_eq!(io.pad(4).direction(), Vec2::ZERO);
}

#[test]
fn a_pointer_that_leaves_lets_go() {
    let mut io = booted(None);
    let pointer = PointerInput { at: [3, 4], buttons: 1, present: 1 };
    io.begin(&Input { pointer, ..Input::default() });
    assert_eq!(io.pointer().at(), Some(Vec2::pixels(3, 4)));
    assert!(io.pointer().moved() && io.pointer().pressed(PointerButton::Primary));
    io.begin(&Input::default());
    assert!(io.pointer().at().is_none() && io.pointer().released(PointerButton::Primary));
}

#[test]
fn a_save_replaces_the_last_and_is_committed_once() {
    assert_eq!(booted(None).saved(), None);
    let mut io = booted(Some(Saved { version: 1, bytes: &[1, 2, 3] }));
    io.begin(&Input::default());
    assert_eq!(io.saved(), Some(Saved { version: 1, bytes: &[1, 2, 3] }));
    io.save(2, &[9]);
    assert!(io.end().saved);
    io.begin(&Input::default());
    assert!(!io.end().saved);
    assert_eq!(io.saved(), Some(Saved { version: 2, bytes: &[9] }));
}

#[test]
fn save_ram_shows_only_what_a_reload_would() {
    let mut io = booted(Some(Saved { version: 1, bytes: &[1, 2, 3] }));
    io.save(1, &[9]);
    io.save_with(1, |ram| {
        assert_eq!(ram[..3], [9, 0, 0]);
        SAVE_BYTES
    });
    assert_eq!(io.saved().unwrap().bytes.len(), SAVE_BYTES);
}

#[test]
#[should_panic = "a save of 32769 bytes does not fit"]
fn a_save_that_is_too_long_stops_the_cart_and_is_not_cut() {
    booted(None).save_with(1, |_| SAVE_BYTES + 1);
}

#[test]
fn sounds_and_log_text_past_their_limits_are_dropped() {
    let mut io = booted(None);
    for _ in 0..40 {
        io.play(Sound::__new(0));
    }
    io.log("犬".repeat(100));
    let output = io.end();
    assert_eq!((output.sounds.len(), output.dropped_sounds), (32, 8));
    assert_eq!(output.log.as_str(), "犬".repeat(85));
}
