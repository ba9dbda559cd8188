//! The modules depend on each other one way only.

use std::fs;
use std::path::Path;

/// Each may name only those before it: data first, then the rules, and last the screens.
const LAYERS: [&str; 15] = [
    "assets", "codec", "words", "data", "text", "terrain", "custom", "rules", "save", "audio",
    "menu", "play", "state", "scene", "view",
];

pub(super) fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| sources(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// What follows each `crate::` that is neither `layer` nor one before it. A list in braces, or a
/// name from the root, could hide any module, so those count too.
fn backward<'a>(layer: &str, source: &'a str) -> Vec<&'a str> {
    let place = LAYERS.iter().position(|&name| name == layer);
    let allowed = &LAYERS[..=place.unwrap_or_else(|| panic!("add {layer} to LAYERS"))];
    let named = source.split("crate::").skip(1).filter_map(|rest| rest.split([':', ';']).next());
    named.filter(|name| !allowed.contains(name)).collect()
}

#[test]
fn no_module_uses_a_later_one() {
    assert_eq!(backward("rules", "use crate::data::Key;\nuse crate::view::INK;"), ["view"]);
    for entry in fs::read_dir("src").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "macros", "tests"].contains(&name) {
            assert_eq!(backward(name, &sources(&path)), [""; 0], "in {name}");
        }
    }
}

#[test]
fn the_state_leaves_room_on_a_board() {
    let bytes = size_of::<crate::DoomsdayPrequel>();
    println!("{bytes} bytes");
    assert!(bytes <= 56_700, "{bytes}");
}
