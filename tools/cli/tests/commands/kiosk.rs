//! `kyotai kiosk --check` and `kyotai report`.

use std::fs;

use tempfile::tempdir;

use crate::program::{kyotai, root};

#[test]
fn the_sample_config_is_sound_however_it_is_saved() {
    let (folder, sample) =
        (tempdir().unwrap(), fs::read_to_string(root().join("fixtures/kiosk.toml")).unwrap());
    let clean = kyotai(&folder, "kiosk --check ROOT/fixtures/kiosk.toml").succeeds().output;
    assert!(
        clean.contains("time limit  180 s") && clean.contains("daigoro, salt-order"),
        "{clean}"
    );
    let typed = sample
        .replace("time_limit_seconds = 180", "Time_Limit_Seconds　＝　１８０")
        .replace("\"daigoro\"", "\" Daigoro\"");
    fs::write(folder.path().join("typed.toml"), format!("\u{feff}{}", typed.replace('\n', "\r\n")))
        .unwrap();
    assert_eq!(kyotai(&folder, "kiosk --check typed.toml").succeeds().output, clean);
    kyotai(&folder, "kiosk --check").succeeds();
    assert!(!folder.path().join("home").exists());
}

#[test]
fn a_mistake_in_a_config_is_named_with_its_line_and_fix() {
    let folder = tempdir().unwrap();
    for (line, words) in [
        ("volum = 3", "unknown field `volum`"),
        ("volume = 11", "from 0 to 10"),
        ("idle_seconds = \"60\"", "without quotes"),
        ("hours = \"10-6\"", "\"10:00-18:00\""),
        ("pin = 12", "4 to 8 digits"),
        ("operator_buttons = [\"start\", \"select\"]", "is Home"),
        ("blocked_names = [\"four\"]", "three of"),
        ("carts = [\"hello\", \"daigorou\"]", "no cart \"daigorou\""),
        ("carts = [\"hello\", \"gone.cart\"]", "gone.cart"),
        ("carts = []", "no cart to show"),
    ] {
        fs::write(folder.path().join("k.toml"), format!("# Ours\ncalm = true\n{line}\n")).unwrap();
        kyotai(&folder, "kiosk --check k.toml").fails_with(&["k.toml: line 3: ", words]);
    }
}

#[test]
fn a_folder_of_carts_is_found_from_the_config() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("stand/ours")).unwrap();
    fs::copy(root().join("fixtures/cart-1/starter.cart"), folder.path().join("stand/ours/a.cart"))
        .unwrap();
    fs::write(folder.path().join("stand/k.toml"), "carts = ['ours', 'hello']").unwrap();
    assert!(
        kyotai(&folder, "kiosk --check stand/k.toml").succeeds().output.contains("starter, hello")
    );
}

#[test]
fn records_of_the_first_format_are_reported_in_all_three_forms() {
    let folder = tempdir().unwrap();
    let table =
        kyotai(&folder, "report ROOT/fixtures/kiosk-1 --csv a.csv --html a.html").succeeds().output;
    assert!(
        table.contains("Goes: 4 from 2027-03-06 10:02 to 2027-03-06 11:40. Coins: 1. Faults: 1."),
        "{table}"
    );
    let [csv, html] =
        ["a.csv", "a.html"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(
        csv.lines().nth(2),
        Some("daigoro,Daigoro's Adventure,3,1,33,1,0,0,0,1,150,9000,KYO,2,4.50,0,1")
    );
    assert!(
        ["Plays by hour", "Share who finished", "Vote ranking"]
            .iter()
            .all(|chart| html.contains(chart))
    );
    kyotai(&folder, "report .").fails_with(&["no kiosk's records"]);
}
