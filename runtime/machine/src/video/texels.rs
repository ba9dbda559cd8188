//! Reading a picture in each of the three pixel formats, eight pixels at a time.
//!
//! These loops are most of a board's work, and are shaped by their count of Cortex-M4 instructions.

use kyotai_format::limits::WIDTH;

use super::Row;
use super::blend::Put;

/// A pixel format, with what it takes to turn its values into colours.
pub(super) trait Texels: Copy {
    const BITS: usize;

    /// The colour at `x` in a row, unless it is clear.
    fn get(self, row: &[u8], x: usize) -> Option<u16>;

    /// Draws a block, mirrored if `FLIP`.
    fn draw<const FLIP: bool>(self, block: &mut Block, put: impl Put);
}

/// Part of a picture that starts on a byte and is a multiple of eight wide, and where it goes.
pub(super) struct Block<'a> {
    pub(super) rows: &'a mut [Row],
    pub(super) left: usize,
    pub(super) eights: usize,
    pub(super) data: &'a [u8],
    /// The first byte of the first row, and the distance to the next row's.
    pub(super) start: usize,
    pub(super) step: isize,
}

impl Block<'_> {
    #[inline(always)]
    fn each<const FLIP: bool, const BYTES: usize>(
        &mut self,
        put: impl Put,
        draw: impl Fn(&mut [u16; 8], &[u8; BYTES]),
    ) {
        // Tiles are so narrow that a loop along the row would cost as much again.
        match self.eights {
            1 if put.copies() && !FLIP => self.each_of::<FLIP, BYTES, 1>(draw),
            2 if put.copies() && !FLIP => self.each_of::<FLIP, BYTES, 2>(draw),
            _ => self.each_of::<FLIP, BYTES, 0>(draw),
        }
    }

    /// A function of its own for each `draw`, which leaves that all the registers. `EIGHTS` is the
    /// width, or 0 if that is not a constant.
    #[inline(never)]
    fn each_of<const FLIP: bool, const BYTES: usize, const EIGHTS: usize>(
        &mut self,
        draw: impl Fn(&mut [u16; 8], &[u8; BYTES]),
    ) {
        let Self { left, data, mut start, step, eights, .. } = *self;
        let eights = if EIGHTS == 0 { eights.min(WIDTH / 8) } else { EIGHTS };
        for row in &mut *self.rows {
            let mut pixels = row[left..][..eights * 8].as_chunks_mut().0.iter_mut();
            for values in data[start..][..eights * BYTES].as_chunks().0 {
                let Some(pixels) = (if FLIP { pixels.next_back() } else { pixels.next() }) else {
                    break;
                };
                draw(pixels, values);
            }
            start = start.wrapping_add_signed(step);
        }
    }
}

#[inline(always)]
fn eight<const FLIP: bool>(
    pixels: &mut [u16; 8],
    put: impl Put,
    color: impl Fn(usize) -> Option<u16>,
) {
    for at in 0..8 {
        if let Some(color) = color(at) {
            put.put(&mut pixels[if FLIP { 7 - at } else { at }], color);
        }
    }
}

/// The two colours of each byte of a 4-bit picture.
pub(super) type Pairs = [[u16; 2]; 256];

#[inline(never)]
pub(super) fn pairs(palette: &[u16; 16], room: &mut [u32; 256]) {
    for (line, &right) in room.as_chunks_mut::<16>().0.iter_mut().zip(palette) {
        *line = palette.map(|left| bytemuck::must_cast([left, right]));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Nibbles<'a> {
    pub(super) palette: &'a [u16; 16],
    /// Only for a plain copy, and one large enough to pay for making them.
    pub(super) pairs: Option<&'a Pairs>,
    pub(super) key: u32,
}

impl Nibbles<'_> {
    /// Most runs of eight are all clear or all solid, and then need no test for each pixel.
    #[inline(always)]
    fn sort<const FLIP: bool>(
        self,
        block: &mut Block,
        put: impl Put,
        solid: impl Fn(&mut [u16; 8], &[u8; 4]),
    ) {
        let Self { palette, key, .. } = self;
        if key > 15 {
            return block.each::<FLIP, 4>(put, solid);
        }
        let keys = key * 0x1111_1111;
        block.each::<FLIP, 4>(
            put,
            #[inline(always)]
            move |pixels, bytes| {
                let word = u32::from_le_bytes(*bytes);
                let unlike = word ^ keys;
                if unlike == 0 {
                    return;
                }
                if ((unlike & 0x7777_7777) + 0x7777_7777) | unlike | 0x7777_7777 == u32::MAX {
                    return solid(pixels, bytes);
                }
                eight::<FLIP>(pixels, put, |at| {
                    (unlike & 15 << (4 * at) != 0)
                        .then(|| palette[(word >> (4 * at)) as usize & 15])
                });
            },
        );
    }
}

impl Texels for Nibbles<'_> {
    const BITS: usize = 4;

    #[inline(always)]
    fn get(self, row: &[u8], x: usize) -> Option<u16> {
        let value = row[x / 2] >> (x % 2 * 4) & 15;
        (u32::from(value) != self.key).then(|| self.palette[usize::from(value)])
    }

    #[inline(always)]
    fn draw<const FLIP: bool>(self, block: &mut Block, put: impl Put) {
        match self.pairs {
            Some(pairs) if put.copies() && !FLIP => self.sort::<FLIP>(
                block,
                put,
                #[inline(always)]
                move |pixels, bytes| {
                    for (two, &byte) in pixels.as_chunks_mut().0.iter_mut().zip(bytes) {
                        *two = pairs[usize::from(byte)];
                    }
                },
            ),
            _ => {
                let palette = self.palette;
                self.sort::<FLIP>(
                    block,
                    put,
                    #[inline(always)]
                    move |pixels, bytes| {
                        let word = u32::from_le_bytes(*bytes);
                        eight::<FLIP>(pixels, put, |at| {
                            Some(palette[(word >> (4 * at)) as usize & 15])
                        });
                    },
                );
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    pub(super) palette: &'a [u16; 256],
    pub(super) key: u32,
}

impl Texels for Bytes<'_> {
    const BITS: usize = 8;

    #[inline(always)]
    fn get(self, row: &[u8], x: usize) -> Option<u16> {
        (u32::from(row[x]) != self.key).then(|| self.palette[usize::from(row[x])])
    }

    #[inline(always)]
    fn draw<const FLIP: bool>(self, block: &mut Block, put: impl Put) {
        let palette = self.palette;
        match u8::try_from(self.key) {
            Ok(key) => block.each::<FLIP, 8>(
                put,
                #[inline(always)]
                move |pixels, bytes| {
                    if *bytes != [key; 8] {
                        eight::<FLIP>(pixels, put, |at| self.get(bytes, at));
                    }
                },
            ),
            Err(_) => block.each::<FLIP, 8>(
                put,
                #[inline(always)]
                move |pixels, bytes| {
                    eight::<FLIP>(pixels, put, |at| Some(palette[usize::from(bytes[at])]));
                },
            ),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Direct {
    pub(super) key: u32,
}

impl Texels for Direct {
    const BITS: usize = 16;

    #[inline(always)]
    fn get(self, row: &[u8], x: usize) -> Option<u16> {
        Some(u16::from_le_bytes(row.as_chunks().0[x])).filter(|&color| u32::from(color) != self.key)
    }

    #[inline(always)]
    fn draw<const FLIP: bool>(self, block: &mut Block, put: impl Put) {
        if put.copies() && !FLIP && self.key > u16::MAX.into() {
            return block
                .each::<FLIP, 16>(put, |pixels, bytes| *pixels = bytemuck::must_cast(*bytes));
        }
        block.each::<FLIP, 16>(
            put,
            #[inline(always)]
            move |pixels, bytes| eight::<FLIP>(pixels, put, |at| self.get(bytes, at)),
        );
    }
}
