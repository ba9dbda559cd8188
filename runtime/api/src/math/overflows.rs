//! The lines at which a `Fix` has overflowed. Without the feature `overflows`, none of this is left
//! in a cart.

#[cfg(all(feature = "overflows", not(feature = "sandbox")))]
pub use native::take;

/// The low 32 bits.
#[inline(always)]
#[cfg_attr(feature = "overflows", track_caller)]
pub(super) fn wrapped(wide: i64) -> i32 {
    #[cfg(feature = "overflows")]
    if i32::try_from(wide).is_err() {
        #[cfg(not(feature = "sandbox"))]
        native::note(core::panic::Location::caller());
        #[cfg(feature = "sandbox")]
        crate::sandbox::overflows::note(core::panic::Location::caller());
    }
    wide as i32
}

#[cfg(all(feature = "overflows", not(feature = "sandbox")))]
mod native {
    extern crate std;

    use core::cell::RefCell;
    use core::panic::Location;

    use kyotai_format::limits::OVERFLOW_LINES;

    type Lines = heapless::Vec<&'static Location<'static>, OVERFLOW_LINES>;

    std::thread_local! {
        /// Tests run side by side.
        static LINES: RefCell<Lines> = const { RefCell::new(Lines::new()) };
    }

    #[cold]
    pub(super) fn note(place: &'static Location) {
        LINES.with_borrow_mut(|lines| {
            if !lines.contains(&place) {
                let _ = lines.push(place);
            }
        });
    }

    /// Where a `Fix` has overflowed on this thread since the last call.
    pub fn take() -> impl Iterator<Item = &'static Location<'static>> {
        LINES.take().into_iter()
    }
}
