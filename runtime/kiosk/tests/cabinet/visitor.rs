//! What a visitor meets.

use std::fs;

use kyotai::Button;
use kyotai_console::Hotkey;
use kyotai_host::Scores;
use kyotai_kiosk::{Report, Showing};
use kyotai_machine::Monkey;
use tempfile::{TempDir, tempdir};

use crate::stand::{WALK_UP, cabinet, cabinet_at, noon};
use crate::toy::data;

pub(crate) fn report(folder: &TempDir) -> Report {
    Report::of(&[folder.path().into()]).unwrap()
}

#[test]
fn each_visitor_starts_clean_and_the_cart_knows_that_it_is_on_a_kiosk() {
    let folder = tempdir().unwrap();
    let mut visitor = cabinet(folder.path(), "vote = 'off'");
    visitor.press("a 30 x a down select");
    let seen = visitor.toy();
    assert!(seen.is_kiosk && seen.is_japanese && seen.score == 1000);
    visitor.press("home up a 130");
    assert_eq!(visitor.console.showing(), Showing::Attract);
    visitor.press(WALK_UP);
    assert!(!visitor.toy().is_japanese && visitor.toy().score == 0);
}

#[test]
fn a_demo_is_taken_over_where_it_is_and_earns_no_high_score() {
    let folder = tempdir().unwrap();
    let mut visitor = cabinet(folder.path(), "");
    visitor.press("400 y 30 b right");
    assert_eq!((visitor.toy().score, visitor.console.showing()), (1001, Showing::Game));
    visitor.press("y 400");
    assert_eq!(visitor.console.showing(), Showing::Ballot);
}

#[test]
fn idling_counts_down_and_a_held_button_does_not_hold_the_stand() {
    let folder = tempdir().unwrap();
    let mut visitor = cabinet(folder.path(), "idle_seconds = 5");
    visitor.press(&format!("{WALK_UP} 880 right 880"));
    assert_eq!(visitor.console.showing(), Showing::Game);
    visitor.hold(&[Button::Left], 910);
    assert_eq!(visitor.console.showing(), Showing::Attract);
    assert_eq!(report(&folder).carts[0].walked_away, 1);
}

#[test]
fn the_last_half_minute_is_a_bar_that_shrinks_and_seldom_hides_the_game() {
    let folder = tempdir().unwrap();
    let mut visitor = cabinet(folder.path(), "time_limit_seconds = 40\nidle_seconds = 60");
    visitor.press(WALK_UP);
    let seen = [5, 6, 14, 10].map(|seconds| {
        visitor.wait(seconds * 60);
        let frame = visitor.frame();
        // Left of the figures, which cover the bar's middle.
        let bar = (0..120).filter(|&x| frame[1][x] == 0xffff).count();
        (bar / 20, frame[12][142] != 0)
    });
    assert_eq!(seen, [(0, false), (5, true), (2, false), (0, true)]);
}

#[test]
fn credits_are_needed_are_spent_and_survive_a_restart() {
    let (folder, config) = (tempdir().unwrap(), "free_play = false");
    let mut visitor = cabinet(folder.path(), config);
    visitor.press(WALK_UP);
    assert_eq!(visitor.console.showing(), Showing::Card("toy"));
    [5, 4, 5].into_iter().for_each(|digit| visitor.key(Hotkey::Digit(digit)));
    let starts = [(); 3].map(|()| {
        let mut visitor = cabinet(folder.path(), config);
        visitor.press(WALK_UP);
        visitor.console.showing() == Showing::Game
    });
    assert_eq!((starts, report(&folder).coins), ([true, true, false], 2));
}

#[test]
fn a_blocked_name_is_refused_and_a_go_has_one_vote() {
    let folder = tempdir().unwrap();
    let mut visitor = cabinet(folder.path(), "blocked_names = ['aaa']\nvote = 'vote'");
    visitor.press(&format!("{WALK_UP} down y 420 a a a"));
    assert_eq!(visitor.console.showing(), Showing::Signing);
    visitor.press("up a 50 a 50 a right a a right a");
    let cart = &report(&folder).carts[0];
    assert_eq!((cart.votes, &cart.best), (1, &Some((1000, "AAB".into()))));
}

#[test]
fn it_closes_outside_its_hours_unless_the_clock_is_unset() {
    let shows_at = |time: &str, wanted: Showing| {
        let (folder, now) = (tempdir().unwrap(), time.parse::<jiff::Zoned>().unwrap());
        let mut visitor = cabinet_at(folder.path(), "hours = '10:00-18:00'", move || now.clone());
        visitor.press(WALK_UP);
        (visitor.console.showing() == wanted, folder.path().join("records/undated.jsonl").exists())
    };
    assert_eq!(shows_at("2027-03-06T17:59[+09:00]", Showing::Game), (true, false));
    assert_eq!(shows_at("2027-03-06T18:00[+09:00]", Showing::Closed), (true, false));
    assert_eq!(shows_at("1970-01-01T00:05[UTC]", Showing::Game), (true, true));
}

#[test]
fn a_cart_that_keeps_failing_is_benched_with_its_replays_and_the_others_play_on() {
    let (folder, config) = (tempdir().unwrap(), "carts = ['toy', 'other']");
    let mut visitor = cabinet(folder.path(), config);
    for _ in 0..3 {
        visitor.press("a 30");
        if visitor.console.showing() != Showing::Card("toy") {
            visitor.press("right");
        }
        visitor.press("a 5 up 130");
    }
    let mut visitor = cabinet(folder.path(), config);
    for presses in ["a 30", "right", "left"] {
        visitor.press(presses);
        assert_eq!(visitor.console.showing(), Showing::Card("other"));
    }
    assert_eq!(folder.path().join("crashes").read_dir().unwrap().count(), 3);
    assert_eq!(report(&folder).faults.len(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_no_play_and_the_records_are_written_when_there_is_room() {
    let folder = tempdir().unwrap();
    let full =
        ["records/2027-03-06.jsonl", "scores.toml.new", "cabinet.toml.new", "running.replay"];
    fs::create_dir(folder.path().join("records")).unwrap();
    full.iter().for_each(|name| {
        std::os::unix::fs::symlink("/dev/full", folder.path().join(name)).unwrap()
    });
    let mut visitor = cabinet(folder.path(), "free_play = false");
    visitor.key(Hotkey::Digit(5));
    visitor.press(&format!("{WALK_UP} down y 420 a a a 50 a 50 right a 130"));
    assert_eq!(visitor.console.showing(), Showing::Attract);
    assert!(!folder.path().join(Scores::FILE).exists());

    full.iter().for_each(|name| _ = fs::remove_file(folder.path().join(name)));
    visitor.wait(3600);
    let (cart, scores) = (
        &report(&folder).carts[0],
        data(folder.path()).load::<Scores>(Scores::FILE, &mut Vec::new()),
    );
    assert_eq!((cart.finished, cart.ratings[0], scores.unwrap().of("toy")[0].score), (1, 1, 1000));
}

#[test]
fn no_mashing_quits_mutes_or_reaches_the_operator() {
    let folder = tempdir().unwrap();
    let mut visitor = cabinet_at(folder.path(), "pin = '739104'\ncarts = ['toy', 'other']", noon);
    let (mut monkey, mut rng, mut seen) = (Monkey::new(3), fastrand::Rng::with_seed(3), Vec::new());
    let keys =
        [Hotkey::Inspector, Hotkey::Pause, Hotkey::Gif, Hotkey::Screenshot, Hotkey::Digit(7)];
    for frame in 0..60_000 {
        let mut input = monkey.next_input();
        // Or both toys would be benched in the first seconds.
        let is_playing = visitor.console.showing() == Showing::Game;
        input.pads[0].buttons &= !(Button::Up.bit() * u16::from(is_playing));
        input.pads[0].left_stick = [0; 2];
        let hotkey = keys.get(rng.usize(..100)).copied();
        visitor.send(|controls| {
            (controls.input, controls.hotkey, controls.home) = (input, hotkey, rng.u8(..) == 0);
        });
        if frame % 6000 == 0 {
            visitor.hold(&[Button::L, Button::R, Button::Start], 200);
        }
        let showing = format!("{:?}", visitor.console.showing());
        if !seen.contains(&showing) {
            seen.push(showing);
            visitor.frame();
        }
    }
    assert!(!visitor.has_quit && !seen.contains(&format!("{:?}", Showing::Operator)));
    assert!(
        [Showing::Pin, Showing::Menu, Showing::Signing, Showing::Ballot]
            .iter()
            .all(|page| seen.contains(&format!("{page:?}"))),
        "{seen:?}"
    );
    assert!(
        ["settings.toml", "captures", "saves"]
            .iter()
            .all(|name| !folder.path().join(name).exists())
    );
}

#[test]
fn copies_of_a_folder_count_once_and_titles_stay_text() {
    let [first, second, copy] = [(); 3].map(|()| tempdir().unwrap());
    let play = |folder: &TempDir| {
        cabinet(folder.path(), "").press(&format!("{WALK_UP} down y 420 down down down a a a"))
    };
    let records = |folder: &TempDir| folder.path().join("records/2027-03-06.jsonl");
    play(&first);
    play(&second);
    // A cabinet cloned from the first, after a power cut in the middle of a line.
    fs::create_dir(copy.path().join("records")).unwrap();
    fs::write(records(&copy), fs::read_to_string(records(&first)).unwrap() + "{\"version\":1,\"id")
        .unwrap();
    play(&copy);

    let report =
        Report::of(&[&first, &second, &copy, &first].map(|folder| folder.path().into())).unwrap();
    assert_eq!((report.goes(), report.by_hour[12], report.damaged_lines), (3, 3, 1));
    let csv = String::from_utf8(report.csv().unwrap()).unwrap();
    assert!(csv.contains("\ntoy,'=Toy<b>,3,3,100,") && csv.contains(",1000,'-AA,"), "{csv}");
    assert!(report.html().contains("=Toy&lt;b&gt;") && !report.html().contains("Toy<b>"));
}
