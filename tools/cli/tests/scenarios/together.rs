//! Two windows, each with a display and a pad of its own, playing each other on loopback.

use crate::rigs::console::Desk;
use crate::rigs::pads::{A, GUIDE, LEFT, Model, RIGHT};
use crate::rigs::wait_for;

fn launch(desk: &mut Desk, meeting: &str) {
    let mut command = desk.recording("reversi", "cpu");
    command.args(meeting.split(' ')).args(["--code", "7"]);
    desk.launch(command);
}

#[test]
fn two_windows_play_each_other_from_their_pads() {
    let mut host = Desk::new();
    launch(&mut host, "--host 127.0.0.1:0");
    let address = |desk: &Desk| {
        desk.read("stderr")
            .lines()
            .find_map(|line| Some(line.strip_prefix("hosting at ")?.to_owned()))
    };
    wait_for("the host to listen", || address(&host).is_some());
    let mut guest = host.another();
    launch(&mut guest, &format!("--join {}", address(&host).unwrap()));
    let pads = [&mut host, &mut guest].map(|desk| desk.plug(&Model::xbox(), "usb1"));
    guest.run_frames(30);
    guest.hold(pads[1], LEFT, 30);
    host.hold(pads[0], RIGHT, 30);
    guest.tap(pads[1], GUIDE);
    host.wait_for_pause();
    guest.tap(pads[1], A);
    host.run_frames(30);

    guest.quit_with(pads[1]);
    host.wait_for_pause();
    wait_for("the host to leave too", || {
        host.tap(pads[0], A);
        host.has_ended()
    });
    host.assert_clean_exit();
    assert_eq!(host.recorded(), ["2:left", "right"]);
    assert!(host.read("trace").starts_with(&guest.read("trace")) && guest.frames() > 100);
    assert!(host.headless("reversi", "--replay replay --trace -") == host.read("trace"));
}
