//! Drawing a batch of pixels from their numbers in a picture, counted through all its frames.
//!
//! It is slower than a loop for each pixel format and blend, and much smaller. So it serves what a
//! cart may never use, and a board holds all the same.

use core::hint::select_unpredictable as select;

use kyotai_format::command::Bounds;

use super::Row;
use super::blend::CLEAR;
use super::brush::Brush;
use super::frames::Steps;
use super::kernels::Block;
use super::strip::Strip;

pub(super) const BATCH: usize = 64;

/// Turns numbers into tinted colours. [`CLEAR`] stays so.
#[inline(always)]
pub(super) fn color(brush: &Brush, numbers: &mut [u32]) {
    (brush.kernels.colors)(brush, numbers);
    if brush.paint.tint_level != 0 {
        brush.paint.tint_each(numbers);
    }
}

/// Draws those colours.
#[inline(always)]
pub(super) fn put(brush: &Brush, pixels: &mut [u16], colors: &[u32]) {
    if brush.is_translucent() {
        brush.paint.put_each_at_its_level(pixels, colors);
    } else {
        brush.paint.put_each(pixels, colors);
    }
}

/// Room for the numbers of a batch.
pub(super) struct Batch([u32; BATCH]);

impl Batch {
    pub(super) const EMPTY: Self = Self([0; BATCH]);

    /// Draws a span, for which `locate` gives the numbers a batch at a time.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        brush: &Brush,
        span: &mut [u16],
        mut locate: impl FnMut(&mut [u32]),
    ) {
        for pixels in span.chunks_mut(BATCH) {
            let numbers = &mut self.0[..pixels.len()];
            locate(numbers);
            color_and_put(brush, pixels, numbers);
        }
    }
}

#[inline(never)]
fn color_and_put(brush: &Brush, pixels: &mut [u16], numbers: &mut [u32]) {
    color(brush, numbers);
    put(brush, pixels, numbers);
}

pub(super) fn eights<const FLIP: bool>(brush: &Brush, rows: &mut [Row], columns: &Block) {
    block(brush, rows, columns, 0, FLIP);
}

/// Columns that start so many pixels into their first byte.
#[inline(never)]
pub(super) fn block(
    brush: &Brush,
    rows: &mut [Row],
    block: &Block,
    within: usize,
    is_mirrored: bool,
) {
    let Block { left, width, mut start, step } = *block;
    let (first, across) = if is_mirrored { (within + width - 1, -1) } else { (within, 1) };
    let mut batch = Batch::EMPTY;
    for row in rows {
        let mut next = (((start * 8) >> brush.frames.bits.trailing_zeros()) + first) as u32;
        batch.draw(brush, &mut row[left..][..width], |numbers| {
            for number in numbers {
                *number = next;
                next = next.wrapping_add_signed(across);
            }
        });
        start = start.wrapping_add_signed(step);
    }
}

/// A box within one frame.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) frame: u16,
    pub(super) corner: [u16; 2],
    pub(super) size: [u16; 2],
}

pub(super) fn whole_warp(
    brush: &Brush,
    strip: &mut Strip,
    bounds: Bounds,
    frame: u16,
    steps: Steps,
) {
    let size = [brush.frames.width as u16, brush.frames.height as u16];
    warp(brush, strip, bounds, Window { frame, corner: [0; 2], size }, steps);
}

#[inline(never)]
pub(super) fn warp(brush: &Brush, strip: &mut Strip, bounds: Bounds, window: Window, steps: Steps) {
    let [mut start, across, down] = steps;
    let ([left, top], [width, height]) = (window.corner.map(u32::from), window.size.map(u32::from));
    let pitch = brush.frames.pitch();
    let first = (u32::from(window.frame) * brush.frames.height as u32 + top) * pitch + left;
    let mut batch = Batch::EMPTY;
    for span in strip.spans(bounds) {
        let [mut u, mut v] = start;
        batch.draw(brush, span, |numbers| {
            for number in numbers {
                let (column, row) = (u as u32 >> 16, v as u32 >> 16);
                let is_inside = (column < width) & (row < height);
                *number = select(is_inside, first + row * pitch + column, CLEAR);
                (u, v) = (u.wrapping_add(across[0]), v.wrapping_add(across[1]));
            }
        });
        start = [start[0].wrapping_add(down[0]), start[1].wrapping_add(down[1])];
    }
}
