//! Tile layers and planes.

use kyotai_format::command::{Bounds, Command};

use super::super::Banks;
use super::super::brush::Brush;
use super::super::layer::{Layer, is_tiny};
use super::super::plane::{PLAIN, is_copied};
use super::super::repeats::REMEMBERED;
use super::{columns, pictures, rows};
use crate::estimate::{Bill, Work};

pub(super) fn tiles(
    bill: &mut Bill,
    part: Bounds,
    command: Command,
    brush: &Brush,
    banks: &Banks,
) -> Option<()> {
    let (frames, mut table) = (&brush.frames, None);
    let size = [frames.width, frames.height];
    cells(bill, part, &Layer::of(command, banks, size, frames.count, &mut table)?, brush);
    Some(())
}

fn cells(bill: &mut Bill, part: Bounds, layer: &Layer, brush: &Brush) {
    let (frames, [across, down]) = (&brush.frames, layer.in_view(part));
    let size = [frames.width, frames.height];
    bill.add(Work::LayerPart, 1);
    if is_tiny(size) {
        bill.add(Work::TinyTilePixel, part.area());
        return pictures::paint(bill, brush, part.area());
    }
    bill.add(Work::Cell, (across.count() * down.count()) as u32);
    let may_copy = brush.paint.is_plain() && !brush.is_translucent() && frames.bits < 16;
    let mut seen = [(0, 0); REMEMBERED];
    layer.each_cell(part, |row, cell| {
        bill.add(Work::FilledCell, 1);
        let (placed, this) = (cell.placed(size), (cell.contents, row.top));
        let is_again =
            core::mem::replace(&mut seen[usize::from(cell.contents) % REMEMBERED], this) == this;
        if may_copy && is_again && rows(part) > 1 && frames.is_solid(placed, 0..frames.width, row) {
            bill.add(Work::RepeatedRun, rows(row) * frames.width as u32 / 8);
        } else {
            pictures::blit(bill, row, brush, placed);
        }
    });
}

pub(super) fn plane(
    bill: &mut Bill,
    part: Bounds,
    command: Command,
    brush: &Brush,
    banks: &Banks,
) -> Option<()> {
    let (whole, mut table) = (command.head.bounds, None);
    let (mut layer, walks) = Layer::of_plane(command, banks, &brush.frames, &mut table)?;
    let (size, pixels) = ([brush.frames.width, brush.frames.height], columns(part));
    for top in part.top..part.bottom {
        let walk = walks.get(usize::from(top - whole.top))?;
        if walk.across == PLAIN && !is_tiny(size) {
            let [u, v] = walk.start.map(|place| i32::from((place >> 16) as i16));
            layer.at = [i32::from(whole.left) - u, i32::from(top) - v];
            cells(bill, Bounds { top, bottom: top + 1, ..part }, &layer, brush);
            continue;
        }
        let crossed = |axis: usize| (walk.across[axis].unsigned_abs() >> 8) / size[axis] as u32;
        bill.add(Work::PlaneCell, pixels * (crossed(0) + crossed(1)).min(256) / 256 + 1);
        bill.add(if is_copied(brush) { Work::CopiedPlanePixel } else { Work::PlanePixel }, pixels);
        pictures::paint(bill, brush, pixels);
    }
    Some(())
}
