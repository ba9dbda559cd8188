//! Carts that misbehave are refused or stopped, and carts that hide state cannot.

use kyotai_format::input::{Input, View};
use kyotai_host::{CartFile, CartImage, Session, Setup, SoftwareChip, Source};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const EMPTY_ROM: &[u8] = b"KROM\x01\0\0\0";
const SAMPLE: &[u8] = include_bytes!("../../../fixtures/cart-1/starter.cart");

fn module(items: &str, update: &str, draw: &str) -> Vec<u8> {
    let memory = if items.contains("(memory") { "" } else { "(memory (export \"memory\") 1)" };
    wat::parse_str(format!(
        r#"(module
            (import "kyotai" "input" (func $input (param i32)))
            (import "kyotai" "rom" (func $rom (param i32 i32 i32)))
            (import "kyotai" "save" (func $save (param i32 i32 i32)))
            (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
            (import "kyotai" "end_play" (func $end_play (param i32 i32)))
            (import "kyotai" "show" (func $show (param i32 i32 i32 i32 i32)))
            (import "kyotai" "panic" (func $panic (param i32 i32)))
            {items} {memory}
            (func (export "boot") (param i64 i32))
            (func $update (export "update") {update})
            (func (export "draw") (param i32 i32 i32) {draw}))"#
    ))
    .unwrap()
}

fn open(code: &[u8]) -> anyhow::Result<CartImage> {
    CartFile { manifest: "id = 'x'", code, rom: EMPTY_ROM, demo: "" }.open()
}

fn start(cart: &CartImage) -> Session {
    let mut setup = Setup::new(Source::monkey(1));
    setup.history = true;
    Session::start(cart, setup).unwrap()
}

fn run(session: &mut Session, frames: u32) {
    let (mut video, mut pixels) = (SoftwareChip::default(), kyotai_host::black_frame());
    for _ in 0..frames {
        session.step(Input::default(), View::DEFAULT, &mut video).unwrap();
        session.scene(View::DEFAULT).inspect(|scene| scene.render(&mut pixels, None));
    }
}

#[test]
fn what_could_escape_a_snapshot_or_the_limits_is_refused() {
    let many_locals = format!("(local {})", "i64 ".repeat(1025));
    for (items, update, words) in [
        ("(import \"wasi_snapshot_preview1\" \"fd_write\" (func))", "", "fd_write"),
        ("(import \"kyotai\" \"g\" (global i32))", "", "only functions"),
        ("(memory (export \"memory\") 9)", "", "576 KiB of memory"),
        ("(memory 1)", "", "must export `memory`"),
        ("(memory (export \"memory\") 1) (memory 1)", "", "multiple memories"),
        ("(table 100000000 funcref)", "", "table"),
        ("(table 1 funcref)", "(table.set (i32.const 0) (ref.null func))", "changes a table"),
        ("(data $d \"x\")", "(data.drop $d)", "drops a segment"),
        ("(start $update)", "", "start"),
        ("", "(drop (f32.const 1))", "floating-point"),
        ("", &many_locals, "over 1024 locals"),
    ] {
        let error = format!("{:#}", open(&module(items, update, "")).err().expect(words));
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_float_and_a_trap_are_laid_to_the_authors_function() {
    let floats =
        "(func $core::fmt::float (drop (f64.const 1))) (func $game::fall (drop (f32.const 1)))";
    let error = format!("{:#}", open(&module(floats, "", "")).err().unwrap());
    assert!(
        error.contains("`game::fall` of the crate game uses") && error.contains("`Fix`"),
        "{error}"
    );

    // Only the first try at the third update goes on for ever.
    let spins = "(func $game::helper) (func $core::spin (loop (br_if 0 (i32.const 0))))
        (func $game::spin (i32.store (i32.const 0) (i32.add (i32.load (i32.const 0)) (i32.const 1)))
            (loop (call $core::spin) (call $game::helper)
                (br_if 0 (i32.eq (i32.load (i32.const 0)) (i32.const 3)))))";
    for (items, update, draw, ending) in [
        (spins, "(call $game::spin)", "", "too much work for one frame, in `game::spin`"),
        ("(func $dive (call $dive))", "", "(call $dive)", "call stack exhausted, in `dive`"),
        (
            "(func $memset (i32.store (i32.const -8) (i32.const 0))) (func $fine) (func $big (call $fine) (call $memset))",
            "(call $big)",
            "",
            "overran its stack, in `big`",
        ),
    ] {
        let mut session = start(&open(&module(items, update, draw)).unwrap());
        run(&mut session, 3);
        let fault = session.fault().unwrap().to_string();
        assert!(fault.ends_with(ending), "{fault}");
    }
}

#[test]
fn endless_hungry_and_out_of_range_carts_are_stopped() {
    let numbers = |numbers: &[i32]| {
        numbers.iter().map(|number| format!("(i32.const {number})")).collect::<String>()
    };
    let call = |name: &str, arguments: &[i32]| format!("(call ${name} {})", numbers(arguments));
    let sprite_of_no_picture = r#"(data (i32.const 0) "\01\00\20\00\00\00\08\00\00\08\06\00\09")"#;
    let escape = r#"(data (i32.const 0) "a.c:7: \1b[2Jboom")"#;
    for (items, update, draw, words) in [
        ("", "(loop (br 0))".into(), String::new(), "out of fuel in Update"),
        ("", String::new(), "(loop (br 0))".into(), "out of fuel in Draw"),
        (
            "",
            format!("(loop {} (br 0))", call("save", &[1, 0, 32768])),
            String::new(),
            "out of fuel",
        ),
        (
            "",
            format!("(loop (memory.fill {}) (br 0))", numbers(&[0, 0, 65536])),
            String::new(),
            "out of fuel",
        ),
        (
            "",
            "(local i32 i64) (loop (i64.store32 (local.get 0) (local.get 1)) (br 0))".into(),
            String::new(),
            "out of fuel",
        ),
        ("", "(call $update)".into(), String::new(), "stack"),
        ("", "(drop (memory.grow (i32.const 1)))".into(), String::new(), "more memory"),
        ("", "(drop (i32.load (i32.const 65533)))".into(), String::new(), "outside its memory"),
        ("", call("input", &[65505]), String::new(), "outside its memory"),
        ("", call("save", &[1, 2, -1]), String::new(), "outside its memory"),
        ("", call("save", &[1, 0, 32769]), String::new(), "over 32 KiB"),
        ("", call("rom", &[5, 0, 4]), String::new(), "past the end of its ROM"),
        ("", call("rom", &[-1, 0, 2]), String::new(), "past the end of its ROM"),
        ("", call("rumble", &[4, 1, 1]), String::new(), "fifth pad"),
        ("", String::new(), call("save", &[1, 0, 1]), "`save` during Draw"),
        ("", String::new(), call("show", &[0, 1 << 30, 0, 0, 0]), "past the machine's limits"),
        (
            sprite_of_no_picture,
            String::new(),
            call("show", &[0, 6, 0, 0, 0]),
            "command 0 is malformed",
        ),
        (escape, call("panic", &[0, 15]), String::new(), "a.c:7:  [2Jboom"),
    ] {
        let mut session = start(&open(&module(items, &update, &draw)).unwrap());
        run(&mut session, 1);
        let fault = session.fault().expect(words).to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn snapshots_hold_unexported_globals_and_draw_can_change_nothing() {
    let count = "(global.set $n (i32.add (global.get $n) (i32.const 1)))
        (i32.store (i32.const 0) (i32.add (i32.load (i32.const 0)) (i32.const 1000)))";
    let update = format!(
        "{count} (call $end_play (i32.const 0) (i32.add (global.get $n) (i32.load (i32.const 0))))"
    );
    let mut session =
        start(&open(&module("(global $n (mut i32) (i32.const 0))", &update, count)).unwrap());
    let counted = |session: &mut Session, frames| {
        run(session, frames);
        session.game().output().play_ended.unwrap().score
    };
    assert_eq!(counted(&mut session, 5), 5005);
    session.quick_save();
    assert_eq!(counted(&mut session, 95), 100_100);
    session.rewind(50);
    assert_eq!(counted(&mut session, 1), 51_051);
    session.quick_load();
    assert_eq!(counted(&mut session, 1), 6006);
    session.restart(0);
    assert_eq!(counted(&mut session, 1), 1001);
}

#[test]
fn a_manifest_cannot_name_a_path_or_steer_a_terminal() {
    let code = module("", "", "");
    for manifest in [
        "id = '../x'",
        "id = 'x'\ntitle = \"\\u001b[2J\"",
        "id = 'x'\nplayers = 0",
        "id = 'x'\nlabel = 20000",
    ] {
        let error = CartFile { manifest, code: &code, rom: EMPTY_ROM, demo: "" }
            .open()
            .err()
            .expect(manifest);
        assert!(error.to_string().contains("manifest"));
    }
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_cut_or_changed_bit_is_refused(at in 0..SAMPLE.len(), bit in 0..8u8) {
        let mut changed = SAMPLE.to_vec();
        changed[at] ^= 1u8 << bit;
        prop_assert!(CartFile::parse(&changed).is_err() && CartFile::parse(&SAMPLE[..at]).is_err());
    }

    /// Whoever forges a cart can also put its checksum right.
    #[test]
    fn a_forged_cart_cannot_bring_the_console_down(in_rom: bool, at: prop::sample::Index, byte: u8) {
        let file = CartFile::parse(SAMPLE).unwrap();
        let (mut code, mut rom) = (file.code.to_vec(), file.rom.to_vec());
        *at.get_mut(if in_rom { &mut rom[..400] } else { &mut code }) = byte;
        if let Ok(cart) = (CartFile { code: &code, rom: &rom, ..file }).open() {
            let mut session = start(&cart);
            run(&mut session, 30);
            prop_assert!(session.frame() == 30 || session.fault().is_some());
        }
    }
}
