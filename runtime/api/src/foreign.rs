//! Messages that name a line of a cart that is not written in Rust.

use core::fmt::Arguments;

/// Stops the cart, as a panic there would.
pub fn stop_at(file: &str, line: u32, why: Arguments) -> ! {
    #[cfg(feature = "sandbox")]
    crate::sandbox::stop(format_args!("{file}:{line}: {why}"));
    #[cfg(not(feature = "sandbox"))]
    panic!("{file}:{line}: {why}");
}

/// Has `kyotai watch` give this place for each `Fix` that overflows from now on.
#[inline(always)]
pub fn blame_overflows_on(_file: &'static str, _line: u32) {
    #[cfg(all(feature = "sandbox", feature = "overflows"))]
    crate::sandbox::overflows::blame(_file, _line);
}
