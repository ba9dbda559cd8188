use kyotai_format::output::{Echo, Effect, SoundCommand};

use super::{EffectId, Io};
use crate::{Fix, Sound, WIDTH};

/// What the API knows of the sound chip. None of it depends on whether the host mixes.
#[derive(Clone)]
pub(crate) struct Speakers {
    /// The chip counts them too, so this is the last one's number.
    effects_played: u32,
    pub(super) music_ticks: Option<u32>,
    pub(crate) most_echo_frames: u8,
}

impl Speakers {
    pub(super) const POWER_ON: Self =
        Self { effects_played: 0, music_ticks: None, most_echo_frames: 0 };
}

/// A share from 0 to 1, as the chip takes it.
pub(super) fn level(share: Fix) -> u8 {
    (share.clamp(Fix::ZERO, Fix::ONE) * 255).round() as u8
}

/// A position from -1 to 1, as the chip takes it.
pub(super) fn side(pan: Fix) -> i8 {
    (pan.clamp(-Fix::ONE, Fix::ONE) * 127).round() as i8
}

/// An effect about to be played. It starts at the end of the statement.
pub struct Play<'a> {
    io: &'a mut Io,
    effect: Effect,
}

impl Io {
    /// Plays an effect. One update can give the sound chip 32 commands; more are dropped.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn update(io: &mut Io, coin: Sound, combo: i32) {
    /// io.play(coin);
    /// io.play(coin).pitch(combo).volume(fix!(0.5)).pan_to(300);
    /// # }
    /// ```
    pub fn play(&mut self, sound: Sound) -> Play<'_> {
        let effect = Effect { asset: sound.0, volume: u8::MAX, pan: 0, pitch: 0, priority: 1 };
        Play { io: self, effect }
    }

    /// Stops an effect wherever it is playing.
    pub fn stop(&mut self, sound: Sound) {
        self.command(SoundCommand::StopEffect(sound.0));
    }

    /// Makes all of the cart's sound repeat after so many frames; 0 ends that. `level` is the
    /// loudness of the first repeat, and `feedback` that of each later one against the one before,
    /// both from 0 to 1.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// #[derive(Clone)]
    /// struct Cave;
    ///
    /// impl Cart for Cave {
    ///     const POWER_ON: Self = Cave;
    ///     const ECHO_FRAMES: u8 = 12;
    ///
    ///     fn boot(&mut self, io: &mut Io) {
    ///         io.echo(12, fix!(0.5), fix!(0.4));
    ///     }
    /// #   fn update(&mut self, _: &mut Io) {}
    /// #   fn draw(&self, _: &mut Screen) {}
    /// }
    /// ```
    ///
    /// # Panics
    ///
    /// If the delay is over [`Cart::ECHO_FRAMES`](crate::Cart::ECHO_FRAMES).
    #[track_caller]
    pub fn echo(&mut self, frames: u8, level: impl Into<Fix>, feedback: impl Into<Fix>) {
        assert!(
            frames <= self.speakers.most_echo_frames,
            "this echo needs `const ECHO_FRAMES: u8 = {frames};` in the cart's `impl Cart`"
        );
        let [level, feedback] = [level.into(), feedback.into()].map(self::level);
        self.command(SoundCommand::Echo(Echo { frames, level, feedback }));
    }

    pub(super) fn command(&mut self, command: SoundCommand) {
        if self.output.sounds.push(command).is_err() {
            self.output.dropped_sounds = self.output.dropped_sounds.saturating_add(1);
        }
    }
}

impl Play<'_> {
    /// From 0 to 1, which is as written.
    pub fn volume(mut self, volume: Fix) -> Self {
        self.effect.volume = level(volume);
        self
    }

    /// From -1, left, to 1, right.
    pub fn pan(mut self, pan: Fix) -> Self {
        self.effect.pan = side(pan);
        self
    }

    /// Pans to suit something in this column of the screen.
    pub fn pan_to(self, x: impl Into<Fix>) -> Self {
        let x = x.into().clamp(Fix::ZERO, Fix::int(WIDTH));
        self.pan((x - WIDTH / 2) / WIDTH)
    }

    /// Semitones up, or down, by at most 48.
    pub fn pitch(mut self, semitones: i32) -> Self {
        self.effect.pitch = semitones.clamp(-48, 48) as i8;
        self
    }

    /// An effect takes a voice from the music, or from an effect of no higher priority. The
    /// default is 1.
    pub fn priority(mut self, priority: u8) -> Self {
        self.effect.priority = priority;
        self
    }

    /// Starts it, and gives a handle by which to change it as it plays.
    #[must_use]
    pub fn handle(self) -> EffectId {
        self.number().map_or(EffectId::NONE, EffectId)
    }

    /// The one that the chip will give it, unless its command is dropped.
    fn number(&self) -> Option<u32> {
        let has_room = !self.io.output.sounds.is_full();
        has_room.then(|| self.io.speakers.effects_played.wrapping_add(1))
    }
}

impl Drop for Play<'_> {
    fn drop(&mut self) {
        if let Some(number) = self.number() {
            self.io.speakers.effects_played = number;
        }
        self.io.command(SoundCommand::Effect(self.effect));
    }
}
