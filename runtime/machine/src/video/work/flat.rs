//! Shapes and text.

use kyotai_format::command::{self, Blend, Bounds, Command, OUTLINED, Op};

use super::{columns, rows};
use crate::estimate::{Bill, Work};

pub(super) fn spans(bill: &mut Bill, spans: u32, pixels: u32, blend: Blend) {
    let work = match blend.mode() {
        _ if blend == Blend::OPAQUE => Work::FilledPixel,
        Blend::ALPHA => Work::FadedPixel,
        _ => Work::LitPixel,
    };
    bill.add(Work::Span, spans);
    bill.add(work, pixels);
}

pub(super) fn bill(bill: &mut Bill, part: Bounds, command: Command) -> Option<()> {
    let (whole, blend) = (command.head.bounds, command.head.blend);
    // This part's share of a shape's pixels, where its box has so many before it is clipped.
    let share = |pixels: i64, in_box: i64| {
        (i64::from(part.area()) * pixels.clamp(0, in_box.max(1)) / in_box.max(1)) as u32
    };
    match command.head.op {
        Op::FILL => spans(bill, rows(part), part.area(), blend),
        Op::LINE => {
            let line = command.body::<command::Line>()?.0;
            let [across, down] = [0, 1].map(|axis| line.from[axis].abs_diff(line.to[axis]));
            let steps = if across >= down { columns(part) } else { rows(part) };
            let drawn = if across >= down { steps * rows(part) / rows(whole) } else { steps };
            bill.add(Work::LineStep, steps);
            let pixels = (drawn * u32::from(line.width)).min(part.area());
            spans(bill, if across >= down { pixels } else { drawn }, pixels, blend);
        }
        Op::ELLIPSE => {
            let &command::Ellipse { radii, ring, .. } = command.body().map(|(body, _)| body)?;
            let area = |less: u16| {
                radii.iter().map(|&it| (2 * (i64::from(it) - i64::from(less)) + 1).max(0)).product()
            };
            let (outer, inner): (i64, i64) = (area(0), if ring > 0 { area(ring) } else { 0 });
            let edges = rows(part) * (1 + u32::from(ring > 0));
            bill.add(Work::EllipseRow, edges);
            spans(bill, edges, share((outer - inner) * 11 / 14, outer), blend);
        }
        Op::POLYGON => {
            let corners: &[[i16; 2]] = bytemuck::cast_slice(command.body::<command::Polygon>()?.1);
            let places = corners.iter().map(|corner| corner.map(i64::from));
            let edges = places.clone().zip(places.clone().cycle().skip(1));
            let twice: i64 = edges.map(|([x, y], [to_x, to_y])| x * to_y - to_x * y).sum();
            let side = |axis: usize| {
                let along = places.clone().map(|place| place[axis]);
                Some(along.clone().max()? - along.min()?)
            };
            bill.add(Work::PolygonRow, rows(part));
            spans(bill, rows(part), share(twice.abs() / 2, side(0)? * side(1)?), blend);
        }
        Op::TEXT => text(bill, part, command, command.body::<command::Text>()?.0.scale),
        Op::DOTS => text(bill, part, command, command.body::<command::Dots>()?.0.scale),
        _ => {}
    }
    Some(())
}

fn text(bill: &mut Bill, part: Bounds, command: Command, scale: u8) {
    let dots = part.area() / u32::from(scale).pow(2);
    let is_outlined = command.head.flags & OUTLINED != 0;
    // An outline has about twice the ink of its letters.
    let inked = dots * if is_outlined { 3 } else { 1 };
    bill.add(Work::TextRow, rows(part).div_ceil(scale.into()));
    bill.add(if is_outlined { Work::OutlinedDot } else { Work::TextDot }, dots);
    if scale > 1 {
        bill.add(Work::ScaledDot, inked * (u32::from(scale) + 2));
    }
    if command.head.blend != Blend::OPAQUE {
        bill.add(Work::BlendedDot, inked * u32::from(scale).pow(2));
    }
}
