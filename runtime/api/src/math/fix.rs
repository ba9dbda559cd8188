use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::Whole;
use super::overflows::wrapped;
use super::whole::narrow;

/// A number with 16 bits on each side of the point: from -32,768 to just under 32,768, in steps of
/// 1/65,536. It mixes with `i32` on either side of an operator, and is multiplied and divided by
/// any [`Whole`] number.
///
/// Sums and products wrap in every build profile. Products and quotients round towards zero, so
/// left and right behave alike. Dividing by zero gives [`MAX`](Self::MAX), [`MIN`](Self::MIN) or
/// zero, by the dividend's sign. A remainder has that sign too, and is zero after dividing by zero.
/// Tests and `kyotai watch` name the line at which an operator wrapped.
///
/// ```
/// # use kyotai::prelude::*;
/// let speed = fix!(1.5) * 3 + fix!(0.25);
/// assert_eq!(speed, fix!(4.75));
/// assert_eq!(speed.floor(), 4);
/// assert!(speed > 4);
/// assert_eq!(2 * speed % 3, fix!(0.5));
/// assert_eq!(speed.clamp(0, 3) * 2u32, 6);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fix(i32);

/// A [`Fix`](crate::Fix) from a constant such as `1.5` or `1.0 / 3.0`, converted at compile time.
#[macro_export]
macro_rules! fix {
    ($value:expr) => {
        const {
            let exact = ($value) as f64 * 65536.0;
            let bits = (exact + 0.5f64.copysign(exact)) as i64;
            assert!(bits as i32 as i64 == bits, "a Fix is from -32768 to just under 32768");
            $crate::Fix::from_bits(bits as i32)
        }
    };
}

impl Fix {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(1 << 16);
    /// The lowest value.
    pub const MIN: Self = Self(i32::MIN);
    /// The highest value.
    pub const MAX: Self = Self(i32::MAX);

    /// A whole number.
    #[inline]
    pub const fn int(value: i32) -> Self {
        Self(value << 16)
    }

    /// `numerator / denominator`. Either may be far larger than a `Fix`.
    #[inline]
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        match ((numerator as i64) << 16).checked_div(denominator as i64) {
            Some(bits) => Self(bits as i32),
            None if numerator < 0 => Self::MIN,
            None if numerator > 0 => Self::MAX,
            None => Self::ZERO,
        }
    }

    /// The number that is `bits` / 65,536.
    #[inline]
    pub const fn from_bits(bits: i32) -> Self {
        Self(bits)
    }

    /// The number times 65,536.
    #[inline]
    pub const fn bits(self) -> i32 {
        self.0
    }

    /// The whole number at or below it.
    #[inline]
    pub const fn floor(self) -> i32 {
        self.0 >> 16
    }

    /// The whole number at or above it.
    #[inline]
    pub const fn ceil(self) -> i32 {
        self.floor() + (self.fract().0 != 0) as i32
    }

    /// The nearest whole number; halves go up.
    #[inline]
    pub const fn round(self) -> i32 {
        self.floor() + (self.0 >> 15 & 1)
    }

    /// What lies above [`floor`](Self::floor).
    #[inline]
    pub const fn fract(self) -> Self {
        Self(self.0 & 0xffff)
    }

    /// The number without its sign.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.wrapping_abs())
    }

    /// -1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// The square root, rounded down; 0 for a negative number.
    pub const fn sqrt(self) -> Self {
        if self.0 < 0 { Self::ZERO } else { Self(((self.0 as u64) << 16).isqrt() as i32) }
    }

    /// The nearest number from `low` to `high`. It panics if `low` is the higher.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn clamp(self, low: impl Into<Self>, high: impl Into<Self>) -> Self {
        Ord::clamp(self, low.into(), high.into())
    }

    /// As `%`, but never negative: for what leaves at one edge and comes back at the other.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn rem_euclid(self, period: impl Into<Self>) -> Self {
        Self(self.0.checked_rem_euclid(period.into().0).unwrap_or(0))
    }

    #[inline]
    const fn wide(self) -> i64 {
        self.0 as i64
    }

    /// This number when `share` is 0, and `to` when it is 1.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn lerp(self, to: Self, share: Self) -> Self {
        self + (to - self) * share
    }

    /// Moves towards `target` by `step`, without passing it.
    #[inline]
    pub fn approach(self, target: Self, step: Self) -> Self {
        if self < target {
            Self(self.0.saturating_add(step.0)).min(target)
        } else {
            Self(self.0.saturating_sub(step.0)).max(target)
        }
    }
}

/// The bits that a whole number would have, if it fitted.
#[inline]
fn widened(whole: impl Whole) -> i64 {
    whole.__wide() << 16
}

super::operators!(Fix {
    Add::add, AddAssign::add_assign (a, b: Fix) => Fix(wrapped(a.wide() + b.wide()));
    Sub::sub, SubAssign::sub_assign (a, b: Fix) => Fix(wrapped(a.wide() - b.wide()));
    Mul::mul, MulAssign::mul_assign (a, b: Fix) => Fix(wrapped(a.wide() * b.wide() / 65536));
    Div::div, DivAssign::div_assign (a, b: Fix) => match b.0 {
        0 => Fix::ratio(a.0, 0),
        _ => Fix(wrapped((a.wide() << 16) / b.wide())),
    };
    Rem::rem, RemAssign::rem_assign (a, b: Fix) => Fix(a.0.checked_rem(b.0).unwrap_or(0));
    Add::add, AddAssign::add_assign (a, b: i32) => Fix(wrapped(a.wide() + widened(b)));
    Sub::sub, SubAssign::sub_assign (a, b: i32) => Fix(wrapped(a.wide() - widened(b)));
    Mul::mul, MulAssign::mul_assign <W: Whole> (a, b: W) => Fix(wrapped(a.wide() * i64::from(narrow(b))));
    Div::div, DivAssign::div_assign <W: Whole> (a, b: W) => match narrow(b) {
        0 => a / Fix::ZERO,
        b => Fix(a.0.wrapping_div(b)),
    };
    Rem::rem, RemAssign::rem_assign <W: Whole> (a, b: W) => match i32::try_from(widened(narrow(b))) {
        Ok(bits) => a % Fix(bits),
        Err(_) => a,
    };
});

/// Implements an operator with an `i32` on its left.
macro_rules! from_the_left {
    ($($op:ident::$method:ident($a:ident, $b:ident) => $value:expr;)*) => {$(
        impl $op<Fix> for i32 {
            type Output = Fix;

            #[inline]
            #[cfg_attr(feature = "overflows", track_caller)]
            fn $method(self, $b: Fix) -> Fix {
                let $a = self;
                $value
            }
        }
    )*};
}

from_the_left! {
    Add::add(a, b) => b + a;
    Sub::sub(a, b) => Fix(wrapped(widened(a) - b.wide()));
    Mul::mul(a, b) => b * a;
    Div::div(a, b) => Fix::from(a) / b;
}

impl Neg for Fix {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl From<i32> for Fix {
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    fn from(value: i32) -> Self {
        Self(wrapped(widened(value)))
    }
}

impl PartialEq<i32> for Fix {
    #[inline]
    fn eq(&self, other: &i32) -> bool {
        i64::from(self.0) == i64::from(*other) << 16
    }
}

impl PartialOrd<i32> for Fix {
    #[inline]
    fn partial_cmp(&self, other: &i32) -> Option<Ordering> {
        Some(i64::from(self.0).cmp(&(i64::from(*other) << 16)))
    }
}

/// Shows as many decimals as the precision asks for, up to five. Without one, it shows up to four
/// and leaves out trailing zeros.
impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use fmt::Write;
        let mut places = f.precision().map_or(4, |places| places.min(5));
        let mut unit = 10u64.pow(places as u32);
        let mut scaled = (u64::from(self.0.unsigned_abs()) * unit + 0x8000) >> 16;
        while f.precision().is_none() && places > 0 && scaled.is_multiple_of(10) {
            (places, unit, scaled) = (places - 1, unit / 10, scaled / 10);
        }
        let mut digits = heapless::String::<12>::new();
        write!(digits, "{}", scaled / unit)?;
        if places > 0 {
            write!(digits, ".{:0places$}", scaled % unit)?;
        }
        f.pad_integral(self.0 >= 0 || scaled == 0, "", &digits)
    }
}

impl fmt::Debug for Fix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
