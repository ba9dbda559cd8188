//! Aseprite files, written here chunk by chunk.

use std::io::Read;

use kyotai_assets::Compiled;
use kyotai_format::rom::Kind;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

/// Files, frames and chunks all start with their length.
fn sized(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat()
}

fn layer(name: &str, flags: impl Into<u16>) -> Vec<u8> {
    sized(&[words(&[0x2004, flags.into(), 0, 0, 0, 0, 0, 255, 0]), text(name)])
}

fn cel(layer: u16, pixels: [[u8; 4]; 2]) -> Vec<u8> {
    cel_of(layer, 0, &[words(&[2, 1]), pixels.concat()].concat())
}

fn cel_of(layer: u16, kind: u16, rest: &[u8]) -> Vec<u8> {
    sized(&[words(&[0x2005, layer, 0, 0]), vec![255], words(&[kind, 0]), vec![0; 5], rest.to_vec()])
}

fn tags(tags: &[(&str, u16, u16, u16)]) -> Vec<u8> {
    let tag = |&(name, from, to, direction): &(&str, u16, u16, u16)| {
        [words(&[from, to, direction]), vec![0; 11], text(name)].concat()
    };
    sized(&[words(&[0x2018, tags.len() as u16, 0, 0, 0, 0]), tags.iter().flat_map(tag).collect()])
}

fn slice(name: &str, [x, y, width, height]: [u16; 4]) -> Vec<u8> {
    let key = words(&[0, 0, x, 0, y, 0, width, 0, height, 0]);
    sized(&[words(&[0x2022, 1, 0, 0, 0, 0, 0]), text(name), key])
}

fn frame(milliseconds: u16, chunks: &[Vec<u8>]) -> Vec<u8> {
    sized(&[words(&[0xf1fa, chunks.len() as u16, milliseconds, 0, 0, 0]), chunks.concat()])
}

/// Compiles `hero.aseprite`, of two RGBA pixels.
fn compile(frames: &[Vec<u8>]) -> Result<Compiled, kyotai_assets::Error> {
    compile_file(&file([2, 1, 32, 1], frames))
}

/// With this width, height, depth and flags.
fn file(form: [u16; 4], frames: &[Vec<u8>]) -> Vec<u8> {
    let mut header = [words(&[0xa5e0, frames.len() as u16]), words(&form)].concat();
    header.resize(124, 0);
    sized(&[header, frames.concat()])
}

fn compile_file(bytes: &[u8]) -> Result<Compiled, kyotai_assets::Error> {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("hero.aseprite"), bytes).unwrap();
    kyotai_assets::compile(dir.path())
}

/// Of a picture too small to be worth a palette.
fn colors(bytes: &[u8]) -> Vec<u16> {
    let compiled = compile_file(bytes).unwrap();
    assert_eq!(compiled.warnings, []);
    let index = compiled.asset("HERO").unwrap().index();
    compiled.bank().get(index, Kind::PICTURE).unwrap().halves().to_vec()
}

fn with(mut chunk: Vec<u8>, changes: &[(usize, u8)]) -> Vec<u8> {
    changes.iter().for_each(|&(place, byte)| chunk[place] = byte);
    chunk
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(bytes, Default::default()).read_to_end(&mut packed).unwrap();
    packed
}

fn palette(first: u16, colors: &[[u8; 4]]) -> Vec<u8> {
    let range = words(&[0x2019, 3, 0, first, 0, first + colors.len() as u16 - 1, 0, 0, 0, 0, 0]);
    sized(&[range, colors.iter().flat_map(|color| [&[0, 0], &color[..]].concat()).collect()])
}

fn definition<'a>(compiled: &'a Compiled, name: &str) -> &'a str {
    compiled.code.lines().find(|line| line.contains(&format!("const {name}:"))).unwrap()
}

#[test]
fn visible_layers_are_flattened() {
    let layers = [layer("under", true), layer("over", true), layer("sketch", false)];
    let cels = [cel(0, [RED, RED]), cel(1, [CLEAR, BLUE]), cel(2, [BLUE, RED])];
    let compiled = compile(&[frame(100, &[layers, cels].concat())]).unwrap();
    let picture =
        compiled.bank().get(compiled.asset("HERO").unwrap().index(), Kind::PICTURE).unwrap();
    assert_eq!(picture.halves(), [0xf800, 0x001f]);
}

#[test]
fn tags_keep_their_direction_and_timing_and_slices_their_place() {
    let tags = tags(&[("walk", 0, 1, 0), ("back", 1, 2, 1), ("wag", 0, 2, 2), ("nod", 0, 2, 3)]);
    let first = [layer("a", true), tags, slice("feet", [1, 0, 1, 1]), cel(0, [RED, RED])];
    let compiled = compile(&[
        frame(100, &first),
        frame(50, &[cel(0, [RED, BLUE])]),
        frame(500, &[cel(0, [BLUE, BLUE])]),
    ])
    .unwrap();
    for (name, wanted) in [
        ("HERO_WALK", "&[(0, 6), (1, 3)]"),
        ("HERO_BACK", "&[(2, 30), (1, 3)]"),
        ("HERO_WAG", "&[(0, 6), (1, 3), (2, 30), (1, 3)]"),
        ("HERO_NOD", "&[(2, 30), (1, 3), (0, 6), (1, 3)]"),
        ("HERO_FEET", "from_bits(65536), ::kyotai::Fix::from_bits(0))"),
    ] {
        assert!(definition(&compiled, name).contains(wanted), "{}", definition(&compiled, name));
    }
}

#[test]
fn a_tag_outside_the_frames_is_refused() {
    let error = compile(&[frame(100, &[layer("a", true), tags(&[("run", 0, 3, 0)])])]).unwrap_err();
    assert!(error.to_string().contains("hero.aseprite: the tag `run` is outside"), "{error}");
}

#[test]
fn reference_layers_and_colour_profiles_are_passed_over() {
    let icc_profile = sized(&[words(&[0x2007, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0])]);
    let layers = [icc_profile, layer("art", true), layer("photo", 65_u16)];
    let compiled = compile(&[frame(
        100,
        &[&layers[..], &[cel(0, [RED, BLUE]), cel(1, [BLUE, RED])]].concat(),
    )])
    .unwrap();
    let picture =
        compiled.bank().get(compiled.asset("HERO").unwrap().index(), Kind::PICTURE).unwrap();
    assert_eq!((picture.halves(), compiled.warnings.len()), (&[0xf800, 0x001f][..], 0));
}

#[test]
fn a_z_index_moves_a_cel_among_the_layers_and_counts_hidden_ones() {
    const Z_INDEX: usize = 15;
    for (z_index, front) in [(1, 0x001f), (2, 0xf800)] {
        let layers = [layer("a", true), layer("hidden", false), layer("b", true)];
        let cels = [with(cel(0, [RED, RED]), &[(Z_INDEX, z_index)]), cel(2, [BLUE, CLEAR])];
        let chunks = [&layers[..], &cels].concat();
        assert_eq!(colors(&file([2, 1, 32, 1], &[frame(100, &chunks)])), [front, 0xf800]);
    }
}

#[test]
fn a_group_is_flattened_and_then_blended_if_the_file_says_so() {
    let [kind, depth, mode, opacity] = [8, 10, 16, 18];
    let drawn = |flags, group: (usize, u8)| {
        let inner = with(layer("inner", true), &[(depth, 1)]);
        let layers = [
            layer("under", true),
            with(layer("group", true), &[(kind, 1), group]),
            inner.clone(),
            inner,
        ];
        let cels = [cel(0, [RED, RED]), cel(2, [BLUE, BLUE]), cel(3, [BLUE, CLEAR])];
        colors(&file([2, 1, 32, flags], &[frame(100, &[&layers[..], &cels].concat())]))
    };
    assert_eq!(drawn(3, (opacity, 128)), [0x7810; 2]);
    assert_eq!(drawn(3, (mode, 16)), [0xf81f; 2]);
    assert_eq!(drawn(1, (opacity, 0)), [0x001f; 2]);
    assert_eq!(drawn(1, (6, 0)), [0xf800; 2]);
}

fn tilemap(flips: u8) -> Vec<u8> {
    let tiles =
        packed(&[[CLEAR; 4], [1, 2, 3, 4].map(|blue| [0, 0, blue * 8, 255])].concat().concat());
    let header =
        words(&[0x2023, 0, 0, 6, 0, 2, 0, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, tiles.len() as u16, 0]);
    let layer = sized(&[words(&[0x2004, 1, 2, 0, 0, 0, 0, 255, 0]), text("a"), vec![0; 4]]);
    let masks = words(&[1, 1, 32, 0xffff, 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000, 0, 0, 0, 0, 0]);
    let cel = cel_of(0, 3, &[masks, packed(&[1, 0, 0, flips])].concat());
    file([2, 2, 32, 1], &[frame(100, &[sized(&[header, tiles]), layer, cel])])
}

#[test]
fn tiles_flip() {
    let drawn = [0x00, 0x80, 0x40, 0x20, 0xa0].map(|flips| colors(&tilemap(flips)));
    assert_eq!(drawn, [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [1, 3, 2, 4], [3, 1, 4, 2]]);
}

#[test]
fn a_palette_may_change_under_a_linked_cel() {
    let first =
        [palette(0, &[CLEAR, RED, BLUE]), layer("a", true), cel_of(0, 0, &[2, 0, 1, 0, 1, 2])];
    let second = [palette(1, &[[0, 255, 0, 255]]), cel_of(0, 1, &[0, 0])];
    let bytes = file([2, 1, 8, 1], &[frame(100, &first), frame(100, &second)]);
    assert_eq!(colors(&bytes), [0xf800, 0x001f, 0x07e0, 0x001f]);
}

#[test]
fn a_background_layer_shows_index_0_and_the_palette_keeps_its_order() {
    let chunks =
        [palette(0, &[RED, CLEAR, BLUE]), layer("a", 9_u16), cel_of(0, 0, &[2, 0, 1, 0, 2, 0])];
    let compiled = compile_file(&file([2, 1, 8, 1], &[frame(100, &chunks)])).unwrap();
    let picture =
        compiled.bank().get(compiled.asset("HERO").unwrap().index(), Kind::PICTURE).unwrap();
    let palette = compiled.bank().get(picture.entry.link as usize, Kind::PALETTE).unwrap();
    assert_eq!((picture.data, &palette.halves()[..3]), (&[0x02][..], &[0xf800, 0, 0x001f][..]));
}

#[test]
fn a_tag_may_be_used_twice_and_an_export_may_lie_beside_the_file() {
    let tags = tags(&[("walk", 0, 0, 0), ("Walk", 0, 0, 0)]);
    let dir = tempfile::tempdir().unwrap();
    let bytes = file([2, 1, 32, 1], &[frame(100, &[layer("a", true), tags])]);
    std::fs::write(dir.path().join("hero.aseprite"), bytes).unwrap();
    image::RgbaImage::new(9, 9).save(dir.path().join("Hero.png")).unwrap();
    let compiled = kyotai_assets::compile(dir.path()).unwrap();
    assert!(
        definition(&compiled, "HERO").contains("2, 1)") && compiled.asset("HERO_WALK_2").is_some()
    );
    assert!(compiled.warnings[0].to_string().contains("`assets::HERO` is hero.aseprite"));
}

#[test]
fn damage_anywhere_is_an_error_or_another_picture() {
    let good = tilemap(0);
    for place in 0..good.len() {
        assert!(compile_file(&good[..place]).is_err());
        if let Err(error) = compile_file(&with(good.clone(), &[(place, 0x7f)])) {
            assert!(error.to_string().contains("hero.aseprite: "), "{error}");
        }
    }
    let frames = vec![frame(100, &[]); 9];
    let error = compile_file(&file([4096, 4096, 32, 1], &frames)).unwrap_err();
    assert!(error.to_string().contains("the ROM needs"));
}
