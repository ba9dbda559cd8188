//! From plugging in a pad to playing a game.

use crate::rigs::console::Desk;
use crate::rigs::display::enlarged;
use crate::rigs::pads::{A, Control, Model, Pad, RIGHT};
use crate::rigs::speakers::Speakers;
use crate::rigs::wait_for;

/// The first cart on the launcher's shelf.
const CART: &str = "daigoro";
/// The presses that lead from its title into play, each with the frames to wait afterwards.
const WAY_IN: &[(Control, usize)] = &[(A, 40), (A, 40), (A, 40), (A, 60)];

#[test]
fn a_pad_plugged_in_later_picks_a_cart_in_the_launcher_and_plays_it() {
    let mut desk = Desk::new();
    desk.launch(desk.command(""));
    wait_for("the launcher", || desk.capture().iter().any(|&level| level > 0));
    let pad = desk.plug(&Model::xbox(), "usb1");
    let launcher = desk.capture();
    desk.tap(pad, A);
    wait_for("the cart", || difference(&launcher, &desk.capture()) > 0.5);

    // The launcher keeps no trace to count frames by, so press on until the hero answers.
    let speakers = Speakers::start(desk.folder.path());
    wait_for("holding right to move the hero", || {
        WAY_IN.iter().for_each(|&(control, _)| desk.tap(pad, control));
        let at_rest = change_over_a_second(&desk);
        desk.pads.send(pad, RIGHT, RIGHT.pushed);
        let moving = change_over_a_second(&desk);
        desk.pads.send(pad, RIGHT, RIGHT.rest);
        moving > at_rest * 2.0
    });
    wait_for("sound", || {
        desk.tap(pad, A);
        speakers.have_sounded()
    });
}

#[test]
fn a_game_played_on_the_gpu_is_the_same_as_its_replay() {
    let mut desk = Desk::playing(CART, "gpu");
    let pad = desk.plug(&Model::xbox(), "usb1");
    start_playing(&mut desk, pad);
    desk.hold(pad, RIGHT, 40);

    // A capture is of one of the frames around it; which one is not known.
    let before = desk.frames();
    let window = desk.capture();
    let after = desk.frames();
    desk.run_frames(2);
    desk.quit_with(pad);

    let trace = desk.headless(CART, "--replay replay --trace -");
    assert!(trace == desk.read("trace"), "the replay's trace differs from the window's");

    let shown = (before.saturating_sub(30).max(1)..=after + 1).rev().any(|frames| {
        let frame = desk.screenshot(CART, &format!("--replay replay --frames {frames}"));
        enlarged(&frame, window.dimensions()) == window
    });
    assert!(shown, "the window showed none of the frames from {before} to {after}");

    assert!(desk.recorded().contains(&"right".to_owned()));
    let edited = desk.read("replay").replace(" right", "");
    let unchecked = edited.split_inclusive('\n').filter(|line| !line.starts_with("check "));
    std::fs::write(desk.path("still"), String::from_iter(unchecked)).unwrap();
    let moved = desk.screenshot(CART, "--replay replay");
    assert!(moved != desk.screenshot(CART, "--replay still"), "holding right moved nothing");
}

fn start_playing(desk: &mut Desk, pad: Pad) {
    for &(control, frames) in WAY_IN {
        desk.hold(pad, control, 2);
        desk.run_frames(frames);
    }
}

fn change_over_a_second(desk: &Desk) -> f64 {
    let before = desk.capture();
    std::thread::sleep(std::time::Duration::from_secs(1));
    difference(&before, &desk.capture())
}

/// The share of pixels that differ.
fn difference(one: &image::RgbImage, other: &image::RgbImage) -> f64 {
    let differing = one.pixels().zip(other.pixels()).filter(|(one, other)| one != other).count();
    differing as f64 / one.pixels().len() as f64
}
