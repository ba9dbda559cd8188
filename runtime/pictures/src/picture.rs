//! Pixels into the smallest picture that holds them.

use std::collections::HashMap;

use image::{Pixel, Rgba, RgbaImage};
use kyotai_format::limits::PICTURE_SIDE;
use kyotai_format::rom::{Entry, Kind, NO_KEY};

use crate::rom::{check_size, entry};
use crate::{Error, Result, RomBuilder};

/// Where a pixel must be solid or clear, alpha from here up is solid.
pub(crate) const SOLID: u8 = 128;
/// Steps of translucency, the last being solid.
const STEPS: u32 = 16;

/// A picture as its file has it.
pub struct Image {
    /// Its colours.
    pub pixels: RgbaImage,
    /// Its palette, if the file has one.
    pub indexed: Option<Indexed>,
}

impl Image {
    /// Makes each pixel solid or clear, and says whether any was neither.
    pub fn harden(&mut self) -> bool {
        let was_translucent = self.pixels.pixels().any(|&pixel| is_translucent(pixel));
        let palette = self.indexed.iter_mut().flat_map(|indexed| &mut indexed.palette);
        for pixel in self.pixels.pixels_mut().chain(palette) {
            pixel[3] = if pixel[3] >= SOLID { u8::MAX } else { 0 };
        }
        was_translucent
    }
}

/// The palette that an author arranged, and each pixel's place in it.
pub struct Indexed {
    /// Up to 256 colours.
    pub palette: Vec<Rgba<u8>>,
    /// In reading order.
    pub indices: Vec<u8>,
}

impl Indexed {
    /// Finds pixels that were drawn from `palette` in it again, if they are all there.
    pub fn matching(pixels: &RgbaImage, palette: Vec<Rgba<u8>>) -> Option<Self> {
        let solid = |pixel: &Rgba<u8>| (step(*pixel) > 0).then(|| pixel.to_rgb());
        let mut places = HashMap::new();
        for (color, index) in palette.iter().zip(0..=u8::MAX) {
            places.entry(solid(color)).or_insert(index);
        }
        let indices = pixels.pixels().map(|pixel| places.get(&solid(pixel)).copied());
        Some(Self { indices: indices.collect::<Option<_>>()?, palette })
    }
}

/// A picture in ROM.
#[derive(Clone, Copy)]
pub struct Picture {
    /// Its place in the bank's table.
    pub index: u16,
    /// How many frames it has.
    pub frames: u16,
    /// Of one frame.
    pub width: u16,
    /// Of one frame.
    pub height: u16,
    /// Of a pixel.
    pub bits: u8,
}

/// The console's colour, whatever the alpha.
pub fn rgb565(Rgba([red, green, blue, _]): Rgba<u8>) -> u16 {
    u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
}

pub(crate) fn color(pixel: Rgba<u8>) -> Option<u16> {
    (step(pixel) > 0).then(|| rgb565(pixel))
}

/// The nearest to its alpha, from 0 for clear.
fn step(pixel: Rgba<u8>) -> u32 {
    (u32::from(pixel[3]) * STEPS + 127) / 255
}

fn is_translucent(pixel: Rgba<u8>) -> bool {
    (1..STEPS).contains(&step(pixel))
}

/// Puts levels after the colours of these pixels, if any is translucent.
pub(crate) fn add_levels(data: &mut Vec<u8>, pixels: &[Rgba<u8>], width: usize, bits: u8) {
    if !pixels.iter().copied().any(is_translucent) {
        return;
    }
    let padding = if bits == 4 { width % 2 } else { 0 };
    let rows = pixels.chunks(width).flat_map(|row| {
        let levels = row.iter().map(|&pixel| step(pixel).saturating_sub(1) as u16);
        levels.chain(std::iter::repeat_n(0, padding))
    });
    data.resize(data.len().next_multiple_of(4), 0);
    pack(&Vec::from_iter(rows), 4, data);
}

/// Refuses a size that no picture can have.
pub fn check_sides(width: u32, height: u32) -> Result<()> {
    if [width, height].iter().all(|side| (1..=PICTURE_SIDE.into()).contains(side)) {
        return Ok(());
    }
    Err(Error::new(format!(
        "the picture is {width}x{height}, and each side must be 1 to {PICTURE_SIDE} pixels; resize it"
    )))
}

/// Refuses more pixels than the ROM holds in its smallest format.
pub fn check_pixels(width: u32, height: u32, frames: u32) -> Result<()> {
    check_sides(width, height)?;
    check_size(u64::from(width.div_ceil(2) * height) * u64::from(frames))
}

/// Stores an image, cut into frames of this size in reading order.
pub fn add(rom: &mut RomBuilder, image: &Image, size: (u32, u32)) -> Result<Picture> {
    let ((width, height), whole) = (size, image.pixels.dimensions());
    if !whole.0.is_multiple_of(width) || !whole.1.is_multiple_of(height) {
        return Err(Error::new(format!(
            "a picture of {}x{} does not divide into frames of {width}x{height}; \
             change the size in its name, or pad it",
            whole.0, whole.1
        )));
    }
    let (columns, rows) = (whole.0 / width, whole.1 / height);
    let frames = u16::try_from(columns * rows)
        .map_err(|_| Error::new("a sheet holds 65,535 frames at most; split it up"))?;

    // In ROM order, so that the same frames give the same data however they were laid out.
    let starts = (0..u32::from(frames)).flat_map(|frame| {
        let (left, top) = (frame % columns * width, frame / columns * height);
        (top..top + height).map(move |y| (y * whole.0 + left) as usize)
    });
    let places = starts.flat_map(|start| start..start + width as usize);
    let all = image.pixels.as_chunks().0;
    let pixels: Vec<_> = places.clone().map(|place| Rgba(all[place])).collect();
    let coded = match &image.indexed {
        Some(Indexed { palette, indices }) => {
            keep_palette(palette, &places.map(|place| indices[place]).collect::<Vec<_>>())
        }
        None => choose_format(&pixels.iter().copied().map(color).collect::<Vec<_>>()),
    };
    let mut data = Vec::new();
    coded.values.chunks(width as usize).for_each(|row| pack(row, coded.bits, &mut data));
    add_levels(&mut data, &pixels, width as usize, coded.bits);
    let link = match coded.bits {
        16 => 0,
        bits => add_palette(rom, &coded.palette, 1 << bits)?,
    };
    let (width, height) = (width as u16, height as u16);
    let (bits, key, link) = (coded.bits, coded.key.map_or(NO_KEY, u32::from), link.into());
    let entry = Entry { bits, frames, width, height, key, link, ..entry(Kind::PICTURE) };
    Ok(Picture { index: rom.add(entry, &data)?, frames, width, height, bits })
}

/// Stores colours, padded with black to `len`.
pub fn add_palette(rom: &mut RomBuilder, colors: &[u16], len: usize) -> Result<u16> {
    let mut colors = colors.to_vec();
    colors.resize(len, 0);
    rom.add(entry(Kind::PALETTE), bytemuck::cast_slice(&colors))
}

/// Pixels as the numbers that go into ROM.
struct Coded {
    bits: u8,
    values: Vec<u16>,
    palette: Vec<u16>,
    key: Option<u16>,
}

fn keep_palette(palette: &[Rgba<u8>], indices: &[u8]) -> Coded {
    let is_clear = |index: u8| palette.get(usize::from(index)).is_some_and(|&it| step(it) == 0);
    // A picture has one key, so all its clear entries become the lowest.
    let key = indices.iter().copied().filter(|&index| is_clear(index)).min().map(u16::from);
    let value = |&index: &u8| key.filter(|_| is_clear(index)).unwrap_or(index.into());
    let values: Vec<u16> = indices.iter().map(value).collect();
    let bits = if values.iter().all(|&value| value < 16) { 4 } else { 8 };
    Coded { bits, values, palette: palette.iter().copied().map(rgb565).collect(), key }
}

fn choose_format(pixels: &[Option<u16>]) -> Coded {
    let mut places = HashMap::new();
    let (mut palette, mut values) = (Vec::new(), Vec::new());
    for &color in pixels {
        values.push(*places.entry(color).or_insert_with(|| {
            palette.push(color.unwrap_or(0));
            palette.len() as u16 - 1
        }));
        if palette.len() > 256 {
            return direct_color(pixels);
        }
    }
    let bits: u8 = if palette.len() <= 16 { 4 } else { 8 };
    if values.len() * usize::from(bits) / 8 + (2 << bits) > values.len() * 2 {
        return direct_color(pixels);
    }
    Coded { bits, values, palette, key: places.get(&None).copied() }
}

fn direct_color(pixels: &[Option<u16>]) -> Coded {
    let colors = || pixels.iter().copied();
    let mut uses = vec![0_u32; 1 << 16];
    colors().flatten().for_each(|color| uses[usize::from(color)] += 1);
    let rarest = (0..=u16::MAX).min_by_key(|&color| uses[usize::from(color)]);
    let key = rarest.filter(|_| colors().any(|color| color.is_none()));
    // Only a picture with all 65,536 colours has pixels of the key. They move one step of blue.
    let value = |color: Option<u16>| color.map(|value| value ^ u16::from(color == key)).or(key);
    Coded { bits: 16, values: colors().filter_map(value).collect(), palette: Vec::new(), key }
}

fn pack(row: &[u16], bits: u8, data: &mut Vec<u8>) {
    match bits {
        4 => data.extend(row.chunks(2).map(|two| (two[0] | two.get(1).unwrap_or(&0) << 4) as u8)),
        8 => data.extend(row.iter().map(|&value| value as u8)),
        _ => data.extend(bytemuck::cast_slice::<_, u8>(row)),
    }
}
