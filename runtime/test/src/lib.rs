//! Drives a Kyotai cart from its own tests: scripted input, its state, and its picture.
//!
//! ```
//! use kyotai::prelude::*;
//! use kyotai_test::Console;
//!
//! let mut console = Console::<hello::Hello>::new();
//! let before = console.picture();
//! console.hold(&[Button::Right], 30);
//! assert!(console.picture() != before);
//! ```
//!
//! The cart runs natively on the test's thread, so breakpoints and `dbg!` work in it.
//! [`Console::assert_picture`] and [`Console::assert_demo`] compare with files; run the tests with
//! `KYOTAI_BLESS=1` to write those.

mod console;
mod loudness;
mod overflows;
mod picture;
mod reading;
mod recording;
mod sheet;

use kyotai::host::HostIo;

pub use console::Console;
pub use kyotai::host::Caption;
pub use kyotai_format::input::{Boot, Input};
pub use kyotai_format::output::{Output, PlayResult};
pub use kyotai_machine::{Meter, Monkey};
pub use loudness::Loudness;
pub use picture::Picture;
pub use reading::Reading;
pub use sheet::ContactSheet;

/// The `Io` of a cart that starts with this save, to test the reading of old ones.
pub fn io_with_save(version: u16, bytes: &[u8]) -> Box<kyotai::Io> {
    let mut io = Box::new(kyotai::Io::POWER_ON);
    io.reset(&Boot { save: Some(kyotai::Saved { version, bytes }), ..Boot::default() });
    io
}

/// Whether reference files are to be written instead of compared.
fn blessing() -> bool {
    std::env::var_os("KYOTAI_BLESS").is_some_and(|value| !value.is_empty() && value != "0")
}
