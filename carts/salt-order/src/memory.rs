//! What lasts when the console is switched off.

use kyotai::prelude::*;

use crate::journey::{Journey, Route};
use crate::world::PLACES;

/// Four words: the two best scores, the story's frames, and its room, data and crystal.
const VERSION: u16 = 1;
const NO_ROOM: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Memory {
    /// The story at its last save point, while it is unfinished.
    pub(crate) story: Option<Journey>,
    /// By [`Route`].
    pub(crate) best: [u32; 2],
}

impl Memory {
    pub(crate) const BLANK: Self = Self { story: None, best: [0; 2] };

    /// A missing or foreign save is a blank one.
    pub(crate) fn load(io: &Io) -> Self {
        let words = io.saved().map(|save| (save.version, save.bytes.as_chunks::<4>().0));
        let Some((VERSION, &[story, course, frames, [room, chips, crystal, _]])) = words else {
            return Self::BLANK;
        };
        let journey = Journey {
            route: Route::Story,
            room: room.into(),
            chips,
            crystal: crystal != 0,
            frames: u32::from_le_bytes(frames),
        };
        Self {
            story: (journey.room < PLACES.len()).then_some(journey),
            best: [story, course].map(u32::from_le_bytes),
        }
    }

    pub(crate) fn save(&self, io: &mut Io) {
        let (frames, place) = self.story.map_or((0, [NO_ROOM, 0, 0, 0]), |story| {
            (story.frames, [story.room as u8, story.chips, story.crystal.into(), 0])
        });
        let [story, course, frames] = [self.best[0], self.best[1], frames].map(u32::to_le_bytes);
        let words = [story, course, frames, place];
        io.save::<16>(VERSION, &core::array::from_fn(|byte| words[byte / 4][byte % 4]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_the_first_version_opens_whole() {
        let io = kyotai_test::io_with_save(
            1,
            include_bytes!("../../../fixtures/cart-saves-1/salt-order.bin"),
        );
        let story =
            Journey { route: Route::Story, room: 7, chips: 6, crystal: true, frames: 12_345 };
        assert_eq!(Memory::load(&io), Memory { story: Some(story), best: [9100, 3300] });
    }
}
