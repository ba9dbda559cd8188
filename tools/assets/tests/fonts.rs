//! Fonts of each kind into glyphs. The `fonts` example draws with them.

use std::fs;

use image::{Rgba, RgbaImage};
use kyotai_assets::{Compiled, Error};
use kyotai_format::font::Glyph;
use kyotai_format::rom::Kind;

/// `L` is 2 by 3 and stands on the baseline. `j` starts left of the pen and hangs below, and its
/// rows are padded.
const BDF: &str = "\u{feff}STARTFONT 2.1
COMMENT by someone
FONT test
SIZE 8 75 75 1
FONTBOUNDINGBOX  3 5 -1 -1
STARTPROPERTIES 3
FONT_ASCENT 4
FONT_DESCENT 1
CHARSET_REGISTRY \"ISO10646\"
ENDPROPERTIES
CHARS 3
STARTCHAR L
ENCODING 76
SWIDTH 500 0
DWIDTH 3 0
BBX 2 3 0 0
BITMAP
80
80
C0
ENDCHAR
STARTCHAR j
ENCODING 106
SWIDTH 500 0
DWIDTH 2 0
BBX 2 2 -1 -1
ATTRIBUTES 0000
BITMAP
4000
8000
ENDCHAR
STARTCHAR unnumbered
ENCODING -1
SWIDTH 500 0
DWIDTH 2 0
BBX 1 1 0 0
BITMAP
80
ENDCHAR
ENDFONT
";

fn compile(files: &[(&str, &[u8])]) -> Result<Compiled, Error> {
    let dir = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(dir.path().join(name), bytes).unwrap());
    kyotai_assets::compile(dir.path())
}

/// The font `A` has this character, with these rows, and its box placed so.
#[track_caller]
fn assert_has(
    compiled: &Compiled,
    character: char,
    (advance, left, top): (u8, i8, u8),
    width: u8,
    rows: &[u8],
) {
    let data = compiled.bank().get(compiled.asset("A").unwrap().index(), Kind::FONT).unwrap().data;
    let is_there = (0..=data.len()).filter(|&at| data[at..].starts_with(rows)).any(|offset| {
        let (offset, rows) = (offset as u32, rows.len() as u8);
        let glyph = Glyph { character, offset, advance, left, top, width, rows };
        compiled.code.contains(&format!("{glyph:?}"))
    });
    assert!(is_there, "{character:?} in {data:x?}\n{}", compiled.code);
}

/// A blank cell, an `L`, and a dot.
fn grid(ink: [u8; 4], paper: [u8; 4]) -> Vec<u8> {
    let rows = ["....", ".#..", ".##.", "....", "....", "....", "...#", "...."];
    let is_ink = |x: u32, y: u32| y >= 4 && rows[y as usize - 4].as_bytes()[x as usize] == b'#';
    png(&RgbaImage::from_fn(4, 12, |x, y| Rgba(if is_ink(x, y) { ink } else { paper })))
}

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// The least that is a TrueType font, of 8 pixels to an em: an `L` like that of [`BDF`].
fn true_type() -> Vec<u8> {
    const DOT: i16 = 128;
    let corners = [[0, 0], [0, 3], [1, 0], [0, -2], [1, 0], [0, -1]];
    let outline = [1, 0, 0, 2 * DOT, 3 * DOT, 5, 0, 0x0101, 0x0101, 0x0101].into_iter();
    let steps = |axis: usize| corners.map(|step: [i16; 2]| step[axis] * DOT);
    let glyph: Vec<_> = outline.chain(steps(0)).chain(steps(1)).collect();
    let head = [&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 8 * DOT][..], &[0; 17]].concat();
    let hhea = [&[1, 0, 4 * DOT, -DOT][..], &[0; 13], &[2]].concat();
    let tables: [(&[u8; 4], Vec<i16>); 7] = [
        (b"cmap", vec![0, 1, 0, 3, 0, 12, 6, 12, 0, 'L' as i16, 1, 1]),
        (b"glyf", glyph.clone()),
        (b"head", head),
        (b"hhea", hhea),
        (b"hmtx", vec![0, 0, 3 * DOT, 0]),
        (b"loca", vec![0, 0, glyph.len() as i16]),
        (b"maxp", vec![0, 0x5000, 2]),
    ];
    let bytes = |values: &[i16]| Vec::from_iter(values.iter().flat_map(|it| it.to_be_bytes()));
    let (mut directory, mut data) = (bytes(&[1, 0, 7, 0, 0, 0]), Vec::new());
    for (tag, values) in tables {
        let (offset, len) = (12 + 7 * 16 + data.len() as i16, 2 * values.len() as i16);
        directory.extend([&tag[..], &bytes(&[0, 0, 0, offset, 0, len])].concat());
        data.extend(bytes(&values));
    }
    [directory, data].concat()
}

#[test]
fn a_bdf_keeps_its_widths_and_its_baseline() {
    let mut saved = BDF.replace('\n', "\r\n").into_bytes();
    let at = saved.windows(7).position(|it| it == b"someone").unwrap();
    // A copyright sign in Latin-1.
    saved[at] = 0xa9;
    let compiled = compile(&[("a.BDF", &saved)]).unwrap();
    assert_has(&compiled, 'L', (3, 0, 1), 2, &[0x80, 0x80, 0xc0]);
    assert_has(&compiled, 'j', (2, -1, 3), 2, &[0x40, 0x80]);
    assert!(compiled.code.contains("height: 5,") && compiled.warnings.is_empty());
}

#[test]
fn a_list_cuts_a_font_down_and_names_what_it_lacks() {
    let list = "\u{feff}LL 犬\r\n".as_bytes();
    let compiled = compile(&[("a.bdf", BDF.as_bytes()), ("A.txt", list)]).unwrap();
    assert!(compiled.code.contains("'L'") && !compiled.code.contains("'j'"));
    assert!(
        compiled.warnings[0]
            .to_string()
            .contains("lacks 1 of the characters in its list, such as `犬`")
    );
}

#[test]
fn a_grid_is_of_fixed_or_own_widths_on_any_paper() {
    for picture in [grid([0, 0, 0, 255], [0; 4]), grid([0, 0, 0, 255], [255; 4])] {
        let fixed =
            compile(&[("a.4x4.font.png", &picture), ("a.txt", "xL\nか\u{3099}".as_bytes())])
                .unwrap();
        assert_has(&fixed, 'L', (4, 1, 1), 2, &[0x80, 0xc0]);
        assert_has(&fixed, 'が', (4, 3, 2), 1, &[0x80]);
        assert_has(&fixed, ' ', (4, 0, 0), 0, &[]);
        assert!(!fixed.code.contains("'x'"));
        let own = compile(&[("a.4x4.proportional.png", &picture)]).unwrap();
        assert_has(&own, '"', (2, 0, 2), 1, &[0x80]);
    }
}

#[test]
fn a_grid_in_two_inks_is_warned_of() {
    let mut two = RgbaImage::new(8, 4);
    two.put_pixel(4, 0, Rgba([0, 0, 0, 255]));
    two.put_pixel(5, 0, Rgba([255; 4]));
    let warnings = compile(&[("a.4x4.font.png", &png(&two))]).unwrap().warnings;
    assert!(warnings[0].to_string().contains("all count as ink"));
}

#[test]
fn stray_spaces_in_a_grids_list_move_nothing_and_a_list_too_long_is_refused() {
    let with = |list| compile(&[("a.4x4.font.png", &grid([255; 4], [0; 4])), ("a.txt", list)]);
    assert_has(&with(b"  \nL \n. \n").unwrap(), '.', (4, 3, 2), 1, &[0x80]);
    assert!(with(b" L.!").unwrap_err().to_string().contains("3 cells end before '!'"));
}

#[test]
fn a_true_type_font_is_drawn_at_the_size_in_its_name() {
    let at = |name| compile(&[(name, &true_type())]).unwrap();
    assert_has(&at("a.8px.ttf"), 'L', (3, 0, 1), 2, &[0x80, 0x80, 0xc0]);
    assert_has(&at("a.16PX.ttf"), 'L', (6, 0, 2), 4, &[0xc0, 0xc0, 0xc0, 0xc0, 0xf0, 0xf0]);
    assert_eq!(at("a.8px.ttf").warnings, []);
    assert!(at("a.11px.ttf").warnings[0].to_string().contains("between pixels"));
    assert!(at("a.ttf").warnings[0].to_string().contains("put its size in its name"));
}

#[test]
fn bad_fonts_are_refused_with_the_fix() {
    let (picture, font) = (grid([0, 0, 0, 255], [0; 4]), true_type());
    let bdf = |from: &str, to: &str| BDF.replace(from, to).into_bytes();
    for (name, bytes, wanted) in [
        ("a.bdf", bdf("ENDFONT", ""), "export it again"),
        ("a.bdf", bdf("ISO10646", "JISX0208.1990"), "convert it to Unicode"),
        ("a.bdf", bdf("BBX 2 3", "BBX 4000000000 3"), "use a smaller font"),
        ("a.bdf", bdf("DWIDTH 3", "DWIDTH 300"), "'L' is too large"),
        ("a.bdf", bdf("ASCENT 4", "ASCENT 400"), "401 pixels high"),
        ("a.4x12.font.png", picture.clone(), "first cell is not blank"),
        ("a.3x4.font.png", picture.clone(), "does not divide"),
        ("a.0x0.font.png", picture, "does not divide"),
        ("a.8px.ttf", font[..40].to_vec(), "export it again"),
        ("a.96px.ttf", font, "'L' is too large"),
    ] {
        let said = compile(&[(name, &bytes)]).unwrap_err().to_string();
        assert!(said.contains(name) && said.contains(wanted), "{said}");
    }
}
