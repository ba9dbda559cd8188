use kyotai_format::output::{Change, SoundCommand};
use kyotai_format::score::SEMITONE;

use super::Io;
use super::sound::{level, side};
use crate::Fix;

/// Names one playing of an effect. Once that is over, or has lost its voice, it changes nothing.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn update(io: &mut Io, engine: &mut EffectId, hum: Sound, speed: Fix) {
/// if io.pad(0).pressed(Button::A) {
///     *engine = io.play(hum).priority(9).handle();
/// }
/// io.bend(*engine, speed * 3);
/// if io.pad(0).released(Button::A) {
///     io.silence(*engine);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EffectId(pub(super) u32);

impl EffectId {
    /// Names nothing.
    pub const NONE: Self = Self(0);

    #[doc(hidden)]
    pub const fn __new(number: u32) -> Self {
        Self(number)
    }

    #[doc(hidden)]
    pub const fn __number(self) -> u32 {
        self.0
    }
}

impl Io {
    /// Plays an effect so many semitones above the pitch that it was started at, or below, by at
    /// most 48. The steps are 256ths of a semitone.
    pub fn bend(&mut self, effect: EffectId, semitones: impl Into<Fix>) {
        let semitones = semitones.into().clamp(Fix::int(-48), Fix::int(48));
        self.change(effect, Change::Bend((semitones * SEMITONE).round() as i16));
    }

    /// Changes an effect's volume, from 0 to 1.
    pub fn set_volume(&mut self, effect: EffectId, volume: impl Into<Fix>) {
        self.change(effect, Change::Volume(level(volume.into())));
    }

    /// Moves an effect, from -1, left, to 1, right.
    pub fn set_pan(&mut self, effect: EffectId, pan: impl Into<Fix>) {
        self.change(effect, Change::Pan(side(pan.into())));
    }

    /// Stops an effect, and leaves other playings of the same sound.
    pub fn silence(&mut self, effect: EffectId) {
        self.change(effect, Change::Stop);
    }

    fn change(&mut self, effect: EffectId, change: Change) {
        if effect != EffectId::NONE {
            self.command(SoundCommand::Change(effect.0, change));
        }
    }
}
