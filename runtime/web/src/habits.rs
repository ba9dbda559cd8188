//! What a page remembers beside the settings that every console has.

use kyotai_console::{Blob, Merge, if_changed};

#[derive(Clone, Default)]
pub(crate) struct Habits {
    pub(crate) is_muted: bool,
    /// Until then, less shake and flashing follows the system's "reduce motion".
    pub(crate) has_chosen_calm: bool,
    pub(crate) last_game: heapless::String<32>,
}

impl Merge for Habits {
    fn merged(&self, base: &Self, theirs: Self) -> Self {
        Self {
            is_muted: if_changed(&self.is_muted, &base.is_muted, theirs.is_muted),
            has_chosen_calm: self.has_chosen_calm || theirs.has_chosen_calm,
            last_game: if_changed(&self.last_game, &base.last_game, theirs.last_game),
        }
    }
}

impl Blob for Habits {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        out(&[self.is_muted.into(), self.has_chosen_calm.into()]);
        out(self.last_game.as_bytes());
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let [is_muted, has_chosen_calm, last_game @ ..] = bytes else { return None };
        Some(Self {
            is_muted: *is_muted != 0,
            has_chosen_calm: *has_chosen_calm != 0,
            last_game: str::from_utf8(last_game).ok()?.try_into().ok()?,
        })
    }
}
