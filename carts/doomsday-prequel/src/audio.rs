//! Sound at the volumes that the player chose.

use kyotai::prelude::*;

use crate::save::Options;

/// Above every effect's, so that none takes a voice from quiet music for good.
const MUSIC_PRIORITY: u8 = 9;

fn loudness(volume: u8) -> Fix {
    Fix::ratio(volume.into(), Options::MOST.into())
}

impl Options {
    pub(crate) fn play(&self, io: &mut Io, sound: Sound) {
        if self.effects > 0 {
            io.play(sound).volume(loudness(self.effects));
        }
    }
}

/// The tune that is playing, and its volume.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jukebox(Option<(Sound, u8)>);

impl Jukebox {
    pub(crate) const SILENT: Self = Self(None);

    /// The machine's music has no volume, so quieter music is played as a looping effect.
    pub(crate) fn play(&mut self, io: &mut Io, tune: Sound, volume: u8) {
        match self.0.replace((tune, volume)) {
            Some(playing) if playing == (tune, volume) => return,
            Some((_, Options::MOST)) => io.stop_music(0),
            Some((old, _)) => io.stop(old),
            None => {}
        }
        match volume {
            0 => {}
            Options::MOST => io.music(tune),
            _ => drop(io.play(tune).volume(loudness(volume)).priority(MUSIC_PRIORITY)),
        }
    }
}
