//! The window: sizes, and what happens when there can be none.

use std::process::Command;

use crate::rigs::bus::Bus;
use crate::rigs::console::Desk;
use crate::rigs::display::enlarged;
use crate::rigs::pads::{B, Model};
use crate::rigs::wait_for;

/// Waits until the window shows `hello`, whose picture stands still or repeats, pixel for pixel.
pub(super) fn wait_for_sharp_picture(desk: &Desk, size: (u32, u32)) {
    std::fs::write(desk.path("no-pad"), "kyotai-replay 1\nprompts keys1\n1").unwrap();
    let expected = enlarged(&desk.screenshot("hello", "--replay no-pad"), size);
    wait_for(&format!("a sharp picture at {size:?}"), || desk.capture() == expected);
}

#[test]
fn two_hundred_quick_resizes_leave_a_sharp_picture() {
    let mut desk = Desk::playing("hello", "gpu");
    let resizes = (0..200).map(|step| {
        let (width, height) = (1 + step * 137 % 1000, 1 + step * 89 % 700);
        format!("windowsize {} {width} {height} sleep 0.0{:02} ", desk.window, step % 20)
    });
    desk.display.xdotool(&resizes.collect::<String>());
    desk.run_frames(10);
    for (width, height) in [(1000, 700), (701, 503), (320, 240)] {
        desk.resize(width, height);
        wait_for_sharp_picture(&desk, (width, height));
    }
    desk.quit();
}

#[test]
fn there_is_no_inner_window_to_resize_and_a_signal_ends_one_that_is_being_resized() {
    let mut desk = Desk::playing("hello", "gpu");
    let tree = desk.display.client("xwininfo", &format!("-id {} -children", desk.window));
    assert!(String::from_utf8(tree).unwrap().contains(" 0 children"));
    // Stopped, it misses the news, and its next draw is on a surface of the wrong size.
    desk.signal("STOP");
    desk.resize(300, 200);
    desk.signal("CONT");
    desk.run_frames(10);
    desk.resize(301, 201);
    desk.signal("TERM");
    desk.assert_clean_exit();
}

#[test]
fn a_small_window_shrinks_the_frame_and_does_not_crop_it() {
    let desk = Desk::playing("hello", "cpu");
    desk.resize(160, 200);
    wait_for("the frame between black bands", || {
        let picture = desk.capture();
        let is_lit = |y| (0..160).any(|x| picture.get_pixel(x, y).0 != [0; 3]);
        (0..200).filter(|&y| is_lit(y)).eq(40..160)
    });
}

#[test]
fn the_fill_and_crt_displays_use_the_whole_height_and_only_the_crt_has_lines() {
    let shades_in_a_column = ["fill", "crt"].map(|display| {
        let mut desk = Desk::new();
        std::fs::create_dir(desk.path("data")).unwrap();
        std::fs::write(desk.path("data/settings.toml"), format!("display = '{display}'")).unwrap();
        desk.launch(desk.recording("hello", "gpu"));
        desk.resize(1000, 700);
        wait_for("the frame between black bands", || {
            let picture = desk.capture();
            let lit = (0..picture.width()).filter(|&x| picture[(x, 350)].0 != [0; 3]).count();
            (932..=934).contains(&lit)
        });
        let picture = desk.capture();
        let blues = || (400..414).map(|y| picture[(300, y)][2]);
        blues().max().unwrap() - blues().min().unwrap()
    });
    assert!(shades_in_a_column[0] == 0 && shades_in_a_column[1] > 20, "{shades_in_a_column:?}");
}

#[test]
fn the_game_runs_on_while_the_window_is_hidden() {
    let mut desk = Desk::playing("hello", "cpu");
    desk.display.xdotool(&format!("windowunmap --sync {}", desk.window));
    desk.run_frames(30);
    desk.resize(660, 500);
    desk.display.xdotool(&format!("windowmap --sync {}", desk.window));
    wait_for_sharp_picture(&desk, (660, 500));
}

#[test]
fn a_window_destroyed_from_outside_ends_the_run_without_a_panic() {
    // Now and then it falls between the events and the draw.
    for _ in 0..4 {
        let mut desk = Desk::playing("hello", "cpu");
        desk.display.xdotool(&format!("windowclose {}", desk.window));
        let status = desk.wait_for_exit();
        assert!(matches!(status.code(), Some(0 | 1)), "{status}: {}", desk.read("stderr"));
    }
}

#[test]
fn a_pad_holds_off_the_screen_saver() {
    let mut desk = Desk::new();
    let bus = Bus::start(desk.folder.path());
    let mut command = desk.recording("hello", "cpu");
    command.env("DBUS_SESSION_BUS_ADDRESS", &bus.address);
    desk.launch(command);
    let pad = desk.plug(&Model::xbox(), "usb1");
    wait_for("the display to be idle", || desk.display.idle_milliseconds() > 2000);
    assert_eq!(bus.inhibitor(), None);
    desk.pads.send(pad, B, B.pushed);
    wait_for("X's idle time to restart", || desk.display.idle_milliseconds() < 2000);
    wait_for("the desktop to be asked", || bus.inhibitor().as_deref() == Some("Kyotai"));
}

#[track_caller]
fn assert_refuses(command: &mut Command, advice: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(advice.iter().all(|words| message.contains(words)), "{message}");
}

#[test]
fn no_display_is_an_error_that_says_what_to_do() {
    let desk = Desk::new();
    assert_refuses(desk.command("run hello").env_remove("DISPLAY"), &["no display", "--headless"]);
}
