//! The frames of a picture, and where their pixels are.

use core::ops::Range;

use kyotai_format::command::Bounds;
use kyotai_format::rom::Asset;

#[derive(Clone, Copy)]
pub(super) struct Frames<'a> {
    pub(super) data: &'a [u8],
    pub(super) stride: usize,
    pub(super) bits: usize,
    pub(super) key: u32,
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

/// Where in a picture the corner of a box is, and the steps for a pixel across and a pixel down.
/// They are in 16.16 fixed point.
pub(super) type Steps = [[i32; 2]; 3];

/// The top bit of each field of a word that is 0, and perhaps of some above those. `ones` has the
/// lowest bit of each field, and `tops` the highest.
#[inline(always)]
pub(super) fn maybe_zero(word: u32, ones: u32, tops: u32) -> u32 {
    word.wrapping_sub(ones) & !word & tops
}

impl<'a> Frames<'a> {
    #[inline(always)]
    pub(super) fn new(Asset { entry, data }: Asset<'a>) -> Self {
        let (width, height) = (entry.width.into(), entry.height.into());
        let (stride, bits) = (entry.stride(), entry.bits.into());
        Self { data, stride, bits, key: entry.key, width, height, count: entry.frames }
    }

    /// Where a row of a frame starts.
    #[inline(always)]
    pub(super) fn start(&self, frame: u16, line: i32) -> usize {
        (usize::from(frame) * self.height as usize + line as usize) * self.stride
    }

    /// Pixels from one row to the next.
    #[inline(always)]
    pub(super) fn pitch(&self) -> u32 {
        (self.stride as u32 * 8) >> self.bits.trailing_zeros()
    }

    /// The warp that draws a frame as it is placed, in a box that lies within it.
    #[inline(always)]
    pub(super) fn steps(&self, placed: Placed, bounds: Bounds) -> Steps {
        let flipped =
            |is_flipped, side: i32, at: i32| if is_flipped { (side - 1 - at, -1) } else { (at, 1) };
        let (column, across) =
            flipped(placed.flip_x, self.width, i32::from(bounds.left) - placed.at[0]);
        let (line, down) =
            flipped(placed.flip_y, self.height, i32::from(bounds.top) - placed.at[1]);
        let turn = |u: i32, v: i32| {
            if placed.transposed { [v << 16, u << 16] } else { [u << 16, v << 16] }
        };
        [turn(column, line), turn(across, 0), turn(0, down)]
    }

    /// Whether a pixel can be clear.
    #[inline(always)]
    pub(super) fn has_key(&self) -> bool {
        self.key >> self.bits == 0
    }

    /// Whether it is sure that a frame has no clear pixel in the screen's `rows` and these columns,
    /// which count from its left edge on the screen.
    #[inline(never)]
    pub(super) fn is_solid(&self, placed: Placed, columns: Range<i32>, rows: Bounds) -> bool {
        if !self.has_key() || placed.transposed {
            return !self.has_key();
        }
        let flipped = |is_flipped, side, Range { start, end }: Range<i32>| {
            if is_flipped { side - end..side - start } else { start..end }
        };
        let lines = i32::from(rows.top) - placed.at[1]..i32::from(rows.bottom) - placed.at[1];
        let (lines, columns) = (
            flipped(placed.flip_y, self.height, lines),
            flipped(placed.flip_x, self.width, columns),
        );
        let first = columns.start as usize * self.bits / 8;
        let len = ((columns.end as usize * self.bits).div_ceil(8) - first).max(4);
        let ones = u32::MAX / ((1 << self.bits) - 1);
        let (tops, keys) = (ones << (self.bits - 1), ones * self.key);
        let is_solid =
            |word: &[u8; 4]| maybe_zero(u32::from_le_bytes(*word) ^ keys, ones, tops) == 0;
        let start = self.start(placed.frame, lines.start) + first;
        // Whole rows follow one another.
        let (rows, len) = if first == 0 && len == self.stride {
            (1, len * lines.len())
        } else {
            (lines.len(), len)
        };
        (0..rows).all(|row| {
            let Some(bytes) =
                self.data.get(start + row * self.stride..).and_then(|rest| rest.get(..len))
            else {
                return false;
            };
            bytes.last_chunk().is_some_and(is_solid)
                && bytes[..len - 1].as_chunks().0.iter().all(is_solid)
        })
    }
}
