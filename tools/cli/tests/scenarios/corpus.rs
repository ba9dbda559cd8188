//! Popular pads, each built from its line in SDL's controller database.

use std::path::PathBuf;

use crate::rigs::console::Desk;
use crate::rigs::pads::{Control, Model, axis, key};

/// SDL's name for a control, and the replay's.
const CONTROLS: [(&str, &str); 12] = [
    ("dpup", "up"),
    ("dpdown", "down"),
    ("dpleft", "left"),
    ("dpright", "right"),
    ("a", "a"),
    ("b", "b"),
    ("x", "x"),
    ("y", "y"),
    ("leftshoulder", "l"),
    ("rightshoulder", "r"),
    ("start", "start"),
    ("back", "select"),
];
const FIRST_KEY: u16 = 0x120;

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_every_button_of_the_popular_pads_arrives() {
    let corpus = std::env::var_os("KYOTAI_CORPUS").expect("KYOTAI_CORPUS is set");
    let database = std::fs::read_to_string(PathBuf::from(corpus).join("pads/ten-controllers.txt"));
    let database = database.unwrap();
    let mappings: Vec<_> = database.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(mappings.len() >= 10);

    for mapping in mappings {
        let mut desk = Desk::new();
        let pad = desk.pads.plug(&model(mapping), "usb1");
        let mut command = desk.recording("hello", "cpu");
        command.env("SDL_GAMECONTROLLERCONFIG", mapping);
        desk.launch(command);
        for (name, _) in CONTROLS {
            desk.hold(pad, control(mapping, name), 1);
        }
        desk.quit();
        assert_eq!(desk.recorded(), CONTROLS.map(|(_, word)| word), "{mapping}");
    }
}

/// The mapping's id is the bus, vendor, product and version, each in four little-endian bytes.
fn model(mapping: &str) -> Model {
    let id = |at: usize| u16::from_str_radix(&mapping[at * 8..][..4], 16).unwrap().swap_bytes();
    Model {
        ids: std::array::from_fn(id),
        keys: (FIRST_KEY..FIRST_KEY + 16).collect(),
        axes: (0..6).map(|code| (code, 0, 255)).chain([(16, -1, 1), (17, -1, 1)]).collect(),
    }
}

fn control(mapping: &str, name: &str) -> Control {
    let mut fields = mapping.split(',').filter_map(|field| field.split_once(':'));
    let (_, source) = fields.find(|&(key, _)| key == name).unwrap();
    let (kind, number) = source.split_at(source.rfind(|c: char| !c.is_ascii_digit()).unwrap() + 1);
    match (kind, number.parse().unwrap()) {
        ("b", button) => key(FIRST_KEY + button),
        ("-a", code) => axis(code, 0, 128),
        ("+a", code) => axis(code, 255, 128),
        ("h0.", 1) => axis(17, -1, 0),
        ("h0.", 2) => axis(16, 1, 0),
        ("h0.", 4) => axis(17, 1, 0),
        ("h0.", 8) => axis(16, -1, 0),
        _ => panic!("no virtual control for {source}"),
    }
}
