//! Handles, the music's position and the echo, through snapshots and moments.

use std::fs;

use kyotai_host::{CartImage, Session, Setup, Source};
use tempfile::tempdir;

use crate::program::{assert_same_trace, root, trace};
use crate::targets::play;

/// In the demo of `voices`, the engine is bent, a track is muted and the horn is in the echo.
const IN_THE_CAVE: u32 = 115;
const SAMPLE: &str = "fixtures/cart-3/voices.cart";

#[test]
fn they_go_on_the_same_after_a_rewind_and_a_quick_load() {
    let file = CartImage::load(&root().join(SAMPLE)).unwrap();
    for cart in [file, CartImage::linked::<voices::Game>()] {
        let mut setup = Setup::new(Source::demo(&cart).unwrap());
        setup.history = true;
        let mut session = Session::start(&cart, setup).unwrap();
        play(&mut session, IN_THE_CAVE);
        session.quick_save();
        let wanted = play(&mut session, 150);
        session.rewind(150);
        assert!(play(&mut session, 150) == wanted, "after a rewind");
        session.quick_load();
        assert!(play(&mut session, 150) == wanted, "after a quick load");
    }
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
