//! Banks of random pictures, palettes and layers.

use bytemuck::Zeroable;
use kyotai::Rng;
use kyotai_format::rom::{Entry, Kind, NO_KEY, Rom};
use kyotai_machine::Banks;
use kyotai_pictures::RomBuilder;

/// The first two assets of each bank.
pub(crate) const SMALL_PALETTE: u16 = 0;
pub(crate) const LARGE_PALETTE: u16 = 1;
/// The third: tiles of one pixel, which are the most work to draw.
pub(crate) const DOTS: u16 = 2;

pub(crate) fn random(seed: u64) -> Banks<'static> {
    let mut rng = Rng::new(seed);
    Banks::new(bank(&mut rng)).with_user(bank(&mut rng))
}

/// A cell that mostly names one of the first few tiles, with any flips.
pub(crate) fn cell(rng: &mut Rng) -> u16 {
    rng.bits() as u16 & if rng.chance(1, 20) { 0xffff } else { 0xe007 }
}

/// An asset for a list to carry: a picture of so many bits, a palette for one, or a layer.
pub(crate) fn carried(rng: &mut Rng, kind: Kind, bits: u8) -> (Entry, Vec<u8>) {
    let [width, height] = [(); 2].map(|()| rng.range(1..25) as u16);
    let mut entry = Entry { kind, width, height, ..Entry::zeroed() };
    let mut noise = |len: usize| Vec::from_iter((0..len).map(|_| rng.bits() as u8));
    let mut data = match kind {
        Kind::PALETTE => noise(if bits == 8 { 512 } else { 32 }),
        Kind::LAYER => (0..width * height).flat_map(|_| cell(rng).to_le_bytes()).collect(),
        _ => {
            entry = Entry { bits, frames: 2, ..entry };
            noise(entry.color_bytes())
        }
    };
    if kind == Kind::PICTURE && rng.chance(1, 4) {
        data = with_levels(rng, bits, data);
    }
    (Entry { len: data.len() as u32, ..entry }, data)
}

fn bank(rng: &mut Rng) -> Rom<'static> {
    let mut builder = RomBuilder::new();
    for bytes in [32, 512] {
        let colors: Vec<u8> = (0..bytes).map(|_| rng.bits() as u8).collect();
        builder.push(Entry { kind: Kind::PALETTE, ..Entry::zeroed() }, &colors);
    }
    for bits in [4, 8, 16] {
        for (width, height) in [(1, 1), (8, 8), (16, 16), (5, 5), (4096, 2), (3, 700)] {
            picture(&mut builder, rng, bits, width, height);
        }
        for (width, height) in [(24, 24), (32, 9), (199, 90)] {
            picture(&mut builder, rng, bits, width, height);
        }
        for _ in 0..6 {
            let [width, height] = [(); 2].map(|()| rng.range(1..70) as u16);
            picture(&mut builder, rng, bits, width, height);
        }
    }
    for (width, height) in [(1, 1), (3, 2), (41, 31), (1024, 3)] {
        let cells: Vec<u16> = (0..width * height).map(|_| cell(rng)).collect();
        let entry = Entry { kind: Kind::LAYER, width, height, ..Entry::zeroed() };
        builder.push(entry, bytemuck::cast_slice(&cells));
    }
    Rom::parse(bytemuck::cast_slice(builder.finish().leak())).unwrap()
}

fn picture(builder: &mut RomBuilder, rng: &mut Rng, bits: u8, width: u16, height: u16) {
    let clear = rng.range(0..16) as u8 * 0x11;
    let entry = Entry {
        kind: Kind::PICTURE,
        bits,
        frames: rng.range(1..7) as u16,
        width,
        height,
        key: if rng.chance(1, 4) { NO_KEY } else { (u32::from(clear) * 0x101) % (1 << bits) },
        link: if bits == 4 { SMALL_PALETTE } else { LARGE_PALETTE }.into(),
        ..Entry::zeroed()
    };
    // Runs of clear and of solid pixels, since the software chip has a path for each.
    // Some pictures have only a few pinholes, so that parts of them hide what is behind.
    let (mut solid, has_pinholes) = (true, rng.chance(1, 3));
    let pinhole_odds = i32::from(width) * 8;
    let data: Vec<u8> = (0..entry.stride() * usize::from(height) * usize::from(entry.frames))
        .map(|_| {
            if has_pinholes {
                let unlike = rng.bits() as u8 | if rng.chance(1, 2) { 0x11 } else { 0x88 };
                let kept = *rng.pick(&[0, 0x0f, 0xf0]).unwrap();
                return clear
                    ^ if rng.chance(1, pinhole_odds as _) { unlike & kept } else { unlike };
            }
            solid ^= rng.chance(1, if solid { 16 } else { 8 });
            if solid { rng.bits() as u8 } else { clear }
        })
        .collect();
    builder.push(entry, &data);
    if [width, height] != [1, 1] && rng.chance(1, 4) {
        builder.push(entry, &with_levels(rng, bits, data));
    }
}

/// Makes a picture translucent.
fn with_levels(rng: &mut Rng, bits: u8, mut data: Vec<u8>) -> Vec<u8> {
    let pixels = data.len() * 8 / usize::from(bits);
    data.resize(data.len().next_multiple_of(4), 0);
    let mut two = || if rng.chance(1, 3) { 0xff } else { rng.bits() as u8 };
    data.extend((0..pixels.div_ceil(2)).map(|_| two()));
    data
}
