//! Every cart in carts/examples, on every target. Its own test runs it natively, and records the
//! checks in its demo that each run here must pass.

use std::fs;

use kyotai_host::CartImage;
use tempfile::{TempDir, tempdir};

use crate::boards::estimate;
use crate::new::cargo_test;
use crate::program::{assert_same_trace, kyotai, root, trace};
use crate::targets::{gpu_agrees_along_the_demo, meters_stay_clean};
use crate::web::browser_agrees_on_files;

/// Longer ones would slow every run of the tests.
const MOST_DEMO_FRAMES: u64 = 10 * 60;

/// A folder with `NAME.cart` for each.
fn built(names: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    for name in names {
        kyotai(&folder, &format!("build ROOT/carts/examples/{name} -o {name}.cart")).succeeds();
    }
    folder
}

fn demos_trace(name: &str, folder: &TempDir, chip: &str) -> String {
    trace(folder, &format!("{name}.cart --demo --renderer {chip}"))
}

fn board_agrees(name: &str, board: &str) {
    let folder = built(&[name]);
    let fit = format!("fit ROOT/carts/examples/{name} --board {board} --trace trace");
    let fit = kyotai(&folder, &fit).succeeds();
    if board == "qemu-cortex-m4" {
        estimate::is_within_a_quarter(&folder.path().join(format!("{name}.cart")), None, &fit);
    }
    let traced = fs::read_to_string(folder.path().join("trace")).unwrap();
    assert_same_trace(&traced, &demos_trace(name, &folder, "cpu"));
}

fn starts_a_cart_whose_tests_pass(name: &str) {
    let folder = tempdir().unwrap();
    // Carts of one name would share a build.
    kyotai(&folder, &format!("new my-{name} --from {name}")).succeeds();
    let cart = folder.path().join(format!("my-{name}"));
    assert!(cargo_test(&cart, "0").succeeds().output.contains(" ... ok"));
    let demo = fs::read_to_string(cart.join("demo.replay")).unwrap();
    assert!(demo.contains(&format!("\ncart my-{name}\n")));
}

#[test]
fn each_is_the_same_as_a_cart_file_on_the_gpu_and_in_a_page() {
    let folder = built(NAMES);
    for name in NAMES {
        let file = folder.path().join(format!("{name}.cart"));
        gpu_agrees_along_the_demo(&CartImage::load(&file).unwrap());
        let frames = meters_stay_clean(file.to_str().unwrap(), "--demo --lang ja");
        assert!(frames <= MOST_DEMO_FRAMES, "{name}'s demo has {frames} frames");
    }
    browser_agrees_on_files(folder, NAMES);
}

/// Only a board keeps a cart's echo in room of the cart's own size.
#[test]
fn the_one_with_an_echo_is_exact_on_a_board() {
    board_agrees("voices", "qemu-cortex-m4");
}

/// And its module's voices.
#[test]
fn the_one_with_a_module_is_exact_on_a_board() {
    board_agrees("module", "qemu-cortex-m4");
}

#[test]
fn each_is_in_the_gallery_with_its_picture_and_none_is_on_the_shelf() {
    let gallery = fs::read_to_string(root().join("docs/examples.md")).unwrap();
    let shelf = kyotai_cli::bundled::all();
    for name in NAMES {
        let folder = format!("carts/examples/{name}");
        let picture = format!("{folder}/tests/picture.png");
        assert!(root().join(&picture).is_file(), "there is no {picture}");
        assert!(gallery.contains(&format!("(../{picture})")), "docs/examples.md lacks {picture}");
        let demo = fs::read_to_string(root().join(folder).join("demo.replay")).unwrap();
        assert!(demo.contains(&format!("\ncart {name}\n")) && demo.contains("\ncheck "), "{name}");
        assert!(shelf.iter().all(|cart| cart.info.id != *name));
    }
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_new_cart_starts_from_one_and_an_unknown_name_lists_them() {
    starts_a_cart_whose_tests_pass("maps");
    let folder = tempdir().unwrap();
    kyotai(&folder, "new game --from mpas").fails_with(&["no example `mpas`"]).fails_with(NAMES);
    assert!(!folder.path().join("game").exists());
}

/// A cart that is under 30 pictures a second does not fit.
#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_the_racer_is_quick_enough_on_a_handheld() {
    kyotai(tempdir().unwrap(), "fit ROOT/carts/examples/mode7 --board picopad2").succeeds();
}

/// The tests have the names that `cargo xtask agree` looks for.
macro_rules! each_example {
    ($($example:ident)*) => {
        const NAMES: &[&str] = &[$(stringify!($example)),*];

        mod soak {$(
            mod $example {
                use crate::examples::*;

                const NAME: &str = stringify!($example);

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_as_recorded_on_the_software_chip() {
                    let test = format!("test --locked --package kyotai-example-{NAME}");
                    let mut cargo = std::process::Command::new(env!("CARGO"));
                    crate::program::Outcome::of(cargo.args(test.split(' '))).succeeds();
                }

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_the_same_as_a_cart_file() {
                    let folder = built(&[NAME]);
                    let whole = demos_trace(NAME, &folder, "cpu");
                    let part = |options| trace(&folder, &format!("{NAME}.cart --demo {options}"));
                    let halves = ["--frames 100 --save-state moment", "--load-state moment"];
                    assert_same_trace(&halves.map(part).concat(), &whole);
                }

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn soak_is_the_same_on_the_gpu_in_every_frame() {
                    let folder = built(&[NAME]);
                    let [gpu, cpu] = ["gpu", "cpu"].map(|chip| demos_trace(NAME, &folder, chip));
                    assert_same_trace(&gpu, &cpu);
                }

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_the_same_in_a_browser() {
                    browser_agrees_on_files(built(&[NAME]), &[NAME]);
                }

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_exact_and_within_the_budget_on_cortex_m4() {
                    board_agrees(NAME, "qemu-cortex-m4");
                }

                #[test]
                #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
                fn is_exact_on_riscv() {
                    board_agrees(NAME, "qemu-riscv32");
                }

                #[test]
                #[ignore = "long: cargo xtask soak"]
                fn starts_a_new_cart() {
                    starts_a_cart_whose_tests_pass(NAME);
                }

                #[test]
                #[ignore = "long: cargo xtask soak"]
                fn stands_random_input() {
                    let folder = built(&[NAME]);
                    let file = folder.path().join(format!("{NAME}.cart"));
                    meters_stay_clean(file.to_str().unwrap(), "--monkey --seed 1 --frames 20000");
                }
            }
        )*}
    };
}
include!(concat!(env!("OUT_DIR"), "/each_example.rs"));
