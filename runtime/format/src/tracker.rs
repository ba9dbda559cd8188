//! A tracker module as the sound chip reads it from ROM.
//!
//! The asset compiler has worked out the patterns' effects and the instruments' envelopes. What is
//! left is *lanes*: a number for each tick. The song has two, and each voice has five. Every place
//! here is counted in bytes from the [`Header`].
//!
//! A lane starts at 0 and is a run of codes, each made of LEB128 numbers. The first, `n`, tells which:
//!
//! | low bits of `n` | code |
//! | --- | --- |
//! | `00` | A step: adds `n >> 2`, in zigzag form, and holds for a tick. |
//! | `10` | The same, and holds for as many ticks as the next number says. |
//! | `1` | A repeat: takes `n >> 1` steps from as many bytes before this code as the next number says. |
//!
//! A repeat may run on into itself, which makes a cycle. Others nest up to [`REPEAT_DEPTH`].

use bytemuck::{Pod, Zeroable};

use crate::limits::TRACKER_VOICES;

/// How deep repeats nest.
pub const REPEAT_DEPTH: usize = 4;
/// The lanes of the song: the samples in a tick, and the position in a score's ticks.
pub const SONG_LANES: usize = 2;
/// The lanes of a voice:
///
/// 1. the [`Strike`] that each step makes, from 1, or 0 for none;
/// 2. the pitch above that strike's, in [`PITCH_STEPS`] to a semitone;
/// 3. the volume, up to [`FULL_VOLUME`];
/// 4. the position, from 0 at the left to [`RIGHT`];
/// 5. the [`Filter`], from 1, or 0 for none.
///
/// The volume and the position glide over a tick, unless the first lane takes a step in it, or they
/// come from silence or go to it.
pub const VOICE_LANES: usize = 5;
/// Units of pitch in a semitone.
pub const PITCH_STEPS: i32 = 64;
/// The top of a volume lane.
pub const FULL_VOLUME: i32 = 1024;
/// The top of a position lane.
pub const RIGHT: i32 = 256;
/// A gain that changes nothing.
pub const UNITY_GAIN: u32 = 1 << 14;
/// The fraction of a [`Filter`]'s numbers.
pub const FILTER_BITS: u32 = 24;

/// Room for the state of one voice, or of the song.
pub type Slot = [u32; 60];
/// The slots that any module can be played in.
pub const MOST_SLOTS: usize = slots(TRACKER_VOICES);

/// The slots that a module of so many voices is played in.
pub const fn slots(voices: usize) -> usize {
    if voices == 0 { 0 } else { voices + 1 }
}

/// The start of a module.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// The first is played once, and the second for ever after, unless it has no ticks.
    pub sections: [Section; 2],
    /// The place of the [`Strike`]s.
    pub strikes: u32,
    /// The place of the [`Filter`]s.
    pub filters: u32,
    /// The place of a byte for each voice: the channel that it belongs to.
    pub channels: u32,
    /// Of a voice at full volume on one side, up to [`UNITY_GAIN`].
    pub gain: u32,
}

/// A stretch of the song. Samples play on from one into the next.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Section {
    /// Its length.
    pub ticks: u32,
    /// The place of a `u32` for each lane, the song's first: the place of its codes.
    pub lanes: u32,
}

/// The start of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct Strike {
    /// The place of its [`Wave`].
    pub wave: u32,
    /// The value to start at, or [`Self::CARRY_ON`].
    pub from: u32,
    /// Values for each sample of output, in 65,536ths.
    pub step: u32,
}

impl Strike {
    /// Goes on from where the voice is, as a note does that leaves its sustain loop.
    pub const CARRY_ON: u32 = u32::MAX;
}

/// Signed PCM, and the way through it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Wave {
    /// The places of the left and the right values. The second is 0 in mono.
    pub sides: [u32; 2],
    /// 1 or 2.
    pub value_bytes: u32,
    /// The values that are played.
    pub len: u32,
    /// Where it goes back to after them, if that is less than `len`.
    pub repeat_from: u32,
    /// The values that it plays backwards on the way there.
    pub backwards: u32,
}

/// A resonant low-pass: the shares of the input, the last output and the one before.
pub type Filter = [i32; 3];
