//! What a window drives.

use std::path::PathBuf;

use anyhow::Result;
use kyotai_format::input::{Input, Prompts};
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;
use kyotai_machine::{Frame, Samples, Scene};

use crate::{Device, Display, Remaps, Switch};

/// A video chip whose output comes back to the processor, for traces and captures.
pub trait VideoChip {
    /// Draws `picture` into `frame`.
    fn render(&mut self, picture: &Picture, frame: &mut Frame) -> Result<()>;
}

/// What is on the screen: the shell's scene if there is one, else the cart's, else black.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    /// The cart's scene.
    pub cart: Option<Scene<'a>>,
    /// The shell's scene, which may show the cart's frame.
    pub shell: Option<Scene<'a>>,
}

/// The software video chip, drawing whole frames.
pub struct SoftwareChip {
    cart_frame: Box<Frame>,
}

impl Default for SoftwareChip {
    fn default() -> Self {
        Self { cart_frame: crate::black_frame() }
    }
}

impl VideoChip for SoftwareChip {
    fn render(&mut self, picture: &Picture, frame: &mut Frame) -> Result<()> {
        let cart_frame = if picture.shell.is_some() { &mut *self.cart_frame } else { &mut *frame };
        match picture.cart {
            Some(cart) => cart.render(cart_frame, None),
            None => cart_frame.as_flattened_mut().fill(0),
        }
        if let Some(shell) = picture.shell {
            shell.render(frame, Some(&self.cart_frame));
        }
        Ok(())
    }
}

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// Pads and pointer. A tap shorter than a frame is held for one update.
    pub input: Input,
    /// What each player last pressed a button on.
    pub prompts: [Prompts; PADS],
    /// Home went down: a guide button, Start with Select, or Esc.
    pub home: bool,
    /// The players whose pad is unplugged, and whose slot is waiting for it.
    pub unplugged: [bool; PADS],
    /// Gamepads plugged in, with a slot or not.
    pub gamepads: usize,
    /// A tool key that went down.
    pub hotkey: Option<Hotkey>,
    /// A file that was dropped on the window.
    pub dropped_file: Option<PathBuf>,
    /// A control that went down, whatever it is bound to.
    pub raw_press: Option<(Device, Switch)>,
}

/// What one update gives the window.
#[non_exhaustive]
pub struct Tick<'a> {
    /// The sound of this frame.
    pub samples: &'a Samples,
    /// Rumble for each player.
    pub rumble: [Option<Rumble>; PADS],
    /// How the frame is to be shown.
    pub display: Display,
    /// The players' own bindings, in the first update and whenever they change.
    pub remaps: Option<&'a Remaps>,
    /// The mouse is of use now, so its cursor may show.
    pub uses_pointer: bool,
    /// The picture only says "wait", so the window may draw it seldom and spare the processor.
    pub is_waiting: bool,
    /// The window should close now.
    pub quit: bool,
}

impl<'a> Tick<'a> {
    /// This sound, and nothing else asked of the window.
    pub fn new(samples: &'a Samples) -> Self {
        let (rumble, display) = ([None; PADS], Display::default());
        let (uses_pointer, is_waiting, quit) = (false, false, false);
        Self { samples, rumble, display, remaps: None, uses_pointer, is_waiting, quit }
    }
}

/// The console, as the window sees it.
pub trait Console {
    /// Runs one sixtieth of a second. `video` is the chip that the window draws with; it is called
    /// only while tracing or capturing.
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>>;

    /// Draws the present state. It may be called any number of times between updates.
    fn picture(&mut self) -> Picture<'_>;

    /// Completes recordings and captures, as the window closes for whatever reason.
    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()>;
}
