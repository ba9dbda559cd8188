//! The launcher, the menu on Home, high scores, crashes and the inspector.

use std::fs;

use kyotai::Button;
use kyotai_console::{Controls, Device, Display, Hotkey, Switch};
use kyotai_format::input::Prompts;
use kyotai_host::{Console, Habits, HomeConsole, Scores, Session, SettingsFile, Setup, Source};
use tempfile::{TempDir, tempdir};

use crate::driver::Driver;
use crate::toy::{carts, data, launcher_of};

pub(crate) const QUICK_SAVE: &str = "home down down down a";
pub(crate) const QUICK_LOAD: &str = "home down down down down a";
pub(crate) const REWIND: &str = "home up up up up a";
pub(crate) const SETTINGS: &str = "home up up a";
pub(crate) const RESTART: &str = "home up up up a down a";
pub(crate) const QUIT: &str = "home up a";

pub(crate) fn playing() -> (Driver<HomeConsole>, TempDir) {
    let folder = tempdir().unwrap();
    let mut player = launcher_of(folder.path(), carts());
    player.press("a");
    (player, folder)
}

pub(crate) fn kept<T: serde::de::DeserializeOwned + Default>(folder: &TempDir, file: &str) -> T {
    data(folder.path()).load(file, &mut Vec::new()).unwrap()
}

#[test]
fn the_launcher_shows_a_demo_and_can_be_quit_from_a_pad() {
    let folder = tempdir().unwrap();
    let mut player = launcher_of(folder.path(), carts());
    player.wait(30);
    assert_eq!(player.toy().score, 1000);
    player.press("b up");
    assert!(!player.has_quit);
    player.press("a");
    assert!(player.has_quit);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "a demo writes nothing");
}

#[test]
fn a_button_held_on_from_a_menu_does_not_reach_the_cart() {
    let folder = tempdir().unwrap();
    let mut player = launcher_of(folder.path(), carts());
    player.hold(&[Button::A], 20);
    player.press("1 home");
    player.hold(&[Button::A], 20);
    assert_eq!(player.toy().presses_of_a, 0);
    player.press("1 a");
    assert_eq!(player.toy().presses_of_a, 1);
}

#[test]
fn a_game_left_for_the_launcher_is_resumed_and_a_restart_begins_again() {
    let (mut player, _folder) = playing();
    player.press(&format!("right right {QUIT} right a down {QUIT} left a"));
    assert_eq!(player.toy().score, 2);
    player.press("home up up up a a home");
    assert_eq!(player.toy().score, 2, "it asks, and the first answer is no");
    player.press(RESTART);
    assert_eq!((player.toy().score, player.toy().frame), (0, 1));
}

#[test]
fn a_quick_save_is_gone_back_to_and_unranks_the_play() {
    let (mut player, folder) = playing();
    player.press(&format!("right {QUICK_SAVE} down down {QUICK_LOAD}"));
    assert_eq!(player.toy().score, 1);
    player.press("y 400");
    assert!(kept::<Scores>(&folder, Scores::FILE).of("toy").is_empty());
}

#[test]
fn rewind_goes_back_thirty_seconds_or_more() {
    let (mut player, _folder) = playing();
    player.press("2000 right 1795");
    let before = player.toy();
    player.press(REWIND);
    player.hold(&[Button::Left], 900);
    let after = player.toy();
    assert!(before.frame - after.frame >= 1800, "{before:?} to {after:?}");
    assert_eq!((before.score, after.score), (1, 0));
    player.press("a down");
    assert_eq!(player.toy().score, 1000);
}

#[test]
fn a_high_score_is_kept_at_once_and_signed_by_pad() {
    let (mut player, folder) = playing();
    let table = || {
        kept::<Scores>(&folder, Scores::FILE)
            .of("toy")
            .iter()
            .map(|row| format!("{} {}", row.name, row.score))
            .collect::<Vec<_>>()
    };
    player.press("down y");
    assert_eq!(table(), ["--- 1000"]);
    player.press("240 up a down a up up b up a a a");
    assert_eq!(table(), ["BAC 1000"]);
    player.press(&format!("{RESTART} right y {QUIT} 60 up a a a"));
    assert_eq!(table(), ["BAC 1000", "CAC 1"], "also on the way out");
}

#[test]
fn settings_reach_the_cart_and_the_window_and_last() {
    let (mut player, folder) = playing();
    player.press(&format!("{SETTINGS} left left down right down a down left home"));
    assert!(player.toy().is_japanese);
    let settings = kept::<SettingsFile>(&folder, SettingsFile::FILE).get();
    assert_eq!((settings.volume, settings.calm, settings.display), (8, true, Display::Crt));
    let mut again = launcher_of(folder.path(), carts());
    assert_eq!(
        again.console.update(&Controls::default(), &mut again.video).unwrap().display,
        Display::Crt
    );
}

#[test]
fn full_screen_is_asked_of_the_window_and_remembered() {
    let (mut player, folder) = playing();
    player.press(&format!("{SETTINGS} down down down down"));
    let mut controls = Controls::default();
    controls.input = kyotai_format::input::Input::holding(&[Button::A]);
    let asked = player.console.update(&controls, &mut player.video).unwrap().fullscreen;
    assert_eq!((asked, kept::<Habits>(&folder, Habits::FILE).fullscreen), (Some(true), true));
}

#[test]
fn quitting_the_console_from_a_game_asks_first() {
    let folder = tempdir().unwrap();
    let session = Session::start(&carts()[0], Setup::new(Source::live())).unwrap();
    let home = kyotai_host::Home::open(data(folder.path())).unwrap();
    let mut player = Driver::new(HomeConsole::run(home, session, None));
    player.press(&format!("right {QUIT} a"));
    assert!(!player.has_quit);
    player.press("a down a");
    assert!(player.has_quit);
}

#[test]
fn the_volume_scales_the_sound_down_to_silence() {
    let peak_after = |steps: usize| {
        let folder = tempdir().unwrap();
        let mut player =
            launcher_of(folder.path(), vec![kyotai_host::CartImage::linked::<hello::Hello>()]);
        player.press(&format!("a {SETTINGS} {} home 120", "left ".repeat(steps)));
        player.peak = 0;
        player.press("a 30");
        player.peak
    };
    let full = peak_after(0);
    assert!(full > 1000);
    assert_eq!([peak_after(5), peak_after(12)], [full / 4, 0]);
}

#[test]
fn the_swap_trades_a_and_b_on_pads_but_not_on_keys() {
    let (mut player, _folder) = playing();
    player.press(&format!("{SETTINGS} up up up"));
    player.hold(&[Button::A], 5);
    player.press("1 home b");
    assert_eq!(player.toy().presses_of_a, 1);
    let input = kyotai_format::input::Input::holding(&[Button::A]);
    player.send(|controls| (controls.input, controls.prompts) = (input, [Prompts::Keys1; 4]));
    assert_eq!(player.toy().presses_of_a, 2);
}

#[test]
fn a_remap_belongs_to_the_first_device_that_answers() {
    let (mut player, folder) = playing();
    let (pad, other) = (Device::Pad([7; 16]), Device::Keyboard);
    player.press(&format!("{SETTINGS} up up a"));
    // The repeat of 1 is refused among the needed buttons, and skips X later.
    for (device, code) in [
        (pad, 1),
        (other, 50),
        (pad, 1),
        (pad, 2),
        (pad, 3),
        (pad, 4),
        (pad, 5),
        (pad, 6),
        (pad, 1),
        (pad, 8),
    ] {
        player.send(|controls| controls.raw_press = Some((device, Switch::button(code))));
    }
    player.wait(4 * 301);
    let remaps = kept::<SettingsFile>(&folder, SettingsFile::FILE).buttons;
    let codes = remaps.get(pad, 0).unwrap().0.map(|switch| switch.map_or(0, |switch| switch.code));
    assert_eq!(codes, [1, 2, 3, 4, 5, 6, 0, 8, 0, 0, 0, 0]);
    assert_eq!(remaps.get(other, 0), None);
}

#[test]
fn a_crash_leaves_a_replay_that_reproduces_it_and_the_console_lives_on() {
    let (mut player, folder) = playing();
    player.press("right 10 up 5");
    let cart = &carts()[0];
    let source = Source::file(&folder.path().join("crashes/toy-1.replay"), &cart.info).unwrap();
    let mut session = Session::start(cart, Setup::new(source)).unwrap();
    while !session.is_played_out() {
        session.step(Default::default(), Default::default(), &mut player.video).unwrap();
    }
    let fault = session.fault().unwrap().to_string();
    assert!(fault.contains("toy.rs:") && fault.ends_with("the toy broke"), "{fault}");
    player.press("a up a a right");
    assert_eq!(player.toy().score, 1, "the launcher started it afresh");
}

#[test]
fn a_bad_file_dropped_on_the_window_stops_nothing() {
    let (mut player, folder) = playing();
    let (path, calm) = (folder.path().join("bad.cart"), player.frame());
    fs::write(&path, "KCRT").unwrap();
    player.console.drop_file(&path);
    player.press("right 20");
    assert_eq!(player.toy().score, 1);
    assert!(player.frame()[12] != calm[12], "a notice is shown");
}

#[test]
fn the_inspector_pauses_steps_both_ways_slows_and_captures() {
    let (mut player, folder) = playing();
    player.wait(99);
    let frames =
        [Hotkey::Pause, Hotkey::StepForward, Hotkey::StepBack, Hotkey::StepBack, Hotkey::Inspector]
            .map(|key| {
                player.key(key);
                player.wait(3);
                player.toy().frame
            });
    assert_eq!(frames, [100, 101, 100, 99, 99]);
    [Hotkey::Slow, Hotkey::Screenshot, Hotkey::Gif, Hotkey::Pause]
        .into_iter()
        .for_each(|key| player.key(key));
    player.wait(39);
    assert_eq!(player.toy().frame, 109);
    player.console.close(&mut player.video).unwrap();
    let shot = image::open(folder.path().join("captures/toy-1.png")).unwrap().into_rgb8();
    assert_eq!(
        shot.pixels().filter(|pixel| pixel.0 != [0; 3]).count(),
        99u32.count_ones() as usize
    );
    assert!(fs::read(folder.path().join("captures/toy-1.gif")).unwrap().ends_with(b";"));
}

#[test]
fn the_inspectors_first_and_third_pages_have_the_boards_gauge() {
    let (mut player, _folder) = playing();
    let gauges = [(); 4].map(|()| {
        player.key(Hotkey::Inspector);
        let frame = player.frame();
        [42, 4].map(|row| frame[row][48] == kyotai_shell::look::MINT.bits())
    });
    assert_eq!(gauges, [[true, false], [false, false], [false, true], [false, false]]);
}

#[test]
fn playing_with_rewind_and_the_inspector_allocates_nothing() {
    let (mut player, _folder) = playing();
    player.key(Hotkey::Inspector);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..1000 {
            player.press("right select 6");
            player.console.picture();
        }
        player.press(REWIND);
        player.hold(&[Button::Left], 100);
    });
    assert_eq!(allocations.count_total, 0);
}
