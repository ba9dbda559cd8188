//! Tile layers that each row of pixels crosses in its own way.

use kyotai_format::command::{Bounds, Command, Walk};
use kyotai_format::rom::cell;

use super::blend::CLEAR;
use super::brush::{Brush, Brushes};
use super::frames::Frames;
use super::layer::{Layer, is_tiny};
use super::numbered::Batch;
use super::strip::Strip;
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
                batch
                    .draw(brush, span, |numbers| locate(numbers, &mut walk, &layer, &brush.frames));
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

/// The cell that a walk is in.
struct Visited {
    /// Its top left corner in the layer.
    corner: [u32; 2],
    /// The number of the pixel that shows there, and what a step across and a step down add.
    first: u32,
    steps: [u32; 2],
}

/// Gives the numbers of the next pixels of a walk. Most are in the same cell as the one before.
#[inline(never)]
fn locate(numbers: &mut [u32], walk: &mut Walk, layer: &Layer, tileset: &Frames) {
    let (width, height) = (tileset.width as u32, tileset.height as u32);
    let (mut here, mut numbers) = (*walk, numbers.iter_mut());
    while numbers.len() > 0 {
        let Visited { corner, first, steps } = visit(here.start, layer, tileset);
        loop {
            let column = (here.start[0] >> 16).wrapping_sub(corner[0]);
            let row = (here.start[1] >> 16).wrapping_sub(corner[1]);
            if column >= width || row >= height {
                break;
            }
            let Some(number) = numbers.next() else { break };
            let offset = column.wrapping_mul(steps[0]).wrapping_add(row.wrapping_mul(steps[1]));
            *number = first.wrapping_add(offset);
            advance(&mut here, 1);
        }
    }
    *walk = here;
}

#[inline(always)]
fn visit(place: [u32; 2], layer: &Layer, tileset: &Frames) -> Visited {
    let (width, height) = (tileset.width as u32, tileset.height as u32);
    let (column, row) = ((place[0] >> 16) / width, (place[1] >> 16) / height);
    let (corner, contents) = ([column * width, row * height], layer.contents(column, row));
    let (frame, true) = layer.frame(contents) else {
        return Visited { corner, first: CLEAR, steps: [0; 2] };
    };
    let pitch = tileset.pitch();
    let is_transposed = contents & cell::FLIP_DIAGONAL != 0 && width == height;
    let mut steps = if is_transposed { [pitch, 1] } else { [1, pitch] };
    let mut first = u32::from(frame) * height * pitch;
    if contents & cell::FLIP_X != 0 {
        first += (width - 1) * steps[0];
        steps[0] = steps[0].wrapping_neg();
    }
    if contents & cell::FLIP_Y != 0 {
        first += (height - 1) * steps[1];
        steps[1] = steps[1].wrapping_neg();
    }
    Visited { corner, first, steps }
}
