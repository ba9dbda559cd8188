//! What `kyotai watch` asks of its window.

use std::sync::mpsc::channel;

use kyotai::Button;
use kyotai_console::{Controls, Hotkey};
use kyotai_host::{Build, CartFile, Console, Home, HomeConsole, SoftwareChip};
use tempfile::tempdir;

use crate::driver::Driver;
use crate::toy::{carts, data};

#[test]
fn only_the_wait_for_a_first_cart_may_be_drawn_seldom() {
    let (folder, (compiler, builds)) = (tempdir().unwrap(), channel());
    let home = Home::open(data(folder.path())).unwrap();
    let mut console = HomeConsole::watch(home, builds).unwrap();
    let (failed, done) = (Build::Failed("no".into()), Build::Done(carts().remove(0)));
    let is_waiting = [Build::Started, failed, Build::Started, done, Build::Started].map(|news| {
        compiler.send(news).unwrap();
        console.update(&Controls::default(), &mut SoftwareChip::default()).unwrap().is_waiting
    });
    assert_eq!(is_waiting, [true, false, true, false, false]);
}

/// It counts the updates in which up is held, and traps when the count comes to `fatal`.
fn build(fatal: u8) -> Build {
    let code = wat::parse_str(format!(
        r#"(module
            (import "kyotai" "input" (func $input (param i32)))
            (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
            (memory (export "memory") 1)
            (global $count (mut i32) (i32.const 0))
            (func (export "boot") (param i64 i32))
            (func (export "update")
                (call $input (i32.const 0))
                (global.set $count
                    (i32.add (global.get $count) (i32.and (i32.load (i32.const 0)) (i32.const 1))))
                (if (i32.eq (global.get $count) (i32.const {fatal})) (then unreachable))
                (call $rumble (i32.const 0) (global.get $count) (i32.const 1)))
            (func (export "draw") (param i32 i32 i32)))"#
    ));
    let (code, rom) = (&code.unwrap(), b"KROM\x01\0\0\0");
    Build::Done(CartFile { manifest: "id = 'mine'", code, rom, demo: "" }.open().unwrap())
}

#[test]
fn builds_that_crash_on_the_way_lose_no_input_unless_the_author_goes_back() {
    let (folder, (compiler, builds)) = (tempdir().unwrap(), channel());
    let home = Home::open(data(folder.path())).unwrap();
    let mut driver = Driver::new(HomeConsole::watch(home, builds).unwrap());
    let count_after = |driver: &mut Driver<_>, fatal| {
        compiler.send(build(fatal)).unwrap();
        driver.wait(5);
        driver.counter().map(|(count, _)| count)
    };
    assert_eq!(count_after(&mut driver, 255), Some(0));
    driver.hold(&[Button::Up], 100);
    let counts = [30, 10, 255].map(|fatal| count_after(&mut driver, fatal));
    assert_eq!(counts, [None, None, Some(100)]);

    assert_eq!(count_after(&mut driver, 30), None);
    driver.key(Hotkey::StepBack);
    driver.key(Hotkey::Pause);
    assert_eq!(count_after(&mut driver, 255), Some(29));
}
