use kyotai_format::output::{Effect, SoundCommand};

use super::Io;
use crate::{Fix, Sound, WIDTH};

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

    /// Changes the music. If it is this music already, it plays on.
    pub fn music(&mut self, music: Sound) {
        self.command(SoundCommand::Music(music.0));
    }

    /// Fades the music out over so many frames; 0 stops it at once.
    pub fn stop_music(&mut self, fade_frames: u16) {
        self.command(SoundCommand::StopMusic(fade_frames));
    }

    fn command(&mut self, command: SoundCommand) {
        if self.output.sounds.push(command).is_err() {
            self.output.dropped_sounds = self.output.dropped_sounds.saturating_add(1);
        }
    }
}

impl Play<'_> {
    /// From 0 to 1, which is as written.
    pub fn volume(mut self, volume: Fix) -> Self {
        self.effect.volume = (volume.clamp(Fix::ZERO, Fix::ONE) * 255).round() as u8;
        self
    }

    /// From -1, left, to 1, right.
    pub fn pan(mut self, pan: Fix) -> Self {
        self.effect.pan = (pan.clamp(-Fix::ONE, Fix::ONE) * 127).round() as i8;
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
}

impl Drop for Play<'_> {
    fn drop(&mut self) {
        self.io.command(SoundCommand::Effect(self.effect));
    }
}
