//! What one update asks of the machine and the host.

use heapless::{String, Vec};

use crate::limits::{FRAME_SAMPLES, LOG_BYTES, PADS, SOUND_COMMANDS};
use crate::rom::AssetId;

/// An order to the sound chip. One that names anything but a score or a sample does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCommand {
    /// Starts an effect, on voices borrowed by priority.
    Effect(Effect),
    /// Stops every effect that plays this asset.
    StopEffect(AssetId),
    /// Replaces the music. If this asset is the music already and is not fading, it plays on.
    Music(AssetId),
    /// Fades the music out over this many frames; 0 stops it at once.
    StopMusic(u16),
    /// Changes an effect, if it is still playing. Effects are numbered from 1, in the order of the
    /// commands that started them.
    Change(u32, Change),
    /// Keeps these tracks of the music silent, with a bit for each from `A`.
    MuteTracks(u8),
    /// Sets the echo.
    Echo(Echo),
}

/// What to do to an effect that is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Plays it so many units of pitch above where it started.
    Bend(i16),
    /// Replaces [`Effect::volume`].
    Volume(u8),
    /// Replaces [`Effect::pan`].
    Pan(i8),
    /// Stops it.
    Stop,
}

/// How all of a cart's sound echoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Echo {
    /// The delay; 0 is no echo.
    pub frames: u8,
    /// The loudness of the first repeat, in 256ths.
    pub level: u8,
    /// That of each later one against the one before.
    pub feedback: u8,
}

/// One frame of an echo's delay: mono, at a third of the sample rate.
pub type EchoFrame = [i16; FRAME_SAMPLES / 3];

/// How to play an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// A score or a sample.
    pub asset: AssetId,
    /// Loudness, where 255 is as written.
    pub volume: u8,
    /// Added to the written position: -127 is left and 127 is right.
    pub pan: i8,
    /// Semitones above the written pitch.
    pub pitch: i8,
    /// An effect takes a voice from the music, or from an effect of no higher priority.
    pub priority: u8,
}

/// A request to shake a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rumble {
    /// 255 is the most that the pad can do.
    pub strength: u8,
    /// How long for.
    pub frames: u8,
}

/// How a play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The player reached the end, or won.
    Finished,
    /// Game over.
    Lost,
}

/// The result of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayResult {
    /// How it ended.
    pub ending: Ending,
    /// The score; higher is better, as it is for a time that was made into one.
    pub score: u32,
}

/// Everything that one update put out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// Orders for the sound chip.
    pub sounds: Vec<SoundCommand, SOUND_COMMANDS>,
    /// Sound commands that did not fit.
    pub dropped_sounds: u32,
    /// Rumble for each pad.
    pub rumble: [Option<Rumble>; PADS],
    /// The cart committed its save RAM.
    pub saved: bool,
    /// A play began. When one also ended, that came first.
    pub play_started: bool,
    /// A play ended.
    pub play_ended: Option<PlayResult>,
    /// The score so far, if the cart reported it.
    pub score: Option<u32>,
    /// Lines for the author, each ending in a line feed unless it was cut.
    pub log: String<LOG_BYTES>,
}

impl Output {
    /// Nothing put out.
    pub const EMPTY: Self = Self {
        sounds: Vec::new(),
        dropped_sounds: 0,
        rumble: [None; PADS],
        saved: false,
        play_started: false,
        play_ended: None,
        score: None,
        log: String::new(),
    };
}

/// How full a task pool is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TaskMeter {
    /// Slots in use.
    pub used: u32,
    /// Slots in all.
    pub capacity: u32,
    /// Spawns and timers refused since the pool was made.
    pub refused: u32,
}
