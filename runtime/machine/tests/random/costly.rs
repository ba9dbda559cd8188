//! The costliest lists that pass the machine's checks: each op at its slowest, in boxes of each
//! shape, until a limit is reached. Their art is noise, which no branch predictor can learn.

use bytemuck::Zeroable;
use kyotai::Rng;
use kyotai_assets::RomBuilder;
use kyotai_format::command::{self, Blend, Body, Bounds, Head, Op, Source};
use kyotai_format::font::RIGHT_HALF;
use kyotai_format::limits::{HEIGHT, POLYGON_CORNERS, SHAPE_REACH, TILE_SWAPS, WIDTH};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Bank, Entry, Kind, Rom, cell};
use kyotai_machine::Banks;

/// Wide boxes reach the limit on fill first, and narrow ones that on commands or bytes.
pub(crate) const BOXES: [(u16, u8); 8] =
    [(320, 240), (1, 240), (3, 240), (9, 240), (320, 2), (60, 12), (120, 24), (17, 40)];

/// A picture's bits, width, height and frames.
type Picture = (u8, u16, u16, u16);

const TILES: u16 = 512;
const LARGE: Picture = (8, 1024, 1024, 1);
const TRANSLUCENT: Picture = (8, 330, 250, 1);
const PICTURES: [Picture; 10] = [
    LARGE,
    (4, 512, 512, 1),
    (16, 330, 250, 1),
    (8, 256, 256, 1),
    (4, 1, 1, TILES),
    (8, 1, 1, TILES),
    (16, 3, 3, TILES),
    (8, 9, 4, TILES),
    (8, 8, 8, TILES),
    TRANSLUCENT,
];
const MAP: [u16; 2] = [1000, 1000];

#[derive(Clone, Copy)]
pub(crate) enum Work {
    Fill,
    Sprite(Picture),
    Warp(Picture),
    Part(Picture),
    /// With so many swaps.
    Tiles(Picture, usize),
    /// The same, with each pixel in another cell.
    Plane(Picture, usize),
    /// Of this width.
    Line(u16),
    Ring,
    /// With corners so far above and below the box.
    Polygon(i16),
    /// Outlined, at this scale.
    Text(u8),
    /// Outlined noise.
    Dots,
}

pub(crate) const WORKS: [(&str, Work); 23] = [
    ("fills", Work::Fill),
    ("4-bit sprites", Work::Sprite(PICTURES[1])),
    ("8-bit sprites", Work::Sprite(LARGE)),
    ("16-bit sprites", Work::Sprite(PICTURES[2])),
    ("warps of 256×256", Work::Warp(PICTURES[3])),
    ("warps of 1,024×1,024", Work::Warp(LARGE)),
    ("translucent sprites", Work::Sprite(TRANSLUCENT)),
    ("parts of 1,024×1,024", Work::Part(LARGE)),
    ("1×1 tiles, 256 swaps", Work::Tiles(PICTURES[4], TILE_SWAPS)),
    ("1×1 tiles, 2 swaps", Work::Tiles(PICTURES[5], 2)),
    ("3×3 tiles, 5 swaps", Work::Tiles(PICTURES[6], 5)),
    ("9×4 tiles, 5 swaps", Work::Tiles(PICTURES[7], 5)),
    ("8×8 tiles, 5 swaps", Work::Tiles(PICTURES[8], 5)),
    ("planes of 1×1 tiles, 256 swaps", Work::Plane(PICTURES[4], TILE_SWAPS)),
    ("planes of 9×4 tiles, 4 swaps", Work::Plane(PICTURES[7], 4)),
    ("thin lines", Work::Line(1)),
    ("wide lines", Work::Line(600)),
    ("rings", Work::Ring),
    ("polygons, crossed", Work::Polygon(0)),
    ("polygons, far corners", Work::Polygon(16_000)),
    ("text", Work::Text(1)),
    ("text at scale 2", Work::Text(2)),
    ("dots", Work::Dots),
];

/// The cart's bank has a palette and [`PICTURES`], half of whose pixels are clear. The user's has a
/// map.
pub(crate) fn banks() -> Banks<'static> {
    let (mut rng, mut cart, mut user) = (Rng::new(1), RomBuilder::new(), RomBuilder::new());
    let colors: Vec<u8> = (0..512).map(|_| rng.bits() as u8).collect();
    cart.push(Entry { kind: Kind::PALETTE, ..Entry::zeroed() }, &colors);
    for picture @ (bits, width, height, frames) in PICTURES {
        let entry = Entry { kind: Kind::PICTURE, bits, frames, width, height, ..Entry::zeroed() };
        let len = entry.color_bytes() / 2 * if picture == TRANSLUCENT { 3 } else { 2 };
        let mut word = || {
            let fields = (0..32).step_by(bits.into()).filter(|_| rng.chance(1, 2));
            fields.fold(0, |mask, at| mask | ((1 << bits) - 1) << at) & rng.bits()
        };
        let data: Vec<u32> = (0..len.div_ceil(4)).map(|_| word()).collect();
        cart.push(entry, &bytemuck::cast_slice(&data)[..len]);
    }
    let [width, height] = MAP;
    let mut cell =
        || rng.bits() as u16 & !cell::TILE | rng.range(0..i32::from(TILES) * 9 / 8) as u16;
    let cells: Vec<u16> = (0..u32::from(width) * u32::from(height)).map(|_| cell()).collect();
    user.push(
        Entry { kind: Kind::LAYER, width, height, ..Entry::zeroed() },
        bytemuck::cast_slice(&cells),
    );
    let rom =
        |builder: RomBuilder| Rom::parse(bytemuck::cast_slice(builder.finish().leak())).unwrap();
    Banks::new(rom(cart)).with_user(rom(user))
}

/// Adds commands with boxes of this size until one is dropped, or there are `most`. Those that are
/// not opaque are tinted, and added.
pub(crate) fn list(
    work: Work,
    (width, height): (u16, u8),
    is_opaque: bool,
    most: usize,
) -> Box<DisplayList> {
    let (blend, tint_level) =
        if is_opaque { (Blend::OPAQUE, 0) } else { (Blend(Blend::ADD | 3), 9) };
    let head = Head { op: Op::FILL, layer: 0, blend, flags: 0, bounds: Bounds::SCREEN, words: 0 };
    let mut maker = Maker { rng: Rng::new(2), list: Box::new(DisplayList::EMPTY), head };
    for _ in 0..most {
        let left = maker.rng.range(0..=WIDTH as i32 - i32::from(width)) as u16;
        let top = maker.rng.range(0..=HEIGHT as i32 - i32::from(height)) as u8;
        maker.head.bounds = Bounds { left, right: left + width, top, bottom: top + height };
        maker.head.layer = maker.rng.bits() as u8;
        maker.add(work, tint_level);
        if maker.list.dropped() > 0 {
            break;
        }
    }
    maker.list
}

struct Maker {
    rng: Rng,
    list: Box<DisplayList>,
    head: Head,
}

fn source(picture: Picture) -> Source {
    let index = 1 + PICTURES.iter().position(|&other| other == picture).unwrap() as u16;
    Source {
        picture: AssetId::new(Bank::Cart, index),
        frame: 0,
        palette: AssetId::NONE,
        tint: 0x7bef,
    }
}

impl Maker {
    fn push(&mut self, flags: u8, body: impl Body, tail: &[[u16; 2]]) {
        if let Some(room) = self.list.push(Head { flags, ..self.head }, body, tail.len()) {
            bytemuck::cast_slice_mut(room).copy_from_slice(tail);
        }
    }

    fn add(&mut self, work: Work, tint_level: u8) {
        let Bounds { left, right, top, bottom } = self.head.bounds;
        let [left, right, top, bottom] = [left as i16, right as i16, top.into(), bottom.into()];
        let (rng, color) = (&mut self.rng, 0xffff);
        let mut below = |end: i16| rng.range(0..end.into()) as i16;
        match work {
            Work::Fill => self.push(0, command::Fill { color, unused: 0 }, &[]),
            Work::Sprite(picture @ (_, width, height, _)) => {
                let at = [
                    left - below(width as i16 - (right - left)),
                    top - below(height as i16 - (bottom - top)),
                ];
                let flips = (below(4) as u8) << 6;
                self.push(flips | tint_level, command::Sprite { source: source(picture), at }, &[]);
            }
            Work::Warp(picture @ (_, side, ..)) | Work::Part(picture @ (_, side, ..)) => {
                // The box takes in most of the picture, turned so that each pixel is on a new row.
                let [along, across] = [right - left, bottom - top]
                    .map(|pixels| (i32::from(side) << 16) / 8 * 7 / i32::from(pixels));
                let start = [(); 2].map(|()| i32::from(below(side as i16 / 16)) << 16);
                let warp = command::Warp {
                    source: source(picture),
                    start,
                    across: [along / 16, along],
                    down: [across, across / 16],
                };
                match work {
                    Work::Warp(_) => self.push(tint_level, warp, &[]),
                    _ => {
                        let part = command::Part { warp, corner: [1; 2], size: [side - 1; 2] };
                        self.push(tint_level, part, &[]);
                    }
                }
            }
            Work::Tiles(picture, swaps) => {
                let tail: Vec<_> =
                    (0..swaps).map(|_| [(); 2].map(|()| below(TILES as i16) as u16)).collect();
                let (at, layer) =
                    ([(); 2].map(|()| below(9_000).into()), AssetId::new(Bank::User, 0));
                let tiles = command::Tiles {
                    source: source(picture),
                    at,
                    layer,
                    swaps: swaps as u16,
                    size: MAP,
                };
                self.push(command::WRAP_X | command::WRAP_Y | tint_level, tiles, &tail);
            }
            Work::Plane(picture, swaps) => {
                let mut tail: Vec<_> =
                    (0..swaps).map(|_| [(); 2].map(|()| below(TILES as i16) as u16)).collect();
                // Starts and steps alike are of thousands of pixels.
                let words = (bottom - top) as usize * command::Walk::WORDS;
                tail.extend((0..words).map(|_| [(); 2].map(|()| below(i16::MAX) as u16)));
                let layer = AssetId::new(Bank::User, 0);
                let plane = command::Plane { source: source(picture), layer, swaps: swaps as u16 };
                self.push(command::WRAP_X | command::WRAP_Y | tint_level, plane, &tail);
            }
            Work::Dots => {
                let (row_words, rows) = (((right - left) / 32 + 1) as u8, (bottom - top) as u8);
                let mut half = || (below(i16::MAX) & below(i16::MAX)) as u16 * 2;
                let tail: Vec<_> =
                    (0..u16::from(row_words) * u16::from(rows)).map(|_| [half(), half()]).collect();
                let dots = command::Dots {
                    color,
                    outline: 0x7bef,
                    at: [left, top],
                    missing: 0,
                    scale: 1,
                    row_words,
                    rows,
                };
                self.push(command::OUTLINED, dots, &tail);
            }
            Work::Line(width) => {
                let is_flat = right - left > bottom - top;
                let (from, to) = match is_flat {
                    true => ([left, top + below(bottom - top)], [right, bottom - 1]),
                    false => ([left + below(right - left), top], [right - 1, bottom]),
                };
                self.push(0, command::Line { color, width, from, to }, &[]);
            }
            Work::Ring => {
                let radii = [SHAPE_REACH - 400 - below(999), 300 + below(9_999)];
                let center = [left + radii[0], top + below(bottom - top)];
                let ring = (radii[1] / 2) as u16;
                self.push(0, command::Ellipse { color, ring, center, radii }, &[]);
            }
            Work::Polygon(far) => {
                let corner = |at| {
                    [
                        left - 2 + below(right - left + 5),
                        if at % 2 == 0 { top - far } else { bottom + far },
                    ]
                    .map(|along| along as u16)
                };
                let corners: Vec<_> = (0..POLYGON_CORNERS).map(corner).collect();
                self.push(0, command::Polygon { color, unused: 0 }, &corners);
            }
            Work::Text(scale) => {
                // Kanji have the most runs of dots.
                let kanji: Vec<u16> = "鬱麗襲響艦曜覇鷹魔驚".encode_utf16().collect();
                let count = (right - left) / 12 / i16::from(scale) + 1;
                let codes: Vec<_> =
                    (0..count).map(|_| [kanji[below(10) as usize], RIGHT_HALF]).collect();
                let text = command::Text {
                    color,
                    outline: 0x7bef,
                    at: [left - 1, top],
                    font: 0,
                    scale,
                    cells: 2 * count as u16,
                };
                self.push(command::OUTLINED, text, &codes);
            }
        }
    }
}
