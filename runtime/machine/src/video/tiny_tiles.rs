//! Layers of tiles so small that they are drawn pixel by pixel.
//!
//! A batch of pixels goes through one short loop after another: cells, frames, places in the
//! tileset, colours. What a cell holds decides no branch, so that no map is slower than another.

use core::hint::select_unpredictable as select;

use kyotai_format::command::Bounds;
use kyotai_format::rom::cell;

use super::blend::CLEAR;
use super::brush::Brush;
use super::frames::Frames;
use super::layer::{InView, Layer};
use super::numbered::{self, BATCH};
use super::strip::Strip;

/// Tiles up to this high share a batch with those below them, where the box is narrow.
const LOW: i32 = 4;
/// No picture has a frame of this number.
const NO_FRAME: u16 = u16::MAX;

/// Some columns of the screen, from `left` on.
struct Columns {
    left: usize,
    len: usize,
    /// The layer's column for each.
    of_layer: [u16; BATCH],
    /// How far into its tile each is. They repeat for each row of a batch.
    insides: [u16; BATCH],
}

#[inline(never)]
pub(super) fn draw(strip: &mut Strip, bounds: Bounds, layer: &Layer, brush: &Brush) {
    let [in_view, rows] = layer.in_view(bounds);
    let mut columns = Columns { left: 0, len: 0, of_layer: [0; BATCH], insides: [0; BATCH] };
    for (x, column) in in_view {
        for at in x.max(bounds.left.into())..(x + brush.frames.width).min(bounds.right.into()) {
            if columns.len == 0 {
                columns.left = at as usize;
            }
            columns.of_layer[columns.len] = column as u16;
            columns.insides[columns.len] = (at - x) as u16;
            columns.len += 1;
            if columns.len == BATCH {
                draw_columns(strip, bounds, &mut columns, rows.clone(), layer, brush);
                columns.len = 0;
            }
        }
    }
    if columns.len > 0 {
        draw_columns(strip, bounds, &mut columns, rows, layer, brush);
    }
}

#[inline(never)]
fn draw_columns(
    strip: &mut Strip,
    bounds: Bounds,
    columns: &mut Columns,
    mut rows: InView,
    layer: &Layer,
    brush: &Brush,
) {
    let Columns { left, len, .. } = *columns;
    let height = brush.frames.height;
    let room = if height <= LOW { BATCH / len * len } else { len };
    for at in len..room {
        columns.insides[at] = columns.insides[at - len];
    }
    let (mut cells, mut pixels) = ([0; BATCH], [0; BATCH]);
    let shown = i32::from(bounds.top)..i32::from(bounds.bottom);
    while let Some((top, _)) = rows.clone().next() {
        let mut count = 0;
        for (cells, (_, row)) in cells[..room].chunks_exact_mut(len).zip(&mut rows) {
            let row = layer.row(row);
            for (cell, &column) in cells.iter_mut().zip(&columns.of_layer) {
                *cell = row[usize::from(column)].into();
            }
            count += len;
        }
        look_up(&mut cells[..count], layer);
        let first_line = if count == len { (shown.start - top).max(0) } else { 0 };
        for line in first_line..height.min(shown.end - top) {
            let pixels = &mut pixels[..count];
            locate(pixels, &cells, &columns.insides, line as u16, &brush.frames);
            numbered::color(brush, pixels);
            let mut y = top + line;
            for colors in pixels.chunks_exact(len) {
                if shown.contains(&y) {
                    numbered::put(brush, &mut strip.rows[y as usize - strip.top][left..], colors);
                }
                y += height;
            }
        }
    }
}

/// Puts above the contents of each cell the frame that it shows, or [`NO_FRAME`].
#[inline(never)]
fn look_up(cells: &mut [u32], layer: &Layer) {
    for cell in cells {
        let (frame, is_shown) = layer.frame(*cell as u16);
        *cell |= u32::from(select(is_shown, frame, NO_FRAME)) << 16;
    }
}

/// For each of those cells: the number of the pixel that is `insides` across it and `line` down, or
/// [`CLEAR`].
#[inline(never)]
fn locate(places: &mut [u32], cells: &[u32], insides: &[u16; BATCH], line: u16, frames: &Frames) {
    let (width, height) = (frames.width as u32, frames.height as u32);
    let pitch = frames.pitch();
    let diagonal = if width == height { cell::FLIP_DIAGONAL } else { 0 };
    for ((place, &cell), &inside) in places.iter_mut().zip(cells).zip(insides) {
        let has = |flip: u16| cell & u32::from(flip) != 0;
        let u = select(has(cell::FLIP_X), width - 1 - u32::from(inside), inside.into());
        let v = select(has(cell::FLIP_Y), height - 1 - u32::from(line), line.into());
        let (u, v, frame) = (select(has(diagonal), v, u), select(has(diagonal), u, v), cell >> 16);
        *place = select(
            frame == NO_FRAME.into(),
            CLEAR,
            (frame * height + v).wrapping_mul(pitch).wrapping_add(u),
        );
    }
}
