use kyotai_format::output::SoundCommand;
use kyotai_format::score::WHOLE_NOTE_TICKS;

use super::Io;
use crate::{Fix, Sound};

impl Io {
    /// Changes the music. If it is this music already, it plays on.
    pub fn music(&mut self, music: Sound) {
        self.command(SoundCommand::Music(music.0));
    }

    /// Fades the music out over so many frames; 0 stops it at once.
    pub fn stop_music(&mut self, fade_frames: u16) {
        self.command(SoundCommand::StopMusic(fade_frames));
    }

    /// How many quarter notes into its score the music is, as this frame's sound begins. It follows
    /// the first track, through changes of tempo and back to its loop point. It is `None` once that
    /// has ended or faded out, and for a WAV file. In a tracker module, four rows are a beat.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn update(io: &mut Io, combo: &mut u32) {
    /// let is_on_the_beat = io.music_beat().is_some_and(|beat| beat.fract() < fix!(0.25));
    /// if io.pad(0).pressed(Button::A) && is_on_the_beat {
    ///     *combo += 1;
    /// }
    /// # }
    /// ```
    pub fn music_beat(&self) -> Option<Fix> {
        #[cfg(feature = "sandbox")]
        let ticks = crate::sandbox::music_ticks()?;
        #[cfg(not(feature = "sandbox"))]
        let ticks = self.speakers.music_ticks?;
        Some(Fix::ratio(ticks as i32, WHOLE_NOTE_TICKS as i32 / 4))
    }

    /// Keeps the music's tracks of these letters silent and lets the others be heard, until the next
    /// call. A muted track keeps time. A tracker module's first eight channels are `A` to `H`.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn update(io: &mut Io, is_in_danger: bool) {
    /// io.mute_tracks(if is_in_danger { "" } else { "CD" });
    /// # }
    /// ```
    ///
    /// # Panics
    ///
    /// If a letter is not from `A` to `H`.
    #[track_caller]
    pub fn mute_tracks(&mut self, letters: &str) {
        let mut tracks = 0;
        for letter in letters.bytes().map(|letter| letter.to_ascii_uppercase()) {
            assert!(matches!(letter, b'A'..=b'H'), "the tracks are A to H, not {letters}");
            tracks |= 1 << (letter - b'A');
        }
        self.command(SoundCommand::MuteTracks(tracks));
    }
}
