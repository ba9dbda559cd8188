//! Numbers that come out the same on every target.

mod angle;
mod fix;
mod geometry;
pub(crate) mod overflows;
mod rect;
mod rng;
mod vec2;
mod whole;

pub use angle::Angle;
pub use fix::Fix;
pub use rect::Rect;
pub use rng::Rng;
pub use vec2::Vec2;
pub use whole::Whole;

/// Implements an operator and its assigning form.
macro_rules! operators {
    ($kind:ty { $($op:ident::$method:ident, $assign:ident::$assign_method:ident $(<$($number:ident: $bound:path),*>)? ($a:ident, $b:ident: $other:ty) => $value:expr;)* }) => {$(
        impl $(<$($number: $bound),*>)? core::ops::$op<$other> for $kind {
            type Output = Self;

            #[inline]
            #[cfg_attr(feature = "overflows", track_caller)]
            fn $method(self, $b: $other) -> Self {
                let $a = self;
                $value
            }
        }

        impl $(<$($number: $bound),*>)? core::ops::$assign<$other> for $kind {
            #[inline]
            #[cfg_attr(feature = "overflows", track_caller)]
            fn $assign_method(&mut self, other: $other) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    )*};
}
use operators;
