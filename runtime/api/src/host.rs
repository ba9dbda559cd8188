//! What a console needs of this crate in order to run a cart. A cart has no use for it.

use kyotai_format::input::{Boot, Input, PadInput, PointerInput, View};
use kyotai_format::list::DisplayList;
use kyotai_format::output::Output;
use kyotai_format::rom::{AssetId, Bank};

pub use crate::cart::{Declared, EchoRoom, Info, Shelved, TrackerRoom};
pub use crate::cartridge::Cartridge;
#[cfg(all(feature = "overflows", not(feature = "sandbox")))]
pub use crate::math::overflows::take as take_overflows;
#[cfg(all(feature = "transcript", not(feature = "sandbox")))]
pub use crate::screen::transcript::{Caption, transcribe};
pub use crate::tasks::TaskView;
use crate::{Pad, Pointer, Sound, Sprite, Time, Vec2};

/// What to press for each of [`Button::ALL`](crate::Button::ALL), on a device that marks it in some
/// other way than the player's prompts do.
pub type ButtonNames = [Option<&'static str>; 12];

/// The host's side of a [`Screen`](crate::Screen).
pub trait HostScreen {
    /// Before the first frame.
    const BLANK: Self;

    /// Empties it, for the picture of this frame.
    fn begin(&mut self, view: View, frame: u32);

    /// Goes on over what has been drawn, with no camera or clip, as another's picture.
    fn begin_over(&mut self, view: View, frame: u32);

    /// Has prompts show these names from now on.
    fn name_buttons(&mut self, names: Option<&'static ButtonNames>);

    /// What has been drawn.
    fn list(&self) -> &DisplayList;

    /// The same, to fill in some other way.
    fn list_mut(&mut self) -> &mut DisplayList;

    /// The last camera that was not at the origin: the one that tasks were most likely drawn with.
    fn world_camera(&self) -> (i32, i32);

    /// Draws the cart's frame, in a list of the console's own.
    fn inset(&mut self, at: Vec2, halved: bool);
}

/// The host's side of an [`Io`](crate::Io).
pub trait HostIo {
    /// Before the first [`reset`](Self::reset).
    const POWER_ON: Self;

    /// Starts again, in place.
    fn reset(&mut self, boot: &Boot);

    /// Shows the cart a user folder, laid out as `kyotai_format::user` says.
    fn offer(&mut self, directory: &'static [u8]);

    /// Says how many ticks into its score the music is, for the next update.
    fn hear(&mut self, music_ticks: Option<u32>);

    /// Starts an update.
    fn begin(&mut self, input: &Input);

    /// Ends it.
    fn end(&mut self) -> &Output;

    /// What the last update put out.
    fn output(&self) -> &Output;
}

/// A pad and a pointer that behave as a cart's do, for the console's own screens.
#[derive(Clone, Copy, Debug)]
pub struct Hands {
    /// The pad.
    pub pad: Pad,
    /// The pointer.
    pub pointer: Pointer,
}

impl Hands {
    /// Touching nothing.
    pub const IDLE: Self = Self { pad: Pad::IDLE, pointer: Pointer::AWAY };

    /// Moves on by one update.
    pub fn advance(&mut self, pad: PadInput, pointer: PointerInput) {
        self.pad.advance(pad);
        self.pointer.advance(pointer);
    }
}

/// Displays a score as the points or the time that it is.
#[derive(Clone, Copy, Debug)]
pub struct ShownScore(pub u32);

impl core::fmt::Display for ShownScore {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        match Time::of_score(self.0) {
            Some(time) => time.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

/// Where a sound is in the ROM.
pub const fn sound_asset(sound: Sound) -> AssetId {
    sound.__asset()
}

/// Where a sprite's picture is.
pub const fn sprite_asset(sprite: Sprite) -> AssetId {
    sprite.__asset()
}

/// The picture of this size at `index` in the user bank.
pub const fn user_sprite(index: u16, (width, height): (u16, u16)) -> Sprite {
    Sprite::__new(index, 0, width, height).__in_bank(Bank::User)
}
