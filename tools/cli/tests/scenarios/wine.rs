//! The Windows build, under Wine.

use std::fs;
use std::process::Command;

use super::saves::{TALLY, press, wait_for_count, with_cart};
use super::screen::wait_for_sharp_picture;
use crate::rigs::console::Desk;
use crate::rigs::speakers::Speakers;
use crate::rigs::wait_for;
use crate::rigs::wine::Wine;

#[track_caller]
fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The top-left corner and the width of the window's frame.
fn frame_of(desk: &Desk) -> [i32; 3] {
    let lines = desk.display.xdotool(&format!("getwindowgeometry --shell {}", desk.window));
    ["X=", "Y=", "WIDTH="]
        .map(|name| lines.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap())
}

#[test]
#[ignore = "cargo xtask ports"]
fn every_demo_has_the_same_trace_and_the_doctor_reports() {
    let desk = Desk::new();
    let wine = Wine::install(&desk);
    let list = printed(wine.kyotai(&desk, "list"));
    assert_eq!(list, printed(desk.command("list")));
    for cart in list.lines().filter_map(|line| line.split_whitespace().next()) {
        let trace = printed(wine.kyotai(&desk, &format!("run {cart} --headless --demo --trace -")));
        assert!(!trace.is_empty() && trace == desk.headless(cart, "--demo --trace -"), "{cart}");
    }
    let report: serde_json::Value =
        serde_json::from_str(&printed(wine.kyotai(&desk, "doctor --json"))).unwrap();
    assert_eq!(report["display"]["system"], "windows", "{report:#}");
    assert_eq!(report["chips"]["agrees"], true, "{report:#}");
}

#[test]
#[ignore = "cargo xtask ports"]
fn a_save_outlasts_the_window_under_names_with_spaces_and_japanese() {
    let mut desk = with_cart(TALLY);
    let wine = Wine::install(&desk);
    fs::rename(desk.path("tally.cart"), desk.path("数え る.cart")).unwrap();
    for before in [0, 2] {
        let mut command = wine.kyotai(&desk, "run");
        command.args([r".\数え る.cart", "--data-dir", r"セーブ データ\一"]);
        desk.launch(command);
        wait_for_count(&desk, before);
        press(&desk, "z z");
        wait_for_count(&desk, before + 2);
        press(&desk, "alt+F4");
        desk.assert_clean_exit();
    }
    assert!(fs::read(desk.path("セーブ データ/一/saves/tally.save")).unwrap().ends_with(&[4]));
}

#[test]
#[ignore = "cargo xtask ports"]
fn the_window_shows_the_frame_with_each_driver_and_with_none() {
    let mut desk = Desk::new();
    let wine = Wine::install(&desk);
    // Not Direct3D 12: with Wine's own, the window has vanished, for a cause not known.
    for (backend, renderer) in [("vulkan", "gpu"), ("gl", "cpu"), ("none", "cpu")] {
        let mut command = wine.kyotai(&desk, &format!("run hello --renderer {renderer}"));
        command.env("WGPU_BACKEND", backend);
        desk.launch(command);
        press(&desk, "F11");
        wait_for_sharp_picture(&desk, (1024, 720));
        press(&desk, "F11 alt+F4");
        desk.assert_clean_exit();
    }
}

#[test]
#[ignore = "cargo xtask ports"]
fn game_and_sound_go_on_while_the_title_bar_is_held() {
    let mut desk = Desk::new();
    let speakers = Speakers::start(desk.folder.path());
    let wine = Wine::install(&desk);
    // Silent for long enough to take hold of the window, and then a chirp twice a second.
    let replay = format!("kyotai-replay 1\n600\n{}", "1 a\n29\n".repeat(600));
    fs::write(desk.path("chirps"), replay).unwrap();
    desk.launch(wine.kyotai(&desk, "run hello --replay chirps --trace trace"));
    desk.run_frames(2);
    let [x, y, width] = frame_of(&desk);
    let (x_held, y_held) = (x + width / 2, y + 10);
    desk.display.xdotool(&format!("mousemove {x_held} {y_held} mousedown 1 sleep 0.3"));
    desk.display.xdotool("mousemove_relative 20 20 sleep 0.3 mousemove_relative 20 20");
    wait_for("the window to follow", || frame_of(&desk)[0] > x);
    assert!(!speakers.have_sounded());
    wait_for("a chirp", || speakers.have_sounded());
    desk.run_frames(120);
}

#[test]
#[ignore = "cargo xtask ports"]
fn the_supervisor_starts_a_killed_console_again_and_takes_it_along() {
    let mut desk = Desk::new();
    let wine = Wine::install(&desk);
    fs::write(desk.path("展示.toml"), "\u{feff}watchdog_seconds = 30\r\n").unwrap();
    desk.launch(wine.kyotai(&desk, "kiosk 展示.toml --data-dir data"));
    let wait_for_console = |desk: &Desk, count: usize| {
        let process = || {
            let log = desk.read("data/kiosk.log");
            let mut all = log.lines().filter_map(|line| line.split_once("as process "));
            all.nth(count).map(|(_, process)| process.to_owned())
        };
        wait_for("a console", || process().is_some());
        process().unwrap()
    };
    wine.tool(&desk, &["taskkill", "/f", "/pid", &wait_for_console(&desk, 0)]);
    wait_for_console(&desk, 1);
    desk.focus();
    assert!(!wine.kyotai(&desk, "kiosk --data-dir data").output().unwrap().status.success());
    desk.signal("KILL");
    wait_for("the console to follow its supervisor", || desk.display.windows().is_empty());
}

#[test]
#[ignore = "cargo xtask ports"]
fn a_double_click_leaves_only_the_launcher_open() {
    let desk = Desk::new();
    let wine = Wine::install(&desk);
    // As Explorer does it: with a terminal of its own.
    wine.tool(&desk, &["start", "/unix", wine.program.to_str().unwrap()]);
    wait_for("the launcher, and no terminal", || {
        let [window] = &desk.display.windows()[..] else { return false };
        let is_launcher = desk.display.xdotool(&format!("getwindowname {window}")) == "Kyotai";
        // It may reach past the screen's edge, where it cannot be captured.
        is_launcher && {
            desk.display.xdotool(&format!("windowmove --sync {window} 0 0"));
            desk.display.capture(window).pixels().any(|pixel| pixel[0] > pixel[2])
        }
    });
}
