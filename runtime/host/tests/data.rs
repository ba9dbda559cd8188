//! The data folder's TOML files.

use std::fs;

use kyotai_console::{Device, Display, Switch};
use kyotai_format::input::Language;
use kyotai_host::{DataDir, Scores, SettingsFile};

fn samples() -> DataDir {
    DataDir::new(Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/data-1").into()))
        .unwrap()
}

fn empty() -> (tempfile::TempDir, DataDir) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    (folder, data)
}

#[test]
fn the_samples_of_version_1_open_whole_and_are_written_back_the_same() {
    let settings: SettingsFile = samples().load(SettingsFile::FILE, &mut Vec::new()).unwrap();
    assert_eq!((settings.get().volume, settings.get().language), (7, Some(Language::Japanese)));
    assert_eq!(settings.get().display, Display::Crt);
    assert_eq!(settings.buttons.get(Device::Keyboard, 0).unwrap().0[4], Some(Switch::button(29)));
    let scores: Scores = samples().load(Scores::FILE, &mut Vec::new()).unwrap();
    assert_eq!(scores.of("sample")[0].name.to_string(), "DOG");

    let (_folder, data) = empty();
    data.store(SettingsFile::FILE, &settings).unwrap();
    data.store(Scores::FILE, &scores).unwrap();
    for name in [SettingsFile::FILE, Scores::FILE] {
        let [written, sample] = [&data, &samples()].map(|data| fs::read_to_string(data.path(name)));
        assert_eq!(written.unwrap(), sample.unwrap());
    }
}

#[test]
fn a_damaged_file_is_reported_and_kept_and_a_newer_one_is_left_alone() {
    let (_folder, data) = empty();
    let mut notices = Vec::new();
    data.write(SettingsFile::FILE, b"calm = true\nvolume = 11").unwrap();
    assert_eq!(
        data.load::<SettingsFile>(SettingsFile::FILE, &mut notices).unwrap(),
        SettingsFile::default()
    );
    assert!(notices[0].contains("line 2: write a volume from 0 to 10"), "{notices:?}");
    assert!(data.path("settings.toml.damaged-1").exists());

    data.write(SettingsFile::FILE, b"version = 2").unwrap();
    assert!(data.load::<SettingsFile>(SettingsFile::FILE, &mut notices).is_err());
    assert!(data.path(SettingsFile::FILE).exists());
}

#[test]
fn crash_replays_are_bounded() {
    let (_folder, data) = empty();
    let paths: Vec<_> = (0..60).map(|_| data.keep_crash("cart", "replay").unwrap()).collect();
    assert_eq!(fs::read_dir(data.path("crashes")).unwrap().count(), 50);
    assert!(paths[59].exists());
}
