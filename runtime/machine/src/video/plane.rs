//! Tile layers that each row of pixels crosses in its own way.

use kyotai_format::command::{Bounds, Command, Walk};
use kyotai_format::rom::cell;

use super::blend::CLEAR;
use super::brush::{Brush, Brushes};
use super::frames::Frames;
use super::layer::{Layer, is_tiny};
use super::numbered::Batch;
use super::strip::Strip;
use super::texels::{Bytes, Nibbles, Texels};
use super::tiles;

/// The step of a row that is only shifted.
pub(super) const PLAIN: [i32; 2] = [1 << 16, 0];
/// Pixels after which places start again from 0.
const LAP: i32 = 1 << 16;

#[inline(never)]
pub(super) fn plane(
    strip: &mut Strip,
    parts: &[Bounds],
    command: Command,
    brushes: &mut Brushes,
) -> Option<()> {
    let (banks, whole) = (brushes.banks, command.head.bounds);
    let brush = brushes.get(command.head, command.source()?)?;
    let (mut table, mut batch) = (None, Batch::EMPTY);
    let (mut layer, walks) = Layer::of_plane(command, banks, &brush.frames, &mut table)?;
    let has_tiny_tiles = is_tiny([brush.frames.width, brush.frames.height]);
    for &part in parts {
        for top in part.top..part.bottom {
            let row = Bounds { top, bottom: top + 1, ..part };
            let mut walk = *walks.get(usize::from(top - whole.top))?;
            advance(&mut walk, (part.left - whole.left).into());
            if walk.across == PLAIN && !has_tiny_tiles {
                shifted(strip, row, walk.start, &mut layer, brush);
            } else {
                let span = strip.spans(row).next()?;
                match brush.frames.bits {
                    4 if is_copied(brush) => copy::<Nibbles>(span, walk, &layer, brush),
                    8 if is_copied(brush) => copy::<Bytes>(span, walk, &layer, brush),
                    _ => batch.draw(brush, span, |numbers| {
                        locate(numbers, &mut walk, &layer, &brush.frames)
                    }),
                }
            }
        }
    }
    Some(())
}

#[inline(always)]
fn advance(Walk { start, across }: &mut Walk, pixels: i32) {
    *start = [0, 1].map(|axis| start[axis].wrapping_add_signed(across[axis].wrapping_mul(pixels)));
}

/// Draws a row as an ordinary layer does, which is several times quicker.
fn shifted(strip: &mut Strip, row: Bounds, start: [u32; 2], layer: &mut Layer, brush: &Brush) {
    let left = i32::from(row.left) - (start[0] >> 16) as i32;
    let top = i32::from(row.top) - (start[1] >> 16) as i32;
    for left in [left, left + LAP] {
        if let Some(bounds) = row.clip(left, top, left + LAP, top + LAP) {
            layer.at = [left, top];
            tiles::draw(strip, bounds, layer, brush);
        }
    }
}

/// Whether it needs no batches, as most grounds do not.
pub(super) fn is_copied(brush: &Brush) -> bool {
    brush.frames.bits < 16 && brush.paint.is_plain() && !brush.is_translucent()
}

#[inline(never)]
fn copy<T: Texels>(mut span: &mut [u16], mut walk: Walk, layer: &Layer, brush: &Brush) {
    while let Some((pixels, tile)) = next_cell(&mut span, &mut walk, layer, &brush.frames) {
        if let Some((first, within)) = tile {
            copy_tile::<T>(pixels, within, first, brush);
        }
    }
}

/// Apart, so that the loop has all the registers.
#[inline(never)]
fn copy_tile<T: Texels>(pixels: &mut [u16], mut within: Walk, first: u32, brush: &Brush) {
    let data = brush.frames.data.get(first as usize * T::BITS / 8..);
    let (Some(ink), Some(data), pitch) = (T::ink(brush), data, brush.frames.pitch()) else {
        return;
    };
    for pixel in pixels {
        if let Some(color) = T::get(ink, data, next_number(&mut within, pitch) as usize) {
            *pixel = color;
        }
    }
}

/// Gives the numbers of the next pixels of a walk.
#[inline(never)]
fn locate(mut numbers: &mut [u32], walk: &mut Walk, layer: &Layer, tileset: &Frames) {
    let pitch = tileset.pitch();
    while let Some((numbers, tile)) = next_cell(&mut numbers, walk, layer, tileset) {
        match tile {
            Some((first, mut within)) => {
                numbers.fill_with(|| first + next_number(&mut within, pitch))
            }
            None => numbers.fill(CLEAR),
        }
    }
}

#[inline(always)]
fn next_number(within: &mut Walk, pitch: u32) -> u32 {
    let [column, row] = within.start.map(|place| place >> 16);
    advance(within, 1);
    row * pitch + column
}

/// The number of a tile's first pixel, and a walk from there.
type InTile = (u32, Walk);

/// Takes the pixels that lie in the cell where a walk is, and moves it past them.
#[inline(always)]
fn next_cell<'a, P>(
    pixels: &mut &'a mut [P],
    walk: &mut Walk,
    layer: &Layer,
    tileset: &Frames,
) -> Option<(&'a mut [P], Option<InTile>)> {
    let mut steps = (pixels.len() as u32).checked_sub(1)?;
    let sides = [tileset.width, tileset.height].map(|side| (side as u32) << 16);
    let [column, row] = [0, 1].map(|axis| walk.start[axis].checked_div(sides[axis]));
    let (cell, mut within) = ([column?, row?], *walk);
    let contents = layer.contents(cell[0], cell[1]);
    for (axis, flip) in [(0, cell::FLIP_X), (1, cell::FLIP_Y)] {
        let (place, step) = (walk.start[axis], walk.across[axis]);
        let before = place - cell[axis] * sides[axis];
        let after = sides[axis] - 1 - before;
        // The last cell of a lap may be cut short.
        let room = if step < 0 { before } else { after.min(!place) };
        steps = steps.min(room.checked_div(step.unsigned_abs()).unwrap_or(steps));
        (within.start[axis], within.across[axis]) =
            if contents & flip == 0 { (before, step) } else { (after, step.wrapping_neg()) };
    }
    if contents & cell::FLIP_DIAGONAL != 0 && sides[0] == sides[1] {
        within.start.reverse();
        within.across.reverse();
    }
    advance(walk, steps as i32 + 1);
    let (frame, is_shown) = layer.frame(contents);
    let first = u32::from(frame).wrapping_mul(tileset.height as u32 * tileset.pitch());
    Some((pixels.split_off_mut(..=steps as usize)?, is_shown.then_some((first, within))))
}
