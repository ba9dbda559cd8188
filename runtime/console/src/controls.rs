//! What the players did, and the buttons that they have bound to controls of their choice.

use kyotai_format::input::{Button, Input, Prompts};
use kyotai_format::limits::PADS;

/// A key that belongs to the console's tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hotkey {
    /// F1: show or hide the inspector.
    Inspector,
    /// F5: pause or go on.
    Pause,
    /// F6: one frame back. Repeats while held.
    StepBack,
    /// F7: one frame on. Repeats while held.
    StepForward,
    /// F8: slow motion.
    Slow,
    /// F9: start or end a GIF.
    Gif,
    /// F10: save a screenshot.
    Screenshot,
    /// A key of the number row, which a kiosk may take for a coin.
    Digit(u8),
}

/// What the players did since the last update.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// Pads and pointer. A tap shorter than a frame is held for one update.
    pub input: Input,
    /// What each player last pressed a button on.
    pub prompts: [Prompts; PADS],
    /// Home went down: a guide button, Start with Select, or Esc.
    pub home: bool,
    /// The player has turned to something else, so a game should pause.
    pub has_left: bool,
    /// The players whose pad is unplugged, and whose slot is waiting for it.
    pub unplugged: [bool; PADS],
    /// Gamepads plugged in, with a slot or not.
    pub gamepads: usize,
    /// A tool key that went down.
    pub hotkey: Option<Hotkey>,
    /// A control that went down, whatever it is bound to.
    pub raw_press: Option<(Device, Switch)>,
    /// The picture fills the screen.
    pub is_fullscreen: bool,
}

/// What a remap belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard, which has a remap for each player.
    Keyboard,
    /// Every pad of the model with this id.
    Pad([u8; 16]),
}

/// A key, a button, or one way of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    /// The system's number for the control.
    pub code: u32,
    /// It is on while its reading is over `percent`; otherwise, while that is under.
    pub over: bool,
    /// The reading at which it turns on.
    pub percent: i8,
}

impl Switch {
    /// A plain key or button.
    pub const fn button(code: u32) -> Self {
        Self { code, over: true, percent: 50 }
    }
}

/// A switch for some of the buttons, in the order of [`Button::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remap(pub [Option<Switch>; Button::ALL.len()]);

impl Remap {
    /// Whether a control goes on doing its usual job. A chosen one replaces its button's usual
    /// ones, and is taken from whatever it did before.
    pub fn leaves(&self, switch: Switch, usual: Option<Button>) -> bool {
        let is_replaced = usual.is_some_and(|button| self.0[button as usize].is_some());
        !is_replaced && !self.0.contains(&Some(switch))
    }

    /// Each button that has a chosen control.
    pub fn chosen(self) -> impl Iterator<Item = (Button, Switch)> {
        Button::ALL.into_iter().zip(self.0).filter_map(|(button, switch)| Some((button, switch?)))
    }
}
