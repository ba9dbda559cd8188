//! What a host provides.

use core::fmt;

use kyotai::{SAVE_BYTES, Saved};
use xxhash_rust::xxh64::xxh64;

/// Room for one save. A host lends it for a call, and may use it for other things between calls.
pub type Room = [u8; SAVE_BYTES];

/// One of a cart's blobs. It displays as the ending of that blob's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The save that the cart starts with.
    Current,
    /// What that held before its last write, where storage has it. It is only read.
    Previous,
    /// Which build wrote the current save, and why each kept one was set aside.
    Notes,
    /// A save that was set aside, from 0.
    Kept(u8),
    /// Its high scores, where a host has no file for them.
    Scores,
    /// The same for the settings.
    Settings,
    /// And for the players' own bindings.
    Buttons,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Current => Ok(()),
            Self::Previous => f.write_str(".previous"),
            Self::Notes => f.write_str(".notes"),
            Self::Scores => f.write_str(".scores"),
            Self::Settings => f.write_str(".settings"),
            Self::Buttons => f.write_str(".buttons"),
            Self::Kept(number) => write!(f, ".kept-{}", number + 1),
        }
    }
}

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found<'a> {
    /// It was never written.
    Nothing,
    /// What was written.
    Save(Saved<'a>),
    /// Something else, of which this is the start.
    Unreadable(&'a [u8]),
}

/// Storage has failed. The host knows why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// One cart's blobs, in a folder, a browser or flash.
///
/// A write or a copy that is cut off leaves the old contents or the new. One that returns `Ok`
/// outlasts a power cut.
pub trait Storage {
    /// How many saves it can keep beside the current one: none, or from 2 to
    /// [`MOST_KEPT`](crate::MOST_KEPT). With none, only the current slot is written.
    fn kept_slots(&self) -> u8;

    /// Reads a slot into the start of `room`.
    fn read<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Result<Found<'a>, Refused>;

    /// Replaces a slot.
    fn write(&mut self, slot: Slot, save: Saved) -> Result<(), Refused>;

    /// Makes one slot hold what another does, readable or not.
    fn copy(&mut self, from: Slot, to: Slot, room: &mut Room) -> Result<(), Refused>;

    /// Keeps other writers out until [`unlock`](Self::unlock), so that what is read stays true.
    fn lock(&mut self) -> Result<(), Refused> {
        Ok(())
    }

    /// Lets them in again.
    fn unlock(&mut self) {}

    /// Minutes since 1970, where there is a clock.
    fn minute(&self) -> Option<u32> {
        None
    }
}

/// Tells one blob from another without holding it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub(crate) hash: u64,
    /// None, if it is unreadable.
    pub(crate) version: Option<u16>,
}

impl Mark {
    pub(crate) fn of(save: Saved) -> Self {
        Self { hash: xxh64(save.bytes, save.version.into()), version: Some(save.version) }
    }

    pub(crate) fn read(
        storage: &mut dyn Storage,
        slot: Slot,
        room: &mut Room,
    ) -> Result<Option<Self>, Refused> {
        Ok(match storage.read(slot, room)? {
            Found::Nothing => None,
            Found::Save(save) => Some(Self::of(save)),
            Found::Unreadable(start) => Some(Self { hash: xxh64(start, u64::MAX), version: None }),
        })
    }

    pub(crate) fn is_readable(&self) -> bool {
        self.version.is_some()
    }
}
