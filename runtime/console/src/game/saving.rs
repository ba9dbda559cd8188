//! A game's side of its save.

use kyotai::{SAVE_BYTES, Saved};
use kyotai_format::input::Boot;

use super::{Game, power_on};
use crate::{Failure, Keeper, Kept, Refused, Room, Storage, Why, words};

/// A copy of the cart's latest save, which going back in time leaves alone.
pub struct Latest {
    /// And its length.
    version: Option<(u16, usize)>,
    bytes: Room,
}

impl Latest {
    /// No save.
    pub const NONE: Self = Self { version: None, bytes: [0; SAVE_BYTES] };

    /// The save.
    pub fn get(&self) -> Option<Saved<'_>> {
        self.version.map(|(version, len)| Saved { version, bytes: &self.bytes[..len] })
    }

    /// Replaces it.
    pub fn set(&mut self, save: Option<Saved>) {
        let bytes = save.map_or(&[][..], |save| save.bytes);
        self.bytes[..bytes.len()].copy_from_slice(bytes);
        self.version = save.map(|save| (save.version, bytes.len()));
    }
}

/// What saving takes.
pub struct SaveRoom<'a> {
    /// Where the cart's blobs are.
    pub storage: &'a mut dyn Storage,
    /// To read them into.
    pub room: &'a mut Room,
    /// A host with no history needs none: there the cart's save RAM is always the latest save.
    pub latest: Option<&'a mut Latest>,
}

impl Game<'_> {
    /// Starts the cart from power-on, with what is stored, or else with a save that could not be
    /// written. `started` is shown how. It starts even if storage is refused.
    pub fn restart(
        &mut self,
        seed: u64,
        kiosk: bool,
        started: &mut dyn FnMut(&Boot),
    ) -> Result<(), Refused> {
        let _ = self.write_save();
        let (mut boot, mut opened) = (Boot { seed, kiosk, save: None }, Ok(()));
        if let Some(SaveRoom { storage, room, latest }) = &mut self.saves {
            let keeper = &mut self.progress.keeper;
            self.progress.kept = Keeper::kept(*storage, room).unwrap_or_default();
            let stored = (!keeper.pace().is_waiting()).then(|| keeper.open(*storage, room));
            let save = match stored {
                Some(Ok(stored)) => {
                    self.progress.news =
                        stored.is_damaged.then_some(words::DAMAGED).or(self.progress.news);
                    stored.save.map(|save| (save.version, save.bytes.len()))
                }
                _ => {
                    opened = stored.map_or(Ok(()), |refused| refused.map(drop));
                    let save = latest.as_deref().map_or(self.machine.program.saved(), Latest::get);
                    let save =
                        save.inspect(|save| room[..save.bytes.len()].copy_from_slice(save.bytes));
                    save.map(|save| (save.version, save.bytes.len()))
                }
            };
            boot.save = save.map(|(version, len)| Saved { version, bytes: &room[..len] });
            if let Some(latest) = latest {
                latest.set(boot.save);
            }
        }
        power_on(self.progress, self.machine, &boot);
        started(&boot);
        self.start_history();
        self.note_jump();
        opened
    }

    pub(super) fn commit_save(&mut self) {
        if !self.progress.is_saving {
            return;
        }
        self.progress.keeper.played(1);
        if self.output().saved {
            if let Some(latest) = self.saves.as_mut().and_then(|saves| saves.latest.as_mut()) {
                latest.set(self.machine.program.saved());
            }
            self.progress.keeper.committed();
        }
        self.write_save_if_due(false);
    }

    /// A frame has passed without the cart.
    pub fn idle(&mut self) {
        self.progress.keeper.paused(1);
        self.write_save_if_due(true);
    }

    /// For a host that could not lend its storage when the write fell due.
    pub fn write_save_if_due(&mut self, is_paused: bool) {
        if self.progress.keeper.pace().is_due(is_paused) {
            // The keeper remembers a failure, and the screen shows it.
            let _ = self.write_save();
        }
    }

    /// Writes the save now, if one waits.
    pub fn write_save(&mut self) -> Result<(), Failure> {
        let Some(saves) = &mut self.saves else { return Ok(()) };
        let latest = saves.latest.as_deref().map_or(self.machine.program.saved(), Latest::get);
        let Some(latest) = latest else { return Ok(()) };
        let keeper = &mut self.progress.keeper;
        let was_failing = keeper.pace().is_failing();
        let written = keeper.write(saves.storage, latest, saves.room);
        let at_last = (was_failing && written.is_ok()).then_some(words::SAVED_AT_LAST);
        let news = keeper.news().map(Why::notice).or(at_last);
        if news.is_some() {
            self.progress.news = news;
            self.list_kept_saves();
        }
        written
    }

    /// The cart's state was replaced, or its saves count from now on.
    pub fn note_jump(&mut self) {
        self.write_save_if_due(true);
        if let Some(latest) = self.saves.as_ref().and_then(|saves| saves.latest.as_ref()) {
            self.progress.keeper.jumped(self.machine.program.saved(), latest.get());
        }
    }

    /// The cart has saved since the moment that it is at.
    pub fn is_behind_its_save(&self) -> bool {
        let latest = self.saves.as_ref().and_then(|saves| saves.latest.as_ref()?.get());
        latest.is_some() && latest != self.machine.program.saved()
    }

    /// Looks for the saves that were set aside, by this console or another.
    pub fn list_kept_saves(&mut self) {
        if let Some(SaveRoom { storage, room, .. }) = &mut self.saves
            && let Ok(kept) = Keeper::kept(*storage, room)
        {
            self.progress.kept = kept;
        }
    }

    /// Makes one of them the save, and says whether that worked. The cart is then to be restarted.
    pub fn bring_back(&mut self, wanted: &Kept) -> bool {
        let is_back = self.write_save().is_ok()
            && self.saves.as_mut().is_some_and(|SaveRoom { storage, room, .. }| {
                self.progress.keeper.bring_back(*storage, wanted, room).is_ok()
            });
        self.progress.news =
            Some(if is_back { words::BROUGHT_BACK } else { words::NOT_BROUGHT_BACK });
        is_back
    }

    /// Makes a save from elsewhere the latest. The cart is then to be restarted.
    pub fn import_save(&mut self, save: Saved) {
        let _ = self.write_save();
        if let Some(latest) = self.saves.as_mut().and_then(|saves| saves.latest.as_mut()) {
            latest.set(Some(save));
            self.progress.keeper.imported();
        }
    }
}
