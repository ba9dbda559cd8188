//! Settings and scores, which merge with what another writer has left.

use core::ops::Deref;

use kyotai::Saved;

use crate::{Found, Pace, Refused, Room, Slot, Storage};

const VERSION: u16 = 1;

/// Something that several consoles may change at once.
pub trait Merge: Clone + Default {
    /// `theirs`, with the changes that made `self` out of `base`.
    #[must_use]
    fn merged(&self, base: &Self, theirs: Self) -> Self;
}

/// Merges one value that is changed as a whole.
pub fn if_changed<T: Clone + PartialEq>(mine: &T, base: &T, theirs: T) -> T {
    if mine == base { theirs } else { mine.clone() }
}

/// It can be kept in a slot of [`Storage`].
pub trait Blob: Merge {
    /// Gives its bytes to `out`, in parts.
    fn write(&self, out: &mut dyn FnMut(&[u8]));

    /// The other way.
    fn read(bytes: &[u8]) -> Option<Self>;
}

/// A [`Blob`] that is changed in memory and written when that is due.
#[derive(Clone)]
pub struct Stored<T> {
    value: T,
    /// As last read or written.
    base: T,
    slot: Slot,
    /// When to write, and whether that is failing.
    pub pace: Pace,
}

impl<T: Blob> Stored<T> {
    /// With the default, and nothing read yet.
    pub fn new(slot: Slot, pace: Pace) -> Self {
        Self { value: T::default(), base: T::default(), slot, pace }
    }

    /// Takes in what is stored. What cannot be read, as from a later release, is refused, and so is
    /// never written over.
    pub fn read(&mut self, storage: &mut dyn Storage, room: &mut Room) -> Result<(), Refused> {
        let theirs = match storage.read(self.slot, room)? {
            Found::Nothing => return Ok(()),
            Found::Save(Saved { version: VERSION, bytes }) => T::read(bytes).ok_or(Refused)?,
            _ => return Err(Refused),
        };
        self.value = self.value.merged(&self.base, theirs.clone());
        self.base = theirs;
        Ok(())
    }

    /// The value, to be changed and then written.
    pub fn change(&mut self) -> &mut T {
        self.pace.ask();
        &mut self.value
    }

    /// Writes it if it has changed and that is due.
    pub fn write_if_due(&mut self, storage: &mut dyn Storage, room: &mut Room, is_paused: bool) {
        if self.pace.is_due(is_paused) {
            let written = self.write(storage, room);
            self.pace.tried(written.is_ok());
        }
    }

    fn write(&mut self, storage: &mut dyn Storage, room: &mut Room) -> Result<(), Refused> {
        self.read(storage, room)?;
        let mut len = 0;
        self.value.write(&mut |part| {
            room[len..][..part.len()].copy_from_slice(part);
            len += part.len();
        });
        storage.write(self.slot, Saved { version: VERSION, bytes: &room[..len] })?;
        self.base = self.value.clone();
        Ok(())
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
