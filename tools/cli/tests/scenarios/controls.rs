//! Pads, keys and the mouse, judged by what reaches the recording.

use crate::rigs::console::Desk;
use crate::rigs::pads::{A, B, LEFT, Model, RIGHT, SELECT, START, UP, axis, key};
use crate::rigs::wait_for;

#[test]
fn pads_plugged_in_at_the_same_moment_all_work() {
    let mut desk = Desk::playing("hello", "cpu");
    // Stopped, the console finds all the news waiting at once, which is when gilrs loses some.
    desk.signal("STOP");
    let pads = ["usb1", "usb2", "usb3", "usb4"].map(|usb| desk.pads.plug(&Model::xbox(), usb));
    desk.signal("CONT");
    pads.into_iter().for_each(|pad| desk.wait_until_open(pad));
    for pad in pads.into_iter().rev() {
        desk.hold(pad, LEFT, 2);
    }
    desk.quit();
    assert_eq!(desk.recorded(), ["left", "2:left", "3:left", "4:left"]);
}

#[test]
fn an_unmapped_encoder_that_was_there_from_the_start_works() {
    let mut desk = Desk::new();
    let pad = desk.pads.plug(&Model::encoder(), "usb1");
    desk.launch(desk.recording("hello", "cpu"));
    let stick = [axis(0, 0, 127), axis(0, 255, 127), axis(1, 0, 127), axis(1, 255, 127)];
    for control in stick.into_iter().chain([0x120, 0x121, 0x128, 0x129].map(key)) {
        desk.hold(pad, control, 2);
    }
    desk.quit();
    assert_eq!(desk.recorded(), ["left", "right", "up", "down", "a", "b", "select", "start"]);
}

#[test]
fn a_joystick_that_nobody_touches_is_no_player() {
    let mut desk = Desk::playing("hello", "cpu");
    let model =
        Model { ids: [3, 0x1209, 7, 1], keys: (0x120..0x124).collect(), ..Model::encoder() };
    let idle = desk.plug(&model, "usb1");
    [0, 1].into_iter().for_each(|code| desk.pads.send(idle, axis(code, 1, 0), 1));
    desk.run_frames(8);
    let pad = desk.plug(&Model::xbox(), "usb2");
    desk.hold(pad, A, 2);
    desk.quit();
    assert_eq!(desk.recorded(), ["a"]);
}

#[test]
fn a_half_axis_dpad_has_four_directions() {
    let mut desk = Desk::playing("hello", "cpu");
    let pad = desk.plug(&Model::half_axis(), "usb1");
    for (code, pushed) in [(0, 0), (0, 255), (1, 0), (1, 255)] {
        desk.hold(pad, axis(code, pushed, 128), 2);
    }
    desk.quit();
    assert_eq!(desk.recorded(), ["left", "right", "up", "down"]);
}

#[test]
fn a_quick_tap_counts_and_start_with_select_pauses() {
    let mut desk = Desk::playing("hello", "cpu");
    let pad = desk.plug(&Model::xbox(), "usb1");
    desk.tap(pad, B);
    desk.run_frames(8);
    desk.pads.send(pad, SELECT, 1);
    desk.run_frames(8);
    desk.pads.send(pad, START, 1);
    desk.wait_for_pause();
    desk.tap(pad, A);
    desk.run_frames(8);
    desk.quit();
    assert_eq!(desk.recorded(), ["b", "select"]);
}

#[test]
fn unplugging_pauses_and_identical_pads_return_to_their_own_slots() {
    let mut desk = Desk::playing("hello", "cpu");
    let [first, second] = ["usb1", "usb2"].map(|usb| desk.plug(&Model::xbox(), usb));
    desk.hold(first, LEFT, 2);
    desk.pads.send(second, RIGHT, RIGHT.pushed);
    desk.run_frames(8);
    desk.pads.unplug(second);
    desk.wait_for_pause();
    desk.pads.unplug(first);

    let [second, first] = ["usb2", "usb1"].map(|usb| desk.plug(&Model::xbox(), usb));
    let paused_at = desk.frames();
    wait_for("the game to resume", || {
        desk.tap(first, A);
        desk.frames() > paused_at
    });
    desk.hold(second, UP, 2);
    desk.hold(first, UP, 2);
    desk.quit();
    let mut recorded = desk.recorded();
    recorded.retain(|words| words != "a");
    assert_eq!(recorded, ["left", "2:right", "2:up", "up"]);
}

#[test]
fn keys_go_by_position_and_are_let_go_with_the_focus() {
    let mut desk = Desk::new();
    desk.display.client("setxkbmap", "fr");
    desk.launch(desk.recording("hello", "cpu"));
    // On a French keyboard W lies where Z does on a US one, and Q where A does.
    for keys in ["key w", "key q", "key alt+Return", "key Return", "keydown Right"] {
        desk.display.xdotool(keys);
        desk.run_frames(8);
    }
    let root = desk.display.xdotool("search --maxdepth 0 --name .*");
    desk.display.xdotool(&format!("windowfocus {root}"));
    desk.run_frames(8);
    desk.display.xdotool(&format!("keyup Right windowfocus --sync {}", desk.window));
    desk.display.xdotool("key x");
    desk.run_frames(8);
    desk.display.client("setxkbmap", "us");
    desk.quit();
    assert_eq!(desk.recorded(), ["a", "2:left", "start", "right", "b"]);
}

#[test]
fn an_encoder_is_remapped_from_the_menu_and_remembered() {
    let mut desk = Desk::playing("hello", "cpu");
    let pad = desk.plug(&Model::encoder(), "usb1");
    desk.display.xdotool("key Escape");
    desk.wait_for_pause();
    desk.display.xdotool(
        &["Up", "Up", "z", "Up", "Up", "z"].map(|key| format!("key {key} sleep 0.5 ")).concat(),
    );
    // Its stick is mounted upside down, and its buttons are wired backwards.
    let stick = [axis(1, 255, 127), axis(1, 0, 127), axis(0, 255, 127), axis(0, 0, 127)];
    stick
        .into_iter()
        .chain((0x124..0x12c).rev().map(key))
        .for_each(|control| desk.tap(pad, control));
    wait_for("the remap to be kept", || desk.read("data/settings.toml").contains("select"));
    desk.signal("TERM");
    desk.assert_clean_exit();

    desk.launch(desk.recording("hello", "cpu"));
    desk.wait_until_open(pad);
    // What is held as a cart starts is not the cart's.
    desk.run_frames(8);
    [stick[0], stick[3], key(0x12b), key(0x120), key(0x125)]
        .into_iter()
        .for_each(|control| desk.hold(pad, control, 2));
    desk.quit();
    assert_eq!(desk.recorded(), ["up", "right", "a", "start"]);
}

#[test]
fn the_mouse_points_at_the_pixel_under_it() {
    let mut desk = Desk::playing("hello", "cpu");
    desk.resize(700, 500);
    desk.run_frames(20);
    let point = |x, y| format!("mousemove --window {} {x} {y}", desk.window);
    // At twice the size, the frame starts at (30, 10).
    for action in [point(51, 50), "click 1".into(), point(5, 5), point(669, 489)] {
        desk.display.xdotool(&action);
        desk.run_frames(8);
    }
    desk.quit();
    let expected = ["pointer=10,20", "pointer=10,20 click", "pointer=10,20", "pointer=319,239"];
    assert_eq!(desk.recorded(), expected);
}
