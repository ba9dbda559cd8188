use kyotai_format::command::{Blend, Bounds};

use super::Row;
use super::blend::Paint;

/// The rows being drawn. Every box given to it lies within them.
pub(super) struct Strip<'a> {
    pub(super) top: usize,
    pub(super) rows: &'a mut [Row],
}

impl Strip<'_> {
    /// The pixels of a box, a row at a time.
    #[inline]
    pub(super) fn spans(&mut self, bounds: Bounds) -> impl Iterator<Item = &mut [u16]> {
        let rows = usize::from(bounds.top) - self.top..usize::from(bounds.bottom) - self.top;
        self.rows[rows].iter_mut().map(move |row| &mut row[bounds.left.into()..bounds.right.into()])
    }

    pub(super) fn blacken(&mut self, top: u8, bottom: u8) {
        if top < bottom {
            self.fill(Bounds { top, bottom, ..Bounds::SCREEN }, 0, Blend::OPAQUE);
        }
    }

    pub(super) fn fill(&mut self, bounds: Bounds, color: u16, blend: Blend) {
        for span in self.spans(bounds) {
            Paint::flat(span, color, blend);
        }
    }

    /// Fills what lies within `bounds` of the box with these edges.
    #[inline]
    pub(super) fn block(
        &mut self,
        bounds: Bounds,
        [left, top, right, bottom]: [i32; 4],
        color: u16,
        blend: Blend,
    ) {
        if let Some(bounds) = bounds.clip(left, top, right, bottom) {
            self.fill(bounds, color, blend);
        }
    }
}
