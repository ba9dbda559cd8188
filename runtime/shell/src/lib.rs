//! Kyotai's launcher, menus and inspector.
//!
//! The shell is a second machine, with its own display list, ROM and voices, and is drawn with the
//! cart API. [`Arcade`] and [`Solo`] are whole consoles for a window to drive; the rest are the
//! parts that a kiosk puts together in its own way.

pub mod cards;
mod consoles;
mod inspector;
mod labels;
mod launcher;
pub mod look;
mod menus;
mod play;
mod shell;
mod stage;

pub use consoles::{Arcade, Build, LoadCart, Solo};
pub use menus::{Choice, Menu, NameEntry, Remapper, Row, Value};
pub use play::RESULT_FRAMES;
pub use shell::Shell;
pub use stage::Stage;

#[allow(unreachable_pub, dead_code, reason = "written for a cart, which exports it")]
mod assets {
    include!(concat!(env!("OUT_DIR"), "/assets.rs"));

    pub(crate) fn rom() -> kyotai_format::rom::Rom<'static> {
        kyotai_format::rom::Rom::parse(__rom()).expect("the asset compiler writes sound banks")
    }
}
