//! Curves made of the four operations alone. The last bit of the system's own differs between
//! systems, and the ROM must not.

use std::f64::consts::{LN_2, TAU};

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const BIAS: i64 = 1023;

pub(crate) fn exp2(power: f64) -> f64 {
    let whole = power.floor();
    let x = (power - whole) * LN_2;
    let series = (1..14).rev().fold(1.0, |sum, n| 1.0 + sum * x / f64::from(n));
    series * f64::from_bits(((whole.clamp(-1000.0, 1000.0) as i64 + BIAS) as u64) << FRACTION_BITS)
}

/// Of a positive number.
pub(crate) fn log2(value: f64) -> f64 {
    let whole = (value.to_bits() >> FRACTION_BITS) as i64 - BIAS;
    let rest = f64::from_bits(value.to_bits().wrapping_sub((whole << FRACTION_BITS) as u64));
    let x = (rest - 1.0) / (rest + 1.0);
    let series = (0..10).rev().fold(0.0, |sum, n| sum * x * x + 1.0 / f64::from(2 * n + 1));
    whole as f64 + 2.0 * x * series / LN_2
}

/// Of so many 256ths of a turn.
pub(crate) fn sine(phase: u8) -> f64 {
    sine_of_turns(f64::from(phase as i8) / 256.0)
}

pub(crate) fn sine_of_turns(turns: f64) -> f64 {
    let x = (turns - turns.round_ties_even()) * TAU;
    x * (1..10).rev().fold(1.0, |sum, n| 1.0 - sum * x * x / f64::from(2 * n * (2 * n + 1)))
}
