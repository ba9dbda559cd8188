//! Handles, the music's position, the echo and tracker modules, through snapshots and moments.

use std::fs;

use kyotai_host::{CartImage, Session, Setup, Source};
use tempfile::tempdir;

use crate::program::{assert_same_trace, kyotai, root, trace};
use crate::targets::play;

/// In the demo of `voices`, the engine is bent, a track is muted and the horn is in the echo.
const IN_THE_CAVE: u32 = 115;
const SAMPLE: &str = "fixtures/cart-3/voices.cart";
const MODULE: &str = "fixtures/cart-3/module.cart";

#[test]
fn they_go_on_the_same_after_a_rewind_and_a_quick_load() {
    let file = CartImage::load(&root().join(SAMPLE)).unwrap();
    goes_on_the_same(&file);
    goes_on_the_same(&CartImage::linked::<voices::Game>());
}

fn goes_on_the_same(cart: &CartImage) {
    let mut setup = Setup::new(Source::demo(cart).unwrap());
    setup.history = true;
    let mut session = Session::start(cart, setup).unwrap();
    play(&mut session, IN_THE_CAVE);
    session.quick_save();
    let wanted = play(&mut session, 150);
    session.rewind(150);
    assert!(play(&mut session, 150) == wanted, "after a rewind");
    session.quick_load();
    assert!(play(&mut session, 150) == wanted, "after a quick load");
}

#[test]
fn a_tracker_module_goes_on_the_same_after_those_and_from_a_moment() {
    let (folder, demo) = (tempdir().unwrap(), format!("ROOT/{MODULE} --demo"));
    goes_on_the_same(&CartImage::load(&root().join(MODULE)).unwrap());
    goes_on_the_same(&CartImage::linked::<module::Game>());
    let wanted = fs::read_to_string(root().join("fixtures/cart-3/module.trace")).unwrap();
    assert_same_trace(&trace(&folder, &demo), &wanted);
    let rest = String::from_iter(wanted.split_inclusive('\n').skip(100));
    trace(&folder, &format!("{demo} --frames 100 --save-state new.moment"));
    for moment in ["ROOT/fixtures/moment-2/module.moment", "new.moment"] {
        assert_same_trace(&trace(&folder, &format!("{demo} --load-state {moment}")), &rest);
    }
}

#[test]
fn a_tracker_module_as_an_effect_stops_the_cart() {
    let folder = tempdir().unwrap();
    let code = r#"(module
        (import "kyotai" "play" (func $play (param i32 i32 i32 i32 i32)))
        (memory (export "memory") 1)
        (func (export "boot") (param i64 i32))
        (func (export "draw") (param i32 i32 i32))
        (func (export "update")
            (call $play (i32.const 0) (i32.const 255) (i32.const 0) (i32.const 0) (i32.const 1))))"#;
    let cart = folder.path().join("effect");
    fs::create_dir_all(cart.join("assets")).unwrap();
    fs::write(cart.join("cart.toml"), "id = 'effect'\ntitle = 'Effect'").unwrap();
    fs::write(cart.join("cart.wat"), code).unwrap();
    let tune = root().join("carts/examples/module/assets/harbor.xm");
    fs::copy(tune, cart.join("assets/harbor.xm")).unwrap();
    kyotai(&folder, "build effect -o effect.cart").succeeds();
    kyotai(&folder, "run --headless effect.cart --frames 2").fails_with(&["plays only as music"]);
}

#[test]
fn the_samples_of_the_third_cart_format_and_the_second_moment_play_as_they_did() {
    let (folder, demo) = (tempdir().unwrap(), format!("ROOT/{SAMPLE} --demo"));
    let wanted = fs::read_to_string(root().join("fixtures/cart-3/voices.trace")).unwrap();
    assert_same_trace(&trace(&folder, &demo), &wanted);
    let rest = String::from_iter(wanted.split_inclusive('\n').skip(IN_THE_CAVE as usize));
    trace(&folder, &format!("{demo} --frames {IN_THE_CAVE} --save-state new.moment"));
    for moment in ["ROOT/fixtures/moment-2/voices.moment", "new.moment"] {
        assert_same_trace(&trace(&folder, &format!("{demo} --load-state {moment}")), &rest);
    }
}
