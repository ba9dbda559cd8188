//! Commands whose pixels come from one picture.

use kyotai_format::command::{self, Bounds, Command, FLIP_X, FLIP_Y, HALVED};
use kyotai_format::limits::{HEIGHT, WIDTH};

use super::Frame;
use super::blend::{Paint, Put, pack, spread};
use super::brush::Brushes;
use super::frames::{Placed, Steps};
use super::numbered::{self, Window};
use super::strip::Strip;

#[inline(never)]
pub(super) fn sprite(
    strip: &mut Strip,
    parts: &[Bounds],
    command: Command,
    brushes: &mut Brushes,
) -> Option<()> {
    let source = &command.body::<command::Sprite>()?.0.source;
    let (brush, placed) = (brushes.get(command.head, source)?, placed(command)?);
    for &part in parts {
        brush.blit(strip, part, placed);
    }
    Some(())
}

/// Where a sprite command puts its frame.
#[inline(always)]
pub(super) fn placed(command: Command) -> Option<Placed> {
    let (sprite, _) = command.body::<command::Sprite>()?;
    Some(Placed {
        frame: sprite.source.frame,
        at: sprite.at.map(i32::from),
        flip_x: command.head.flags & FLIP_X != 0,
        flip_y: command.head.flags & FLIP_Y != 0,
        transposed: false,
    })
}

#[inline(never)]
pub(super) fn warp(
    strip: &mut Strip,
    parts: &[Bounds],
    command: Command,
    brushes: &mut Brushes,
) -> Option<()> {
    let warp = command.body::<command::Warp>()?.0;
    let brush = brushes.get(command.head, &warp.source)?;
    for &part in parts {
        brush.warp(strip, part, warp.source.frame, steps(warp, command.head.bounds, part));
    }
    Some(())
}

#[inline(never)]
pub(super) fn part(
    strip: &mut Strip,
    parts: &[Bounds],
    command: Command,
    brushes: &mut Brushes,
) -> Option<()> {
    let &command::Part { ref warp, corner, size } = command.body().map(|(body, _)| body)?;
    let brush = brushes.get(command.head, &warp.source)?;
    let window = Window { frame: warp.source.frame, corner, size };
    for &part in parts {
        numbered::warp(brush, strip, part, window, steps(warp, command.head.bounds, part));
    }
    Some(())
}

/// For a part of the command's `whole` box.
#[inline(always)]
pub(super) fn steps(warp: &command::Warp, whole: Bounds, part: Bounds) -> Steps {
    let command::Warp { start, across, down, .. } = *warp;
    let (columns, rows) = (i32::from(part.left - whole.left), i32::from(part.top - whole.top));
    let start = [0, 1].map(|axis| {
        start[axis]
            .wrapping_add(across[axis].wrapping_mul(columns))
            .wrapping_add(down[axis].wrapping_mul(rows))
    });
    [start, across, down]
}

#[inline(never)]
pub(super) fn inset(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    frame: Option<&Frame>,
) -> Option<()> {
    let [x, y] = command.body::<command::Inset>()?.0.at.map(i32::from);
    let shift = command.head.flags & HALVED;
    let bounds = bounds.clip(x, y, x + (WIDTH >> shift) as i32, y + (HEIGHT >> shift) as i32)?;
    let paint = Paint::new(command.head.blend, 0, 0);
    let (left, top) = ((i32::from(bounds.left) - x) as usize, (i32::from(bounds.top) - y) as usize);
    for (span, v) in strip.spans(bounds).zip(top..) {
        for (pixel, u) in span.iter_mut().zip(left..) {
            let color = frame.map_or(0, |frame| {
                let at = |du: usize, dv: usize| spread(frame[2 * v + dv][2 * u + du]);
                if shift == 0 {
                    frame[v][u]
                } else {
                    pack((at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1)) >> 2)
                }
            });
            paint.put(pixel, color);
        }
    }
    Some(())
}
