//! Telling `kyotai watch` where a `Fix` has overflowed.

use core::panic::Location;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize};

use kyotai_format::limits::OVERFLOW_LINES;

use super::host;

/// The place to give instead of Rust's own, once `FILE` is not null.
static FILE: AtomicPtr<u8> = AtomicPtr::new(core::ptr::null_mut());
static FILE_LEN: AtomicUsize = AtomicUsize::new(0);
static LINE: AtomicU32 = AtomicU32::new(0);

pub(crate) fn blame(file: &'static str, line: u32) {
    FILE.store(file.as_ptr().cast_mut(), Relaxed);
    FILE_LEN.store(file.len(), Relaxed);
    LINE.store(line, Relaxed);
}

/// Tells the host once, so that a loop burns no fuel to speak of.
#[cold]
pub(crate) fn note(place: &'static Location) {
    static TOLD: [(AtomicUsize, AtomicU32); OVERFLOW_LINES] =
        [const { (AtomicUsize::new(0), AtomicU32::new(0)) }; _];

    let (file, len, line) = match FILE.load(Relaxed).cast_const() {
        file if file.is_null() => (place.file().as_ptr(), place.file().len(), place.line()),
        file => (file, FILE_LEN.load(Relaxed), LINE.load(Relaxed)),
    };
    for (told_file, told_line) in &TOLD {
        if told_file.load(Relaxed) == 0 {
            told_file.store(file.addr(), Relaxed);
            told_line.store(line, Relaxed);
            return host::overflow(file, len, line);
        }
        if told_file.load(Relaxed) == file.addr() && told_line.load(Relaxed) == line {
            return;
        }
    }
}
