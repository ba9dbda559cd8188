//! A simulated NOR flash, which can lose power at any byte.

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use kyotai_boards::FlashSaves;

/// What lies below is the firmware's.
pub(crate) const START: u32 = 4096;

#[derive(Clone)]
pub(crate) struct Flash {
    pub(crate) bytes: Vec<u8>,
    /// Bytes that can still be erased or written. The next is left half done.
    pub(crate) power: usize,
    /// Bytes that stay as they are, with no error.
    pub(crate) worn: std::ops::Range<usize>,
}

impl Flash {
    pub(crate) fn of(blocks: u8, byte: u8) -> Self {
        let len = START + u32::from(blocks) * FlashSaves::<Self>::BLOCK_BYTES;
        Self { bytes: vec![byte; len as usize], power: usize::MAX, worn: 0..0 }
    }

    /// As after a power-on.
    pub(crate) fn saves(&mut self) -> FlashSaves<&mut Self> {
        let blocks = (self.bytes.len() as u32 - START) / FlashSaves::<Self>::BLOCK_BYTES;
        FlashSaves::with_blocks(self, START, blocks as u8)
    }

    fn set(&mut self, at: usize, byte: u8) -> Result<(), NorFlashErrorKind> {
        let done = match self.power {
            _ if self.worn.contains(&at) => 0,
            0 => 0x5a,
            _ => 0xff,
        };
        self.bytes[at] = byte & done | self.bytes[at] & !done;
        self.power = self.power.checked_sub(1).ok_or(NorFlashErrorKind::Other)?;
        Ok(())
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len()).unwrap();
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 256;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to).unwrap();
        assert!(from >= START);
        (from..to).try_for_each(|at| self.set(at as usize, 0xff))
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len()).unwrap();
        (offset as usize..).zip(bytes).try_for_each(|(at, &byte)| {
            assert_eq!(self.bytes[at], 0xff, "written without being erased");
            self.set(at, byte)
        })
    }
}
