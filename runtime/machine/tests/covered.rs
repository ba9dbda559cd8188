//! Strips leave out what later commands hide, and still have the pixels of a plain reference that
//! draws everything.

#[path = "../../gpu/src/trial/banks.rs"]
mod banks;
#[allow(dead_code, reason = "the GPU chip's tests use the rest")]
#[path = "../../gpu/src/trial/lists.rs"]
mod lists;
#[path = "random/reference.rs"]
mod reference;

use bytemuck::Zeroable;
use kyotai_assets::RomBuilder;
use kyotai_format::command::{self, Blend, Bounds, Head, Op, Source};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Entry, Kind, Rom};
use kyotai_machine::{Banks, DrawOrder};

use crate::lists::Lists;

fn agree(seeds: std::ops::Range<usize>, make: impl Fn(Lists, usize) -> DisplayList) {
    let (all_banks, mut order) = ([21, 22, 23, 24].map(banks::random), DrawOrder::EMPTY);
    for seed in seeds {
        let banks = &all_banks[seed % all_banks.len()];
        let list = make(Lists::new(seed as u64, banks), seed);
        let scene = order.arrange(list.words(), banks).unwrap();
        let expected = reference::draw(scene, None);
        for rows in [5, 8, 16, HEIGHT] {
            let mut frame = vec![[0x5aa5; WIDTH]; HEIGHT];
            for (number, strip) in frame.chunks_mut(rows).enumerate() {
                scene.render_strip(number * rows, strip);
            }
            assert!(frame == *expected, "seed {seed}, strips of {rows}");
        }
    }
}

#[test]
fn overlapping_commands_match_the_reference() {
    agree(0..150, |lists, seed| lists.overlapping(2 + seed % 9 + seed % 50 / 49 * 100));
}

#[test]
fn mixed_commands_match_the_reference() {
    agree(0..30, |lists, seed| lists.mixed(1 + seed, false));
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_overlapping_commands_match_the_reference() {
    agree(150..3_000, |lists, seed| lists.overlapping(2 + seed % 12));
}

#[test]
fn a_scene_can_be_shared_between_cores() {
    let (banks, mut order) = (banks::random(25), DrawOrder::EMPTY);
    let list = Lists::new(25, &banks).overlapping(40);
    let (scene, mut frame) =
        (order.arrange(list.words(), &banks).unwrap(), vec![[0; WIDTH]; HEIGHT]);
    let (upper, lower) = frame.split_at_mut(24);
    std::thread::scope(|threads| {
        threads.spawn(move || scene.render_strip(0, upper));
        threads.spawn(move || scene.render_strip(24, lower));
    });
    assert!(frame == *reference::draw(scene, None));
}

const PINHOLED: (u16, u16) = (91, 4);

/// A palette, and a picture whose frame `n` has pixel `n` clear. Its last frame has none.
fn pinholed(bits: u8) -> Banks<'static> {
    let ((width, height), mut rom) = (PINHOLED, RomBuilder::new());
    rom.push(Entry { kind: Kind::PALETTE, ..Entry::zeroed() }, &[0xff; 512]);
    let frames = width * height + 1;
    let entry = Entry { kind: Kind::PICTURE, bits, frames, width, height, ..Entry::zeroed() };
    let mut data = vec![0xff; entry.stride() * usize::from(height * frames)];
    for frame in 0..frames - 1 {
        let row = usize::from(frame * height + frame / width) * entry.stride() * 8;
        let first = row + usize::from(frame % width * u16::from(bits));
        (first..first + usize::from(bits)).for_each(|bit| data[bit / 8] &= !(1 << (bit % 8)));
    }
    rom.push(entry, &data);
    Banks::new(Rom::parse(bytemuck::cast_slice(rom.finish().leak())).unwrap())
}

#[test]
fn a_picture_shows_through_one_clear_pixel_wherever_that_is() {
    let ((width, height), mut order) = (PINHOLED, DrawOrder::EMPTY);
    let bounds = Bounds { left: 0, right: width, top: 0, bottom: height as u8 };
    let head = Head { op: Op::SPRITE, layer: 0, blend: Blend::OPAQUE, flags: 0, bounds, words: 0 };
    let sprite = |frame| {
        let source = Source { picture: AssetId(1), frame, palette: AssetId::NONE, tint: 0 };
        command::Sprite { source, at: [0, 0] }
    };
    for (banks, bits) in [4, 8, 16].map(|bits| (pinholed(bits), bits)) {
        for flags in [0, command::FLIP_X, command::FLIP_Y] {
            for frame in 0..width * height {
                let (mut list, mut rows) = (DisplayList::EMPTY, [[0; WIDTH]; 4]);
                list.push(head, sprite(width * height), 0);
                list.push(Head { flags, ..head }, sprite(frame), 0);
                order.arrange(list.words(), &banks).unwrap().render_strip(0, &mut rows);
                let white = rows.as_flattened().iter().filter(|&&pixel| pixel == 0xffff).count();
                assert_eq!(
                    white,
                    usize::from(width * height),
                    "{bits} bits, {flags:x}, pixel {frame}"
                );
            }
        }
    }
}
