//! What an author is told of a Rust cart that the sandbox refuses or stops.

use tempfile::TempDir;

use crate::program::{kyotai, outside_cart};

/// Carts of one name would share a build.
fn cart(name: &str, update: &str) -> TempDir {
    outside_cart(name, update, "")
}

#[test]
fn a_float_is_found_in_the_function_that_it_was_written_in() {
    let cart = cart(
        "floating",
        "fn fall(frame: u32) -> u8 { (frame as f32 * 0.37) as u8 } self.0[0] = fall(io.frame());",
    );
    kyotai(&cart, "build")
        .fails_with(&["update::fall` of the crate floating uses floating", "`Fix`"]);
}

#[test]
fn fuel_and_stack_name_the_function_and_a_wrong_call_its_line() {
    let cart = cart(
        "mistaken",
        "#[inline(never)] fn spin(io: &mut Io) { while io.rng().range(0..6) < 6 {} }
        #[inline(never)] fn hoard(io: &mut Io) { core::hint::black_box(&mut [io.frame(); 9000]); }
        if io.pad(0).held(Button::B) { spin(io) }
        if io.pad(0).held(Button::X) { hoard(io) }
        if io.pad(0).held(Button::Y) { io.mute_tracks(\"Z\") }",
    );
    kyotai(&cart, "build").succeeds();
    for (button, words) in [
        ("b", ["out of fuel", "update::spin`"]),
        ("x", ["overran its stack", "update::hoard`"]),
        ("y", ["frame 0: src/lib.rs:12: ", "A to H"]),
    ] {
        std::fs::write(cart.path().join("replay"), format!("kyotai-replay 1\n1 {button}")).unwrap();
        kyotai(&cart, "run mistaken.cart --headless --replay replay").fails_with(&words);
    }
}
