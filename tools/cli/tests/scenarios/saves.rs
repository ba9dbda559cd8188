//! Saves, with the real window and keys.

use std::fs;

use crate::rigs::console::Desk;
use crate::rigs::wait_for;

/// A press of A adds one to its count, saves that, and ends a play with it as the score. The count
/// is the screen's blue.
pub(super) const TALLY: &str = r#"(module
  (import "kyotai" "input" (func $input (param i32)))
  (import "kyotai" "load" (func $load (param i32) (result i32)))
  (import "kyotai" "save" (func $save (param i32 i32 i32)))
  (import "kyotai" "end_play" (func $end_play (param i32 i32)))
  (import "kyotai" "show" (func $show (param i32 i32 i32 i32 i32)))
  (memory (export "memory") 1)
  (data (i32.const 64) "\00\00\20\00\00\00\40\01\00\f0\04\00\00\f8")
  (global $held (mut i32) (i32.const 0))
  (func (export "boot") (param i64 i32) (drop (call $load (i32.const 76))))
  (func (export "update") (local $a i32)
    (call $input (i32.const 0))
    (local.set $a (i32.and (i32.load (i32.const 0)) (i32.const 16)))
    (if (i32.gt_u (local.get $a) (global.get $held)) (then
      (i32.store8 (i32.const 76) (i32.add (i32.load8_u (i32.const 76)) (i32.const 1)))
      (call $save (i32.const 1) (i32.const 76) (i32.const 1))
      (call $end_play (i32.const 0) (i32.mul (global.get $scores) (i32.load8_u (i32.const 76))))))
    (global.set $held (local.get $a)))
  (global $scores i32 (i32.const 0))
  (func (export "draw") (param i32 i32 i32)
    (call $show (i32.const 64) (i32.const 4) (i32.const 0) (i32.const 0) (i32.const 0))))"#;

pub(super) fn with_cart(code: &str) -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("tally")).unwrap();
    fs::write(desk.path("tally/cart.toml"), "id = 'tally'").unwrap();
    fs::write(desk.path("tally/cart.wat"), code).unwrap();
    assert!(desk.command("build tally -o tally.cart").status().unwrap().success());
    desk
}

#[track_caller]
pub(super) fn wait_for_count(desk: &Desk, count: u8) {
    wait_for(&format!("a count of {count}"), || {
        let window = desk.capture();
        let [red, _, blue] = window[(window.width() / 2, window.height() / 2)].0;
        red == u8::MAX && blue >> 3 == count
    });
}

/// Each key is down for long enough that a busy machine sees it apart from the next.
pub(super) fn press(desk: &Desk, keys: &str) {
    for key in keys.split(' ') {
        desk.display.xdotool(&format!("keydown {key} sleep 0.1 keyup {key} sleep 0.5"));
    }
}

#[test]
fn the_save_from_before_a_quick_load_comes_back_from_the_menu() {
    let mut desk = with_cart(TALLY);
    desk.launch(desk.command("run tally.cart --renderer cpu --data-dir data"));
    wait_for_count(&desk, 0);
    press(&desk, "Escape Down Down Down z z z z");
    wait_for_count(&desk, 3);
    press(&desk, "Escape Down Down Down Down z z z");
    wait_for_count(&desk, 2);
    press(&desk, "Escape Up Up Up Up Up z z Down z");
    wait_for_count(&desk, 3);
    desk.signal("TERM");
    assert!(desk.wait_for_exit().success());
    assert!(fs::read(desk.path("data/saves/tally.save")).unwrap().ends_with(&[3]));
}

#[test]
fn a_draft_starts_from_the_real_save_and_touches_neither_that_nor_the_scores() {
    let mut desk =
        with_cart(&TALLY.replace("$scores i32 (i32.const 0)", "$scores i32 (i32.const 1)"));
    let five = kyotai::Saved { version: 1, bytes: &[5] };
    let real = [&kyotai_console::file::header(five), five.bytes].concat();
    fs::create_dir_all(desk.path("data/saves")).unwrap();
    fs::write(desk.path("data/saves/tally.save"), &real).unwrap();
    desk.launch(desk.command("watch tally --renderer cpu --data-dir data"));
    wait_for_count(&desk, 5);
    press(&desk, "z");
    wait_for("the draft's score", || desk.path("data/drafts/scores.toml").exists());
    desk.signal("TERM");
    desk.assert_clean_exit();
    assert!(fs::read(desk.path("data/drafts/saves/tally.save")).unwrap().ends_with(&[6]));
    assert_eq!(fs::read(desk.path("data/saves/tally.save")).unwrap(), real);
    assert!(desk.path("data/saves").read_dir().unwrap().count() == 1);
    assert!(!desk.path("data/scores.toml").exists());
}
