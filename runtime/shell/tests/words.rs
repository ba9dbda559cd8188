//! The console's own words.

use std::path::Path;

use kyotai::host::HostScreen;
use kyotai::prelude::*;
use kyotai_format::rom::Rom;
use kyotai_machine::{Banks, DrawOrder};

fn is_in_the_font(character: char) -> bool {
    let (mut screen, mut order) = (Box::new(Screen::BLANK), DrawOrder::EMPTY);
    screen.begin(Default::default(), 0);
    screen.text(character, (0, 0));
    order.arrange(screen.list().words(), &Banks::new(Rom::EMPTY)).unwrap().meter().missing_glyphs
        == 0
}

/// The characters in the string literals of a folder's sources.
fn written_in(path: &Path) -> String {
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| written_in(&entry.unwrap().path())).collect();
    }
    let source = std::fs::read_to_string(path).unwrap();
    source.lines().flat_map(|line| line.split('"').skip(1).step_by(2)).collect()
}

#[test]
fn the_font_has_every_character_that_the_consoles_screens_write() {
    let runtime = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = [
        "boards/src",
        "console/src",
        "host/src",
        "shell/src",
        "kiosk/src/cabinet",
        "kiosk/src/operator",
        "web/src",
    ];
    let mut written = folders.map(|folder| written_in(&runtime.join(folder))).concat();
    written.retain(|character| !character.is_ascii());
    assert!(written.contains("ハイスコア") && !is_in_the_font('筐'));
    assert_eq!(written.replace(is_in_the_font, ""), "");
}
