//! What Kyotai's hosts share: sessions, saves, recordings and captures.

mod capture;
mod cart;
mod console;
mod data;
mod linked;
mod output;
mod saves;
mod session;
mod terminal;

pub use capture::{Capture, CaptureFiles, Gif, save_png};
pub use cart::{CartImage, Runnable};
pub use console::{Console, Controls, Hotkey, Picture, SoftwareChip, Tick, VideoChip};
pub use data::{
    DataDir, Device, Display, Merge, Name, Remap, Remaps, Score, Scores, Settings, Shared, Switch,
    fold, if_changed, line_of, parse_toml, read_bytes, read_text, rescue,
};
pub use kyotai::__private::Info;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::Frame;
pub use output::{OutputFile, all_of};
pub use saves::{Notice, Saves};
pub use session::{Session, Setup, Source};
pub use terminal::{is_closed_pipe, printable, tell, warn};

/// A black frame, on the heap.
pub fn black_frame() -> Box<Frame> {
    Box::new([[0; WIDTH]; HEIGHT])
}
