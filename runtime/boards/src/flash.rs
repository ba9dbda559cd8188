//! Saves in NOR flash.
//!
//! There are two slots, each a page of header and then the save. A record goes into the slot that
//! does not hold the newest, header last, and counts only if its checksum holds. So a power cut at
//! any moment leaves the old record or the new one.

use bytemuck::{Pod, Zeroable};
use embedded_storage::nor_flash::NorFlash;
use xxhash_rust::xxh32::{Xxh32, xxh32};

use crate::{Language, Record, SAVE_BYTES, Saved};

/// Everything is read and written in pages of this size.
const PAGE_BYTES: usize = 256;
/// Seeds the checksum, so that another layout is not taken for this one.
const LAYOUT: u32 = u32::from_le_bytes(*b"KYS1");

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Header {
    /// Of the rest of the header, and the save.
    checksum: u32,
    sequence: u32,
    /// A hash of the cart's id.
    cart: u32,
    len: u32,
    version: u16,
    has_save: u8,
    language: u8,
}

impl Header {
    fn start_checksum(&self) -> Xxh32 {
        let mut checksum = Xxh32::new(LAYOUT);
        checksum.update(&bytemuck::bytes_of(self)[size_of::<u32>()..]);
        checksum
    }

    fn sealed(self, bytes: &[u8]) -> Self {
        let mut checksum = self.start_checksum();
        checksum.update(bytes);
        Self { checksum: checksum.digest(), ..self }
    }
}

/// Does [`Board::load`](crate::Board::load) and [`Board::keep`](crate::Board::keep) in a flash.
/// It holds one cart's record: another cart's first save replaces it.
pub struct FlashSaves<F> {
    flash: F,
    start: u32,
}

impl<F: NorFlash> FlashSaves<F> {
    const SLOT_BYTES: usize = (PAGE_BYTES + SAVE_BYTES).next_multiple_of(F::ERASE_SIZE);
    /// How much flash it takes: 72 KiB with sectors of 4 KiB.
    pub const BYTES: u32 = 2 * Self::SLOT_BYTES as u32;

    /// Uses [`BYTES`](Self::BYTES) of `flash` from `start`, which is the start of a sector.
    pub fn new(flash: F, start: u32) -> Self {
        const {
            assert!(
                PAGE_BYTES.is_multiple_of(F::WRITE_SIZE) && PAGE_BYTES.is_multiple_of(F::READ_SIZE)
            );
        }
        Self { flash, start }
    }

    /// The newest whole record, if it is this cart's.
    pub fn load<'a>(
        &mut self,
        cart: &str,
        room: &'a mut [u8; SAVE_BYTES],
    ) -> Result<Option<Record<'a>>, F::Error> {
        let newest = self.newest()?.filter(|(_, header)| header.cart == xxh32(cart.as_bytes(), 0));
        let Some((slot, header)) = newest else { return Ok(None) };
        let len = header.len as usize;
        self.flash.read(self.page(slot, 1), &mut room[..len.next_multiple_of(PAGE_BYTES)])?;
        Ok(Some(Record {
            language: Language::ALL.get(usize::from(header.language)).copied().unwrap_or_default(),
            save: (header.has_save != 0)
                .then_some(Saved { version: header.version, bytes: &room[..len] }),
        }))
    }

    /// Writes a record, unless it is the newest already.
    pub fn keep(&mut self, cart: &str, record: Record) -> Result<(), F::Error> {
        let Saved { version, bytes } = record.save.unwrap_or(Saved { version: 0, bytes: &[] });
        let bytes = &bytes[..bytes.len().min(SAVE_BYTES)];
        let (old_slot, old) = self.newest()?.unwrap_or((1, Header::zeroed()));
        let header = Header {
            cart: xxh32(cart.as_bytes(), 0),
            len: bytes.len() as u32,
            version,
            has_save: record.save.is_some().into(),
            language: record.language as u8,
            ..old
        };
        if header.sealed(bytes) == old {
            return Ok(());
        }
        let header = Header { sequence: old.sequence.wrapping_add(1), ..header }.sealed(bytes);

        let slot = 1 - old_slot;
        let used = (PAGE_BYTES + bytes.len()).next_multiple_of(F::ERASE_SIZE);
        self.flash.erase(self.page(slot, 0), self.page(slot, 0) + used as u32)?;
        for (number, part) in
            (1..).zip(bytes.chunks(PAGE_BYTES)).chain([(0, bytemuck::bytes_of(&header))])
        {
            let mut page = [u8::MAX; PAGE_BYTES];
            page[..part.len()].copy_from_slice(part);
            self.flash.write(self.page(slot, number), &page)?;
        }
        Ok(())
    }

    fn page(&self, slot: usize, number: usize) -> u32 {
        self.start + (slot * Self::SLOT_BYTES + number * PAGE_BYTES) as u32
    }

    fn newest(&mut self) -> Result<Option<(usize, Header)>, F::Error> {
        Ok(match (self.whole(0)?, self.whole(1)?) {
            (Some(first), Some(second)) if first.sequence == second.sequence.wrapping_add(1) => {
                Some((0, first))
            }
            (_, Some(second)) => Some((1, second)),
            (first, None) => first.map(|first| (0, first)),
        })
    }

    /// A slot's header, if all of its record is there.
    fn whole(&mut self, slot: usize) -> Result<Option<Header>, F::Error> {
        let mut page = [0; PAGE_BYTES];
        self.flash.read(self.page(slot, 0), &mut page)?;
        let header: Header = bytemuck::pod_read_unaligned(&page[..size_of::<Header>()]);
        let (len, mut checksum) = (header.len as usize, header.start_checksum());
        if len > SAVE_BYTES {
            return Ok(None);
        }
        for (number, start) in (1..).zip((0..len).step_by(PAGE_BYTES)) {
            self.flash.read(self.page(slot, number), &mut page)?;
            checksum.update(&page[..PAGE_BYTES.min(len - start)]);
        }
        Ok((checksum.digest() == header.checksum).then_some(header))
    }
}
