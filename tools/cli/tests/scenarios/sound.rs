//! Sound devices that come and go.

use std::fs;

use crate::rigs::console::Desk;
use crate::rigs::speakers::Speakers;
use crate::rigs::wait_for;

#[test]
fn sound_starts_when_a_server_appears_and_returns_after_it_crashes() {
    let mut desk = Desk::playing("hello", "cpu");
    for _ in 0..2 {
        desk.run_frames(150);
        let speakers = Speakers::start(desk.folder.path());
        wait_for_a_chirp(&mut desk, &speakers);
        speakers.crash();
    }
    desk.run_frames(150);
    desk.quit();
    let messages = desk.read("stderr");
    assert_eq!(messages.matches("there is no sound, since").count(), 3, "{messages}");
    assert!(messages.lines().count() < 6 && !messages.contains("ALSA lib"), "{messages}");
}

/// A device that plays on the test's server, for `asound.conf`.
fn device(id: &str, name: &str) -> String {
    format!("pcm.{id} {{ type pulse hint {{ show on description '{name}' }} }}\n")
}

fn wait_for_a_chirp(desk: &mut Desk, speakers: &Speakers) {
    wait_for("a chirp", || {
        desk.display.xdotool("key z");
        desk.run_frames(20);
        speakers.have_sounded()
    });
}

#[test]
fn another_device_plays_if_the_default_does_not_open() {
    let mut desk = Desk::new();
    fs::write(desk.path("asound.conf"), device("rear", "Rear speakers")).unwrap();
    let speakers = Speakers::start(desk.folder.path());
    desk.launch(desk.recording("hello", "cpu"));
    wait_for_a_chirp(&mut desk, &speakers);
    assert!(desk.read("stderr").contains("the sound is on Rear speakers, since"));
}

#[test]
fn a_device_is_chosen_from_the_menu_and_remembered() {
    let mut desk = Desk::new();
    let unheard = "pcm.!default { type pulse device unheard }\n".to_owned();
    fs::write(desk.path("asound.conf"), unheard + &device("rear", "Rear speakers")).unwrap();
    let speakers = Speakers::start(desk.folder.path());
    desk.launch(desk.recording("hello", "cpu"));
    desk.run_frames(2);
    desk.display.xdotool("key Escape");
    desk.wait_for_pause();
    let keys = ["Up", "Up", "z", "Up", "Up", "Up", "Up", "z"];
    desk.display.xdotool(&keys.map(|key| format!("key {key} sleep 0.5 ")).concat());
    assert!(!speakers.have_sounded());
    // Until the list has come, there is only the first row.
    wait_for("the choice to be kept", || {
        desk.display.xdotool("key Down sleep 0.5 key z sleep 0.5");
        desk.read("data/habits.toml").contains("sound_device = \"rear\"")
    });
    desk.signal("TERM");
    desk.assert_clean_exit();
    drop(speakers);

    let speakers = Speakers::start(desk.folder.path());
    desk.launch(desk.recording("hello", "cpu"));
    wait_for_a_chirp(&mut desk, &speakers);
    assert!(!desk.read("stderr").contains("sound"), "{}", desk.read("stderr"));
}

#[test]
fn a_cabinet_names_the_device_that_it_lacks_and_plays_on_the_default() {
    let mut desk = Desk::new();
    let config = "sound_device = 'HDMI'\ncarts = ['daigoro']\nwatchdog_seconds = 60";
    fs::write(desk.path("kiosk.toml"), config).unwrap();
    let speakers = Speakers::start(desk.folder.path());
    desk.launch(desk.command("kiosk kiosk.toml --data-dir data"));
    wait_for("the log", || desk.read("data/kiosk.log").contains("no sound device \"HDMI\""));
    wait_for("a sound", || {
        desk.display.xdotool("key z sleep 0.3");
        speakers.have_sounded()
    });
    desk.signal("TERM");
    desk.assert_clean_exit();
}
