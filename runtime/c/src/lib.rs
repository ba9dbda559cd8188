//! What a cart in C runs on.
//!
//! `kyotai build` has clang compile the C for WebAssembly, once, and writes that as safe Rust which
//! calls this crate. So the cart is a Rust cart on every target, and its memory is an array in its
//! state. Only that generated code uses this crate, which changes without notice: the lasting
//! interface is `include/kyotai.h`.
#![no_std]

mod assets;
mod call;
pub mod calls;
mod format;
mod look;
mod memory;
mod state;
mod tasks;
mod values;

pub use assets::{AnyMap, Assets, Class};
pub use call::Call;
pub use memory::{BLOCK_BYTES, CONSTANTS_START, LINE_BITS, Memory, STACK_BYTES, UNDO_BYTES};
pub use state::{Program, State};
pub use tasks::{Pool, TASK_HEAD_BYTES, TASK_LEDGER_BYTES};

/// Each header that a cart can include, by its name.
pub const HEADERS: [(&str, &str); 2] = [
    ("kyotai.h", include_str!("../include/kyotai.h")),
    ("string.h", include_str!("../include/string.h")),
];
