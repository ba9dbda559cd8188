//! What the rules ask to have shown.

use kyotai::{Sound, Sprite};

use super::Omen;
use crate::data::{Element, Look};
use crate::terrain::Pos;
use crate::words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missile {
    Item(Sprite),
    Bolt(Element),
}

/// What a floating number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Damage,
    Critical,
    /// Damage to the hero.
    Wound,
    Life,
    Energy,
    Gold,
    Miss,
    /// A lord took no harm.
    Guard,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    /// Whoever stands there strikes ahead.
    Lunge(Pos),
    /// Whoever stands there casts or uses something.
    Gesture(Pos),
    Shot {
        from: Pos,
        to: Pos,
        missile: Missile,
    },
    Blast(Pos, Element),
    Glitter(Pos),
    Puff(Pos),
    Number(Pos, i32, Tone),
    /// An enemy of this kind dies.
    Fall(Pos, crate::data::Key),
    Sound(Sound),
    Quake,
    /// A great attack is marked, and the player needs a moment to see it.
    Warning,
    /// It lands.
    Eruption(Omen),
    /// A ward breaks.
    Shatter(Pos),
    Burst,
    /// The hero is on a new floor.
    Arrival,
}

/// Words that wait for a press.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Speech {
    pub(crate) name: Text,
    pub(crate) look: Option<Look>,
    pub(crate) words: Text,
}
