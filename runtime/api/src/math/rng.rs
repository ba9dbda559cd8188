use core::ops::{Bound, RangeBounds};

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

use super::{Angle, Fix};

/// Random numbers (xoshiro128++). [`Io::rng`](crate::Io::rng) is seeded by the host; make one of
/// your own for something that must come out the same in every play.
///
/// ```
/// # use kyotai::prelude::*;
/// let mut rng = Rng::new(7);
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// let mut deck = [1, 2, 3, 4];
/// rng.shuffle(&mut deck);
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    seed: u64,
    /// Made at first use, since the generator has no constant constructor.
    generator: Option<Xoshiro128PlusPlus>,
}

impl Rng {
    /// The sequence that `seed` names.
    pub const fn new(seed: u64) -> Self {
        Self { seed, generator: None }
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        let seed = self.seed;
        self.generator.get_or_insert_with(|| Xoshiro128PlusPlus::seed_from_u64(seed)).next_u32()
    }

    /// A number under `count`, which is at most 2^32. Its bias is under `count` in 2^32.
    fn below(&mut self, count: u64) -> u64 {
        (u64::from(self.bits()) * count) >> 32
    }

    /// A whole number in the range, or the range's start if it is empty.
    pub fn range(&mut self, range: impl RangeBounds<i32>) -> i32 {
        let start = match range.start_bound() {
            Bound::Included(&start) => i64::from(start),
            Bound::Excluded(&start) => i64::from(start) + 1,
            Bound::Unbounded => i32::MIN.into(),
        };
        let end = match range.end_bound() {
            Bound::Included(&end) => i64::from(end) + 1,
            Bound::Excluded(&end) => i64::from(end),
            Bound::Unbounded => i64::from(i32::MAX) + 1,
        };
        (start + self.below((end - start).max(0) as u64) as i64) as i32
    }

    /// A number from `low` to just under `high`.
    pub fn between(&mut self, low: impl Into<Fix>, high: impl Into<Fix>) -> Fix {
        Fix::from_bits(self.range(low.into().bits()..high.into().bits()))
    }

    /// True `times` out of `out_of`.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of.into()) < times.into()
    }

    /// Any direction.
    pub fn angle(&mut self) -> Angle {
        Angle::turns(self.between(0, 1))
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u64) as usize)
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
