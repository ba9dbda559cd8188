//! The memory that a frontend keeps as the game's `.srm` file: a head, then the save as its file.

use std::ffi::c_void;
use std::sync::atomic::{AtomicU8, Ordering};

use bytemuck::{Pod, Zeroable};
use kyotai_console::file;
use kyotai_format::input::Saved;
use kyotai_format::limits::SAVE_BYTES;

const MAGIC: [u8; 4] = *b"KSRM";
const VERSION: u32 = 1;
pub(crate) const BYTES: usize = size_of::<Head>() + file::HEADER_BYTES + SAVE_BYTES;

/// The frontend reads and writes it between our calls.
static MEMORY: [AtomicU8; BYTES] = [const { AtomicU8::new(0) }; BYTES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    magic: [u8; 4],
    version: u32,
    starts: u32,
    /// Of the file, or 0 with no save.
    len: u32,
}

pub(crate) fn address() -> *mut c_void {
    MEMORY.as_ptr().cast_mut().cast()
}

fn fill(parts: &[&[u8]]) {
    let bytes = parts.iter().copied().flatten().copied().chain(std::iter::repeat(0));
    MEMORY.iter().zip(bytes).for_each(|(place, byte)| place.store(byte, Ordering::Relaxed));
}

pub(crate) fn clear() {
    fill(&[]);
}

/// How often the game has been started, and its save. `None` if it is damaged or of a later version.
pub(crate) fn read(room: &mut [u8; BYTES]) -> Option<(u32, Option<Saved<'_>>)> {
    room.iter_mut().zip(&MEMORY).for_each(|(byte, place)| *byte = place.load(Ordering::Relaxed));
    if room.iter().all(|&byte| byte == 0) {
        return Some((0, None));
    }
    let (head, rest) = room.split_at(size_of::<Head>());
    let head: Head = bytemuck::pod_read_unaligned(head);
    (head.magic == MAGIC && head.version == VERSION).then_some(())?;
    if head.len == 0 {
        return Some((head.starts, None));
    }
    let (header, bytes) = rest.get(..head.len as usize)?.split_at_checked(file::HEADER_BYTES)?;
    Some((head.starts, Some(file::parse(header, bytes).ok()?)))
}

pub(crate) fn write(starts: u32, save: Option<Saved>) {
    let len = save.map_or(0, |save| file::HEADER_BYTES + save.bytes.len()) as u32;
    let head = Head { magic: MAGIC, version: VERSION, starts, len };
    match save {
        Some(save) => fill(&[bytemuck::bytes_of(&head), &file::header(save), save.bytes]),
        None => fill(&[bytemuck::bytes_of(&head)]),
    }
}
