//! Aseprite files, written here chunk by chunk.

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
    sized(&[
        words(&[0x2005, layer, 0, 0]),
        vec![255],
        words(&[0, 0]),
        vec![0; 5],
        words(&[2, 1]),
        pixels.concat(),
    ])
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
    let mut header = words(&[0xa5e0, frames.len() as u16, 2, 1, 32, 1]);
    header.resize(124, 0);
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("hero.aseprite"), sized(&[header, frames.concat()])).unwrap();
    kyotai_assets::compile(dir.path())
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
fn a_z_index_is_warned_of() {
    let mut raised = cel(0, [RED, BLUE]);
    raised[15] = 1;
    let compiled = compile(&[frame(100, &[layer("a", true), raised])]).unwrap();
    assert!(compiled.warnings[0].to_string().contains("hero.aseprite: a cel's z-index is ignored"));
}
