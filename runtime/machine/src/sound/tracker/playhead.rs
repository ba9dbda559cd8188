//! Reads a module's PCM at any pitch, round its loop.

use bytemuck::{Pod, Zeroable};
use kyotai_format::limits::ROM_BYTES;
use kyotai_format::tracker::Wave;

use crate::sound::read;

const FRACTION_BITS: u32 = 16;
const FRACTION: u32 = (1 << FRACTION_BITS) - 1;
/// Far above any note, and low enough that a chunk's steps fit 32 bits.
pub(super) const FASTEST_STEP: u32 = 256 << FRACTION_BITS;

/// A wave whose numbers are in range.
#[derive(Clone, Copy)]
pub(super) struct Route(Wave);

impl Route {
    pub(super) fn read(module: &[u8], at: u32) -> Option<Self> {
        let wave: Wave = read(module, at)?;
        (wave.len <= ROM_BYTES as u32 && wave.backwards <= wave.len).then_some(Self(wave))
    }

    /// The places of the values of each side that it has.
    pub(super) fn sides(&self) -> &[u32] {
        &self.0.sides[..1 + usize::from(self.0.sides[1] != 0)]
    }

    /// Brings an index back into the loop, whose backward half is counted on from the wave's end.
    /// Gives `None` past the end of a wave with no loop.
    #[inline]
    fn wrap(&self, index: u32) -> Option<u32> {
        let Wave { len, repeat_from, backwards, .. } = self.0;
        if index < len {
            return Some(index);
        }
        (repeat_from < len)
            .then(|| repeat_from + (index - repeat_from) % (len + backwards - repeat_from))
    }

    /// The value that a wrapped index stands for.
    #[inline]
    fn unfold(&self, index: u32) -> u32 {
        let Wave { len, repeat_from, backwards, .. } = self.0;
        if index < len { index } else { repeat_from + (len + backwards - 1 - index) }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Playhead {
    index: u32,
    fraction: u32,
}

impl Playhead {
    pub(super) fn at(index: u32) -> Self {
        Self { index, fraction: 0 }
    }

    /// At the same value and going forwards, for another route to take up.
    pub(super) fn leave(&mut self, route: &Route) {
        self.index = route.wrap(self.index).map_or(self.index, |index| route.unfold(index));
    }

    /// Gives `None` once the wave is over.
    pub(super) fn advance(&mut self, route: &Route, step: u32, samples: usize) -> Option<()> {
        let fraction = (self.fraction & FRACTION) + step * samples as u32;
        self.index = route.wrap(self.index.checked_add(fraction >> FRACTION_BITS)?)?;
        self.fraction = fraction & FRACTION;
        Some(())
    }

    /// Fills `out` from the side whose values are at `side`, without moving.
    pub(super) fn fill(
        self,
        route: &Route,
        module: &[u8],
        side: u32,
        step: u32,
        out: &mut [i32],
    ) -> Option<()> {
        let (bytes, len) = (module.get(side as usize..)?, route.0.len as usize);
        if route.0.value_bytes == 1 {
            self.join(route, bytes.get(..len)?, |byte| i32::from(byte as i8) << 8, step, out)
        } else {
            let values = bytes.as_chunks().0.get(..len)?;
            self.join(route, values, |pair| i16::from_le_bytes(pair).into(), step, out)
        }
    }

    /// Draws straight lines between the values.
    #[inline(never)]
    fn join<T: Copy>(
        self,
        route: &Route,
        values: &[T],
        widen: impl Fn(T) -> i32,
        step: u32,
        out: &mut [i32],
    ) -> Option<()> {
        let mut index = route.wrap(self.index)? as usize;
        let mut fraction = self.fraction & FRACTION;
        let last = values.len().checked_sub(1)?;
        let wrapped = |index: usize| {
            let value = route.wrap(index as u32).map(|index| route.unfold(index));
            value.and_then(|value| values.get(value as usize)).map_or(0, |&value| widen(value))
        };
        for out in out {
            let (from, to) = if index < last {
                (widen(values[index]), widen(values[index + 1]))
            } else {
                index = route.wrap(index as u32).map_or(index, |index| index as usize);
                (wrapped(index), wrapped(index + 1))
            };
            *out = from + (((to - from) * (fraction >> 2) as i32) >> (FRACTION_BITS - 2));
            fraction += step;
            index += (fraction >> FRACTION_BITS) as usize;
            fraction &= FRACTION;
        }
        Some(())
    }
}
