//! The scalar loops that draw from a picture, compiled once for each pixel format and kind of
//! blend.
//!
//! They are most of a board's work, and are shaped by their cycles on a Cortex-M33. Each is a
//! function of its own, which leaves it all the registers.

use core::hint::select_unpredictable as select;

use kyotai_format::command::Bounds;
use kyotai_format::limits::WIDTH;

use super::Row;
use super::blend::{CLEAR, Copied, Leveled, Put};
use super::brush::Brush;
use super::frames::Steps;
use super::numbered;
use super::strip::Strip;
use super::texels::{Nibbles, Paired, Texels};

/// Columns of a picture, and where they go.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) left: usize,
    pub(super) width: usize,
    /// The first byte of the first row, and the distance to the next row's.
    pub(super) start: usize,
    pub(super) step: isize,
}

pub(super) struct Kernels {
    /// A block that starts on a byte and is a multiple of eight wide: as it is, and mirrored.
    pub(super) eights: [fn(&Brush, &mut [Row], &Block); 2],
    /// A block that is under eight wide, and starts so many pixels into its first byte; mirrored or
    /// not.
    pub(super) few: fn(&Brush, &mut [Row], &Block, usize, bool),
    /// The frame of this number.
    pub(super) warp: fn(&Brush, &mut Strip, Bounds, u16, Steps),
    /// Turns the numbers of pixels in the picture's data into their colours. [`CLEAR`] stays so.
    pub(super) colors: fn(&Brush, &mut [u32]),
}

impl Kernels {
    pub(super) const fn of<T: Texels, P: Put>() -> Self {
        Self {
            eights: [eights::<T, P, false>, eights::<T, P, true>],
            few: if P::COPIES { few_copied::<T> } else { few::<T> },
            warp: warp::<T, P>,
            colors: colors::<T>,
        }
    }

    /// For a picture with translucent pixels, whatever the paint.
    pub(super) const fn translucent<T: Texels>() -> Self {
        Self {
            eights: [numbered::eights::<false>, numbered::eights::<true>],
            few: numbered::block,
            warp: numbered::whole_warp,
            colors: colors_with_levels::<T>,
        }
    }

    /// The same with no tint and the usual blend, which is how soft edges are mostly drawn.
    pub(super) const fn soft<T: Texels>() -> Self {
        Self {
            eights: [eights_with_levels::<T, false>, eights_with_levels::<T, true>],
            ..Self::translucent::<T>()
        }
    }

    /// For a plain copy of a 4-bit picture that has a table of pairs.
    pub(super) const PAIRED: Self = Self {
        eights: [eights::<Paired, Copied, false>, eights::<Paired, Copied, true>],
        ..Self::of::<Nibbles, Copied>()
    };
}

fn eights<T: Texels, P: Put, const FLIP: bool>(brush: &Brush, rows: &mut [Row], block: &Block) {
    if !P::COPIES || FLIP {
        return rows_of_eights::<T, P, FLIP, true, 0>(brush, rows, block);
    }
    // Sprites and tiles are so narrow that a loop along the row would cost as much again.
    match (brush.frames.has_key(), block.width / 8) {
        (true, 1) => rows_of_eights::<T, P, FLIP, true, 1>(brush, rows, block),
        (true, 2) if T::BITS < 16 => rows_of_eights::<T, P, FLIP, true, 2>(brush, rows, block),
        (true, 3) if T::BITS == 4 => rows_of_eights::<T, P, FLIP, true, 3>(brush, rows, block),
        (true, _) => rows_of_eights::<T, P, FLIP, true, 0>(brush, rows, block),
        (false, 1) => rows_of_eights::<T, P, FLIP, false, 1>(brush, rows, block),
        (false, 2) => rows_of_eights::<T, P, FLIP, false, 2>(brush, rows, block),
        (false, 3) if T::BITS == 8 => rows_of_eights::<T, P, FLIP, false, 3>(brush, rows, block),
        (false, _) => rows_of_eights::<T, P, FLIP, false, 0>(brush, rows, block),
    }
}

/// `EIGHTS` is the width, or 0 if that is not a constant. Unless `KEYED`, no pixel is clear.
#[inline(never)]
fn rows_of_eights<T: Texels, P: Put, const FLIP: bool, const KEYED: bool, const EIGHTS: usize>(
    brush: &Brush,
    rows: &mut [Row],
    block: &Block,
) {
    let (Block { left, width, mut start, step }, data) = (*block, brush.frames.data);
    let (Some(ink), put) = (T::ink(brush), P::of(brush.paint)) else { return };
    let eights = if EIGHTS == 0 { (width / 8).clamp(1, WIDTH / 8) } else { EIGHTS };
    let (left, len) = (left.min(WIDTH - eights * 8), eights * T::BITS);
    let Some(last) = data.len().checked_sub(len) else { return };
    for row in rows {
        if start > last {
            return;
        }
        let (pixels, values) = (row[left..][..eights * 8].as_chunks_mut().0, &data[start..][..len]);
        if EIGHTS == 0 {
            along_eights::<T, P, FLIP, KEYED>(pixels, values, ink, put);
        } else {
            macro_rules! unrolled {
                ($($at:literal)*) => {$(
                    if $at < EIGHTS {
                        T::eight::<P, FLIP, KEYED>(ink, &mut pixels[$at], &values[$at * T::BITS..], put);
                    }
                )*};
            }
            unrolled!(0 1 2);
        }
        start = start.wrapping_add_signed(step);
    }
}

#[inline(never)]
fn along_eights<T: Texels, P: Put, const FLIP: bool, const KEYED: bool>(
    pixels: &mut [[u16; 8]],
    mut values: &[u8],
    ink: T::Ink<'_>,
    put: P,
) {
    let mut pixels = pixels.iter_mut();
    values = &values[..pixels.len() * T::BITS];
    for values in values.chunks_exact(T::BITS) {
        let Some(pixels) = (if FLIP { pixels.next_back() } else { pixels.next() }) else { return };
        T::eight::<P, FLIP, KEYED>(ink, pixels, values, put);
    }
}

fn eights_with_levels<T: Texels, const FLIP: bool>(brush: &Brush, rows: &mut [Row], block: &Block) {
    let (Block { left, width, mut start, step }, Some(ink)) = (*block, T::ink(brush)) else {
        return;
    };
    let mut put = Leveled::<FLIP>::of(brush.paint);
    for row in rows {
        let mut pixels = row[left..][..width].as_chunks_mut().0.iter_mut();
        let values = &brush.frames.data[start..][..pixels.len() * T::BITS];
        let first = start * 8 / T::BITS;
        let mut levels = &brush.levels[first / 2..];
        for values in values.chunks_exact(T::BITS) {
            let pixels = if FLIP { pixels.next_back() } else { pixels.next() };
            let Some((pixels, (&own, rest))) = pixels.zip(levels.split_first_chunk()) else {
                return;
            };
            put.own = u32::from_le_bytes(own);
            if first % 2 == 1 {
                put.own = put.own >> 4 | u32::from(rest[0]) << 28;
            }
            T::eight::<_, FLIP, true>(ink, pixels, values, put);
            levels = rest;
        }
        start = start.wrapping_add_signed(step);
    }
}

fn few_copied<T: Texels>(
    brush: &Brush,
    rows: &mut [Row],
    block: &Block,
    within: usize,
    is_mirrored: bool,
) {
    #[cold]
    #[inline(never)]
    fn last_word(bytes: &[u8]) -> u32 {
        bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte))
    }

    if is_mirrored {
        return few::<T>(brush, rows, block, within, true);
    }

    let (Block { left, width, mut start, step }, data) = (*block, brush.frames.data);
    let Some(ink) = T::ink(brush) else { return };
    let columns = left..left + width;
    for row in rows {
        let (mut values, shifted): (&[u8], [u8; 4]);
        values = &data[start..];
        if T::BITS == 4 {
            let word = values
                .first_chunk()
                .map_or_else(|| last_word(values), |&word| u32::from_le_bytes(word));
            shifted = (word >> (within % 2 * 4)).to_le_bytes();
            values = &shifted;
        }
        for (at, pixel) in (0..7).zip(&mut row[columns.clone()]) {
            if let Some(color) = T::get(ink, values, at) {
                *pixel = color;
            }
        }
        start = start.wrapping_add_signed(step);
    }
}

#[inline(never)]
fn few<T: Texels>(
    brush: &Brush,
    rows: &mut [Row],
    block: &Block,
    within: usize,
    is_mirrored: bool,
) {
    let (Block { left, width, mut start, step }, Some(ink)) = (*block, T::ink(brush)) else {
        return;
    };
    let (data, paint) = (brush.frames.data, brush.paint);
    for row in rows {
        let values = &data[start..];
        for (at, pixel) in row[left..][..width].iter_mut().enumerate() {
            let Some((color, is_solid)) =
                T::read(ink, values, within + if is_mirrored { width - 1 - at } else { at })
            else {
                return;
            };
            *pixel = select(is_solid, paint.over(*pixel, color), *pixel);
        }
        start = start.wrapping_add_signed(step);
    }
}

fn colors<T: Texels>(brush: &Brush, pixels: &mut [u32]) {
    let Some(ink) = T::ink(brush) else { return };
    for pixel in pixels {
        let is_shown = *pixel != CLEAR;
        let place = select(is_shown, *pixel as usize, 0);
        let Some((color, is_solid)) = T::read(ink, brush.frames.data, place) else { return };
        *pixel = select(is_shown & is_solid, color.into(), CLEAR);
    }
}

/// Each colour has its level in the half above it.
fn colors_with_levels<T: Texels>(brush: &Brush, pixels: &mut [u32]) {
    let Some(ink) = T::ink(brush) else { return };
    for pixel in pixels.iter_mut().filter(|pixel| **pixel != CLEAR) {
        let place = *pixel as usize;
        *pixel = T::get(ink, brush.frames.data, place).map_or(CLEAR, |color| {
            let level = 2 * (brush.levels[place / 2] >> (place % 2 * 4) & 15) + 2;
            u32::from(level) << 16 | u32::from(color)
        });
    }
}

fn warp<T: Texels, P: Put>(
    brush: &Brush,
    strip: &mut Strip,
    bounds: Bounds,
    frame: u16,
    [mut start, across, down]: Steps,
) {
    let (Some(ink), put) = (T::ink(brush), P::of(brush.paint)) else { return };
    let frames = &brush.frames;
    let (data, pitch) = (&frames.data[frames.start(frame, 0)..], frames.stride * 8 / T::BITS);
    let (width, height) = (frames.width as usize, frames.height as usize);
    for span in strip.spans(bounds) {
        if across[1] != 0 {
            along(span, start, across, put, move |[u, v]| {
                (u < width && v < height).then(|| T::get(ink, data, v * pitch + u))?
            });
        } else if whole(start[1]) < height {
            let row = &data[whole(start[1]) * frames.stride..];
            along(span, start, across, put, move |[u, _]| {
                (u < width).then(|| T::get(ink, row, u))?
            });
        }
        start = [start[0].wrapping_add(down[0]), start[1].wrapping_add(down[1])];
    }
}

/// A place before the picture comes out as one far past it.
#[inline(always)]
fn whole(place: i32) -> usize {
    (place as u32 >> 16) as usize
}

#[inline(never)]
fn along(
    span: &mut [u16],
    [mut u, mut v]: [i32; 2],
    step: [i32; 2],
    put: impl Put,
    color: impl Fn([usize; 2]) -> Option<u16>,
) {
    for pixel in span {
        if let Some(color) = color([whole(u), whole(v)]) {
            put.put(pixel, color);
        }
        (u, v) = (u.wrapping_add(step[0]), v.wrapping_add(step[1]));
    }
}
