//! The walk, for both sides. A word takes four frames, and `look` takes a picture.

use kyotai_boards::{Button, Input};

/// How to play, the scores, the question before a restart, and the game again. The first page has
/// other rows on each host, but the same ones at its top and its bottom.
const WALK: &str = "right right home down a look b down a look b up up up up up a look down look \
                    b home right look";
pub(crate) const FRAMES: u32 = 24 * 4;

fn word(frame: u32) -> Option<&'static str> {
    WALK.split(' ').nth(frame as usize / 4).filter(|_| frame.is_multiple_of(4))
}

/// The input in a frame, and Home.
pub(crate) fn held(frame: u32) -> (Input, bool) {
    let button = Button::ALL.into_iter().find(|button| word(frame) == Some(button.name()));
    (Input::holding(button.as_slice()), word(frame) == Some("home"))
}

pub(crate) fn is_seen(frame: u32) -> bool {
    word(frame) == Some("look")
}

/// A hash of each strip of a panel.
#[derive(Default)]
pub(crate) struct Shown([u32; 15]);

fn mix(hash: u32, word: u32) -> u32 {
    (hash ^ word).wrapping_mul(0x0100_0193).rotate_left(5)
}

impl Shown {
    pub(crate) fn show(&mut self, top: u16, pixels: &[u16]) {
        self.0[usize::from(top / 16)] = pixels.iter().map(|&pixel| pixel.into()).fold(1, mix);
    }

    pub(crate) fn hash(&self) -> u32 {
        self.0.into_iter().fold(1, mix)
    }
}
