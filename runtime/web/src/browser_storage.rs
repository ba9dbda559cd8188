//! A cart's blobs in the browser's storage, which page/saves.js reaches.

use core::fmt::Write;

use kyotai_console::{Found, Room, Slot, Storage};
use kyotai_format::input::Saved;

/// Eight of the largest take a tenth of what a browser allows a site.
const KEPT_SLOTS: u8 = 8;
const NOTHING: i32 = -1;

mod imports {
    // A slot is named by the ending of its key.
    #[link(wasm_import_module = "storage")]
    unsafe extern "C" {
        /// Gives the length, -1 for nothing, or -2 if storage is refused. The version is -1 for
        /// what it cannot decode.
        pub(super) fn read(slot: *const u8, to: *mut u8, room: usize, version: *mut i32) -> i32;
        pub(super) safe fn write(
            slot: *const u8,
            version: u32,
            from: *const u8,
            len: usize,
        ) -> bool;
        pub(super) safe fn copy(from: *const u8, to: *const u8) -> bool;
        pub(super) safe fn minute() -> u32;
    }
}

pub(crate) struct BrowserStorage;

/// It ends with a zero.
fn ending(slot: Slot) -> heapless::String<16> {
    let mut ending = heapless::String::new();
    write!(ending, "{slot}\0").expect("an ending is short");
    ending
}

impl Storage for BrowserStorage {
    type Error = ();

    fn kept_slots(&self) -> u8 {
        KEPT_SLOTS
    }

    fn read<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Result<Found<'a>, ()> {
        let (ending, mut version) = (ending(slot), 0);
        // SAFETY: the page writes at most `room.len()` bytes, and one number.
        let len =
            unsafe { imports::read(ending.as_ptr(), room.as_mut_ptr(), room.len(), &mut version) };
        if len == NOTHING {
            return Ok(Found::Nothing);
        }
        let bytes = room.get(..len as usize).ok_or(())?;
        Ok(match u16::try_from(version) {
            Ok(version) => Found::Save(Saved { version, bytes }),
            Err(_) => Found::Unreadable(bytes),
        })
    }

    fn write(&mut self, slot: Slot, Saved { version, bytes }: Saved) -> Result<(), ()> {
        let has_worked =
            imports::write(ending(slot).as_ptr(), version.into(), bytes.as_ptr(), bytes.len());
        has_worked.then_some(()).ok_or(())
    }

    fn copy(&mut self, from: Slot, to: Slot, _: &mut Room) -> Result<(), ()> {
        imports::copy(ending(from).as_ptr(), ending(to).as_ptr()).then_some(()).ok_or(())
    }

    fn minute(&self) -> Option<u32> {
        Some(imports::minute())
    }
}
