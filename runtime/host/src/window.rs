//! What a window drives.

use std::path::Path;

use anyhow::Result;
use kyotai_console::{Controls, Display};
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;
use kyotai_machine::{Frame, Samples, Scene};
use serde::Serialize;

use crate::Remaps;

/// A video chip whose output comes back to the processor, for traces and captures.
pub trait VideoChip {
    /// Draws `picture` into `frame`.
    fn render(&mut self, picture: &Picture, frame: &mut Frame) -> Result<()>;
}

/// Which video chip draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Renderer {
    /// The GPU chip on a real GPU where it proves right and quick, and otherwise the software chip.
    #[default]
    Auto,
    /// The GPU chip, even on a driver that runs on the processor.
    Gpu,
    /// The software chip.
    Cpu,
}

/// A sound device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Speaker {
    /// The system's lasting name for it.
    pub id: String,
    /// What people call it.
    pub name: String,
}

/// What the window has to say of its devices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// The sound devices that there are, after [`Tick::lists_speakers`].
    Speakers(Vec<Speaker>),
    /// What is wrong with the sound from now on, or with `None` that it is well again.
    Sound(Option<String>),
    /// The graphics failed in this way, and the picture goes on by other means.
    Graphics(String),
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

/// What one update gives the window.
#[non_exhaustive]
pub struct Tick<'a> {
    /// The sound of this frame.
    pub samples: &'a Samples,
    /// The id or a part of the name of the device to play it on. Empty for the system's choice.
    pub speaker: &'a str,
    /// The console wants to know which devices there are.
    pub lists_speakers: bool,
    /// Rumble for each player.
    pub rumble: [Option<Rumble>; PADS],
    /// How the frame is to be shown.
    pub display: Display,
    /// Quarter turns clockwise, for a monitor that is mounted on its side.
    pub turns: u8,
    /// The players' own bindings, in the first update and whenever they change.
    pub remaps: Option<&'a Remaps>,
    /// The window is to fill the screen, or to stop doing so.
    pub fullscreen: Option<bool>,
    /// The mouse is of use now, so its cursor may show.
    pub uses_pointer: bool,
    /// The picture only says "wait", so the window may draw it seldom and spare the processor.
    pub is_waiting: bool,
    /// The window should close now.
    pub quit: bool,
}

impl<'a> Tick<'a> {
    /// This sound, and nothing else asked of the window.
    pub(crate) fn new(samples: &'a Samples) -> Self {
        let (rumble, display) = ([None; PADS], Display::default());
        let (uses_pointer, is_waiting, quit) = (false, false, false);
        Self {
            samples,
            speaker: "",
            lists_speakers: false,
            rumble,
            display,
            turns: 0,
            remaps: None,
            fullscreen: None,
            uses_pointer,
            is_waiting,
            quit,
        }
    }
}

/// The console, as the window sees it.
pub trait Console {
    /// Runs one sixtieth of a second. `video` is the chip that the window draws with; it is called
    /// only while tracing or capturing.
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>>;

    /// A file was dropped on the window.
    fn drop_file(&mut self, _path: &Path) {}

    /// Something has become of a device.
    fn hear(&mut self, _news: News) {}

    /// Draws the present state. It may be called any number of times between updates.
    fn picture(&mut self) -> Picture<'_>;

    /// Completes recordings and captures, as the window closes for whatever reason.
    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()>;
}
