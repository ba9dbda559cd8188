//! Everything that a Kyotai cart sees.
//!
//! A cart is one struct that implements [`Cart`]. Sixty times a second the console calls
//! [`Cart::update`] with an [`Io`] for input, sound and saves, and, when it wants a picture,
//! [`Cart::draw`] with a [`Screen`]. There is no clock, file, heap or float, so the same input
//! gives the same picture and sound everywhere.
//!
//! ```
//! use kyotai::prelude::*;
//!
//! #[derive(Clone)]
//! pub struct Ball {
//!     at: Vec2,
//! }
//!
//! impl Cart for Ball {
//!     const POWER_ON: Self = Ball { at: Vec2::pixels(160, 120) };
//!
//!     fn update(&mut self, io: &mut Io) {
//!         self.at += io.pad(0).direction() * fix!(1.5);
//!     }
//!
//!     fn draw(&self, screen: &mut Screen) {
//!         screen.clear(Color::NAVY);
//!         screen.circle(self.at, 8, Color::YELLOW);
//!     }
//! }
//! ```
//!
//! [`cart!`] names the cart and brings in its assets.
#![no_std]

mod assets;
mod cart;
mod cartridge;
mod color;
mod foreign;
pub mod host;
mod io;
mod math;
#[cfg(feature = "sandbox")]
#[doc(hidden)]
pub mod sandbox;
mod screen;
mod tasks;
mod time;
mod user;

pub use assets::{
    Map, MapObject, Outline, Palette, Part, Picture, Properties, Sheet, Sound, Sprite, Tile,
    TileLayer, Typeface,
};
pub use cart::{Cart, Control};
pub use color::Color;
pub use io::{EffectId, Io, Pad, Play, Pointer};
pub use kyotai_format::font::Font;
pub use kyotai_format::input::{Button, Language, PointerButton, Saved};
pub use kyotai_format::output::Ending;
pub use math::{Angle, Fix, Rect, Rng, Vec2, Whole};
pub use screen::{Draw, Perspective, Phrase, Screen, Words, drawing};
pub use tasks::{Task, TaskId, TaskList, Tasks};
pub use time::Time;
pub use user::{UserFile, UserFolder};

/// Width of the screen in pixels.
pub const WIDTH: i32 = kyotai_format::limits::WIDTH as i32;
/// Height of the screen in pixels.
pub const HEIGHT: i32 = kyotai_format::limits::HEIGHT as i32;
/// Size of save RAM.
pub const SAVE_BYTES: usize = kyotai_format::limits::SAVE_BYTES;

/// The one import that a cart needs.
pub mod prelude {
    pub use crate::{
        Angle, Button, Cart, Color, Control, EffectId, Ending, Fix, Font, HEIGHT, Io, Language,
        Pad, Palette, Perspective, Phrase, PointerButton, Rect, Rng, Screen, Sheet, Sound, Sprite,
        Task, TaskId, TaskList, Tasks, Tile, TileLayer, Time, Typeface, Vec2, WIDTH, Words, fix,
    };
}

/// For the macros. Carts must not use it: it changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use kyotai_format::font::Glyph;
    pub use kyotai_format::limits::{ECHO_FRAMES, STATE_BYTES};
    pub use kyotai_format::output::EchoFrame;
    pub use kyotai_format::rom::Aligned;
    pub use kyotai_format::tracker::Slot;

    pub use crate::assets::Glyphs;
    pub use crate::assets::map::{Between, Details, Form, Lattice, ObjectPicture};
    pub use crate::cart::{Declared, Info};
    pub use crate::foreign::{blame_overflows_on, stop_at};
    pub use crate::screen::Staggered;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/cheat-sheet.md")]
struct CheatSheet;
