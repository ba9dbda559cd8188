//! Blobs in the browser's storage, which page/storage.js reaches.

use core::fmt::Display;

use kyotai_console::{Found, Refused, Room, Slot, Storage};
use kyotai_format::input::Saved;

use crate::browser::written;

/// Eight of the largest take a tenth of what a browser allows a site.
const KEPT_SLOTS: u8 = 8;
const NOTHING: i32 = -1;

#[link(wasm_import_module = "storage")]
unsafe extern "C" {
    /// Gives the length, -1 for nothing, or -2 if storage is refused. The version is -1 for what it
    /// cannot decode.
    fn read_blob(key: *const u8, to: *mut u8, room: usize, version: *mut i32) -> i32;
    safe fn write_blob(key: *const u8, version: u32, from: *const u8, len: usize) -> bool;
    safe fn copy_blob(from: *const u8, to: *const u8) -> bool;
    safe fn remove_blob(key: *const u8) -> bool;
    safe fn minute() -> u32;
}

/// What follows `kyotai.` in a key. It ends with a zero.
pub(crate) struct Key(heapless::String<80>);

impl Key {
    pub(crate) fn new(name: impl Display) -> Self {
        Self(written(format_args!("{name}\0")))
    }

    pub(crate) fn read<'a>(&self, room: &'a mut [u8]) -> Result<Found<'a>, Refused> {
        let mut version = 0;
        // SAFETY: the page writes at most `room.len()` bytes, and one number.
        let len =
            unsafe { read_blob(self.0.as_ptr(), room.as_mut_ptr(), room.len(), &mut version) };
        if len == NOTHING {
            return Ok(Found::Nothing);
        }
        let bytes = room.get(..len as usize).ok_or(Refused)?;
        Ok(match u16::try_from(version) {
            Ok(version) => Found::Save(Saved { version, bytes }),
            Err(_) => Found::Unreadable(bytes),
        })
    }

    pub(crate) fn exists(&self) -> bool {
        self.read(&mut []).is_ok_and(|found| found != Found::Nothing)
    }

    pub(crate) fn write(&self, Saved { version, bytes }: Saved) -> Result<(), Refused> {
        allowed(write_blob(self.0.as_ptr(), version.into(), bytes.as_ptr(), bytes.len()))
    }

    pub(crate) fn copy_to(&self, other: &Self) -> Result<(), Refused> {
        allowed(copy_blob(self.0.as_ptr(), other.0.as_ptr()))
    }

    pub(crate) fn remove(&self) -> Result<(), Refused> {
        allowed(remove_blob(self.0.as_ptr()))
    }
}

fn allowed(has_worked: bool) -> Result<(), Refused> {
    has_worked.then_some(()).ok_or(Refused)
}

/// Whose blobs they are.
#[derive(Clone, Copy)]
pub(crate) enum Blobs {
    Cart(&'static str),
    /// What every console has.
    Console,
    /// What only a page has.
    Page,
}

impl Blobs {
    fn key(self, slot: Slot) -> Key {
        match self {
            Self::Cart(id) => Key::new(format_args!("save.{id}{slot}")),
            Self::Console => Key::new(format_args!("console{slot}")),
            Self::Page => Key::new(format_args!("page{slot}")),
        }
    }
}

impl Storage for Blobs {
    fn kept_slots(&self) -> u8 {
        KEPT_SLOTS
    }

    fn read<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Result<Found<'a>, Refused> {
        self.key(slot).read(room)
    }

    fn write(&mut self, slot: Slot, save: Saved) -> Result<(), Refused> {
        self.key(slot).write(save)
    }

    fn copy(&mut self, from: Slot, to: Slot, _: &mut Room) -> Result<(), Refused> {
        self.key(from).copy_to(&self.key(to))
    }

    fn minute(&self) -> Option<u32> {
        Some(minute())
    }
}
