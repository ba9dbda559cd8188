//! Kyotai's console as a WebAssembly module, which the scripts in page/ drive.
//!
//! The browser runs each cart as another module, which shares no memory with this one.
//! docs/web.md describes the page.
#![no_std]

mod bindings;
#[allow(unsafe_code, reason = "imports from JavaScript")]
mod browser;
mod cart;
#[allow(unsafe_code, reason = "exports to JavaScript")]
mod console;
mod controls;
#[allow(unsafe_code, reason = "calls to and from JavaScript")]
mod engine;
mod habits;
mod host;
mod inserted;
mod moments;
mod shelf;
#[allow(unsafe_code, reason = "imports from JavaScript")]
mod storage;
#[allow(unsafe_code, reason = "exports to JavaScript")]
mod trace;

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    browser::stop(info)
}
