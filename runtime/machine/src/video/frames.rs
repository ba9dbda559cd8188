//! Drawing one frame of a picture: as it is, or warped.

use kyotai_format::command::Bounds;
use kyotai_format::rom::Asset;

use super::Row;
use super::blend::Put;
use super::strip::Strip;
use super::texels::{Block, Texels};

/// One pixel, in a warp.
const ONE: i32 = 1 << 16;

/// The frames of a picture.
pub(super) struct Frames<'a> {
    data: &'a [u8],
    stride: usize,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) count: u16,
}

/// One frame of a picture, at its own size.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) frame: u16,
    pub(super) at: [i32; 2],
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) transposed: bool,
}

impl<'a> Frames<'a> {
    pub(super) fn new(Asset { entry, data }: Asset<'a>) -> Self {
        let (width, height) = (entry.width.into(), entry.height.into());
        Self { data, stride: entry.stride(), width, height, count: entry.frames }
    }

    /// Where a row of a frame starts.
    #[inline(always)]
    fn start(&self, frame: u16, line: i32) -> usize {
        (usize::from(frame) * self.height as usize + line as usize) * self.stride
    }

    /// Draws a frame from `line` down. It is a multiple of eight wide, and all of that shows.
    #[inline(always)]
    pub(super) fn whole_rows(
        &self,
        rows: &mut [Row],
        left: usize,
        (frame, line): (u16, i32),
        texels: impl Texels,
        put: impl Put,
    ) {
        let (eights, start, step) =
            (self.width as usize / 8, self.start(frame, line), self.stride as isize);
        texels.draw::<false>(&mut Block { rows, left, eights, data: self.data, start, step }, put);
    }

    /// Draws what lies within `bounds` of a frame.
    #[inline(never)]
    pub(super) fn blit<T: Texels>(
        &self,
        strip: &mut Strip,
        bounds: Bounds,
        placed: Placed,
        texels: T,
        put: impl Put,
    ) {
        let Placed { frame, at: [x, y], flip_x, flip_y, transposed } = placed;
        let Some(bounds) = bounds.clip(x, y, x + self.width, y + self.height) else { return };
        let top = i32::from(bounds.top) - y;
        let (line, step) = if flip_y { (self.height - 1 - top, -1) } else { (top, 1) };
        // These are columns of the picture.
        let (left, right) = (i32::from(bounds.left) - x, i32::from(bounds.right) - x);
        let (first, end) =
            if flip_x { (self.width - right, self.width - left) } else { (left, right) };
        let on_screen = |from: i32, to: i32| x + if flip_x { self.width - to } else { from };

        let in_byte = i32::from(T::BITS == 4);
        let (from, mut to) = (first + (first & in_byte), first + (first & in_byte));
        let mut wide = if transposed { 0 } else { (end - from) & !7 };
        while wide > 0 {
            let mut block = Block {
                rows: strip.rows_of(bounds),
                left: on_screen(to, to + wide) as usize,
                eights: wide as usize / 8,
                data: self.data,
                start: self.start(frame, line) + to as usize * T::BITS / 8,
                step: step as isize * self.stride as isize,
            };
            if flip_x {
                texels.draw::<true>(&mut block, put)
            } else {
                texels.draw::<false>(&mut block, put)
            }
            (to, wide) = (to + wide, 0);
            // Copying a pixel twice does no harm, so one more eight can overlap the last.
            if put.copies() && end - to >= 2 {
                (to, wide) = ((end & !in_byte) - 8, 8);
            }
        }

        for (from, to) in [(first, from), (to, end)] {
            if from < to {
                let left = on_screen(from, to) as u16;
                let side = Bounds { left, right: left + (to - from) as u16, ..bounds };
                let (column, along) = if flip_x { (to - 1, -1) } else { (from, 1) };
                let turn = |[u, v]: [i32; 2]| {
                    if transposed { [v * ONE, u * ONE] } else { [u * ONE, v * ONE] }
                };
                self.warp(
                    strip,
                    side,
                    frame,
                    [[column, line], [along, 0], [0, step]].map(turn),
                    texels,
                    put,
                );
            }
        }
    }

    /// Draws a frame from a place that moves on with each pixel, and with each row.
    #[inline(never)]
    pub(super) fn warp(
        &self,
        strip: &mut Strip,
        bounds: Bounds,
        frame: u16,
        [mut start, across, down]: [[i32; 2]; 3],
        texels: impl Texels,
        put: impl Put,
    ) {
        let data = &self.data[self.start(frame, 0)..];
        let (width, height, stride) = (self.width as usize, self.height as usize, self.stride);
        let row = move |v: i32| data.get(whole(v) * stride..).filter(|_| whole(v) < height);
        let draw = move |pixel: &mut u16, row: &[u8], u: i32| {
            if whole(u) < width
                && let Some(color) = texels.get(row, whole(u))
            {
                put.put(pixel, color);
            }
        };
        for span in strip.spans(bounds) {
            match (span, row(start[1])) {
                ([pixel], Some(row)) => draw(pixel, row, start[0]),
                (span, _) if across[1] != 0 => along(span, start, across, move |pixel, [u, v]| {
                    if let Some(row) = row(v) {
                        draw(pixel, row, u);
                    }
                }),
                (span, Some(row)) => {
                    along(span, start, across, move |pixel, [u, _]| draw(pixel, row, u))
                }
                (_, None) => {}
            }
            start = [start[0].wrapping_add(down[0]), start[1].wrapping_add(down[1])];
        }
    }
}

/// A place before the picture comes out as one far past it.
#[inline(always)]
fn whole(place: i32) -> usize {
    (place as u32 >> 16) as usize
}

/// A function of its own for each `draw`, which leaves that all the registers.
#[inline(never)]
fn along(
    span: &mut [u16],
    [mut u, mut v]: [i32; 2],
    step: [i32; 2],
    draw: impl Fn(&mut u16, [i32; 2]),
) {
    for pixel in span {
        draw(pixel, [u, v]);
        (u, v) = (u.wrapping_add(step[0]), v.wrapping_add(step[1]));
    }
}
