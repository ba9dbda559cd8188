//! Kyotai on a computer with files: carts, the data folder, recordings and captures, and the
//! [`HomeConsole`] that joins them to the shell. A window drives a [`Console`].

mod capture;
mod cart;
mod catalogue;
mod consoles;
mod data;
mod home;
mod notice;
mod output;
mod session;
mod terminal;
mod together;
mod window;

pub use capture::{Capture, CaptureFiles, Gif, Wav, save_png};
pub use cart::{CartFile, CartImage, Info, Listing, cart_files_in, is_cart_file};
pub use catalogue::Catalogue;
pub use consoles::{Build, HomeConsole};
pub use data::{
    AtLine, DataDir, Habits, MomentFile, Remaps, Scores, SettingsFile, Shared, TypedName, fold,
    line_of, parse_toml, read_bytes, read_text, rescue,
};
pub use home::Home;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::Frame;
pub use notice::Notice;
pub use output::{OutputFile, all_of};
pub use session::{Session, Setup, Source, date_of};
pub use terminal::{is_closed_pipe, printable, tell, warn};
pub use together::{Guess, Hosting, Invitation, Joining, Meeting, Trouble, seats};
pub use window::{Console, News, Picture, Renderer, SoftwareChip, Speaker, Tick, VideoChip};

/// A black frame, on the heap.
pub fn black_frame() -> Box<Frame> {
    Box::new([[0; WIDTH]; HEIGHT])
}
