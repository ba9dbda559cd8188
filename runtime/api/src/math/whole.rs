/// An integer of up to 32 bits, or a `usize`, by which a [`Fix`](crate::Fix) is multiplied or
/// divided. It counts as an `i32`.
pub trait Whole: Copy {
    #[doc(hidden)]
    fn __wide(self) -> i64;
}

macro_rules! whole {
    ($($kind:ty)*) => {$(
        impl Whole for $kind {
            #[inline]
            fn __wide(self) -> i64 {
                self as i64
            }
        }
    )*};
}
whole!(i8 u8 i16 u16 i32 u32 usize);

#[inline]
#[cfg_attr(feature = "overflows", track_caller)]
pub(super) fn narrow(whole: impl Whole) -> i32 {
    super::overflows::wrapped(whole.__wide())
}
