//! Reading sixteen pixels of a picture, in each of the three formats.

use super::lanes::{LANES, Lanes};
use super::paint::tinted;

/// A frame of at most this size is read by shuffles, which is quicker than a load for each lane.
const SHUFFLED_BYTES: usize = 256;

pub(super) trait Texels<V: Lanes>: Copy {
    const BITS: usize;

    /// The values from pixel `first` of `data` on. Those outside it are anything.
    fn run(data: &[u8], first: isize) -> V;

    /// The values of the pixels at these places, all of which are in `frame`.
    fn scattered(frame: &[u8], places: V) -> V;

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

#[inline(always)]
fn bytes_at<V: Lanes>(frame: &[u8], places: V) -> V {
    let (tables, rest) = frame.as_chunks();
    if frame.len() > SHUFFLED_BYTES || !rest.is_empty() {
        return looked_up(frame, places);
    }
    let (mut places, mut bytes) = (places.or(V::splat(0xff00)), V::splat(0));
    for &table in tables {
        bytes = bytes.or(V::table(table).pick(places));
        places = places.sub(V::splat(16));
    }
    bytes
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
    fn scattered(frame: &[u8], places: V) -> V {
        let bytes = bytes_at(frame, places.shr::<1>());
        let is_left = places.and(V::splat(1)).equals(V::splat(0));
        is_left.select(bytes.and(V::splat(15)), bytes.shr::<4>())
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
    fn scattered(frame: &[u8], places: V) -> V {
        bytes_at(frame, places)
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
    fn scattered(frame: &[u8], places: V) -> V {
        looked_up::<V, u16>(bytemuck::cast_slice(frame), places)
    }

    #[inline(always)]
    fn colors(self, values: V) -> V {
        tinted(values, self.0.0, self.0.1)
    }
}
