//! Curves from 0 to 1 over a span of frames. Each is 0 before the span and 1 after it.
//!
//! ```
//! # use kyotai::prelude::*;
//! use kyotai_kit::ease;
//!
//! let slide_in = |age| Fix::int(-40).lerp(Fix::int(8), ease::out(age, 10..30));
//! assert_eq!([slide_in(0), slide_in(20), slide_in(99)], [-40, 2, 8]);
//! ```

use core::ops::Range;

use kyotai::prelude::*;

/// At one speed.
pub fn linear(age: u32, span: Range<u32>) -> Fix {
    if age >= span.end {
        return Fix::ONE;
    }
    Fix::ratio(age.saturating_sub(span.start) as i32, span.len().max(1) as i32)
}

/// Fast, then slow.
pub fn out(age: u32, span: Range<u32>) -> Fix {
    let left = Fix::ONE - linear(age, span);
    Fix::ONE - left * left * left
}

/// Slow, fast, then slow.
pub fn smooth(age: u32, span: Range<u32>) -> Fix {
    let share = linear(age, span);
    share * share * (Fix::int(3) - share * 2)
}

/// Goes a tenth too far, and settles back.
pub fn overshoot(age: u32, span: Range<u32>) -> Fix {
    let left = Fix::ONE - linear(age, span);
    Fix::ONE + left * left * (fix!(1.75) - left * fix!(2.75))
}

/// A number that counts up to `total` over the span.
pub fn count(total: u32, age: u32, span: Range<u32>) -> u32 {
    ((u64::from(total) * linear(age, span).bits() as u64) >> 16) as u32
}

/// Swings between `-reach` and `reach` once in `period` frames, for ever.
pub fn sway(age: u32, period: u16, reach: i32) -> Fix {
    Angle::cycle(age, period).sin() * reach
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_curve_runs_from_zero_to_one() {
        for curve in [linear, out, smooth, overshoot] {
            assert_eq!([0, 10, 20, u32::MAX].map(|age| curve(age, 10..20)), [0, 0, 1, 1]);
        }
        assert!(overshoot(16, 10..20) > 1);
    }

    #[test]
    fn a_count_ends_on_its_total() {
        assert_eq!([0, 4, 8].map(|age| count(1_000_000, age, 0..8)), [0, 500_000, 1_000_000]);
    }
}
