//! Reading sixteen pixels of a picture, in each of the three formats.

use super::lanes::{LANES, Lanes, SMALL};
use super::paint::tinted;

pub(super) trait Texels<V: Lanes>: Copy {
    const BITS: usize;

    /// The values from pixel `first` of `data` on. Those outside it are anything.
    fn run(data: &[u8], first: isize) -> V;

    /// The values of the pixels at two runs of places, all of which are in `frame`.
    fn scattered(frame: &Frame<V>, places: [V; 2]) -> [V; 2];

    /// The colours of values, tinted.
    fn colors(self, values: V) -> V;
}

#[inline(always)]
fn window<const N: usize>(data: &[u8], at: isize) -> [u8; N] {
    #[cold]
    #[inline(never)]
    fn padded<const N: usize>(data: &[u8], at: isize) -> [u8; N] {
        core::array::from_fn(|past| data.get(past.wrapping_add_signed(at)).copied().unwrap_or(0))
    }
    match data.get(at as usize..).and_then(<[u8]>::first_chunk) {
        Some(&bytes) => bytes,
        None => padded(data, at),
    }
}

#[inline(always)]
fn looked_up<V: Lanes, T: Copy + Into<u16>>(table: &[T], places: V) -> V {
    let mut values = places.values();
    for value in &mut values {
        *value = table[usize::from(*value)].into();
    }
    V::load(values)
}

/// One frame of a picture, to be read in any order.
pub(super) struct Frame<'a, V: Lanes> {
    bytes: &'a [u8],
    /// Shuffles are quicker than a load for each lane, and read two runs at once.
    small: Option<V::Small>,
}

impl<'a, V: Lanes> Frame<'a, V> {
    #[inline(always)]
    pub(super) fn new(data: &'a [u8], start: usize, len: usize) -> Self {
        let small = if len <= SMALL { Some(V::small(window(data, start as isize))) } else { None };
        Self { bytes: &data[start..][..len], small }
    }

    #[inline(always)]
    fn bytes_at(&self, [first, second]: [V; 2]) -> [V; 2] {
        let Some(small) = &self.small else {
            return [looked_up(self.bytes, first), looked_up(self.bytes, second)];
        };
        let both = first.or(second.shl::<8>()).look_up(small);
        [both.and(V::splat(255)), both.shr::<8>()]
    }
}

/// The pixel at a place, from the byte that holds it.
#[inline(always)]
fn nibble<V: Lanes>(byte: V, place: V) -> V {
    let is_left = place.and(V::splat(1)).equals(V::splat(0));
    is_left.select(byte, byte.shr::<4>()).and(V::splat(15))
}

/// The palette's low bytes and its high ones.
#[derive(Clone, Copy)]
pub(super) struct Nibbles<V>(pub(super) [V; 2]);

impl<V: Lanes> Texels<V> for Nibbles<V> {
    const BITS: usize = 4;

    #[inline(always)]
    fn run(data: &[u8], first: isize) -> V {
        let bytes = u64::from_le_bytes(window(data, first >> 1));
        V::nibbles(match first & 1 {
            0 => bytes,
            _ => bytes >> 4 | u64::from_le_bytes(window(data, (first >> 1) + 1)) << 4,
        })
    }

    #[inline(always)]
    fn scattered(frame: &Frame<V>, [first, second]: [V; 2]) -> [V; 2] {
        let bytes = frame.bytes_at([first.shr::<1>(), second.shr::<1>()]);
        [nibble(bytes[0], first), nibble(bytes[1], second)]
    }

    #[inline(always)]
    fn colors(self, values: V) -> V {
        let places = values.or(V::splat(0xff00));
        self.0[0].shuffle(places).or(self.0[1].shuffle(places).shl::<8>())
    }
}

/// A tint, and its level.
pub(super) type Tint = (u16, u8);

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub(super) &'a [u16; 256], pub(super) Tint);

impl<V: Lanes> Texels<V> for Bytes<'_> {
    const BITS: usize = 8;

    #[inline(always)]
    fn run(data: &[u8], first: isize) -> V {
        V::load(window::<LANES>(data, first).map(u16::from))
    }

    #[inline(always)]
    fn scattered(frame: &Frame<V>, places: [V; 2]) -> [V; 2] {
        frame.bytes_at(places)
    }

    #[inline(always)]
    fn colors(self, values: V) -> V {
        let Self(palette, (tint, level)) = self;
        tinted(looked_up(palette, values.and(V::splat(255))), tint, level)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Direct(pub(super) Tint);

impl<V: Lanes> Texels<V> for Direct {
    const BITS: usize = 16;

    #[inline(always)]
    fn run(data: &[u8], first: isize) -> V {
        V::load(bytemuck::must_cast(window::<{ 2 * LANES }>(data, 2 * first)))
    }

    #[inline(always)]
    fn scattered(frame: &Frame<V>, [first, second]: [V; 2]) -> [V; 2] {
        let colors: &[u16] = bytemuck::cast_slice(frame.bytes);
        [looked_up(colors, first), looked_up(colors, second)]
    }

    #[inline(always)]
    fn colors(self, values: V) -> V {
        tinted(values, self.0.0, self.0.1)
    }
}
