//! A save as a file, in the data folder or downloaded from a page: a header, then the cart's bytes.

use bytemuck::{Pod, Zeroable};
use kyotai::{SAVE_BYTES, Saved};
use xxhash_rust::xxh32::xxh32;

const MAGIC: [u8; 4] = *b"KSAV";
const FORMAT: u16 = 1;

/// The length of a header.
pub const HEADER_BYTES: usize = size_of::<Header>();

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    format: u16,
    cart_version: u16,
    /// XXH32 of the bytes, seeded with `cart_version`.
    checksum: u32,
}

/// Why a file gives no save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is of this later format.
    Newer(u16),
    /// It is damaged, or never was a save.
    Damaged,
}

/// What goes before a save's bytes.
pub fn header(save: Saved) -> [u8; HEADER_BYTES] {
    let checksum = xxh32(save.bytes, save.version.into());
    bytemuck::cast(Header { magic: MAGIC, format: FORMAT, cart_version: save.version, checksum })
}

/// The save in a file that was read as its first [`HEADER_BYTES`] and the rest.
pub fn parse<'a>(head: &[u8], bytes: &'a [u8]) -> Result<Saved<'a>, Refusal> {
    let found: Header = bytemuck::try_pod_read_unaligned(head).map_err(|_| Refusal::Damaged)?;
    if found.magic == MAGIC && found.format > FORMAT {
        return Err(Refusal::Newer(found.format));
    }
    let save = Saved { version: found.cart_version, bytes };
    (bytes.len() <= SAVE_BYTES && header(save) == head).then_some(save).ok_or(Refusal::Damaged)
}
