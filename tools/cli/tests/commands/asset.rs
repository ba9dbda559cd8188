//! `kyotai asset`, on files made here and on the outside corpus.

use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage, Rgba, RgbaImage, imageops};
use png::{BitDepth, ColorType};

use crate::program::program;

/// The picture, or the error.
fn drawn(file: &Path, frame: u32) -> Result<RgbaImage, String> {
    let scratch = tempfile::tempdir().unwrap();
    let out = scratch.path().join("out.png");
    let mut command = program(".");
    command.arg("asset").arg(file).arg("-o").arg(&out).args(["--frame", &frame.to_string()]);
    let output = command.output().unwrap();
    if output.status.success() {
        return Ok(image::open(out).unwrap().into_rgba8());
    }
    assert_eq!((output.status.code(), out.exists()), (Some(1), false));
    Err(String::from_utf8(output.stderr).unwrap())
}

/// Equal once both are cut to RGB565. A translucent pixel's light and alpha are as near as a step of
/// translucency and one of colour allow.
#[track_caller]
fn assert_alike(got: &RgbaImage, wanted: &RgbaImage, name: impl std::fmt::Debug) {
    assert_eq!(got.dimensions(), wanted.dimensions(), "{name:?}");
    let cut = |&Rgba([r, g, b, a]): &Rgba<u8>| (a >= 128).then_some([r >> 3, g >> 2, b >> 3]);
    let light = |&Rgba([r, g, b, a]): &Rgba<u8>| {
        [r, g, b, 255].map(|it| u32::from(it) * u32::from(a) / 255)
    };
    for (x, y, pixel) in got.enumerate_pixels() {
        let wanted = wanted.get_pixel(x, y);
        if (8..248).contains(&wanted[3]) {
            let mut parts = light(pixel).into_iter().zip(light(wanted));
            let is_near = parts.all(|(got, wanted)| got.abs_diff(wanted) <= 22);
            assert!(is_near, "{name:?} at ({x}, {y}): {pixel:?}, not {wanted:?}");
        } else {
            assert_eq!(cut(pixel), cut(wanted), "{name:?} at ({x}, {y})");
        }
    }
}

fn pattern(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba([(x * 24) as u8, (y * 20) as u8, (x * y) as u8, if x % 7 == 3 { 0 } else { 255 }])
    })
}

#[test]
fn every_kind_of_png_is_drawn_as_it_looks() {
    use BitDepth::*;
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("picture.png");
    let kinds: [(ColorType, &[BitDepth]); 5] = [
        (ColorType::Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (ColorType::Indexed, &[One, Two, Four, Eight]),
        (ColorType::GrayscaleAlpha, &[Eight, Sixteen]),
        (ColorType::Rgb, &[Eight, Sixteen]),
        (ColorType::Rgba, &[Eight, Sixteen]),
    ];
    for (color, depths) in kinds {
        for &depth in depths {
            let mut encoder = png::Encoder::new(fs::File::create(&path).unwrap(), 27, 9);
            encoder.set_color(color);
            encoder.set_depth(depth);
            if color == ColorType::Indexed {
                let palette = (0..3 << depth as u32).map(|byte| (byte * 37) as u8);
                encoder.set_palette(palette.collect::<Vec<_>>());
                encoder.set_trns(vec![255, 0]);
            }
            let row_bytes = (27 * color.samples() * depth as usize).div_ceil(8);
            // Both bytes of a 16-bit sample are alike, so that rounding it to 8 is not in question.
            let sample = |byte: usize| (byte / (depth as usize).div_ceil(8) * 89) as u8;
            let data: Vec<u8> = (0..row_bytes * 9).map(sample).collect();
            encoder.write_header().unwrap().write_image_data(&data).unwrap();
            let wanted = image::open(&path).unwrap().into_rgba8();
            assert_alike(&drawn(&path, 0).unwrap(), &wanted, (color, depth));
        }
    }
}

#[test]
fn a_jpeg_and_a_picture_larger_than_the_screen_are_whole() {
    let dir = tempfile::tempdir().unwrap();
    let (photo, large) = (dir.path().join("photo.JPG"), dir.path().join("large.png"));
    RgbImage::from_fn(40, 30, |x, y| Rgb([x as u8 * 6, y as u8 * 8, 90])).save(&photo).unwrap();
    pattern(700, 500).save(&large).unwrap();
    for path in [photo, large] {
        assert_alike(&drawn(&path, 0).unwrap(), &image::open(&path).unwrap().into_rgba8(), &path);
    }
}

#[test]
fn a_frame_of_a_sheet_is_chosen_by_number() {
    let dir = tempfile::tempdir().unwrap();
    let (path, sheet) = (dir.path().join("run.5x4.png"), pattern(10, 8));
    sheet.save(&path).unwrap();
    assert_alike(&drawn(&path, 2).unwrap(), &imageops::crop_imm(&sheet, 0, 4, 5, 4).to_image(), 2);
    assert!(drawn(&path, 4).unwrap_err().contains("no frame 4; choose from 0 to 3"));
}

/// A map of 3 by 1 cells over two tilesets: one embedded, and one in a file with gaps.
fn map(dir: &Path, layers: &str) -> PathBuf {
    pattern(12, 6).save(dir.join("one.png")).unwrap();
    RgbaImage::from_pixel(15, 8, Rgba([248, 0, 0, 255])).save(dir.join("two.png")).unwrap();
    let tiles = r#"tilewidth="6" tileheight="6" tilecount="2" columns="2""#;
    let external = format!(
        r#"<tileset name="two" {tiles} margin="1" spacing="1">
        <image source="two.png" width="15" height="8"/></tileset>"#
    );
    fs::write(dir.join("two.tsx"), external).unwrap();
    let text = format!(
        r#"<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="6" tileheight="6">
        <tileset firstgid="1" name="one" {tiles}><image source="one.png" width="12" height="6"/>
        <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="0" duration="100"/>
        </animation></tile></tileset><tileset firstgid="3" source="two.tsx"/>{layers}</map>"#
    );
    fs::write(dir.join("map.tmx"), text).unwrap();
    dir.join("map.tmx")
}

fn layer(attributes: &str, cells: [u32; 3]) -> String {
    let cells = cells.map(|cell| cell.to_string()).join(",");
    format!(
        r#"<layer {attributes} width="3" height="1"><data encoding="csv">{cells}</data></layer>"#
    )
}

#[test]
fn a_map_has_its_flips_and_animation() {
    let dir = tempfile::tempdir().unwrap();
    let path = map(dir.path(), &layer(r#"name="a""#, [0xa000_0001, 0x4000_0001, 2]));
    let cell =
        |picture: &RgbaImage, at: u32| imageops::crop_imm(picture, at * 6, 0, 6, 6).to_image();
    let (set, start, later) = (pattern(12, 6), drawn(&path, 0).unwrap(), drawn(&path, 6).unwrap());
    assert_alike(&cell(&start, 0), &imageops::rotate90(&cell(&set, 0)), "turned");
    assert_alike(&cell(&start, 1), &imageops::flip_vertical(&cell(&set, 0)), "flipped");
    assert_alike(&cell(&start, 2), &cell(&set, 1), "animated, at first");
    assert_alike(&cell(&later, 2), &cell(&set, 0), "animated, later");
}

#[test]
fn groups_pass_on_their_opacity_offset_and_visibility() {
    let dir = tempfile::tempdir().unwrap();
    let layers = format!(
        r#"<group opacity="0.5" offsetx="6">{}</group><group visible="0">{}</group>{}"#,
        layer(r#"name="a""#, [3, 0, 0]),
        layer(r#"name="b""#, [3, 3, 3]),
        layer(r#"name="c""#, [0, 0, 4]),
    );
    let picture = drawn(&map(dir.path(), &layers), 0).unwrap();
    let [clear, half, solid] = [0, 6, 12].map(|x| picture.get_pixel(x, 0).0);
    assert_eq!((clear, solid), ([0; 4], [255, 0, 0, 255]));
    assert!(matches!(half, [235..=255, 0, 0, 120..=135]), "{half:?}");
}

#[test]
fn every_kind_of_map_is_drawn_as_tiled_draws_it() {
    let dir = tempfile::tempdir().unwrap();
    pattern(32, 16).save(dir.path().join("tiles.png")).unwrap();
    imageops::rotate90(&pattern(40, 10)).save(dir.path().join("tall.bmp")).unwrap();
    let flips = |place: u32| (place * 7 % 11 % 4) << 30;
    let cells = (0..25 * 23_u32)
        .map(|it| (it * it % 13 % 7).checked_sub(1).map_or(0, |n| (n + 1) | flips(it)));
    let cells = Vec::from_iter(cells.map(|cell| cell.to_string())).join(",");
    for shape in [
        r#""orthogonal" renderorder="left-up""#,
        r#""isometric""#,
        r#""staggered" staggeraxis="y" staggerindex="even""#,
        r#""staggered" staggeraxis="x" staggerindex="odd""#,
        r#""hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="odd""#,
        r#""hexagonal" hexsidelength="6" staggeraxis="x" staggerindex="even""#,
    ] {
        let text = format!(
            r#"<map version="1.8" orientation={shape} width="25" height="23" tilewidth="16" tileheight="8">
            <tileset firstgid="1" name="a" tilewidth="16" tileheight="8"><image source="tiles.png"/></tileset>
            <tileset firstgid="5" name="b" tilewidth="10" tileheight="20"><tileoffset x="3" y="-1"/>
            <image source="tall.bmp"/></tileset>
            <imagelayer offsetx="-5" offsety="3"><image source="tiles.png"/></imagelayer>
            <layer width="25" height="23"><data encoding="csv">{cells}</data></layer>
            <objectgroup><object gid="5" x="64" y="56"/><object gid="2147483654" x="60" y="48"/>
            <object gid="2" x="96" y="40" rotation="90"/><object gid="1" x="96" y="96" visible="0"/>
            <object gid="3" x="40" y="80" width="32" height="24"/></objectgroup></map>"#
        );
        let (map, wanted) = (dir.path().join("map.tmx"), dir.path().join("wanted.png"));
        fs::write(&map, text).unwrap();
        let mut tiled = std::process::Command::new("tmxrasterizer");
        tiled.env("QT_QPA_PLATFORM", "offscreen").arg("--no-smoothing").args([&map, &wanted]);
        assert!(tiled.output().expect("`cargo xtask setup` installs Tiled").status.success());
        let got = drawn(&map, 0).unwrap();
        assert_alike(&got, &image::open(&wanted).unwrap().into_rgba8(), shape);
    }
}

#[test]
fn a_map_with_more_layers_than_one_frame_can_fill_is_whole() {
    let dir = tempfile::tempdir().unwrap();
    let picture =
        RgbaImage::from_fn(640, 240, |x, _| Rgba([if x < 320 { 0 } else { 255 }, 0, 80, 255]));
    picture.save(dir.path().join("wide.png")).unwrap();
    let layer = |tile| {
        format!(
            r#"<layer name="a" width="1" height="1"><data encoding="csv">{tile}</data></layer>"#
        )
    };
    let size = r#"tilewidth="320" tileheight="240""#;
    let text = format!(
        r#"<map version="1.10" orientation="orthogonal" width="1" height="1" {size}>
        <tileset firstgid="1" name="t" {size} tilecount="2" columns="2">
        <image source="wide.png" width="640" height="240"/></tileset>{}</map>"#,
        layer(1).repeat(20) + &layer(2) + &layer(0).repeat(20)
    );
    fs::write(dir.path().join("map.tmx"), text).unwrap();
    let front = imageops::crop_imm(&picture, 320, 0, 320, 240).to_image();
    assert_alike(&drawn(&dir.path().join("map.tmx"), 0).unwrap(), &front, "the 21st layer");
}

#[test]
fn mistakes_fail_with_the_file_and_the_fix() {
    let dir = tempfile::tempdir().unwrap();
    for (name, wanted) in [("cut.png", "export it again"), ("notes.txt", "name a .png")] {
        fs::write(dir.path().join(name), b"\x89PNG").unwrap();
        let error = drawn(&dir.path().join(name), 0).unwrap_err();
        assert!(error.contains(name) && error.contains(wanted), "{error}");
    }
    assert!(drawn(&dir.path().join("lost.png"), 0).unwrap_err().contains("lost.png: cannot read"));

    let path = dir.path().join("art.png");
    pattern(4, 4).save(&path).unwrap();
    let mut command = program(".");
    let output = command.arg("asset").arg(&path).arg("-o").arg(&path).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(image::open(path).unwrap().into_rgba8(), pattern(4, 4));
}

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_files_are_drawn_as_their_own_tools_draw_them() {
    let corpus = PathBuf::from(std::env::var_os("KYOTAI_CORPUS").expect("KYOTAI_CORPUS is set"));
    let mut compared = 0;
    for (folder, ending) in [("png", "png"), ("aseprite", "aseprite"), ("tiled", "tmx")] {
        for path in fs::read_dir(corpus.join(folder)).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_str().unwrap();
            if name.ends_with(".aseprite") || name.starts_with("hexagonal") {
                drawn(&path, 0).unwrap();
            } else if let Some(stem) = name.strip_suffix(".expected.png") {
                let (stem, frame) = stem.split_once('.').unwrap_or((stem, "0"));
                let source = path.with_file_name(format!("{stem}.{ending}"));
                let got = drawn(&source, frame.parse().unwrap()).unwrap();
                assert_alike(&got, &image::open(&path).unwrap().into_rgba8(), &path);
                compared += 1;
            }
        }
    }
    assert!(compared >= 90, "only {compared} files were compared");
}

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_of_what_authors_bring_builds_and_is_drawn_right() {
    let corpus = PathBuf::from(std::env::var_os("KYOTAI_CORPUS").expect("KYOTAI_CORPUS is set"));
    let within = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut compared = 0;
    for case in ["tiled", "aseprite", "names"]
        .iter()
        .flat_map(|it| within(&corpus.join("brought").join(it)))
    {
        kyotai_assets::compile(&case).unwrap();
        for path in within(&case) {
            let Some(stem) = path.to_str().unwrap().strip_suffix(".expected.png") else { continue };
            let sources =
                ["tmx", "tmj", "aseprite", "png"].map(|it| PathBuf::from(format!("{stem}.{it}")));
            let source = sources.iter().find(|source| source.exists()).unwrap();
            assert_alike(
                &drawn(source, 0).unwrap(),
                &image::open(&path).unwrap().into_rgba8(),
                &path,
            );
            compared += 1;
        }
    }
    assert!(compared >= 17, "only {compared} files were compared");

    let row = |name: &str, frame| {
        let picture = drawn(&corpus.join("brought/more").join(name), frame).unwrap();
        Vec::from_iter(picture.rows().next().unwrap().map(|pixel| pixel.0))
    };
    let [red, green, blue] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];
    for name in ["cycle_new.aseprite", "cycle_old.aseprite"] {
        assert_eq!([row(name, 0), row(name, 1)], [[red, green], [blue, green]]);
    }
    assert!(
        row("fit.tmx", 0)
            .iter()
            .map(|pixel| pixel[3] > 0)
            .eq((0..16).map(|x| (4..12).contains(&x)))
    );
}
