use image::codecs::gif::GifEncoder;
use image::{Delay, Frame, Rgba, RgbaImage};
use kyotai_assets::Compiled;
use kyotai_format::rom::{Kind, NO_KEY};

use crate::{assert_has, asset, colorful, compile, png};

/// So many frames of 4x4 a side, with `gap` around and between them.
fn sheet(count: u32, [margin, spacing]: [u32; 2], gap: [u8; 4]) -> Vec<u8> {
    let side = 2 * margin + count * (4 + spacing) - spacing;
    let within = |at: u32| {
        let at = at.checked_sub(margin).filter(|_| at < side - margin)?;
        (at % (4 + spacing) < 4).then_some(at / (4 + spacing) * 4 + at % (4 + spacing))
    };
    png(side, side, |x, y| match within(x).zip(within(y)) {
        Some((x, y)) => [x as u8 * 8, y as u8 * 8, 0, 255],
        None => gap,
    })
}

fn alone(name: &str, bytes: &[u8]) -> Compiled {
    compile(&[(name, bytes)]).unwrap()
}

#[test]
fn gaps_are_found_or_stated_even_where_the_size_divides() {
    for (name, count, gaps, warnings) in [
        ("a.4x4.png", 3, [0, 1], 0),
        ("a.4x4.png", 2, [1, 1], 0),
        ("a.4x4.png", 5, [0, 1], 1),
        ("a.4x4.png", 2, [1, 2], 1),
        ("a.4x4.Margin1.spacing2.png", 2, [1, 2], 0),
        ("a.spacing９.4x4.png", 2, [0, 9], 0),
        ("a (4x4).png", 3, [2, 1], 0),
    ] {
        for gap in [[0; 4], [90, 90, 90, 255]] {
            let compiled = alone(name, &sheet(count, gaps, gap));
            assert_eq!(
                compiled.rom,
                alone("a.4x4.png", &sheet(count, [0, 0], gap)).rom,
                "{name} {gaps:?}"
            );
            assert_eq!(compiled.warnings.len(), warnings, "{name} {gaps:?}");
        }
    }
    let frames = |name, bytes: &[u8]| asset(&alone(name, bytes), "A", Kind::PICTURE).entry.frames;
    assert_eq!(frames("a.4x4.spacing0.png", &sheet(5, [0, 1], [0; 4])), 36);
    // Gaps would fit too, but nothing touches the edges of its frames.
    let sparse = png(24, 4, |x, _| [9, 9, 9, if x == 1 { 255 } else { 0 }]);
    assert_eq!(frames("a.4x4.png", &sparse), 6);
}

#[test]
fn a_size_at_the_end_of_a_name_makes_a_sheet_if_it_can() {
    let picture = &colorful(8, 4, 7)[..];
    let names = [
        "Run (4x4).png",
        "hero_4X4.png",
        "bat-４×４.png",
        "sky_8x4.png",
        "odd_3x4.png",
        "run2x4.png",
    ];
    let mut files = Vec::from(names.map(|name| (name, picture)));
    files.extend([("cat 4x4.png", picture), ("cat.png", picture)]);
    let compiled = compile(&files).unwrap();
    let sheets = ["RUN", "HERO", "BAT", "CAT_4X4"].map(|name| format!("const {name}: Sheet"));
    let sprites =
        ["SKY_8X4", "ODD_3X4", "RUN2X4", "CAT"].map(|name| format!("const {name}: Sprite"));
    assert_has(&compiled, &Vec::from_iter(sheets.iter().chain(&sprites).map(String::as_str)));
    assert_eq!(asset(&compiled, "RUN", Kind::PICTURE).entry.frames, 2);
    assert!(matches!(&compiled.warnings[..], [odd] if odd.to_string().contains("odd_3x4")));
}

#[test]
fn a_key_colour_is_clear() {
    let on = |ground| png(4, 4, move |x, y| if x > y { [8, 8, 8, 255] } else { ground });
    let (magenta, teal) = (on([255, 0, 255, 255]), on([0, 128, 128, 255]));
    let wanted = alone("a.2x2.png", &on([0; 4])).rom;
    for (name, bytes) in
        [("a.2x2.png", &magenta), ("a.2x2.keyed.png", &teal), ("a.2x2.key008080.png", &teal)]
    {
        assert_eq!(alone(name, bytes).rom, wanted, "{name}");
    }
    for (name, bytes) in
        [("a.2x2.unkeyed.png", &magenta), ("a.2x2.png", &teal), ("a.png", &magenta)]
    {
        assert_eq!(asset(&alone(name, bytes), "A", Kind::PICTURE).entry.key, NO_KEY);
    }
}

#[test]
fn an_animated_gif_is_a_sheet_with_its_timing() {
    let frame = |(red, milliseconds)| {
        let pixels = RgbaImage::from_pixel(1, 1, Rgba([red, 0, 0, 255]));
        Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(milliseconds, 1))
    };
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames([(8, 50), (16, 0), (24, 500)].map(frame)).unwrap();
    let compiled = alone("spin.GIF", &bytes);
    assert_eq!(asset(&compiled, "SPIN", Kind::PICTURE).halves(), [0x0800, 0x1000, 0x1800]);
    assert_has(&compiled, &["&[(0, 3), (1, 6), (2, 30)]"]);
    let beside = compile(&[("spin.gif", &bytes), ("spin.png", &colorful(2, 2, 2))]).unwrap();
    assert!(beside.warnings[0].to_string().contains("spin.gif: this is left out"));
}
