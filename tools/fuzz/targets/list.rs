//! For `cargo fuzz`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = kyotai_fuzz::list(bytes));
