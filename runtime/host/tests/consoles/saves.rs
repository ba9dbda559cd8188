//! What a player sees of saves, scores and settings being kept.

use std::fs;

use kyotai_host::{Console, Scores, SettingsFile};
use kyotai_shell::look;

use crate::system_menu::{QUICK_LOAD, QUICK_SAVE, QUIT, RESTART, REWIND, SETTINGS, kept, playing};
use crate::toy::{carts, launcher_of};

/// The first of the kept saves, while the menu has their row.
const BRING_BACK: &str = "home up up up up a a down a";

#[test]
fn what_a_quick_load_would_erase_is_kept_and_comes_back_from_the_menu() {
    let (mut player, folder) = playing();
    player.press(&format!("right select {QUICK_SAVE} down select {QUICK_LOAD}"));
    player.press("right select right select 700 right select");
    assert_eq!(player.toy().score, 4);
    player.press(BRING_BACK);
    assert_eq!(player.toy().score, 1001);

    let mut again = launcher_of(folder.path(), carts());
    again.press("a");
    assert_eq!(again.toy().score, 1001);
    again.press(BRING_BACK);
    assert_eq!(again.toy().score, 4, "the save that it replaced was kept in its turn");
}

#[test]
fn so_is_what_a_rewind_would_erase() {
    let (mut player, _folder) = playing();
    player.press(&format!("100 down select {REWIND}"));
    player.hold(&[kyotai::Button::Left], 10);
    player.press("a right select");
    assert_eq!(player.toy().score, 1);
    player.press(BRING_BACK);
    assert_eq!(player.toy().score, 1000);
}

#[test]
fn two_consoles_scores_and_settings_merge() {
    let (mut first, folder) = playing();
    let mut second = launcher_of(folder.path(), carts());
    first.press("right y");
    second.press("a down y 240 up a a a a");
    first.press("240 a a a a");
    first.press(&format!("{SETTINGS} left home"));
    second.press(&format!("{SETTINGS} down down a home"));

    let scores: Scores = kept(&folder, Scores::FILE);
    let table: Vec<_> =
        scores.of("toy").iter().map(|row| (row.name.to_string(), row.score)).collect();
    assert_eq!(table, [("BAA".into(), 1000), ("AAA".into(), 1)]);
    let settings = kept::<SettingsFile>(&folder, SettingsFile::FILE).get();
    assert_eq!((settings.volume, settings.calm), (9, true));
}

#[test]
fn a_failed_write_stays_in_view_until_it_works_even_after_the_game_is_left() {
    for (obstacle, script) in [
        ("saves/toy.save.new", "down select".to_owned()),
        ("saves/toy.save.new", format!("down select {QUIT}")),
        ("saves/toy.save.new", "down select up 5 a up a".to_owned()),
        ("scores.toml.new", "down y".to_owned()),
        ("settings.toml.new", format!("{SETTINGS} left home")),
    ] {
        let (mut player, folder) = playing();
        let path = folder.path().join(obstacle);
        fs::create_dir_all(&path).unwrap();
        player.press(&format!("{script} 2000"));
        assert_eq!(player.frame()[206][314], look::ROSE.bits(), "{script}");
        fs::remove_dir(&path).unwrap();
        player.wait(302);
        assert_ne!(player.frame()[206][314], look::ROSE.bits(), "{script}");
        assert!(path.with_extension("").is_file(), "{script}");
    }
}

#[test]
fn leaving_tries_again_at_once_and_a_restart_keeps_an_unwritten_save() {
    let (mut player, folder) = playing();
    let obstacle = folder.path().join("saves/toy.save.new");
    fs::create_dir_all(&obstacle).unwrap();
    player.press(&format!("down select right {RESTART}"));
    assert_eq!(player.toy().score, 1000);
    fs::remove_dir(obstacle).unwrap();
    player.console.close(&mut player.video).unwrap();

    let mut again = launcher_of(folder.path(), carts());
    again.press(&format!("a {RESTART}"));
    assert_eq!(again.toy().score, 1000);
}
