//! What a run in a window writes, and the status that it ends with.

use std::fs;

use crate::rigs::console::Desk;
use crate::rigs::wait_for;

#[test]
fn a_run_stopped_before_its_frames_fails_and_replaces_nothing() {
    let mut desk = Desk::new();
    fs::write(desk.path("old.wav"), "old").unwrap();
    let mut command = desk.recording("hello", "cpu");
    command.args(["--frames", "1000000", "--wav", "old.wav"]);
    desk.launch(command);
    desk.run_frames(2);
    desk.signal("TERM");
    assert_eq!(desk.wait_for_exit().code(), Some(1));
    assert!(desk.read("stderr").contains("of 1000000 frames"), "{}", desk.read("stderr"));
    assert_eq!(desk.read("old.wav"), "old");
    assert!(desk.headless("hello", "--replay replay --trace -") == desk.read("trace"));
}

#[test]
fn a_lost_screenshot_fails_the_run_and_a_gif_takes_a_name_that_is_still_free() {
    let mut desk = Desk::playing("hello", "cpu");
    fs::create_dir_all(desk.path("data")).unwrap();
    fs::write(desk.path("data/captures"), "in the way").unwrap();
    desk.display.xdotool("key F10");
    wait_for("the screenshot to fail", || desk.read("stderr").contains("captures"));

    fs::remove_file(desk.path("data/captures")).unwrap();
    desk.display.xdotool("key F9");
    wait_for("the GIF to start", || desk.path("data/captures").is_dir());
    desk.run_frames(4);
    fs::write(desk.path("data/captures/hello-1.gif"), "another console's").unwrap();
    desk.signal("TERM");
    assert_eq!(desk.wait_for_exit().code(), Some(1));
    assert_eq!(desk.read("data/captures/hello-1.gif"), "another console's");
    assert!(fs::read(desk.path("data/captures/hello-2.gif")).unwrap().ends_with(b";"));
}
