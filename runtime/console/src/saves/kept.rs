//! The bounded set of saves that were set aside.

use core::cmp::Reverse;

use super::notes::{Note, Notes, UNCOUNTED};
use crate::storage::Mark;
use crate::{Failure, Refused, Room, Slot, Storage};

/// The most saves that any host keeps for a cart, beside its current one.
pub const MOST_KEPT: usize = 16;

/// A cart's kept saves, the newest first.
pub type KeptSaves = heapless::Vec<Kept, MOST_KEPT>;

/// Why a save was set aside. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// Its note is lost.
    Unknown = 0,
    /// Another build of the cart wrote it, or another cart with the same id.
    OtherBuild = 1,
    /// It is of a later version than the save that took its place.
    Newer = 2,
    /// Another console or tab wrote it while this one was running.
    OtherWriter = 3,
    /// The player went back to a moment before it.
    WentBack = 4,
    /// The player put another save in its place.
    Swapped = 5,
    /// It is damaged, or in a form that this host does not know.
    Unreadable = 6,
}

impl Why {
    /// In the order of their numbers.
    pub const ALL: [Self; 7] = [
        Self::Unknown,
        Self::OtherBuild,
        Self::Newer,
        Self::OtherWriter,
        Self::WentBack,
        Self::Swapped,
        Self::Unreadable,
    ];
}

/// A save that was set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept {
    /// Its [`Slot::Kept`].
    pub slot: u8,
    /// Why.
    pub why: Why,
    /// The play that is in it and in no earlier kept save, if that was counted.
    pub played_minutes: Option<u32>,
    /// How long ago it was set aside, where there is a clock.
    pub age_minutes: Option<u32>,
    pub(super) hash: u64,
    number: u32,
}

/// From the slots themselves, so that a save whose note is lost is not taken for a free slot.
pub(crate) fn list(
    storage: &mut dyn Storage,
    notes: &Notes,
    room: &mut Room,
) -> Result<KeptSaves, Refused> {
    let mut all = KeptSaves::new();
    for (slot, &note) in (0..storage.kept_slots()).zip(&notes.kept) {
        let Some(Mark { hash, .. }) = Mark::read(storage, Slot::Kept(slot), room)? else {
            continue;
        };
        let why = if note.why & Note::MAKING_WAY == 0 { 0 } else { Note::OUTGROWN };
        let lost = Note { hash, played_minutes: UNCOUNTED, minute: 0, number: 0, why };
        let note = if note.hash == hash { note } else { lost };
        let now = storage.minute().filter(|_| note.minute > 0);
        all.extend(
            (note.why != Note::OUTGROWN).then_some(Kept {
                slot,
                why: Why::ALL
                    .get((note.why & !Note::MAKING_WAY) as usize)
                    .copied()
                    .unwrap_or(Why::Unknown),
                played_minutes: Some(note.played_minutes).filter(|&minutes| minutes != UNCOUNTED),
                age_minutes: now.map(|now| now.saturating_sub(note.minute)),
                hash,
                number: note.number,
            }),
        );
    }
    all.sort_unstable_by_key(|kept| (Reverse(kept.number), kept.slot));
    Ok(all)
}

/// Copies the current save, which is `current`, into the set, and enters it in `notes`. The kept
/// save with the hash `spared` does not make way for it.
pub(crate) fn set_aside(
    storage: &mut dyn Storage,
    notes: &mut Notes,
    (current, why): (Mark, Why),
    spared: Option<u64>,
    room: &mut Room,
) -> Result<(), Failure> {
    let all = list(storage, notes, room)?;
    let twin = all.iter().find(|kept| kept.hash == current.hash);
    let slot = match twin {
        Some(twin) => twin.slot,
        None => {
            let is_free = |slot: &u8| all.iter().all(|kept| kept.slot != *slot);
            let free = (0..storage.kept_slots()).find(is_free);
            let slot = free.or_else(|| least_missed(&all, spared)).ok_or(Failure::CannotKeep)?;
            notes.kept[usize::from(slot)].why |= Note::MAKING_WAY;
            notes.write(storage)?;
            storage.copy(Slot::Current, Slot::Kept(slot), room)?;
            if Mark::read(storage, Slot::Kept(slot), room)? != Some(current) {
                return Err(Failure::CannotKeep);
            }
            slot
        }
    };
    let counted_before = twin.and_then(|twin| twin.played_minutes).unwrap_or(0);
    notes.count = notes.count.saturating_add(1);
    notes.kept[usize::from(slot)] = Note {
        hash: current.hash,
        played_minutes: notes.played_minutes.max(counted_before),
        minute: storage.minute().unwrap_or(0),
        number: notes.count,
        why: why as u32,
    };
    Ok(())
}

/// The one with the least play in it. Of equals it is the one in the middle, so that no run of
/// short plays pushes out the first or the last.
fn least_missed(all: &KeptSaves, spared: Option<u64>) -> Option<u8> {
    let played = |kept: &Kept| kept.played_minutes.unwrap_or(UNCOUNTED);
    let others = all.iter().filter(|kept| Some(kept.hash) != spared);
    let least = others.clone().map(played).min()?;
    let mut equals = others.filter(|kept| played(kept) == least);
    let middle = (equals.clone().count() - 1) / 2;
    equals.nth(middle).map(|kept| kept.slot)
}
