//! The text that a frame draws, for a test to read. Without the feature `transcript`, none of this
//! is left in a cart.

extern crate std;

use core::cell::RefCell;
use std::string::String;
use std::vec::Vec;

use crate::{Button, Color, Rect};

/// What one call of [`Screen::text`](crate::Screen::text) put on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption {
    /// As far as they are revealed, with a line feed wherever a line breaks.
    pub words: String,
    /// The buttons pictured before them.
    pub buttons: &'static [Button],
    /// Whose buttons they are.
    pub player: usize,
    /// Where it all is, in pixels of the screen.
    pub area: Rect,
    /// The colour of the words.
    pub color: Color,
}

std::thread_local! {
    /// Tests run side by side. It is `None` while nobody reads.
    static CAPTIONS: RefCell<Option<Vec<Caption>>> = const { RefCell::new(None) };
}

/// While it lives, no text is noted: the letters on a pictured button are not captions.
pub(super) struct Pause(Option<Vec<Caption>>);

impl Drop for Pause {
    fn drop(&mut self) {
        CAPTIONS.set(self.0.take());
    }
}

pub(super) fn note(caption: impl FnOnce() -> Option<Caption>) -> Pause {
    let mut captions = CAPTIONS.take();
    if let Some(captions) = &mut captions {
        captions.extend(caption());
    }
    Pause(captions)
}

/// The text that `draw` draws, in the order of the calls.
pub fn transcribe(draw: impl FnOnce()) -> Vec<Caption> {
    CAPTIONS.set(Some(Vec::new()));
    draw();
    CAPTIONS.take().unwrap_or_default()
}
