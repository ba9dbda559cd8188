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

/// Implements an operator and its assigning form.
macro_rules! operators {
    ($kind:ty { $($op:ident::$method:ident, $assign:ident::$assign_method:ident ($a:ident, $b:ident: $other:ty) => $value:expr;)* }) => {$(
        impl core::ops::$op<$other> for $kind {
            type Output = Self;

            #[inline]
            fn $method(self, $b: $other) -> Self {
                let $a = self;
                $value
            }
        }

        impl core::ops::$assign<$other> for $kind {
            #[inline]
            fn $assign_method(&mut self, other: $other) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    )*};
}
use operators;
