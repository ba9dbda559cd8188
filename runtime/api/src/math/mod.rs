//! Numbers that come out the same on every target.

mod angle;
mod fix;
mod rect;
mod rng;
mod vec2;

pub use angle::Angle;
pub use fix::Fix;
pub use rect::Rect;
pub use rng::Rng;
pub use vec2::Vec2;

/// Implements an operator and its assigning form. A type parameter is any kind of number.
macro_rules! operators {
    ($kind:ty { $($op:ident::$method:ident, $assign:ident::$assign_method:ident $(<$($number:ident),*>)? ($a:ident, $b:ident: $other:ty) => $value:expr;)* }) => {$(
        impl $(<$($number: Into<Fix>),*>)? core::ops::$op<$other> for $kind {
            type Output = Self;

            #[inline]
            fn $method(self, $b: $other) -> Self {
                let $a = self;
                $value
            }
        }

        impl $(<$($number: Into<Fix>),*>)? core::ops::$assign<$other> for $kind {
            #[inline]
            fn $assign_method(&mut self, other: $other) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    )*};
}
use operators;
