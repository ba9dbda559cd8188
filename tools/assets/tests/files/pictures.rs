use std::fs;

use kyotai_assets::{UserContent, Wants};
use kyotai_format::rom::{Kind, NO_KEY, Rom};

use crate::{asset, colorful, compile, png};

#[test]
fn a_picture_takes_the_smallest_format() {
    for (colors, bits) in [(16, 4), (17, 8), (256, 8), (257, 16)] {
        let compiled = compile(&[("a.png", &colorful(64, 64, colors))]).unwrap();
        let entry = asset(&compiled, "A", Kind::PICTURE).entry;
        assert_eq!((entry.bits, entry.key), (bits, NO_KEY));
    }
}

#[test]
fn an_indexed_picture_keeps_its_palette_order() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 4, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&[255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0][..]);
    encoder.set_trns(&[255, 0][..]);
    encoder.write_header().unwrap().write_image_data(&[3, 2, 1, 0]).unwrap();
    let compiled = compile(&[("a.png", &bytes)]).unwrap();
    let picture = asset(&compiled, "A", Kind::PICTURE);
    let palette = compiled.bank().get(picture.entry.link as usize, Kind::PALETTE).unwrap();
    assert_eq!((picture.data, picture.entry.key), (&[0x23, 0x01][..], 1));
    assert_eq!(palette.halves()[..4], [0xf800, 0, 0x001f, 0xf800]);
}

#[test]
fn only_a_translucent_picture_has_levels() {
    let of = |alphas: [u8; 4]| png(4, 1, |x, _| [9, 9, 9, alphas[x as usize]]);
    let (soft, hard) = (of([8, 128, 247, 255]), of([0, 7, 248, 255]));
    let compiled = compile(&[("soft.png", &soft), ("hard.png", &hard)]).unwrap();
    assert_eq!(asset(&compiled, "SOFT", Kind::PICTURE).levels(), [0x70, 0xfe]);
    assert_eq!(asset(&compiled, "HARD", Kind::PICTURE).levels(), [0_u8; 0]);
    assert_eq!(compiled.warnings, []);
}

#[test]
fn a_translucent_label_is_rounded_with_a_warning() {
    let compiled = compile(&[("label.png", &png(64, 48, |x, _| [9, 9, 9, x as u8 * 4]))]).unwrap();
    assert_eq!(asset(&compiled, "LABEL", Kind::PICTURE).levels(), [0_u8; 0]);
    assert!(compiled.warnings[0].to_string().contains("rounded to clear or solid"));
}

#[test]
fn a_players_picture_is_translucent_only_in_place_of_one_that_is() {
    let of = |alpha| png(2, 1, |_, _| [9, 9, 9, alpha]);
    let compiled = compile(&[("soft.png", &of(64)), ("hard.png", &of(255))]).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for name in ["soft.png", "hard.png"] {
        fs::write(folder.path().join(name), of(192)).unwrap();
    }
    let wants = Wants { rom: compiled.bank(), endings: &[], picture_size: (0, 0) };
    let bank = UserContent::read(folder.path(), wants).unwrap().cart_bank.unwrap();
    let bank = Rom::parse(bytemuck::cast_slice(&bank)).unwrap();
    let replaced = |name| bank.get(compiled.asset(name).unwrap().index(), Kind::PICTURE).unwrap();
    assert_eq!(replaced("SOFT").levels(), [0xbb]);
    assert_eq!(replaced("HARD").data, [0x41, 0x08, 0x41, 0x08]);
}

#[test]
fn bad_files_are_refused_by_name() {
    let (small, wide) = (colorful(8, 8, 2), colorful(4097, 1, 2));
    for (name, bytes, wanted) in [
        ("A.jpg", &small[..], "rename one"),
        ("+.png", &small, "makes no Rust name"),
        ("b.3x3.png", &small, "does not divide"),
        ("b.0x0.png", &small, "does not divide"),
        ("label.png", &small, "a label is 64x48"),
        ("b.png", &wide, "1 to 4096 pixels"),
        ("b.png", &small[..40], "export it again"),
        ("b.png", &vec![0; (32 << 20) + 1], "over the limit of 32 MiB"),
        ("b.gif", b"GIF89a", "export it again"),
        ("b.spacing1.png", &small, "needs the size of a frame"),
        ("b.4x4.spacing3.png", &small, "such frames and gaps"),
        ("b.ase", b"", "save it again"),
        ("b.wav", b"RIFF", "export it as"),
        ("b.mml", b"\x83\x68", "save it as UTF-8"),
        ("b.tmx", b"\xff\xfe<\0", "save it as UTF-8"),
    ] {
        let error = compile(&[("a.png", &small), (name, bytes)]).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(wanted), "{error}");
    }
}
