//! The art library's copy of the console's wide characters, from which games make their Japanese.

use std::fmt::Write;
use std::{env, fs};

use kyotai_format::font::{FIRST_GLYPH, Font, cells};
use kyotai_format::rom::Kind;

const COPY: &str = "../../tools/art/kyotai_art/machine_font.txt";
const HEADING: &str = "\
# The console's wide characters, each with 12 rows of 12 dots. Licence: runtime/machine/LICENSE-FONTS.
# Written by `KYOTAI_BLESS=1 cargo test -p kyotai-test --test machine_font`.
";
const PAGE: usize = 256;

#[test]
fn the_copy_is_current() {
    let font = kyotai_machine::larger_font().get(Font::Normal.asset().index(), Kind::FONT).unwrap();
    let (values, height) = (font.halves(), Font::Normal.cell().1 as usize);
    let mut copy = String::from(HEADING);
    for character in ('\0'..='\u{ffff}').filter(|&it| cells(it) == 2 && !it.is_whitespace()) {
        let page = usize::from(values[character as usize / PAGE]);
        let glyph = values[PAGE + page * PAGE + character as usize % PAGE];
        if glyph >= FIRST_GLYPH {
            let rows = &values[font.entry.link as usize + usize::from(glyph) * height..][..height];
            write!(copy, "{character} ").unwrap();
            rows.iter().for_each(|row| write!(copy, "{:03x}", row >> 4).unwrap());
            copy.push('\n');
        }
    }
    if env::var("KYOTAI_BLESS").is_ok_and(|value| value == "1") {
        fs::write(COPY, &copy).unwrap();
    }
    assert!(fs::read_to_string(COPY).unwrap() == copy, "test with KYOTAI_BLESS=1");
}
