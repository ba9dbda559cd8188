//! Folders of pictures and maps into ROMs and names.

use std::fs;

use image::{Rgba, RgbaImage};
use kyotai_assets::{Compiled, Error, UserContent, Wants};
use kyotai_format::rom::{Asset, Kind, NO_KEY, Rom, cell};

fn compile(files: &[(&str, &[u8])]) -> Result<Compiled, Error> {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join("assets").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    kyotai_assets::compile(dir.path().join("assets"))
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let image = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)));
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn colorful(width: u32, height: u32, colors: u32) -> Vec<u8> {
    png(width, height, |x, y| {
        let color = (y * width + x) % colors;
        [(color >> 11 << 3) as u8, (color >> 5 << 2) as u8, (color << 3) as u8, 255]
    })
}

fn asset<'a>(compiled: &'a Compiled, name: &str, kind: Kind) -> Asset<'a> {
    compiled.bank().get(compiled.asset(name).unwrap().index(), kind).unwrap()
}

/// Two by two cells of 4 pixels, over the four tiles of `set.png`.
fn map(content: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="4" tileheight="4">
<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" tilecount="4" columns="2">
<image source="set.png" width="8" height="8"/><tile id="1" type="thin ice"><animation>
<frame tileid="1" duration="100"/><frame tileid="3" duration="250"/></animation></tile></tileset>
{content}</map>"#
    )
}

fn layer(data: &str) -> String {
    map(&format!(r#"<layer name="rock" width="2" height="2">{data}</layer>"#))
}

fn compile_map(text: &str) -> Result<Compiled, Error> {
    compile(&[("cave.tmx", text.as_bytes()), ("set.png", &colorful(8, 8, 7))])
}

#[test]
fn files_are_named_by_their_paths_and_litter_is_passed_over() {
    let picture = &colorful(8, 4, 3)[..];
    let compiled = compile(&[
        ("ui/bigPanel.PNG", picture),
        ("run.4x4.png", picture),
        ("night.palette.png", picture),
        ("sfx.mml", b"sound jump: c"),
        (".hidden.png", b"?"),
        ("run.png~", b"?"),
        ("notes.txt", b"?"),
    ])
    .unwrap();
    assert_eq!(compiled.code.matches("pub const").count(), 4);
    assert_eq!(asset(&compiled, "UI_BIG_PANEL", Kind::PICTURE).entry.frames, 1);
    assert_eq!(asset(&compiled, "RUN", Kind::PICTURE).entry.frames, 2);
    assert_eq!(asset(&compiled, "NIGHT", Kind::PALETTE).halves()[..4], [0, 1, 2, 0]);
    assert!(compiled.asset("SFX_JUMP").is_some());
    assert!(compile(&[]).unwrap().bank().entries().is_empty());
}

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
    assert_eq!(asset(&compiled, "HARD", Kind::PICTURE).levels(), []);
    assert_eq!(compiled.warnings, []);
}

#[test]
fn a_translucent_label_is_rounded_with_a_warning() {
    let compiled = compile(&[("label.png", &png(64, 48, |x, _| [9, 9, 9, x as u8 * 4]))]).unwrap();
    assert_eq!(asset(&compiled, "LABEL", Kind::PICTURE).levels(), []);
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
    let huge_aseprite = [0, 0, 0, 0, 0xe0, 0xa5, 0xff, 0xff, 0, 16, 0, 16];
    for (name, bytes, wanted) in [
        ("A.jpg", &small[..], "rename one"),
        ("1up.png", &small, "start it with a letter"),
        ("b.3x3.png", &small, "does not divide"),
        ("b.0x0.png", &small, "does not divide"),
        ("label.png", &small, "a label is 64x48"),
        ("b.png", &wide, "1 to 4096 pixels"),
        ("b.png", &small[..40], "export it again"),
        ("b.png", &vec![0; (32 << 20) + 1], "over the limit of 32 MiB"),
        ("b.ase", &huge_aseprite, "the ROM needs"),
        ("b.ase", b"", "save it again"),
        ("b.wav", b"RIFF", "export it as"),
        ("b.mml", b"\x83\x68", "save it as UTF-8"),
        ("b.tmx", b"\xff\xfe<\0", "save it as UTF-8"),
    ] {
        let error = compile(&[("a.png", &small), (name, bytes)]).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(wanted), "{error}");
    }
}

#[test]
fn every_encoding_and_spelling_gives_the_same_map() {
    let csv = layer(r#"<data encoding="csv">1,0,2147483650,4</data>"#);
    let plain = compile_map(&csv).unwrap();
    assert_eq!(asset(&plain, "CAVE_ROCK", Kind::LAYER).halves(), [1, 0, 2 | cell::FLIP_X, 4]);
    assert!(plain.code.contains("__animated: &[(1, &[(1, 6), (3, 15)])]"));
    assert!(plain.code.contains("__classes: &[None, Some(TileClass::ThinIce)]"));
    assert!(plain.asset("SET").is_none());

    let packed = |compression: &str, text: &str| {
        layer(&format!(r#"<data encoding="base64" compression="{compression}">{text}</data>"#))
    };
    for text in [
        layer(r#"<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data>"#),
        packed("", "AQAAAAAAAAACAACABAAAAA=="),
        packed("zlib", "eJxjZIAAJgaGBhYgDQACwACI"),
        packed("gzip", "H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA"),
        packed("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACABAAAAA=="),
        layer("<DATA Encoding=' ＣＳＶ '>１，　0,\n2147483650 ,4,</DATA>"),
        format!("\u{feff}{}", csv.replace('\n', "\r\n")),
    ] {
        let compiled = compile_map(&text).unwrap();
        assert_eq!((&compiled.rom, &compiled.code), (&plain.rom, &plain.code), "{text}");
    }
}

#[test]
fn a_tileset_that_is_also_a_sheet_is_stored_once() {
    let text = layer(r#"<data encoding="csv">1,2,3,4</data>"#).replace("set.png", "set.4x4.png");
    let files = [("cave.tmx", text.as_bytes()), ("set.4x4.png", &colorful(8, 8, 7))];
    let compiled = compile(&files).unwrap();
    let pictures = compiled.bank().entries().iter().filter(|entry| entry.kind == Kind::PICTURE);
    let offsets: Vec<_> = pictures.map(|entry| entry.offset).collect();
    assert_eq!(offsets, [asset(&compiled, "SET", Kind::PICTURE).entry.offset; 2]);
}

#[test]
fn objects_of_a_class_share_its_fields() {
    let code = compile_map(&map(r#"<objectgroup>
        <object id="1" type="bat"><properties><property name="Top Speed" type="int" value="2"/>
            <property name="friend" type="object" value="2"/></properties></object>
        <object id="2" class="Bat"><properties><property name="top_speed" type="float" value="0.5"/>
            </properties></object>
        <object id="3" gid="2" x="1" y="4" width="4" height="4"/><object id="4"/></objectgroup>"#))
    .unwrap()
    .code;
    for wanted in [
        "Object::Bat { r#friend: Some(1), r#top_speed: ::kyotai::Fix::from_bits(131072) }",
        "Object::Bat { r#friend: None, r#top_speed: ::kyotai::Fix::from_bits(32768) }",
        "Object::ThinIce, \"\", ::kyotai::Rect::at(::kyotai::Vec2::new(\
         ::kyotai::Fix::from_bits(65536), ::kyotai::Fix::from_bits(0))",
        "Object::Plain,",
    ] {
        assert!(code.contains(wanted), "{wanted} in {code}");
    }
}

#[test]
fn bad_maps_are_refused_with_the_place() {
    let good = layer(r#"<data encoding="csv">1,2,3,4</data>"#);
    let object = |kind| {
        format!(
            r#"<object type="a"><properties><property name="p" type="{kind}" value="1"/></properties></object>"#
        )
    };
    for (text, wanted) in [
        (good.replace("orthogonal", "isometric"), "cave.tmx:1:1: the orientation is `isometric`"),
        (good.replace(r#" width="2""#, r#" width="1025""#), "make it 1 to 1024"),
        (good.replace("3,4", "3"), "cave.tmx:5:41: cannot read it (the layer needs 4 cells"),
        (good.replace("3,4", "3,9"), "layer `rock`: tile (1, 1): the tileset `set` has no tile 8"),
        (good.replace("set.png", "lost.png"), "lost.png: cannot read it"),
        (good.replace("</map>", ""), "cut short"),
        (map(r#"<tileset firstgid="5" source="lost.tsx"/>"#), "lost.tsx: cannot read it"),
        (String::new(), "cave.tmx:1:1: cannot read it (it holds no XML)"),
        (map(&"<group>".repeat(9999)), "nest too deep"),
        (
            map(&format!("<objectgroup>{}{}</objectgroup>", object("int"), object("string"))),
            "agree",
        ),
    ] {
        let error = compile_map(&text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_tileset_and_a_template_may_be_files_of_their_own() {
    let rock =
        r#"<layer name="rock" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>"#;
    let objects = |object: &str| format!("{rock}<objectgroup>{object}</objectgroup>");
    let embedded = map(&objects(r#"<object id="1" type="bat" gid="2" width="4" height="4"/>"#));
    let tileset = &embedded[embedded.find("<tileset").unwrap()..embedded.find("<layer").unwrap()];
    let template = r#"<template><tileset firstgid="1" source="set.tsx"/>
        <object type="bat" gid="2" width="4" height="4"/></template>"#;
    let wanted = compile_map(&embedded).unwrap();
    for ending in ["/>", "></tileset>", ">\n</tileset>"] {
        let reference = format!(r#"<tileset firstgid="1" source="set.tsx"{ending}"#);
        let text =
            map(&objects(r#"<object id="1" template="bat.tx"/>"#)).replace(tileset, &reference);
        let compiled = compile(&[
            ("cave.tmx", text.as_bytes()),
            ("set.tsx", tileset.as_bytes()),
            ("bat.tx", template.as_bytes()),
            ("set.png", &colorful(8, 8, 7)),
        ]);
        let compiled = compiled.unwrap();
        assert_eq!((&compiled.code, &compiled.rom), (&wanted.code, &wanted.rom));
    }
}
