use core::fmt;
use core::ops::{Mul, Neg};

use super::{Angle, Fix};

/// A place, a size or a movement. `x` grows to the right and `y` downwards. Functions that take
/// one also take a pair such as `(8, 8)`. Two are multiplied and divided side by side.
///
/// ```
/// # use kyotai::prelude::*;
/// let (hero, bat) = (Vec2::pixels(10, 10), Vec2::pixels(40, 50));
/// assert_eq!((hero - bat).length(), 50);
/// let velocity = (hero - bat).with_length(fix!(2.5));
/// assert_eq!(velocity, Vec2::new(fix!(-1.5), fix!(-2)));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    /// To the right.
    pub x: Fix,
    /// Downwards.
    pub y: Fix,
}

impl Vec2 {
    /// (0, 0).
    pub const ZERO: Self = Self::pixels(0, 0);
    /// (1, 1).
    pub const ONE: Self = Self::pixels(1, 1);

    /// From two fixed-point numbers.
    #[inline]
    pub const fn new(x: Fix, y: Fix) -> Self {
        Self { x, y }
    }

    /// From two whole numbers.
    #[inline]
    pub const fn pixels(x: i32, y: i32) -> Self {
        Self::new(Fix::int(x), Fix::int(y))
    }

    /// The pixel that this place is in.
    #[inline]
    pub const fn floor(self) -> (i32, i32) {
        (self.x.floor(), self.y.floor())
    }

    /// Its length, or [`Fix::MAX`] if that is less.
    pub fn length(self) -> Fix {
        Fix::from_bits(self.length_bits().try_into().unwrap_or(i32::MAX))
    }

    fn length_bits(self) -> i64 {
        let square = |side: Fix| u64::from(side.bits().unsigned_abs()).pow(2);
        (square(self.x) + square(self.y)).isqrt() as i64
    }

    /// The vector of that length that points the same way. Zero stays zero.
    pub fn with_length(self, length: impl Into<Fix>) -> Self {
        let (from, to) = (self.length_bits().max(1), i64::from(length.into().bits()));
        let side = |side: Fix| Fix::from_bits((i64::from(side.bits()) * to / from) as i32);
        Self::new(side(self.x), side(self.y))
    }

    /// The way that it points.
    pub fn angle(self) -> Angle {
        Angle::of(self)
    }

    /// Turned clockwise.
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = (angle.sin(), angle.cos());
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The dot product. It overflows for two vectors of 182 pixels: to compare distances use
    /// [`is_within`](Self::is_within), and for directions [`dot_sign`](Self::dot_sign).
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn dot(self, other: Self) -> Fix {
        self.x * other.x + self.y * other.y
    }

    /// This place when `share` is 0, and `to` when it is 1.
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn lerp(self, to: Self, share: Fix) -> Self {
        self + (to - self) * share
    }
}

super::operators!(Vec2 {
    Add::add, AddAssign::add_assign (a, b: Vec2) => Vec2::new(a.x + b.x, a.y + b.y);
    Sub::sub, SubAssign::sub_assign (a, b: Vec2) => Vec2::new(a.x - b.x, a.y - b.y);
    Add::add, AddAssign::add_assign <X: Into<Fix>, Y: Into<Fix>> (a, b: (X, Y)) => a + Vec2::from(b);
    Sub::sub, SubAssign::sub_assign <X: Into<Fix>, Y: Into<Fix>> (a, b: (X, Y)) => a - Vec2::from(b);
    Mul::mul, MulAssign::mul_assign (a, b: Fix) => Vec2::new(a.x * b, a.y * b);
    Div::div, DivAssign::div_assign (a, b: Fix) => Vec2::new(a.x / b, a.y / b);
    Mul::mul, MulAssign::mul_assign (a, b: Vec2) => Vec2::new(a.x * b.x, a.y * b.y);
    Div::div, DivAssign::div_assign (a, b: Vec2) => Vec2::new(a.x / b.x, a.y / b.y);
    Mul::mul, MulAssign::mul_assign (a, b: i32) => Vec2::new(a.x * b, a.y * b);
    Div::div, DivAssign::div_assign (a, b: i32) => Vec2::new(a.x / b, a.y / b);
});

impl Mul<Vec2> for i32 {
    type Output = Vec2;

    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Mul<Vec2> for Fix {
    type Output = Vec2;

    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl<X: Into<Fix>, Y: Into<Fix>> From<(X, Y)> for Vec2 {
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl fmt::Debug for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
