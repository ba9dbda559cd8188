//! What one console puts into one turn. A turn is a frame of the game, unless someone is not playing.

use bytemuck::{Pod, Zeroable};
use kyotai_format::input::{Button, PadInput, PointerInput};
use kyotai_format::limits::{HEIGHT, WIDTH};
use serde::{Deserialize, Serialize};

/// What a player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// Playing.
    #[default]
    Playing,
    /// In a menu.
    Paused,
    /// Looking for the pad's plug.
    Unplugged,
    /// Leaving.
    Gone,
    /// Leaving, because the games have come to differ.
    Desynced,
}

/// A player's part of a turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// Their pad.
    pub pad: PadInput,
    /// Only the host's reaches the game.
    pub pointer: PointerInput,
    /// The game waits unless all are playing.
    pub presence: Presence,
}

/// The hash of a frame that a console has run for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Check {
    /// From 1, so that a blank one checks nothing.
    pub(crate) frames: u32,
    pub(crate) hash: u64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Fields {
    pad: PadInput,
    pointer: PointerInput,
    presence: u8,
    frames: u32,
    hash: u64,
}

pub(crate) const MOVE_BYTES: usize = size_of::<Fields>();

/// A hand and the latest check, as ggrs carries them: in order, and none missing.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Move(pub(crate) [u8; MOVE_BYTES]);

impl Move {
    pub(crate) fn new(
        Hand { pad, pointer, presence }: Hand,
        Check { frames, hash }: Check,
    ) -> Self {
        Self(bytemuck::cast(Fields { pad, pointer, presence: presence as u8, frames, hash }))
    }

    pub(crate) fn check(self) -> Check {
        let Fields { frames, hash, .. } = bytemuck::cast(self.0);
        Check { frames, hash }
    }

    /// Whatever the bytes, it is one that a replay can hold.
    pub(crate) fn hand(self) -> Hand {
        let Fields { pad, pointer, presence, .. } = bytemuck::cast(self.0);
        let within_reach = |stick: [i8; 2]| stick.map(|lean| lean.max(-i8::MAX));
        let pad = PadInput {
            buttons: pad.buttons & ((1 << Button::ALL.len()) - 1),
            left_stick: within_reach(pad.left_stick),
            right_stick: within_reach(pad.right_stick),
        };
        let [x, y] = pointer.at.map(|place| place as usize);
        let pointer = match pointer.present == 1 && x < WIDTH && y < HEIGHT {
            true => PointerInput { buttons: pointer.buttons & 0b11, ..pointer },
            false => PointerInput::default(),
        };
        use Presence::*;
        let presence = [Playing, Paused, Unplugged, Gone, Desynced].get(usize::from(presence));
        Hand { pad, pointer, presence: presence.copied().unwrap_or(Gone) }
    }
}
