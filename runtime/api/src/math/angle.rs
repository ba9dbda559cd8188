use core::fmt;
use core::ops::Neg;

use super::{Fix, Vec2};

/// A direction, in 65,536ths of a turn. Zero points right, and it grows clockwise on the screen.
/// It is divided as the short way round from zero, with a half turn as clockwise.
///
/// ```
/// # use kyotai::prelude::*;
/// assert_eq!(Angle::degrees(90).direction(), Vec2::pixels(0, 1));
/// assert_eq!(Angle::degrees(350) + Angle::degrees(190), Angle::HALF);
/// assert_eq!(Angle::degrees(-90) / 2, Angle::degrees(-45));
/// let bob = Angle::cycle(15, 60).sin() * 4; // one swing a second
/// # assert_eq!(bob, 4);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Angle(u16);

const QUARTER: u16 = 1 << 14;

/// The sine of each 256th of a quarter turn, with a spare entry to interpolate towards.
static SINES: [i32; 258] = {
    const HALF_PI: i64 = 1_686_629_713; // times 2^30, as are the terms of the series
    let mut table = [0; 258];
    let mut step = 0;
    while step < table.len() {
        let x = HALF_PI * step as i64 / 256;
        let (mut term, mut sum, mut power) = (x, 0, 1);
        while term != 0 {
            sum += term;
            term = -(term * x / (1 << 30) * x / (1 << 30)) / ((power + 1) * (power + 2));
            power += 2;
        }
        table[step] = ((sum + (1 << 13)) >> 14) as i32;
        step += 1;
    }
    table
};

impl Angle {
    /// Right.
    pub const ZERO: Self = Self(0);
    /// Down.
    pub const QUARTER: Self = Self(QUARTER);
    /// Left.
    pub const HALF: Self = Self(2 * QUARTER);

    /// So many degrees clockwise.
    pub const fn degrees(degrees: i32) -> Self {
        Self(((degrees.rem_euclid(360) * 65536 + 180) / 360) as u16)
    }

    /// So many turns clockwise.
    pub const fn turns(turns: Fix) -> Self {
        Self(turns.bits() as u16)
    }

    /// Where something that turns once every `period` frames is after `age` frames.
    pub const fn cycle(age: u32, period: u16) -> Self {
        match age.checked_rem(period as u32) {
            Some(part) => Self(((part << 16) / period as u32) as u16),
            None => Self::ZERO,
        }
    }

    /// The angle in turns, from -0.5 to just under 0.5: the short way round from zero.
    pub const fn to_turns(self) -> Fix {
        Fix::from_bits(self.0 as i16 as i32)
    }

    /// The sine.
    #[inline]
    pub fn sin(self) -> Fix {
        let in_half = self.0 % (2 * QUARTER);
        let in_quarter = in_half.min(2 * QUARTER - in_half);
        let (step, part) = (usize::from(in_quarter / 64), i32::from(in_quarter % 64));
        let size = SINES[step] + ((SINES[step + 1] - SINES[step]) * part + 32) / 64;
        Fix::from_bits(if self.0 < 2 * QUARTER { size } else { -size })
    }

    /// The cosine.
    #[inline]
    pub fn cos(self) -> Fix {
        (self + Self::QUARTER).sin()
    }

    /// The vector of length 1 that points this way.
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.cos(), self.sin())
    }

    pub(super) fn of(vector: Vec2) -> Self {
        if vector == Vec2::ZERO {
            return Self::ZERO;
        }
        let (x, y) = (i64::from(vector.x.bits()).abs(), i64::from(vector.y.bits()).abs());
        let mut angle = 0;
        for bit in (0..=14).rev() {
            let guess = Self(angle | 1 << bit);
            let (sin, cos) = (i64::from(guess.sin().bits()), i64::from(guess.cos().bits()));
            if guess.0 <= QUARTER && sin * x <= cos * y {
                angle = guess.0;
            }
        }
        let angle = if vector.x < 0 { Self::HALF - Self(angle) } else { Self(angle) };
        if vector.y < 0 { -angle } else { angle }
    }
}

super::operators!(Angle {
    Add::add, AddAssign::add_assign (a, b: Angle) => Angle(a.0.wrapping_add(b.0));
    Sub::sub, SubAssign::sub_assign (a, b: Angle) => Angle(a.0.wrapping_sub(b.0));
    Mul::mul, MulAssign::mul_assign (a, b: i32) => Angle(a.0.wrapping_mul(b as u16));
    Div::div, DivAssign::div_assign (a, b: i32) => {
        let short_way = -i32::from((-a).0 as i16);
        Angle(short_way.checked_div(b).unwrap_or(0) as u16)
    };
});

impl fmt::Debug for Angle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Three places tell any two angles apart.
        write!(f, "{:.3} deg", Fix::from_bits(i32::from(self.0) * 360))
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}
