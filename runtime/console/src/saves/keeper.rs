//! The save policy: a save is replaced only by one that follows from it, and set aside otherwise.

use kyotai::Saved;

use super::kept::{self, KeptSaves};
use super::notes::{Note, Notes, UNCOUNTED};
use crate::storage::Mark;
use crate::{Found, Pace, Refused, Room, Slot, Storage, Why};

const MINUTE_FRAMES: u32 = 60 * 60;

/// Why a save was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Storage failed.
    Refused,
    /// It would replace a save that must not be lost, and there is nowhere to keep that.
    CannotKeep,
}

impl From<Refused> for Failure {
    fn from(_: Refused) -> Self {
        Self::Refused
    }
}

/// What a cart is to start with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Opened<'a> {
    /// The newest sound save.
    pub save: Option<Saved<'a>>,
    /// A later one is unreadable. That is set aside before anything is written.
    pub is_damaged: bool,
}

/// Looks after one running cart's save. It holds no bytes: the host has the cart's latest save, and
/// hands it to [`write`](Self::write) when that is due.
#[derive(Clone, Debug)]
pub struct Keeper {
    build: u64,
    pace: Pace,
    /// The save that this keeper last read or wrote.
    known: Option<Mark>,
    has_written_known: bool,
    /// The last write that failed, which may have gone through all the same.
    doubted: Option<Mark>,
    /// Save RAM holds something other than the latest save.
    has_gone_back: bool,
    /// Why the save that waits does not follow from the known one.
    break_in_line: Option<Why>,
    played_frames: u32,
    news: Option<Why>,
}

impl Keeper {
    /// `build` tells this cart's code from any other with the same id.
    pub const fn new(build: u64, pace: Pace) -> Self {
        Self {
            build,
            pace,
            known: None,
            has_written_known: false,
            doubted: None,
            has_gone_back: false,
            break_in_line: None,
            played_frames: 0,
            news: None,
        }
    }

    /// Reads the save for the cart to start with, and writes nothing. While a save
    /// [waits](Pace::is_waiting), start the cart with that one instead.
    pub fn open<'a>(
        &mut self,
        storage: &mut dyn Storage,
        room: &'a mut Room,
    ) -> Result<Opened<'a>, Refused> {
        let notes = Notes::read(storage, room)?;
        let (mut sound, mut is_damaged) = (None, false);
        for slot in [Slot::Current, Slot::Previous] {
            match storage.read(slot, room)? {
                Found::Save(save) => {
                    sound = Some((save.version, save.bytes.len()));
                    break;
                }
                Found::Unreadable(_) => is_damaged |= slot == Slot::Current,
                Found::Nothing => {}
            }
        }
        let save = sound.map(|(version, len)| Saved { version, bytes: &room[..len] });
        let is_counted = notes.build == self.build && notes.played_minutes != UNCOUNTED;
        let minutes = if is_counted && save.is_some() { notes.played_minutes } else { 0 };
        *self = Self {
            known: save.map(Mark::of),
            played_frames: minutes.saturating_mul(MINUTE_FRAMES),
            news: self.news,
            ..Self::new(self.build, self.pace)
        };
        Ok(Opened { save, is_damaged })
    }

    /// The cart ran for so many frames.
    pub const fn played(&mut self, frames: u32) {
        self.played_frames = self.played_frames.saturating_add(frames);
        self.pace.pass(frames);
    }

    /// It stood still for so many.
    pub const fn paused(&mut self, frames: u32) {
        self.pace.pass(frames);
    }

    /// It saved.
    pub fn committed(&mut self) {
        if core::mem::take(&mut self.has_gone_back) {
            self.break_in_line = Some(Why::WentBack);
        }
        self.pace.ask();
    }

    /// The player brought a save from elsewhere, which is now the latest.
    pub fn imported(&mut self) {
        self.has_gone_back = false;
        self.break_in_line = Some(Why::Swapped);
        self.pace.ask();
    }

    /// The cart's state was replaced, as by a rewind or a quick load, and its save RAM now holds
    /// `ram`. Write what waits before this.
    pub fn jumped(&mut self, ram: Option<Saved>, latest: Option<Saved>) {
        self.has_gone_back = ram != latest;
    }

    /// Whether a save waits, is due, or is failing.
    pub const fn pace(&self) -> &Pace {
        &self.pace
    }

    /// Takes the reason that a save was just set aside, to tell the player.
    pub const fn news(&mut self) -> Option<Why> {
        self.news.take()
    }

    /// Writes the cart's latest save, if that waits. After `Ok` it outlasts any kill or power cut;
    /// after a failure it is due again soon.
    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        latest: Saved,
        room: &mut Room,
    ) -> Result<(), Failure> {
        if !self.pace.is_waiting() {
            return Ok(());
        }
        let is_stored = self.known == Some(Mark::of(latest)) && self.doubted.is_none();
        let written = match is_stored && self.break_in_line != Some(Why::Swapped) {
            true => Ok(()),
            false => alone(storage, |storage| self.replace(storage, latest, room)),
        };
        self.pace.tried(written.is_ok());
        written.inspect(|()| self.break_in_line = None)
    }

    fn replace(
        &mut self,
        storage: &mut dyn Storage,
        latest: Saved,
        room: &mut Room,
    ) -> Result<(), Failure> {
        let new = Mark::of(latest);
        let mut notes = Notes::read(storage, room)?;
        let current = self.mend(storage, &mut notes, None, room)?;
        let before = notes;
        if current.is_some() && current == self.doubted {
            self.known = current;
            self.has_written_known = true;
        }
        let has_notes = storage.kept_slots() > 0;
        let is_foreign = has_notes && notes.build != self.build;
        let threatened = current.filter(|&current| current != new);
        if let Some(current) = threatened
            && let Some(why) = self.why_keep(current, new, is_foreign)
        {
            kept::set_aside(storage, &mut notes, (current, why), None, room)?;
            self.news = Some(why);
            if why != Why::OtherWriter && why != Why::OtherBuild {
                self.played_frames = 0;
            }
        }
        // The notes go first: cut off here, they name this build for a save that is kept already.
        notes.build = self.build;
        notes.played_minutes = self.played_frames / MINUTE_FRAMES;
        if has_notes && notes != before {
            notes.write(storage)?;
        }
        self.doubted = Some(new);
        storage.write(Slot::Current, latest)?;
        self.free_outgrown(storage, notes, new);
        self.known = self.doubted.take();
        self.has_written_known = true;
        Ok(())
    }

    fn why_keep(&self, current: Mark, new: Mark, is_foreign: bool) -> Option<Why> {
        if Some(current) != self.known {
            Some(Why::OtherWriter)
        } else if self.break_in_line.is_some() {
            self.break_in_line
        } else if current.version > new.version {
            Some(Why::Newer)
        } else {
            (is_foreign && !self.has_written_known).then_some(Why::OtherBuild)
        }
    }

    /// Two consoles that take turns to save would otherwise fill the set with their own old saves.
    fn free_outgrown(&self, storage: &mut dyn Storage, mut notes: Notes, new: Mark) {
        let follows = self.has_written_known && self.break_in_line.is_none();
        let outgrown = self.known.filter(|known| follows && known.version == new.version);
        let is_outgrown = |note: &&mut Note| outgrown.is_some_and(|old| old.hash == note.hash);
        if let Some(note) = notes.kept.iter_mut().find(is_outgrown) {
            note.why = Note::OUTGROWN;
            // If this fails, one save more is kept.
            let _ = notes.write(storage);
        }
    }

    /// Makes the current slot hold what [`open`](Self::open) would give, and returns that.
    fn mend(
        &mut self,
        storage: &mut dyn Storage,
        notes: &mut Notes,
        spared: Option<u64>,
        room: &mut Room,
    ) -> Result<Option<Mark>, Failure> {
        let current = Mark::read(storage, Slot::Current, room)?;
        if current.is_some_and(|current| current.is_readable()) {
            return Ok(current);
        }
        let previous = Mark::read(storage, Slot::Previous, room)?.filter(Mark::is_readable);
        if let Some(damaged) = current {
            // The play is counted once, for the copy that can be played on from.
            let played = notes.played_minutes;
            notes.played_minutes = if previous.is_some() { 0 } else { played };
            kept::set_aside(storage, notes, (damaged, Why::Unreadable), spared, room)?;
            notes.played_minutes = played;
            notes.write(storage)?;
            self.news = Some(Why::Unreadable);
        }
        if previous.is_some() {
            storage.copy(Slot::Previous, Slot::Current, room)?;
        }
        Ok(previous)
    }

    /// The saves that were set aside, for the player to choose from.
    pub fn kept(storage: &mut dyn Storage, room: &mut Room) -> Result<KeptSaves, Refused> {
        let notes = Notes::read(storage, room)?;
        kept::list(storage, &notes, room)
    }

    /// Makes a kept save the current one, which is kept in its turn. No save may be waiting, and
    /// the cart is then to be [opened](Self::open) and started again.
    pub fn bring_back(
        &mut self,
        storage: &mut dyn Storage,
        wanted: &crate::Kept,
        room: &mut Room,
    ) -> Result<(), Failure> {
        let slot = Slot::Kept(wanted.slot);
        alone(storage, |storage| {
            let found = Mark::read(storage, slot, room)?.filter(|mark| mark.hash == wanted.hash);
            let found = found.ok_or(Failure::CannotKeep)?;
            let spared = Some(found.hash);
            let mut notes = Notes::read(storage, room)?;
            let current = self.mend(storage, &mut notes, spared, room)?;
            if let Some(current) = current.filter(|&current| current != found) {
                kept::set_aside(storage, &mut notes, (current, Why::Swapped), spared, room)?;
            }
            notes.build = self.build;
            notes.played_minutes = 0;
            notes.write(storage)?;
            storage.copy(slot, Slot::Current, room)?;
            let is_back = Mark::read(storage, Slot::Current, room)? == Some(found);
            is_back.then_some(()).ok_or(Failure::CannotKeep)
        })
    }
}

fn alone(
    storage: &mut dyn Storage,
    work: impl FnOnce(&mut dyn Storage) -> Result<(), Failure>,
) -> Result<(), Failure> {
    storage.lock()?;
    let outcome = work(storage);
    storage.unlock();
    outcome
}
