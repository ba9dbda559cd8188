//! A recording from the console, in a test.

use hello::Hello;
use kyotai::{Language, Saved};
use kyotai_test::{Boot, Console};

#[test]
fn a_replay_brings_its_seed_save_language_and_input() {
    let save = Some(Saved { version: 3, bytes: &[1, 2] });
    let mut played = Console::<Hello>::booted(Boot { seed: 9, kiosk: true, save });
    played.set_language(Language::Japanese);
    played.play("20 right\n5 up a");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, played.replay()).unwrap();

    let mut loaded = Console::<Hello>::new();
    loaded.play("7 left");
    loaded.load_replay(&file);
    assert_eq!((loaded.saved(), loaded.picture()), (save, played.picture()));
    assert_eq!(loaded.replay(), played.replay());
}
