//! What lasts when the console is switched off.

use kyotai::prelude::*;
use kyotai_kit::Medal;

use crate::journey::{Journey, Route};
use crate::world::{PARS, STORY_ROOMS};

/// Four words: the two best scores, the story's frames, and its room, data and crystal. The
/// second version adds a byte for each side order's medal.
const VERSION: u16 = 2;
const WORD_BYTES: usize = 16;
const NO_ROOM: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Memory {
    /// The story at its last save point, while it is unfinished.
    pub(crate) story: Option<Journey>,
    /// The story's score, and the course's.
    pub(crate) best: [u32; 2],
    pub(crate) medals: [Option<Medal>; PARS.len()],
}

impl Memory {
    pub(crate) const BLANK: Self = Self { story: None, best: [0; 2], medals: [None; _] };

    /// A missing or foreign save is a blank one.
    pub(crate) fn load(io: &Io) -> Self {
        let known = io.saved().filter(|save| (1..=VERSION).contains(&save.version));
        let Some((words, medals)) = known.and_then(|save| save.bytes.split_at_checked(WORD_BYTES))
        else {
            return Self::BLANK;
        };
        let &[story, course, frames, [room, chips, crystal, _]] = words.as_chunks::<4>().0 else {
            return Self::BLANK;
        };
        let medal = |order: usize| {
            Medal::ALL.get(usize::from(*medals.get(order)?).checked_sub(1)?).copied()
        };
        let journey = Journey {
            route: Route::Story,
            room: room.into(),
            chips,
            crystal: crystal != 0,
            frames: u32::from_le_bytes(frames),
        };
        Self {
            story: (journey.room < STORY_ROOMS).then_some(journey),
            best: [story, course].map(u32::from_le_bytes),
            medals: core::array::from_fn(medal),
        }
    }

    pub(crate) fn save(&self, io: &mut Io) {
        let (frames, place) = self.story.map_or((0, [NO_ROOM, 0, 0, 0]), |story| {
            (story.frames, [story.room as u8, story.chips, story.crystal.into(), 0])
        });
        let [story, course, frames] = [self.best[0], self.best[1], frames].map(u32::to_le_bytes);
        let medals = self.medals.map(|medal| medal.map_or(0, |medal| medal as u8 + 1));
        let mut bytes = [0; WORD_BYTES + PARS.len()];
        bytes[..WORD_BYTES].copy_from_slice([story, course, frames, place].as_flattened());
        bytes[WORD_BYTES..].copy_from_slice(&medals);
        io.save(VERSION, &bytes);
    }

    /// The best score on a route that has scores.
    pub(crate) fn best_on(&self, route: Route) -> Option<u32> {
        self.best.get(route as usize).copied()
    }

    /// The first side order without a medal, or else the first with the poorest.
    pub(crate) fn next_order(&self) -> usize {
        (0..PARS.len()).min_by_key(|&order| self.medals[order]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use kyotai_test::io_with_save;

    use super::*;

    #[test]
    fn the_sample_of_each_version_opens_whole() {
        let story =
            Journey { route: Route::Story, room: 7, chips: 6, crystal: true, frames: 12_345 };
        let mut expected = Memory { story: Some(story), best: [9100, 3300], ..Memory::BLANK };
        let first = include_bytes!("../../../fixtures/cart-saves-1/salt-order.bin");
        assert_eq!(Memory::load(&io_with_save(1, first)), expected);
        assert_eq!(story.place().number, "2-1");

        expected.medals[..3].copy_from_slice(&Medal::ALL.map(Some));
        let second = include_bytes!("../../../fixtures/cart-saves-2/salt-order.bin");
        assert_eq!(Memory::load(&io_with_save(2, second)), expected);
    }
}
