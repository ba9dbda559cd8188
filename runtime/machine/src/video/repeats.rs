//! A solid tile that comes again in a row is copied from where it was last drawn, which needs
//! neither its palette nor its ROM.

use kyotai_format::command::Bounds;
use kyotai_format::limits::WIDTH;

use super::Row;
use super::frames::Frames;
use super::layer::Cell;
use super::strip::Strip;

pub(super) const REMEMBERED: usize = 16;

#[derive(Clone, Copy)]
struct Seen {
    contents: u16,
    left: u16,
    top: u8,
    /// Not known until it comes a second time.
    is_solid: Option<bool>,
}

/// For one box of one opaque layer.
pub(super) struct Repeats([Seen; REMEMBERED]);

impl Repeats {
    pub(super) const NONE: Self =
        Self([Seen { contents: 0, left: 0, top: 0, is_solid: None }; REMEMBERED]);

    /// Whether it has drawn this cell of `row`. If not, the caller must.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        strip: &mut Strip,
        row: Bounds,
        cell: Cell,
        frames: &Frames,
    ) -> bool {
        let (left, width) = (cell.at[0], frames.width);
        if width % 8 != 0 || left < row.left.into() || left + width > row.right.into() {
            return false;
        }
        let seen = &mut self.0[usize::from(cell.contents) % REMEMBERED];
        if (seen.contents, seen.top) != (cell.contents, row.top) {
            *seen =
                Seen { contents: cell.contents, left: left as u16, top: row.top, is_solid: None };
            return false;
        }
        let is_solid = *seen.is_solid.get_or_insert_with(|| {
            frames.is_solid(cell.placed([width, frames.height]), 0..width, row)
        });
        if is_solid {
            for past in (0..width as usize).step_by(8) {
                copy_eights(
                    strip.rows_of(row),
                    usize::from(seen.left) + past,
                    left as usize + past,
                );
            }
        }
        is_solid
    }
}

#[inline(never)]
fn copy_eights(rows: &mut [Row], from: usize, to: usize) {
    let [from, to] = [from, to].map(|left| left.min(WIDTH - 8));
    for row in rows {
        let pairs: [u32; 4] = bytemuck::must_cast(row[from..][..8].as_chunks::<8>().0[0]);
        for (pixels, pair) in row[to..][..8].as_chunks_mut::<2>().0.iter_mut().zip(pairs) {
            *pixels = bytemuck::must_cast(pair);
        }
    }
}
