//! Which commands touch each band of rows, so that a strip need not search the whole list.

use kyotai_format::command::Bounds;
use kyotai_format::limits::{HEIGHT, LIST_COMMANDS};

use super::order::head_at;

/// The rows of a picture that a board draws at once.
pub const BAND_ROWS: usize = 16;
pub(super) const BANDS: usize = HEIGHT / BAND_ROWS;
/// Narrower commands hide too little to pay for a look at them.
const WIDE: u16 = 48;

const _: () = assert!(HEIGHT.is_multiple_of(BAND_ROWS));

/// Thirty-two commands, the first to be drawn in the top bit.
#[derive(Clone, Copy)]
struct Group {
    touching: [u32; BANDS],
    wide: u32,
}

pub(super) struct Bands {
    groups: [Group; LIST_COMMANDS.div_ceil(32)],
    used: usize,
}

impl Bands {
    pub(super) const EMPTY: Self =
        Self { groups: [Group { touching: [0; BANDS], wide: 0 }; _], used: 0 };

    /// `order` has the places of checked commands.
    #[inline(never)]
    pub(super) fn index(&mut self, words: &[u32], order: &[u16]) {
        self.used = order.len().div_ceil(32);
        for (group, places) in self.groups.iter_mut().zip(order.chunks(32)) {
            let (mut firsts, mut lasts, mut wide) = ([0; BANDS + 1], [0; BANDS + 1], 0);
            let mut bit = 1 << 31;
            for &place in places {
                let bounds = head_at(words, place).bounds;
                firsts[usize::from(bounds.top) / BAND_ROWS] |= bit;
                lasts[usize::from(bounds.bottom - 1) / BAND_ROWS] |= bit;
                wide |= if bounds.right - bounds.left >= WIDE { bit } else { 0 };
                bit >>= 1;
            }
            let mut open = 0;
            for (band, touching) in group.touching.iter_mut().enumerate() {
                *touching = open | firsts[band];
                open = *touching & !lasts[band];
            }
            group.wide = wide;
        }
    }

    /// The numbers of the commands that touch the band in which `rows` lie, in drawing order.
    #[inline(always)]
    pub(super) fn commands(&self, rows: Bounds) -> impl Iterator<Item = usize> {
        let band = usize::from(rows.top) / BAND_ROWS;
        let (mut groups, mut bits, mut end) = (self.groups[..self.used].iter(), 0u32, 0);
        core::iter::from_fn(move || {
            while bits == 0 {
                (bits, end) = (groups.next()?.touching[band], end + 32);
            }
            let within = bits.leading_zeros();
            bits ^= 1 << 31 >> within;
            Some(end - 32 + within as usize)
        })
    }

    /// The wide ones among those, from the front to the back.
    #[inline(always)]
    pub(super) fn wide_commands(&self, rows: Bounds) -> impl Iterator<Item = usize> {
        let band = usize::from(rows.top) / BAND_ROWS;
        let (mut groups, mut bits) = (self.groups[..self.used].iter(), 0u32);
        core::iter::from_fn(move || {
            while bits == 0 {
                bits = groups.next_back().map(|group| group.touching[band] & group.wide)?;
            }
            let number = groups.len() * 32 + 31 - bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(number)
        })
    }
}
