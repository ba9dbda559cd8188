//! Which pixels an opaque command is sure to draw.

use kyotai_format::command::{Bounds, Command, Op};
use kyotai_format::rom::Kind;

use super::frames::{Frames, Placed};
use super::hidden::{CELL_ROWS, Covered};
use super::layer::{Layer, is_tiny};
use super::{Banks, picture};

/// A larger picture is judged in pieces of this width and a cell's height, and a smaller one whole.
const PIECE_WIDTH: u16 = 80;
/// Answers remembered for one row of tiles.
const REMEMBERED: usize = 16;

/// Adds those that lie within `bounds`. A picture with a key counts only where it is
/// `worth_reading`.
#[inline(always)]
pub(super) fn add(
    covered: &mut Covered,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
    worth_reading: Option<Bounds>,
) {
    match command.head.op {
        Op::FILL => covered.add(bounds),
        Op::SPRITE | Op::TILES => drop(pictures(covered, bounds, command, banks, worth_reading)),
        _ => {}
    }
}

#[inline(never)]
fn pictures(
    covered: &mut Covered,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
    worth_reading: Option<Bounds>,
) -> Option<()> {
    let picture = banks.get(command.source()?.picture, Kind::PICTURE)?;
    let frames = picture.levels().is_empty().then(|| Frames::new(picture))?;
    let Bounds { left, right, top, bottom } =
        if frames.has_key() { worth_reading? } else { bounds };
    let bounds = bounds.clip(left.into(), top.into(), right.into(), bottom.into())?;
    if covered.holds(bounds) {
        return None;
    }
    if command.head.op == Op::SPRITE {
        return in_pieces(covered, bounds, &frames, picture::placed(command)?);
    }
    let (size, mut table) = ([frames.width, frames.height], None);
    if is_tiny(size) {
        return None;
    }
    let layer = Layer::of(command, banks, size, frames.count, &mut table)?;
    if frames.width > PIECE_WIDTH.into() {
        layer.each_cell(bounds, |row, cell| {
            in_pieces(covered, row, &frames, cell.placed(size));
        });
        return Some(());
    }
    let (mut run, mut known) = (Run(None), [(0, true); REMEMBERED]);
    layer.each_cell(bounds, |row, cell| {
        let (placed, [x, y]) = (cell.placed(size), cell.at);
        let Some(seen) = row.clip(x, y, x + size[0], y + size[1]) else { return };
        let (question, answer) = &mut known[usize::from(placed.frame) % REMEMBERED];
        let asked = u32::from(cell.contents) | u32::from(row.top) << 16;
        if frames.has_key() && core::mem::replace(question, asked) != asked {
            *answer = frames.is_solid(placed, 0..size[0], seen);
        }
        if *answer {
            run.extend(seen, covered);
        }
    });
    run.end(covered);
    Some(())
}

#[inline(never)]
fn in_pieces(covered: &mut Covered, bounds: Bounds, frames: &Frames, placed: Placed) -> Option<()> {
    let [x, y] = placed.at;
    let bounds = bounds.clip(x, y, x + frames.width, y + frames.height)?;
    if !frames.has_key() {
        covered.add(bounds);
        return Some(());
    }
    let (mut run, mut top) = (Run(None), bounds.top);
    while top < bounds.bottom {
        let (bottom, mut left) =
            (bounds.bottom.min((top | (CELL_ROWS as u8 - 1)) + 1), bounds.left);
        while left < bounds.right {
            let right = bounds.right.min((left / PIECE_WIDTH + 1) * PIECE_WIDTH);
            let piece = Bounds { left, right, top, bottom };
            if !covered.holds(piece)
                && frames.is_solid(placed, i32::from(left) - x..i32::from(right) - x, piece)
            {
                run.extend(piece, covered);
            }
            left = right;
        }
        top = bottom;
    }
    run.end(covered);
    Some(())
}

/// Solid boxes side by side. They are added as one, so that a cell on a seam counts.
struct Run(Option<Bounds>);

impl Run {
    #[inline(always)]
    fn extend(&mut self, next: Bounds, covered: &mut Covered) {
        match &mut self.0 {
            Some(run) if (run.right, run.top) == (next.left, next.top) => run.right = next.right,
            _ => core::mem::replace(self, Self(Some(next))).end(covered),
        }
    }

    fn end(self, covered: &mut Covered) {
        if let Some(run) = self.0 {
            covered.add(run);
        }
    }
}
