//! Kyotai's frame step, software video chip, sound chip and replays.
//!
//! This is the whole machine, for every host: no `std`, no allocator, no floats and no atomics.
#![no_std]

mod bus;
mod estimate;
mod fault;
mod larger_font;
mod machine;
mod module;
mod monkey;
mod program;
pub mod replay;
mod sound;
mod trace;
mod video;

pub use bus::{Bus, Guest};
pub use estimate::{Estimate, Estimator, Load};
pub use fault::{Fault, Overflow};
pub use larger_font::larger_font;
pub use machine::{Canvas, Machine, Meter};
pub use module::{Engine, Module};
pub use monkey::Monkey;
pub use program::{Linked, Program};
pub use sound::{Samples, SoundChip, Tracker};
pub use trace::{Fingerprint, PictureHash};
pub use video::{
    BAND_ROWS, BandHashes, Banks, DrawOrder, Frame, ListMeter, Row, Scene, hash_word, rgb888,
};
