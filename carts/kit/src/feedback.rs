use kyotai::prelude::*;

/// Sounds that one update can ask for; more would not be told apart.
const SOUNDS: usize = 6;

/// The answers to what happens in a game: sounds, a hit pause, a shake and a rumble.
///
/// Rules write to it instead of to [`Io`], so that tests and bots can run them alone.
#[derive(Clone, Debug)]
pub struct Feedback {
    sounds: [Option<(Sound, i8)>; SOUNDS],
    pause_frames: u8,
    shake_frames: u8,
    rumble_frames: u8,
}

impl Feedback {
    /// Nothing to answer.
    pub const CALM: Self =
        Self { sounds: [None; SOUNDS], pause_frames: 0, shake_frames: 0, rumble_frames: 0 };

    /// Asks for a sound. Asking twice in one update plays it once.
    pub fn sound(&mut self, sound: Sound) {
        self.pitched(sound, 0);
    }

    /// Asks for a sound, so many semitones higher.
    pub fn pitched(&mut self, sound: Sound, semitones: i8) {
        let usable = |slot: &&mut Option<(Sound, i8)>| slot.is_none_or(|(other, _)| other == sound);
        if let Some(slot) = self.sounds.iter_mut().find(usable) {
            *slot = Some((sound, semitones));
        }
    }

    /// Holds the game still for so many frames, to give a hit its weight.
    pub fn pause(&mut self, frames: u8) {
        self.pause_frames = self.pause_frames.max(frames);
    }

    /// Shakes the picture and the pad for so many frames.
    pub fn shake(&mut self, frames: u8) {
        self.shake_frames = self.shake_frames.max(frames);
        self.rumble_frames = self.shake_frames;
    }

    /// Starts an update, and says whether the game moves in it or is held by a hit pause.
    pub fn tick(&mut self) -> bool {
        let moves = self.pause_frames == 0;
        self.pause_frames = self.pause_frames.saturating_sub(1);
        self.shake_frames = self.shake_frames.saturating_sub(1);
        moves
    }

    /// Hands the sounds and the rumble to the console.
    pub fn deliver(&mut self, io: &mut Io) {
        for (sound, semitones) in self.sounds.iter_mut().filter_map(Option::take) {
            io.play(sound).pitch(semitones.into());
        }
        if self.rumble_frames > 0 {
            io.rumble(0, fix!(0.6), core::mem::take(&mut self.rumble_frames));
        }
    }

    /// What to give [`Screen::shake`]: a jolt of up to three pixels that dies away.
    pub fn jolt(&self) -> Vec2 {
        let left = i32::from(self.shake_frames);
        let reach = ((left + 3) / 4).min(3);
        Vec2::pixels([1, -1, -1, 1][left as usize % 4], [0, 1, 0, -1][left as usize % 4]) * reach
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_pause_wins() {
        let mut feedback = Feedback::CALM;
        feedback.pause(2);
        feedback.pause(1);
        assert_eq!([(); 3].map(|()| feedback.tick()), [false, false, true]);
    }

    #[test]
    fn a_shake_dies_away() {
        let mut feedback = Feedback::CALM;
        feedback.shake(2);
        assert_ne!(feedback.jolt(), Vec2::ZERO);
        feedback.tick();
        feedback.tick();
        assert_eq!(feedback.jolt(), Vec2::ZERO);
    }
}
