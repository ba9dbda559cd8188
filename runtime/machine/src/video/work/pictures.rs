//! Sprites. Their cost depends on which pixels are clear, so some of those are read.

use kyotai_format::command::{self, Blend, Bounds, Command, Op};

use super::super::brush::Brush;
use super::super::frames::{Frames, Placed};
use super::super::picture::steps;
use super::{columns, rows};
use crate::estimate::{Bill, Work};

/// One row in so many is read, and in a warp one column too.
const SAMPLED: usize = 4;

fn is_solid(frames: &Frames, frame: u16, [column, line]: [i32; 2]) -> bool {
    let bit = frames.start(frame, line) * 8 + column as usize * frames.bits;
    let byte = |at: usize| frames.data.get(bit / 8 + at).copied().unwrap_or(0);
    let value = u32::from(u16::from_le_bytes([byte(0), byte(1)])) >> (bit % 8);
    value & ((1 << frames.bits) - 1) != frames.key
}

/// For so many pixels that are drawn, beyond reading them.
pub(super) fn paint(bill: &mut Bill, brush: &Brush, pixels: u32) {
    let work = match (brush.paint.tint_level, brush.paint.blend.mode()) {
        _ if brush.is_translucent() => Work::TranslucentPixel,
        _ if brush.paint.is_plain() => return,
        (0, Blend::ALPHA) => Work::AlphaPixel,
        (0, Blend::ADD) => Work::AddedPixel,
        _ if brush.paint.blend == Blend::OPAQUE && brush.frames.bits == 8 => Work::AlphaPixel,
        _ => Work::PaintedPixel,
    };
    bill.add(work, pixels);
}

pub(super) fn blit(bill: &mut Bill, part: Bounds, brush: &Brush, placed: Placed) -> Option<()> {
    let (frames, [x, y]) = (&brush.frames, placed.at);
    let part = part.clip(x, y, x + frames.width, y + frames.height)?;
    bill.add(Work::Blit, 1);
    bill.add(Work::BlitRow, rows(part));
    if placed.transposed {
        bill.add(Work::WarpPixel, part.area());
        bill.add(Work::RotatedPixel, part.area());
        paint(bill, brush, part.area());
        return Some(());
    }
    let is_soft = brush.is_translucent()
        && (brush.paint.tint_level, brush.paint.blend.mode()) == (0, Blend::ALPHA);
    let turned = |is_flipped, side: i32, at: i32| if is_flipped { side - 1 - at } else { at };
    for top in (part.top..part.bottom).step_by(SAMPLED) {
        let like_it = u32::from(part.bottom - top).min(SAMPLED as u32);
        let line = turned(placed.flip_y, frames.height, i32::from(top) + like_it as i32 / 2 - y);
        for left in (part.left..part.right).step_by(8) {
            let run = left..part.right.min(left + 8);
            let places =
                run.clone().map(|at| turned(placed.flip_x, frames.width, i32::from(at) - x));
            let solid = places.filter(|&at| is_solid(frames, placed.frame, [at, line])).count();
            if is_soft && run.len() == 8 {
                bill.add(if solid == 0 { Work::ClearRun } else { Work::MixedRun }, like_it);
                bill.add(Work::SoftPixel, solid as u32 * like_it);
                continue;
            }
            let (work, count) = match (run.len(), solid, frames.bits) {
                (pixels, ..) if brush.is_translucent() => (Work::NumberedPixel, pixels),
                (pixels @ ..8, ..) => (Work::OddPixel, pixels),
                (_, _, 16) if frames.has_key() => (Work::MixedRun, 1),
                (_, 0, _) => (Work::ClearRun, 1),
                (_, 8, 4) => (Work::SolidRun4, 1),
                (_, 8, 8) => (Work::SolidRun8, 1),
                (_, 8, _) => (Work::SolidRun16, 1),
                _ => (Work::MixedRun, 1),
            };
            bill.add(work, count as u32 * like_it);
            bill.add(Work::KeyedRun, u32::from(frames.has_key() && solid > 0) * like_it);
            paint(bill, brush, solid as u32 * like_it);
        }
    }
    Some(())
}

/// Of a whole picture, or of a box in one.
pub(super) fn warp(bill: &mut Bill, part: Bounds, command: Command, brush: &Brush) -> Option<()> {
    let (warp, frames) = (command.body::<command::Warp>()?.0, &brush.frames);
    let window = command.body::<command::Part>().filter(|_| command.head.op == Op::PART);
    let (corner, size) = window.map_or(([0; 2], [frames.width, frames.height]), |(window, _)| {
        (window.corner.map(i32::from), window.size.map(i32::from))
    });
    let [start, across, down] = steps(warp, command.head.bounds, part);
    let (mut read, mut inside, mut solid) = (0, 0, 0);
    for row in (0..rows(part) as i32).step_by(SAMPLED) {
        for column in (0..columns(part) as i32).step_by(SAMPLED) {
            let [u, v] = [0, 1].map(|axis| {
                let moved =
                    across[axis].wrapping_mul(column).wrapping_add(down[axis].wrapping_mul(row));
                start[axis].wrapping_add(moved) >> 16
            });
            read += 1;
            if (0..size[0]).contains(&u) && (0..size[1]).contains(&v) {
                inside += 1;
                solid +=
                    u32::from(is_solid(frames, warp.source.frame, [corner[0] + u, corner[1] + v]));
            }
        }
    }
    bill.add(Work::Blit, 1);
    bill.add(Work::WarpRow, rows(part));
    bill.add(Work::WarpPixel, part.area());
    if window.is_some() || brush.is_translucent() {
        bill.add(Work::NumberedPixel, part.area());
    } else {
        let work = if across[1] == 0 { Work::ScaledPixel } else { Work::RotatedPixel };
        bill.add(work, part.area() * inside / read);
    }
    paint(bill, brush, part.area() * solid / read);
    Some(())
}
