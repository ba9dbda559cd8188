//! Runs a Kyotai cart as firmware, with no allocator and no frame buffer.
//!
//! A port implements [`Board`] and calls [`Console::play`]. `kyotai fit` makes the [`Console`] and
//! the program around it. docs/boards.md is the porting guide.
#![no_std]

mod board;
mod buttons;
mod console;
mod deck;
mod flash;
mod measure;
mod panel;
mod play;
mod records;
mod script;
mod shelf;
mod strips;

pub use board::{Board, Controls, Record};
pub use buttons::{ButtonMap, Chord};
pub use console::Console;
pub use flash::{FlashError, FlashSaves};
pub use kyotai::SAVE_BYTES;
pub use kyotai::host::ButtonNames;
/// A cart that `kyotai::cart!` has named.
pub use kyotai::host::Declared as Cart;
pub use kyotai_format::input::{Button, Input, Language, Saved};
pub use kyotai_machine::Samples;
pub use measure::Emulator;
pub use panel::{Panel, Strip};
pub use play::Player;
pub use strips::{Band, Picture, STRIP_PIXELS, StripRoom};

/// For the program that `kyotai fit` writes. It changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use kyotai::host::TrackerRoom;
    pub use kyotai::host::{Info, Shelved};
    pub use kyotai::{Cart, Io, Screen, TaskList};
    pub use kyotai_format::output::EchoFrame;
    pub use kyotai_format::rom::Aligned;
    pub use kyotai_format::tracker::Slot;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/boards.md")]
struct PortingGuide;
