//! What Kyotai's hosts share: sessions, saves, recordings and captures.

mod capture;
mod cart;
mod console;
mod data;
mod linked;
mod session;

pub use capture::{Capture, CaptureFiles, Gif, save_png};
pub use cart::{CartImage, Runnable};
pub use console::{Console, Controls, Hotkey, Picture, SoftwareChip, Tick, VideoChip};
pub use data::{
    DataDir, Device, Display, Name, Remap, Remaps, Score, Scores, Settings, Switch, fold, line_of,
    parse_toml, read_bytes, read_text,
};
pub use kyotai::__private::Info;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::Frame;
pub use session::{Session, Setup, Source};

/// Tells the person at the terminal. Unlike `eprintln!`, it survives a full disk or a closed pipe.
pub fn warn(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "kyotai: {message:#}");
}

/// A black frame, on the heap.
pub fn black_frame() -> Box<Frame> {
    Box::new([[0; WIDTH]; HEIGHT])
}
