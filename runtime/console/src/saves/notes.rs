//! The blob that describes a cart's other blobs. It is kept apart from them, so that a save is the
//! cart's bytes alone on every host, and losing the notes loses no save.

use bytemuck::{Pod, Zeroable};
use kyotai::Saved;

use crate::{Found, MOST_KEPT, Refused, Room, Slot, Storage};

const VERSION: u16 = 1;
/// Stands for a length of play that nobody counted, and so ranks above every other.
pub(crate) const UNCOUNTED: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Notes {
    /// The build that wrote the current save.
    pub(crate) build: u64,
    /// The play that is in the current save and in no kept one.
    pub(crate) played_minutes: u32,
    /// How many saves have ever been set aside.
    pub(crate) count: u32,
    pub(crate) kept: [Note; MOST_KEPT],
}

/// It counts only while its slot holds the blob with that hash.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Note {
    pub(crate) hash: u64,
    pub(crate) played_minutes: u32,
    /// When it was set aside, or 0 with no clock.
    pub(crate) minute: u32,
    /// Its place among all that were ever set aside, from 1.
    pub(crate) number: u32,
    /// A [`Why`](crate::Why), perhaps with [`Self::MAKING_WAY`]; or [`Self::OUTGROWN`].
    pub(crate) why: u32,
}

impl Note {
    /// Its writer has saved again, so its slot is free.
    pub(crate) const OUTGROWN: u32 = u32::MAX;
    /// A bit that is set before its slot is copied to. Another blob there is a copy that was cut off
    /// before it counted, and must not pass for a save whose note is lost, which nothing pushes out.
    pub(crate) const MAKING_WAY: u32 = 1 << 31;
}

impl Notes {
    pub(crate) fn read(storage: &mut dyn Storage, room: &mut Room) -> Result<Self, Refused> {
        let mut notes = Self { played_minutes: UNCOUNTED, ..Self::zeroed() };
        if storage.kept_slots() > 0
            && let Found::Save(Saved { version: VERSION, bytes }) =
                storage.read(Slot::Notes, room)?
            && let Some(start) = bytemuck::bytes_of_mut(&mut notes).get_mut(..bytes.len())
        {
            start.copy_from_slice(bytes);
        }
        Ok(notes)
    }

    pub(crate) fn write(&self, storage: &mut dyn Storage) -> Result<(), Refused> {
        let unused = size_of_val(&self.kept[storage.kept_slots().into()..]);
        let bytes = &bytemuck::bytes_of(self)[..size_of::<Self>() - unused];
        storage.write(Slot::Notes, Saved { version: VERSION, bytes })
    }
}
