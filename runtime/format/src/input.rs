//! What a host gives the machine each frame.

use bytemuck::{Pod, Zeroable};

use crate::limits::PADS;

/// A button of a pad. A is the bottom face button, B the right, X the left and Y the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    L,
    R,
    Start,
    Select,
}

impl Button {
    /// Every button, in the order of their bits.
    pub const ALL: [Self; 12] = {
        use Button::*;
        [Up, Down, Left, Right, A, B, X, Y, L, R, Start, Select]
    };

    /// This button's bit in a set of buttons.
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }

    /// The name that replays and settings use.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"]
            [self as usize]
    }
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PointerButton {
    /// The left mouse button, or a touch.
    Primary,
    /// The right mouse button.
    Secondary,
}

impl PointerButton {
    /// This button's bit in a set of buttons.
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// The state of one pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct PadInput {
    /// The [`Button::bit`] of each held button.
    pub buttons: u16,
    /// Right and down are positive, up to ±127. The host has taken out the dead zone. The API
    /// lets this stick press the d-pad, so a host need not.
    pub left_stick: [i8; 2],
    /// As `left_stick`.
    pub right_stick: [i8; 2],
}

/// The state of the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct PointerInput {
    /// Column and row on the screen.
    pub at: [i16; 2],
    /// The [`PointerButton::bit`] of each held button.
    pub buttons: u16,
    /// 1 while the pointer is on the screen. When 0, the other fields are 0 too.
    pub present: u16,
}

/// All that `update` sees of the world in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Input {
    /// The players' pads.
    pub pads: [PadInput; PADS],
    /// The mouse or touch screen.
    pub pointer: PointerInput,
    /// The updates that a kiosk's go still has, counting this one. 0 is no limit.
    pub frames_left: u32,
    /// The date on the host's calendar, as in 20261229. 0 if it has none.
    pub date: u32,
    /// 1 while each player has a screen of their own, and otherwise 0.
    pub apart: u32,
}

impl Input {
    /// Nothing held.
    pub const IDLE: Self = bytemuck::must_cast([0u16; size_of::<Self>() / 2]);

    /// Whether [`date`](Self::date) may hold this number.
    pub const fn is_date(date: u32) -> bool {
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        matches!((year, month, day), (0, 0, 0) | (1..=9999, 1..=12, 1..=31))
    }

    /// The size of the pads and the pointer, which is what `input` gives a `.cart`.
    pub const HELD_BYTES: usize = core::mem::offset_of!(Self, frames_left);

    /// The first pad holding `buttons`, and nothing else.
    pub fn holding(buttons: &[Button]) -> Self {
        let mut input = Self::default();
        input.pads[0].buttons = buttons.iter().fold(0, |bits, button| bits | button.bit());
        input
    }
}

/// A language that the console speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Japanese.
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        ["en", "ja"][self as usize]
    }
}

/// What is printed on the buttons under a player's fingers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompts {
    /// A at the bottom, as on an Xbox pad.
    #[default]
    Pad,
    /// B at the bottom.
    Nintendo,
    /// A cross at the bottom.
    PlayStation,
    /// The first keyboard player: arrows; Z X C V for A B X Y; B and N for L and R; Enter for
    /// Start; Backspace for Select.
    Keys1,
    /// The second keyboard player: W A S D; F G R T for A B X Y; Q and E for L and R; 1 for
    /// Start; 2 for Select.
    Keys2,
    /// As `PlayStation`, for a player who made the circle A and the triangle X.
    PlayStationSwapped,
    /// The player is at another console.
    Away,
}

impl Prompts {
    /// Every style.
    pub const ALL: [Self; 7] = {
        use Prompts::*;
        [Pad, Nintendo, PlayStation, Keys1, Keys2, PlayStationSwapped, Away]
    };

    /// The name that replays use.
    pub const fn name(self) -> &'static str {
        ["pad", "nintendo", "playstation", "keys1", "keys2", "playstation-swapped", "away"]
            [self as usize]
    }
}

/// What only `draw` sees, so that it can never change how a game goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The player's language.
    pub language: Language,
    /// The button names of each player.
    pub prompts: [Prompts; PADS],
    /// The player asked for less shake and flashing.
    pub calm: bool,
}

impl View {
    /// English, with the usual pad.
    pub const DEFAULT: Self =
        Self { language: Language::English, prompts: [Prompts::Pad; PADS], calm: false };

    /// As the arguments of a `.cart`'s `draw`.
    pub fn to_numbers(self) -> [u32; 3] {
        let prompts = u32::from_le_bytes(self.prompts.map(|style| style as u8));
        [self.language as u32, prompts, self.calm.into()]
    }

    /// The other way. A number that stands for nothing gives the default.
    pub fn from_numbers([language, prompts, calm]: [u32; 3]) -> Self {
        let language = Language::ALL.get(language as usize).copied().unwrap_or_default();
        let style = |byte| Prompts::ALL.get(usize::from(byte)).copied().unwrap_or_default();
        Self { language, prompts: prompts.to_le_bytes().map(style), calm: calm != 0 }
    }
}

/// The contents of save RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Saved<'a> {
    /// The cart's own number for the layout of `bytes`.
    pub version: u16,
    /// What the cart wrote.
    pub bytes: &'a [u8],
}

/// All that a cart can observe apart from its input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boot<'a> {
    /// Seeds the random numbers.
    pub seed: u64,
    /// The cart is running on a kiosk.
    pub kiosk: bool,
    /// The save that the cart starts with.
    pub save: Option<Saved<'a>>,
}
