//! Sound devices that come and go.

use crate::rigs::console::Desk;
use crate::rigs::speakers::Speakers;
use crate::rigs::wait_for;

#[test]
fn sound_starts_when_a_server_appears_and_returns_after_it_crashes() {
    let mut desk = Desk::playing("hello", "cpu");
    for _ in 0..2 {
        desk.run_frames(150);
        let speakers = Speakers::start(desk.folder.path());
        wait_for("a chirp", || {
            desk.display.xdotool("key z");
            desk.run_frames(20);
            speakers.have_sounded()
        });
        speakers.crash();
    }
    desk.run_frames(150);
    desk.quit();
    let messages = desk.read("stderr");
    assert!(messages.lines().count() < 3 && !messages.contains("ALSA"), "{messages}");
}
