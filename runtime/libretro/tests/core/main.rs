//! The built library, under a small frontend and under RetroArch.
#![allow(unsafe_code, reason = "it calls a foreign interface")]

mod frontend;
mod retroarch;

use std::fs;
use std::path::{Path, PathBuf};

use frontend::{Core, seen};
use kyotai_host::CartFile;
use xxhash_rust::xxh64::xxh64;

const START: u32 = 1 << 3;
const BOTTOM: u32 = 1;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(name)
}

/// Saves its input and, as the version, how many saves it has made: when any pad holds A, or in
/// its first update if it is `eager`. Y shakes the second pad, and Start crashes it.
fn probe(eager: bool) -> Vec<u8> {
    let text = format!(
        r#"(module
          (import "kyotai" "input" (func $input (param i32)))
          (import "kyotai" "load" (func $load (param i32) (result i32)))
          (import "kyotai" "save" (func $save (param i32 i32 i32)))
          (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
          (memory (export "memory") 1)
          (global $saves (mut i32) (i32.const 0))
          (global $eager (mut i32) (i32.const {}))
          (func (export "boot") (param $seed i64) (param i32)
            (i64.store (i32.const 32) (local.get $seed))
            (global.set $saves (i32.shr_s (call $load (i32.const 100)) (i32.const 16)))
            (if (i32.lt_s (global.get $saves) (i32.const 0)) (then (global.set $saves (i32.const 0)))))
          (func $held (param $bit i32) (result i32) (i32.and (i32.load (i32.const 0)) (local.get $bit)))
          (func (export "update")
            (call $input (i32.const 0))
            (if (call $held (i32.const 1024)) (then unreachable))
            (if (call $held (i32.const 128)) (then (call $rumble (i32.const 1) (i32.const 255) (i32.const 2))))
            (if (i32.or (global.get $eager) (call $held (i32.const 16))) (then
              (global.set $eager (i32.const 0))
              (global.set $saves (i32.add (global.get $saves) (i32.const 1)))
              (call $save (global.get $saves) (i32.const 0) (i32.const 33)))))
          (func (export "draw") (param i32 i32 i32)))"#,
        u8::from(eager)
    );
    let (manifest, code) = ("id = 'probe'\npointer = true", &wat::parse_str(text).unwrap());
    CartFile { manifest, code, rom: b"KROM\x01\0\0\0", demo: "" }.to_bytes().unwrap()
}

/// The probe's count of saves and its seed.
fn saved(ram: &[u8]) -> (u8, u8) {
    (ram[22], ram[28 + 32])
}

#[test]
fn a_cart_gives_the_picture_and_sound_of_its_trace() {
    for name in ["cart-3/drawing", "cart-3/module", "cart-3/voices"] {
        let core = Core::with(&fs::read(fixture(&format!("{name}.cart"))).unwrap(), &[]);
        let cart = kyotai_host::CartImage::load(&fixture(&format!("{name}.cart"))).unwrap();
        let mut machine = cart.machine(None, 0).unwrap();
        machine.reset(&Default::default()).unwrap();
        for frame in 0..40 {
            core.run(1);
            assert_eq!(seen().print, Some(expected(&mut machine, 1)), "{name}, frame {frame}");
        }
    }
}

fn expected(
    machine: &mut kyotai_machine::Machine<dyn kyotai_machine::Program>,
    frames: u32,
) -> kyotai_machine::Fingerprint {
    for _ in 0..frames {
        machine.update(&Default::default()).unwrap();
        machine.mix();
    }
    let (mut canvas, mut pixels) =
        (Box::new(kyotai_machine::Canvas::BLANK), kyotai_host::black_frame());
    machine.draw(Default::default(), &mut canvas).unwrap().render(&mut pixels, None);
    kyotai_machine::Fingerprint::new(&pixels, machine.samples())
}

#[test]
fn four_pads_the_pointer_and_rumble_pass_through() {
    let core = Core::with(&probe(false), &[]);
    seen().buttons = [BOTTOM | 1 << 9, 1 << 8, 1 << 1, 1 << 7];
    seen().sticks = [3000, -3000, 0, -0x8000];
    seen().pointer = [0x7fff, -0x7fff, 1];
    core.run(1);
    let pad = |buttons: u8| [buttons, 0, 0, 0, 0, -127i8 as u8];
    let input =
        [&[0x90, 0x20, 0x40, 0x08].map(pad).concat()[..], &[63, 1, 0, 0, 1, 0, 1, 0]].concat();
    assert_eq!(core.save_ram()[28..60], input);
    seen().buttons = [0; 4];
    let strengths = [(); 2].map(|()| {
        let before = seen().rumble;
        core.run(1);
        before
    });
    assert_eq!((strengths, seen().rumble), ([[0, u16::MAX, 0, 0]; 2], [0; 4]));
}

#[test]
fn the_language_is_an_option_and_stays_out_of_the_state() {
    let cart = fs::read(fixture("cart-1/starter.cart")).unwrap();
    let [english, japanese, auto] = [(c"English", 1), (c"Japanese", 0), (c"Auto", 1)].map(|it| {
        let core = Core::with(&cart, &[]);
        (seen().language, seen().spoken) = it;
        core.run(40);
        let print = seen().print;
        (print, core.state().split_off(16))
    });
    assert!(english.0 != japanese.0 && english.1 == japanese.1 && auto == japanese);
}

#[test]
fn a_stored_state_goes_on_to_the_same_bytes_everywhere() {
    let core = Core::with(&fs::read(fixture("cart-3/module.cart")).unwrap(), &[]);
    let stored = fixture("libretro-1/module.state");
    let size = core.state().len();
    for _ in 0..2 {
        assert!(core.load(&fs::read(&stored).unwrap()));
        core.run(30);
        assert_eq!((core.state().len(), xxh64(&core.state(), 0)), (size, 2030052607102130626));
    }
    let mut damaged = core.state();
    damaged[200] ^= 1;
    assert!(!core.load(&damaged) && !core.load(&[]) && seen().told.contains("damaged"));
}

#[test]
fn a_save_outlasts_the_core_and_a_load_but_not_a_guess_that_is_undone() {
    let stored = fixture("libretro-1/probe.srm");
    let core = Core::with(&probe(false), &fs::read(stored).unwrap());
    core.run(1);
    let state = core.state();
    for (context, saves) in [(1, 1), (0, 2)] {
        seen().buttons[0] = BOTTOM;
        core.run(1);
        assert_eq!(saved(&core.save_ram()), (2, 1));
        seen().context = context;
        assert!(core.load(&state));
        assert_eq!(saved(&core.save_ram()).0, saves);
    }
}

#[test]
fn a_damaged_save_is_told_of_and_left_alone() {
    let core = Core::with(&probe(true), b"KSRM\x02\0\0\0later");
    core.run(2);
    assert!(core.save_ram().starts_with(b"KSRM\x02\0\0\0later\0") && seen().told.contains(".srm"));
}

#[test]
fn a_bad_file_and_a_crash_are_told_of_and_a_state_goes_back_from_one() {
    let core = Core::open();
    assert!(!core.insert(b"KCRT") && seen().told.contains("damaged"));
    assert!(core.insert(&probe(false)));
    let state = core.state();
    seen().buttons[0] = START;
    core.run(2);
    assert!(seen().told.contains("the cart has stopped"));
    seen().buttons[0] = BOTTOM;
    assert!(core.load(&state));
    core.run(1);
    assert_eq!(saved(&core.save_ram()).0, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hundred_loads_leave_memory_flat() {
    let cart = fs::read(fixture("cart-3/voices.cart")).unwrap();
    let kib_after = |loads| {
        (0..loads).for_each(|_| Core::with(&cart, &[]).run(1));
        let _alone = frontend::alone();
        let maps = fs::read_to_string("/proc/self/maps").unwrap();
        assert!(!maps.contains("libkyotai_libretro"), "the library was not unloaded");
        frontend::heap_bytes() / 1024
    };
    let [first, last] = [kib_after(5), kib_after(100)];
    assert!(last < first + 256, "{first} KiB grew to {last}");
}
