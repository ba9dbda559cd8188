//! Flat shapes, each drawn as spans.

use heapless::Vec;
use kyotai_format::command::{self, Bounds, Command};
use kyotai_format::limits::POLYGON_CORNERS;

use super::strip::Strip;

fn rows(bounds: Bounds) -> core::ops::Range<i32> {
    bounds.top.into()..bounds.bottom.into()
}

pub(super) fn fill(strip: &mut Strip, bounds: Bounds, command: Command) -> Option<()> {
    strip.fill(bounds, command.body::<command::Fill>()?.0.color, command.head.blend);
    Some(())
}

#[inline(never)]
pub(super) fn line(strip: &mut Strip, bounds: Bounds, command: Command) -> Option<()> {
    let (line, _) = command.body::<command::Line>()?;
    let (mut from, mut to) = (line.from.map(i32::from), line.to.map(i32::from));
    let long = usize::from((to[0] - from[0]).abs() < (to[1] - from[1]).abs());
    let short = 1 - long;
    if from[long] > to[long] {
        (from, to) = (to, from);
    }
    let (length, rise) = ((to[long] - from[long]).max(1) as u32, to[short] - from[short]);
    let within = [bounds.left.into()..bounds.right.into(), rows(bounds)];
    let width = i32::from(line.width);
    for along in from[long].max(within[long].start)..(to[long] + 1).min(within[long].end) {
        let risen = (2 * (along - from[long]) as u32 * rise.unsigned_abs() + length) / (2 * length);
        let start = from[short] + risen as i32 * rise.signum() - (width - 1) / 2;
        let edges = match long {
            0 => [along, start, along + 1, start + width],
            _ => [start, along, start + width, along + 1],
        };
        strip.block(bounds, edges, line.color, command.head.blend);
    }
    Some(())
}

/// Pixels on each side of the middle one, in the row `down` from an ellipse's centre.
fn half_width(across: i32, high: i32, down: i32) -> Option<i32> {
    if across < 0 || down > high {
        return None;
    }
    let stretched = down * (2 * across + 1) / (2 * high + 1);
    Some((across * across + across - stretched * stretched).isqrt())
}

#[inline(never)]
pub(super) fn ellipse(strip: &mut Strip, bounds: Bounds, command: Command) -> Option<()> {
    let (ellipse, _) = command.body::<command::Ellipse>()?;
    let ([x, middle], [across, high]) =
        (ellipse.center.map(i32::from), ellipse.radii.map(i32::from));
    let ring = i32::from(ellipse.ring);
    for y in rows(bounds) {
        let down = (y - middle).abs();
        let Some(outer) = half_width(across, high, down) else { continue };
        let mut span = |left, right| {
            strip.block(bounds, [left, y, right, y + 1], ellipse.color, command.head.blend)
        };
        match if ring > 0 { half_width(across - ring, high - ring, down) } else { None } {
            Some(inner) => {
                span(x - outer, x - inner);
                span(x + inner + 1, x + outer + 1);
            }
            None => span(x - outer, x + outer + 1),
        }
    }
    Some(())
}

#[inline(never)]
pub(super) fn polygon(strip: &mut Strip, bounds: Bounds, command: Command) -> Option<()> {
    let (polygon, tail) = command.body::<command::Polygon>()?;
    let corners: &[[i16; 2]] = bytemuck::cast_slice(tail);
    for y in rows(bounds) {
        // For each edge that crosses this row, the first pixel whose centre is on or right of it.
        let mut crossings = Vec::<i32, POLYGON_CORNERS>::new();
        let mut previous = corners.last()?.map(i32::from);
        for corner in corners.iter().map(|corner| corner.map(i32::from)) {
            let (upper, lower) =
                if corner[1] < previous[1] { (corner, previous) } else { (previous, corner) };
            previous = corner;
            if (upper[1]..lower[1]).contains(&y) {
                let (run, fall) = (lower[0] - upper[0], lower[1] - upper[1]);
                let x = upper[0] + ((2 * (y - upper[1]) + 1) * run + fall - 1).div_euclid(2 * fall);
                let place = crossings.iter().position(|&other| other > x);
                crossings.insert(place.unwrap_or(crossings.len()), x).ok()?;
            }
        }
        for &[left, right] in crossings.as_chunks().0 {
            strip.block(bounds, [left, y, right, y + 1], polygon.color, command.head.blend);
        }
    }
    Some(())
}
