//! `kyotai fit`: every bundled cart on both emulated boards, and carts and boards from outside the
//! checkout.

mod bands;
mod boot_rom;
pub(crate) mod estimate;
mod handhelds;
mod image;
mod shelf;

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::{
    Outcome, assert_same_trace, kyotai, outside_cart, program, root, trace, write,
};

impl Outcome {
    /// The words after `label`, in its line of the report.
    #[track_caller]
    pub(crate) fn row(&self, label: &str) -> Vec<&str> {
        let row = self.output.lines().find_map(|line| line.trim_start().strip_prefix(label));
        row.unwrap_or_else(|| panic!("{}", self.output)).split_whitespace().collect()
    }

    #[track_caller]
    fn figure(&self, label: &str, column: usize) -> f64 {
        self.row(label)[column].replace(',', "").parse().unwrap()
    }
}

fn fit(cart: &Path, board: impl AsRef<Path>) -> Outcome {
    Outcome::of(program(root()).arg("fit").arg(cart).arg("--board").arg(board.as_ref()))
}

fn fits_with_the_desktops_trace(crate_name: &str, board: &str) -> Outcome {
    let (id, folder) = (crate_name.replace('_', "-"), tempfile::tempdir().unwrap());
    let fit =
        kyotai(&folder, &format!("fit ROOT/carts/{id} --board {board} --trace trace")).succeeds();
    println!("{}", fit.output);
    let wanted = trace(&folder, &format!("{id} --demo --renderer cpu"));
    assert_same_trace(&fs::read_to_string(folder.path().join("trace")).unwrap(), &wanted);
    assert!(wanted.lines().count() >= 30 * 60);
    if board == "qemu-cortex-m4" {
        kyotai(&folder, &format!("build ROOT/carts/{id} -o it.cart")).succeeds();
        let heaviest = root().join(format!("carts/{id}/heaviest.replay"));
        let heaviest = Some(&*heaviest).filter(|path| path.exists());
        estimate::is_within_a_quarter(&folder.path().join("it.cart"), heaviest, &fit);
    }
    assert!(fit.figure("RAM", 0) <= 224.0 && fit.figure("flash", 0) <= 2048.0, "{}", fit.output);
    fit
}

fn is_within_the_budget(crate_name: &str) {
    let fit = fits_with_the_desktops_trace(crate_name, "qemu-cortex-m4");
    assert!(fit.figure("total", 1) <= 2_000_000.0, "{}", fit.output);
}

mod soak {
    macro_rules! on_both_boards {
        ($($cart:ident)*) => {$(
            mod $cart {
                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_exact_and_within_the_budget_on_cortex_m4() {
                    crate::boards::is_within_the_budget(stringify!($cart));
                }

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_exact_on_riscv() {
                    crate::boards::fits_with_the_desktops_trace(stringify!($cart), "qemu-riscv32");
                }
            }
        )*};
    }
    kyotai_cli::with_bundled_carts!(on_both_boards);
}

#[test]
fn the_heaviest_game_is_exact_and_within_the_budget_on_cortex_m4() {
    is_within_the_budget("saikairo");
}

#[test]
fn the_game_with_the_most_effects_is_exact_on_riscv() {
    fits_with_the_desktops_trace("daigoro", "qemu-riscv32");
}

#[test]
fn both_boards_count_a_loop_of_known_length() {
    let nops = r#"for _ in 0..100 { unsafe { core::arch::asm!(".rept 1000", "nop", ".endr") } }"#;
    let cart = outside_cart("counted", nops, "");
    for board in ["qemu-cortex-m4", "qemu-riscv32"] {
        let update = fit(cart.path(), board).succeeds().figure("update", 0);
        assert!((100_000.0..102_000.0).contains(&update), "{update} on {board}");
    }
}

#[test]
fn firmware_does_not_depend_on_where_the_cart_is() {
    let [one, other] = [(); 2].map(|()| {
        let cart = outside_cart("moved", "self.0[io.frame() as usize] = 1;", "");
        fs::read(fit(cart.path(), "qemu-cortex-m4").succeeds().row("firmware").join(" ")).unwrap()
    });
    assert!(one == other);
}

/// Fifteen screens of blending, unlike the last frame's.
const HEAVY_DRAW: &str = "for _ in 0..15 { screen.fade(Color::hex(screen.frame() << 3), 9) }";

#[test]
fn slow_drawing_fits_if_the_cart_asks_for_no_more_and_a_slow_update_never_does() {
    let cart = outside_cart("heavy", "", HEAVY_DRAW);
    declare(cart.path(), "pictures_per_second = 5");
    let fit_for = fit(cart.path(), "qemu-cortex-m4").succeeds();
    assert!(fit_for.figure("total", 0) > 3e6 && fit_for.figure("pictures a second", 0) < 25.0);

    let slow = "for step in 0..1_000_000 { core::hint::black_box(step); }";
    let cart = outside_cart("heavy", slow, "");
    declare(cart.path(), "pictures_per_second = 1");
    fit(cart.path(), "qemu-cortex-m4").fails_with(&["20 of 20 frames are late", "cost is update"]);
}

/// Adds keys to the `cart!` of an [`outside_cart`].
fn declare(cart: &Path, keys: &str) {
    let source = fs::read_to_string(cart.join("src/lib.rs")).unwrap();
    write(cart, "src/lib.rs", &source.replacen("\");", &format!("\", {keys});"), 1));
}

#[test]
fn a_cart_that_does_not_fit_is_told_its_largest_cost() {
    let deep = "core::hint::black_box(&mut [io.frame(); 5000]);";
    let cart = outside_cart("heavy", deep, HEAVY_DRAW);
    let words = ["heavy does not fit", "of 30; the largest cost is rasterise", "also stack"];
    let fit = fit(cart.path(), "qemu-cortex-m4").fails_with(&words);
    assert!((19.5..24.0).contains(&fit.figure("stack", 0)), "{}", fit.output);
}

#[test]
fn a_carts_mistakes_are_shown_with_their_line() {
    let cart = outside_cart("faulty", r#"assert!(io.frame() < 7, "out of lives");"#, "");
    let words = ["stopped in frame 7", " src/lib.rs:8", "out of lives"];
    fit(cart.path(), "qemu-cortex-m4").fails_with(&words);

    let cart = outside_cart("faulty", "io.jump();", "");
    fit(cart.path(), "qemu-cortex-m4").fails_with(&["no method named `jump`", "lib.rs:8"]);
}

#[test]
fn firmware_whose_trace_is_not_the_desktops_does_not_fit() {
    let wide = "screen.clear(Color::hex(usize::BITS * u32::from(screen.frame() > 3)));";
    let cart = outside_cart("wide", "", wide);
    let words = ["on, the firmware's trace is not the desktop's", "usize"];
    assert!(!fit(cart.path(), "qemu-cortex-m4").fails_with(&words).output.contains("It fits"));

    fs::remove_file(cart.path().join("demo.replay")).unwrap();
    fit(cart.path(), "qemu-cortex-m4").fails_with(&words);
}

#[test]
fn the_budget_is_measured_on_the_heaviest_replay() {
    let update = "if io.pad(0).held(Button::B) { for _ in 0..2_000_000 { io.rng().range(0..9); } }";
    let cart = outside_cart("bursts", update, "");
    fit(cart.path(), "qemu-cortex-m4").succeeds();
    write(cart.path(), "heaviest.replay", "kyotai-replay 1\n9 b\n");
    let heavy = fit(cart.path(), "qemu-cortex-m4");
    assert!(heavy.output.contains("of 9, of heaviest.replay") && !heavy.output.contains("It fits"));
}

#[test]
fn checks_that_do_not_hold_fail_unless_they_are_another_revisions() {
    let cart = outside_cart("stale", "", "");
    let words = ["from frame 0 on", "record the demo again"];
    write(cart.path(), "demo.replay", "kyotai-replay 1\n2 a\ncheck 0 00000000\n");
    assert!(!fit(cart.path(), "qemu-cortex-m4").fails_with(&words).output.contains("It fits"));

    write(cart.path(), "demo.replay", "kyotai-replay 1\nrevision 1\n2 a\ncheck 0 00000000\n");
    assert!(fit(cart.path(), "qemu-cortex-m4").ends_with(0, &words).output.contains("It fits"));
}

#[test]
fn no_source_of_a_rust_cart_is_replaced_and_a_failed_build_keeps_the_old_trace() {
    let cart = outside_cart("included", r#"io.log(include_str!("../words.txt"));"#, "");
    write(cart.path(), "words.txt", "words");
    for name in ["src/lib.rs", "Cargo.toml", "demo.replay", "words.txt"] {
        let before = fs::read(cart.path().join(name)).unwrap();
        for command in ["fit . --trace", "build -o"] {
            kyotai(&cart, &format!("{command} {name}")).fails_with(&["would overwrite the input"]);
        }
        assert_eq!(fs::read(cart.path().join(name)).unwrap(), before);
    }
    write(cart.path(), "trace", "old");
    write(cart.path(), "src/lib.rs", "broken");
    kyotai(&cart, "fit . --trace trace").fails_with(&["lib.rs"]);
    assert_eq!(fs::read(cart.path().join("trace")).unwrap(), b"old");
}

/// A board with a 160×128 panel on a very slow bus.
fn porters_board(folder: &Path, ram_kib: u32) -> PathBuf {
    let (board, layer) = (folder.join("my board"), root().join("runtime/boards"));
    let manifest = format!(
        "[package]\nname = 'my-board'\nedition = '2024'\n\
         [dependencies]\ncortex-m-rt = '0.7'\nkyotai-boards.path = {layer:?}\n"
    );
    let description = format!(
        "target = 'thumbv7em-none-eabihf'\nlink = ['-Tlink.x']\npanel = {{ width = 160, height = 128 }}\n\
         [budget]\nflash_kib = 1024\nram_kib = {ram_kib}\ninstructions = 1_000_000\n\
         clock_mhz = 80\nbus_mhz = 0.96\n"
    );
    let memory = format!(
        "MEMORY {{ FLASH : ORIGIN = 0, LENGTH = 1M\nRAM : ORIGIN = 0x20000000, LENGTH = {ram_kib}K }}"
    );
    let source = "#![no_std]
        use {cortex_m_rt as _, kyotai_boards::*};
        struct Mine(u32);
        impl Board for Mine {
            fn show(&mut self, strip: Strip) { core::hint::black_box(strip); }
            fn controls(&mut self) -> Controls { core::hint::black_box(Controls::default()) }
            fn clock(&mut self) -> u32 { self.0 += 1; self.0 }
        }
        pub fn start(console: &mut Console<impl Cart>) -> ! { console.play(&mut Mine(0), 0) }
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";
    write(&board, "Cargo.toml", &manifest);
    write(&board, "board.toml", &description);
    write(&board, "memory.x", &memory);
    write(&board, "src/lib.rs", source);
    board
}

#[test]
fn a_porters_board_has_its_own_budget_and_its_own_bus() {
    let cart = outside_cart("ported", "", "screen.clear(Color::hex(screen.frame() << 3));");
    let slow_bus = ["of 30; the largest cost is the display bus", "`pictures_per_second`"];
    fit(cart.path(), porters_board(cart.path(), 128)).fails_with(&slow_bus);
    declare(cart.path(), "pictures_per_second = 3");
    let roomy = fit(cart.path(), porters_board(cart.path(), 128)).succeeds();
    assert!(Path::new(&roomy.row("firmware").join(" ")).is_file());
    // 160×120 pixels of 16 bits.
    assert_eq!(
        (roomy.figure("display bus time", 0), roomy.figure("pictures a second", 0).round()),
        (320.0, 3.0)
    );

    let words = ["does not fit my board: RAM", "of 64.0 KiB", "the largest cost is display list"];
    let cramped = fit(cart.path(), porters_board(cart.path(), 64)).fails_with(&words);
    assert_eq!(cramped.figure("cart state", 0), 4.0);
    assert!(cramped.output.contains("too large to link"));
}

#[test]
fn wrong_folders_and_descriptions_are_refused_with_the_fix() {
    let (hello, scratch) = (Path::new("carts/hello"), tempfile::tempdir().unwrap());
    fit(scratch.path(), "pico2").fails_with(&["Cargo.toml", "kyotai new"]);
    fit(Path::new("tools/xtask"), "pico2").fails_with(&["does not depend on kyotai"]);
    fit(hello, "pico3")
        .fails_with(&["no board `pico3`", "pico2, pico2-ili9341, picocalc, picopad2, qemu"]);

    let board = porters_board(scratch.path(), 128);
    let good = fs::read_to_string(board.join("board.toml")).unwrap();
    for (right, wrong, said) in [
        ("ram_kib", "ram_kb", "line 6"),
        ("0.96", "0", "`bus_mhz` is 0"),
        ("width = 160", "width = 16", "from 80x60"),
    ] {
        write(&board, "board.toml", &good.replace(right, wrong));
        fit(hello, &board).fails_with(&["board.toml", said]);
    }
}
