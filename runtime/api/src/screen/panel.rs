//! Nine-slice panels.

use kyotai_format::command::{self, Source};

use super::art::Art;
use super::{Draw, Screen, Shape, Style, UNCARRIED, edges};
use crate::{Color, Palette, Part, Rect};

/// A panel: see [`Screen::panel`].
pub struct PanelShape {
    frame: Part,
    source: Source,
    area: Rect,
    /// Left, top, right and bottom.
    borders: [i32; 4],
    is_tiled: bool,
}

/// One of the three slices along an axis.
#[derive(Clone, Copy)]
struct Slice {
    /// Where it starts in the picture, and its length there.
    from: i32,
    len: i32,
    /// Where it starts and ends on the screen.
    start: i32,
    end: i32,
}

impl Screen {
    /// A picture made to fill a box of any size. Its corners stay as they are, and its edges and
    /// middle stretch, in nine commands. Each border is a third of the picture, unless it is given
    /// [`borders`](Draw::borders).
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, frame: Sprite, atlas: Sprite) {
    /// screen.panel(frame, (20, 160, 280, 70));
    /// screen.panel(atlas.part((0, 32, 24, 24)), (20, 20, 120, 40)).borders(4, 10, 4, 4).tiled();
    /// # }
    /// ```
    pub fn panel(&mut self, frame: impl Into<Part>, area: impl Into<Rect>) -> Draw<'_, PanelShape> {
        let frame: Part = frame.into();
        let [across, down] = frame.size.map(|side| i32::from(side) / 3);
        let (source, borders) = (frame.source(), [across, down, across, down]);
        self.draw(PanelShape { frame, source, area: area.into(), borders, is_tiled: false })
    }
}

impl Draw<'_, PanelShape> {
    /// With so many pixels on each side of the picture kept as they are.
    pub fn borders(mut self, left: i32, top: i32, right: i32, bottom: i32) -> Self {
        self.shape.borders = [left, top, right, bottom];
        self
    }

    /// With its edges and middle repeated instead of stretched. Each repeat is a command.
    pub fn tiled(mut self) -> Self {
        self.shape.is_tiled = true;
        self
    }

    /// In other colours.
    pub fn palette(mut self, palette: Palette) -> Self {
        self.shape.source.palette = palette.0;
        self
    }

    /// In colours from the state, as for a sprite.
    pub fn colors(mut self, colors: &[Color]) -> Self {
        self.shape.source.palette = self.carry_colors(colors, self.shape.frame.palette_len());
        self
    }
}

impl Shape for PanelShape {
    fn emit(&self, screen: &mut Screen, style: Style) {
        if self.source.palette == UNCARRIED {
            return;
        }
        let edges = edges(self.area, screen.camera);
        let [columns, rows] = [0, 1].map(|axis| self.slices(axis, edges[axis], edges[axis + 2]));
        for row in rows.into_iter().filter(|row| row.len > 0) {
            for column in columns.into_iter().filter(|column| column.len > 0) {
                self.emit_slice(screen, style, column, row);
            }
        }
    }
}

impl PanelShape {
    fn slices(&self, axis: usize, start: i32, end: i32) -> [Slice; 3] {
        let (from, side) = (i32::from(self.frame.corner[axis]), i32::from(self.frame.size[axis]));
        let before = self.borders[axis].clamp(0, side);
        let after = self.borders[axis + 2].clamp(0, side - before);
        // In a box too small for both borders, each loses its inner part.
        let room = (end - start).clamp(0, before + after);
        let first = room * before / (before + after).max(1);
        let last = room - first;
        [
            Slice { from, len: first, start, end: start + first },
            Slice {
                from: from + before,
                len: side - before - after,
                start: start + first,
                end: end - last,
            },
            Slice { from: from + side - last, len: last, start: end - last, end },
        ]
    }

    fn emit_slice(&self, screen: &mut Screen, style: Style, column: Slice, row: Slice) {
        let edges = [column.start, row.start, column.end, row.end];
        let Some(bounds) = screen.visible(style, edges) else { return };
        let source = self.source;
        if self.is_tiled || [column, row].iter().all(|slice| slice.end - slice.start == slice.len) {
            for y in row.repeats(bounds.top.into(), bounds.bottom.into()) {
                for x in column.repeats(bounds.left.into(), bounds.right.into()) {
                    let Some(bounds) = bounds.clip(x, y, x + column.len, y + row.len) else {
                        continue;
                    };
                    let at = [(x - column.from) as i16, (y - row.from) as i16];
                    screen.push(style, 0, bounds, command::Sprite { source, at }, 0);
                }
            }
            return;
        }
        let (u, across) = column.stretched(bounds.left.into());
        let (v, down) = row.stretched(bounds.top.into());
        let warp = command::Warp { source, start: [u, v], across: [across, 0], down: [0, down] };
        screen.push(style, 0, bounds, warp, 0);
    }
}

impl Slice {
    /// Where each repeat starts that touches these pixels of the screen.
    fn repeats(self, first: i32, end: i32) -> impl Iterator<Item = i32> {
        (first - (first - self.start) % self.len..end).step_by(self.len as usize)
    }

    /// The place in the picture that a pixel of the screen shows, and the step to the next. The step
    /// is rounded down, so no pixel shows what is beyond the slice.
    fn stretched(self, pixel: i32) -> (i32, i32) {
        let step = (self.len << 16) / (self.end - self.start);
        ((self.from << 16) + step * (pixel - self.start) + step / 2, step)
    }
}
