//! Drawing tile layers with the scalar code.

use kyotai_format::command::{self, Blend, Bounds, Command};

use super::brush::{Brush, Brushes};
use super::layer::{Layer, is_tiny};
use super::repeats::Repeats;
use super::strip::Strip;
use super::tiny_tiles;

#[inline(never)]
pub(super) fn tiles(
    strip: &mut Strip,
    parts: &[Bounds],
    command: Command,
    brushes: &mut Brushes,
) -> Option<()> {
    let (source, banks) = (&command.body::<command::Tiles>()?.0.source, brushes.banks);
    let brush = brushes.get(command.head, source)?;
    let size = [brush.frames.width, brush.frames.height];
    let mut table = None;
    let layer = Layer::of(command, banks, size, brush.frames.count, &mut table)?;
    for &part in parts {
        draw(strip, part, &layer, brush);
    }
    Some(())
}

#[inline(never)]
pub(super) fn draw(strip: &mut Strip, bounds: Bounds, layer: &Layer, brush: &Brush) {
    let size = [brush.frames.width, brush.frames.height];
    if is_tiny(size) {
        return tiny_tiles::draw(strip, bounds, layer, brush);
    }
    let is_opaque = brush.paint.blend == Blend::OPAQUE && !brush.is_translucent();
    // To find that a tile is solid costs more than to draw one row of it.
    let may_copy = is_opaque && brush.frames.bits < 16 && bounds.bottom - bounds.top > 1;
    let mut repeats = Repeats::NONE;
    layer.each_cell(
        bounds,
        #[inline(always)]
        |row, cell| {
            if !(may_copy && repeats.draw(strip, row, cell, &brush.frames)) {
                brush.blit(strip, row, cell.placed(size));
            }
        },
    );
}
