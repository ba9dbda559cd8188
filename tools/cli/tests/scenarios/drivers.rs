//! Graphics drivers that are missing, wrong or failing.

use std::fs;
use std::process::Command;

use super::screen::wait_for_sharp_picture;
use crate::rigs::console::Desk;
use crate::rigs::graphics_card::GraphicsCard;
use crate::rigs::wait_for;

const FIRST_SIZE: (u32, u32) = (640, 480);

fn without_vulkan(mut command: Command) -> Command {
    command.env("VK_ICD_FILENAMES", "/dev/null");
    command
}

fn without_any(command: Command) -> Command {
    let mut command = without_vulkan(command);
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null");
    command
}

fn stop(desk: &mut Desk) {
    desk.signal("TERM");
    desk.assert_clean_exit();
}

#[track_caller]
fn assert_trace_is_whole(desk: &Desk) {
    assert_eq!(desk.read("trace"), desk.headless("hello", "--replay replay --trace -"));
}

#[test]
fn opengl_alone_shows_either_chips_pixels() {
    let mut desk = Desk::new();
    for renderer in ["auto", "gpu"] {
        desk.launch(without_vulkan(desk.recording("hello", renderer)));
        wait_for_sharp_picture(&desk, FIRST_SIZE);
        assert!(desk.libraries().contains("libEGL_mesa"));
        stop(&mut desk);
        assert_trace_is_whole(&desk);
    }
}

#[test]
fn a_window_opens_with_no_driver_unless_the_gpu_chip_is_asked_for() {
    let mut desk = Desk::new();
    desk.launch(without_any(desk.recording("hello", "auto")));
    for (width, height) in [FIRST_SIZE, (701, 503), (320, 240)] {
        desk.resize(width, height);
        wait_for_sharp_picture(&desk, (width, height));
    }
    assert!(!desk.libraries().contains("libEGL_mesa") && !desk.libraries().contains("_lvp"));
    stop(&mut desk);

    let refusal = without_any(desk.command("run hello --renderer gpu")).output().unwrap();
    assert_eq!(refusal.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("mesa-vulkan-drivers"));
}

#[test]
fn auto_tries_a_driver_once_and_goes_by_its_pixels_and_its_time() {
    let (mut desk, card) = (Desk::new(), GraphicsCard::install());
    // Whether the GPU chip goes on drawing, and how often its shader was compiled.
    let mut play = || {
        let compiled = card.count("compiled");
        desk.launch(card.attach(desk.recording("hello", "auto")));
        wait_for_sharp_picture(&desk, FIRST_SIZE);
        let dispatched = card.count("dispatched");
        desk.run_frames(3);
        stop(&mut desk);
        let outcome = (card.count("dispatched") > dispatched, card.count("compiled") - compiled);
        (outcome, desk.path("data/graphics.toml"))
    };
    card.switch("blind", true);
    let ((draws, tried), memory) = play();
    assert!(!draws && fs::read_to_string(&memory).unwrap().contains("agrees = false"));
    card.switch("blind", false);
    let ((draws, recalled), _) = play();
    assert!(!draws && recalled < tried);

    let wrong = fs::read_to_string(&memory).unwrap();
    let (driver, _) = wrong.split_once("agrees").unwrap();
    for (milliseconds, is_taken) in [(9.0, false), (1.0, true)] {
        fs::write(&memory, format!("{driver}agrees = true\ngpu_milliseconds = {milliseconds}"))
            .unwrap();
        assert_eq!(play().0.0, is_taken, "at {milliseconds} ms");
    }
}

#[test]
fn a_driver_that_crashes_in_its_trial_gets_no_second() {
    let (mut desk, card) = (Desk::new(), GraphicsCard::install());
    card.switch("crash", true);
    let crashed = card.attach(desk.recording("hello", "auto")).output().unwrap();
    assert_eq!(crashed.status.code(), Some(99));
    desk.launch(card.attach(desk.recording("hello", "auto")));
    wait_for_sharp_picture(&desk, FIRST_SIZE);
}

#[test]
fn the_game_outlives_a_lost_device_and_then_a_dead_one() {
    let (mut desk, card) = (Desk::new(), GraphicsCard::install());
    desk.launch(card.attach(desk.recording("hello", "gpu")));
    for (switch, news, size) in
        [("lose", "with the software chip", (660, 500)), ("dead", "with no graphics", (700, 520))]
    {
        desk.run_frames(5);
        card.switch(switch, true);
        wait_for(news, || {
            desk.assert_running();
            desk.read("stderr").contains(news)
        });
        desk.resize(size.0, size.1);
        wait_for_sharp_picture(&desk, size);
    }
    stop(&mut desk);
    assert_trace_is_whole(&desk);
}

#[test]
fn an_effect_that_the_driver_refuses_is_left_out() {
    let (mut desk, card) = (Desk::new(), GraphicsCard::install());
    fs::create_dir(desk.path("data")).unwrap();
    fs::write(desk.path("data/settings.toml"), "display = 'crt'").unwrap();
    card.switch("fussy", true);
    desk.launch(card.attach(desk.recording("hello", "cpu")));
    wait_for_sharp_picture(&desk, FIRST_SIZE);
    stop(&mut desk);
    assert_eq!(desk.read("stderr").matches("effect is left out").count(), 1);
}

#[test]
fn the_kiosk_takes_its_renderer_from_its_config() {
    let (mut desk, card) = (Desk::new(), GraphicsCard::install());
    for (starts, renderer) in [(1, "CPU"), (2, "gpu")] {
        let config = format!("renderer = '{renderer}'\ncarts = ['hello']\nwatchdog_seconds = 60");
        fs::write(desk.path("kiosk.toml"), config).unwrap();
        desk.launch(card.attach(desk.command("kiosk kiosk.toml --data-dir data")));
        wait_for("the kiosk", || {
            desk.read("data/kiosk.log").matches("is running").count() == starts
        });
        stop(&mut desk);
        assert_eq!(card.count("dispatched") > 0, renderer == "gpu");
    }
}
