//! Reading rows of a picture in each of the three pixel formats.

use super::blend::Put;

/// A pixel format, with what it takes to turn its values into colours.
pub(super) trait Texels: Copy {
    /// The colour at `x` in a row, unless it is clear.
    fn get(self, row: &[u8], x: usize) -> Option<u16>;

    /// Draws a row's pixels from `start` on, mirrored if `FLIP`.
    fn span<const FLIP: bool>(self, span: &mut [u16], row: &[u8], start: usize, put: impl Put);
}

#[inline(always)]
fn each<const FLIP: bool, T>(span: &mut [u16], values: &[T], mut draw: impl FnMut(&mut u16, &T)) {
    if FLIP {
        span.iter_mut().rev().zip(values).for_each(|(pixel, value)| draw(pixel, value));
    } else {
        span.iter_mut().zip(values).for_each(|(pixel, value)| draw(pixel, value));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Nibbles<'a> {
    pub(super) palette: &'a [u16; 16],
    pub(super) key: u32,
}

impl Nibbles<'_> {
    /// Draws the low nibbles of `word`, one for each pixel.
    #[inline(always)]
    fn few<const FLIP: bool>(self, pixels: &mut [u16], mut word: u32, put: impl Put) {
        each::<FLIP, _>(pixels, &[(); 8], |pixel, ()| {
            if word & 15 != self.key {
                put.put(pixel, self.palette[word as usize & 15]);
            }
            word >>= 4;
        });
    }

    /// Most runs of eight are all clear or all solid, and then need no test for each pixel.
    #[inline(always)]
    fn eight<const FLIP: bool>(self, pixels: &mut [u16; 8], word: u32, put: impl Put) {
        let unlike = if self.key < 16 { word ^ (self.key * 0x1111_1111) } else { u32::MAX };
        if unlike.wrapping_sub(0x1111_1111) & !unlike & 0x8888_8888 == 0 {
            for at in 0..8 {
                let pixel = &mut pixels[if FLIP { 7 - at } else { at }];
                put.put(pixel, self.palette[(word >> (4 * at)) as usize & 15]);
            }
        } else if unlike != 0 {
            self.few::<FLIP>(pixels, word, put);
        }
    }
}

/// Up to seven nibbles of a row, from `start` on.
#[inline(always)]
fn nibbles(row: &[u8], start: usize, count: usize) -> u32 {
    let bytes = row[start / 2..(start + count).div_ceil(2)].iter().rev();
    bytes.fold(0, |word, &byte| word << 8 | u32::from(byte)) >> (start % 2 * 4)
}

impl Texels for Nibbles<'_> {
    #[inline(always)]
    fn get(self, row: &[u8], x: usize) -> Option<u16> {
        let value = row[x / 2] >> (x % 2 * 4) & 15;
        (u32::from(value) != self.key).then(|| self.palette[usize::from(value)])
    }

    #[inline(always)]
    fn span<const FLIP: bool>(
        self,
        mut span: &mut [u16],
        row: &[u8],
        mut start: usize,
        put: impl Put,
    ) {
        if start % 2 == 1 {
            let first = if FLIP { span.split_off_last_mut() } else { span.split_off_first_mut() };
            if let (Some(pixel), Some(color)) = (first, self.get(row, start)) {
                put.put(pixel, color);
            }
            start += 1;
        }
        let (words, _) = row[start / 2..].as_chunks::<4>();
        let whole = span.len() & !7;
        let rest = if FLIP {
            let (rest, eights) = span.as_rchunks_mut::<8>();
            for (pixels, &word) in eights.iter_mut().rev().zip(words) {
                self.eight::<FLIP>(pixels, u32::from_le_bytes(word), put);
            }
            rest
        } else {
            let (eights, rest) = span.as_chunks_mut::<8>();
            for (pixels, &word) in eights.iter_mut().zip(words) {
                self.eight::<FLIP>(pixels, u32::from_le_bytes(word), put);
            }
            rest
        };
        if !rest.is_empty() {
            self.few::<FLIP>(rest, nibbles(row, start + whole, rest.len()), put);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    pub(super) palette: &'a [u16; 256],
    pub(super) key: u32,
}

impl Texels for Bytes<'_> {
    #[inline(always)]
    fn get(self, row: &[u8], x: usize) -> Option<u16> {
        (u32::from(row[x]) != self.key).then(|| self.palette[usize::from(row[x])])
    }

    #[inline(always)]
    fn span<const FLIP: bool>(self, span: &mut [u16], row: &[u8], start: usize, put: impl Put) {
        each::<FLIP, _>(span, &row[start..], |pixel, &value| {
            if u32::from(value) != self.key {
                put.put(pixel, self.palette[usize::from(value)]);
            }
        });
    }
}

#[derive(Clone, Copy)]
pub(super) struct Direct {
    pub(super) key: u32,
}

impl Texels for Direct {
    #[inline(always)]
    fn get(self, row: &[u8], x: usize) -> Option<u16> {
        Some(u16::from_le_bytes(row.as_chunks().0[x])).filter(|&color| u32::from(color) != self.key)
    }

    #[inline(always)]
    fn span<const FLIP: bool>(self, span: &mut [u16], row: &[u8], start: usize, put: impl Put) {
        each::<FLIP, _>(span, &row.as_chunks().0[start..], |pixel, &bytes| {
            let color = u16::from_le_bytes(bytes);
            if u32::from(color) != self.key {
                put.put(pixel, color);
            }
        });
    }
}
