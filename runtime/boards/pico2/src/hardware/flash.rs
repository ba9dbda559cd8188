//! The flash that the firmware itself runs from, through the boot ROM.

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use kyotai_boards::FlashSaves;
use rp235x_hal::{pac, rom_data};

const FLASH_BYTES: u32 = 4 << 20;
/// Room for a cart of the largest save and the four that it may keep, and for many others.
const SAVE_BLOCKS: u8 = 14;
/// Where the part that this type covers starts. memory.x keeps the firmware below it.
const START: u32 = FLASH_BYTES - SAVE_BLOCKS as u32 * FlashSaves::<Flash>::BLOCK_BYTES;
/// Where flash appears in memory.
const WINDOW: u32 = 0x1000_0000;
/// The boot ROM leaves a function of this size in boot RAM that maps flash as it was at boot.
const REMAP_WORDS: usize = 64;
/// The size and the command of a block erase, which the boot ROM uses where it can.
const BLOCK: (u32, u8) = (1 << 16, 0xd8);

/// The end of the flash, where saves are.
pub(super) struct Flash(());

impl Flash {
    pub(super) fn saves() -> FlashSaves<Self> {
        FlashSaves::with_blocks(Self(()), 0, SAVE_BLOCKS)
    }

    /// Erases `len` bytes if `data` is null, and programs them otherwise.
    fn change(&mut self, offset: u32, data: *const u8, len: usize) {
        let boot_ram = pac::BOOTRAM::ptr().cast::<u32>();
        // SAFETY: boot RAM is readable from secure code. It cannot be executed, hence the copy.
        let remap: [u32; REMAP_WORDS] =
            core::array::from_fn(|at| unsafe { boot_ram.add(at).read_volatile() });
        let calls = Calls {
            connect: rom_data::connect_internal_flash::ptr(),
            unmap: rom_data::flash_exit_xip::ptr(),
            erase: rom_data::flash_range_erase::ptr(),
            program: rom_data::flash_range_program::ptr(),
            flush: rom_data::flash_flush_cache::ptr(),
            // SAFETY: it is position-independent Thumb code, which the low bit of the address says.
            remap: unsafe { core::mem::transmute::<usize, Call>(remap.as_ptr() as usize | 1) },
        };
        cortex_m::asm::dsb();
        cortex_m::asm::isb();
        // SAFETY: no interrupt is enabled, the second core sleeps, and DMA reads only RAM. The
        // callers have checked the range, and `data` is in RAM.
        unsafe { change_from_ram(&calls, START + offset, data, len) };
    }
}

type Call = unsafe extern "C" fn();

struct Calls {
    connect: Call,
    unmap: Call,
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush: Call,
    remap: Call,
}

/// # Safety
///
/// Nothing may read flash until it returns.
#[inline(never)]
#[unsafe(link_section = ".data.change_from_ram")]
unsafe fn change_from_ram(calls: &Calls, at: u32, data: *const u8, len: usize) {
    // SAFETY: this is the order that the boot ROM asks for, and all of it is outside flash.
    unsafe {
        (calls.connect)();
        (calls.unmap)();
        if data.is_null() {
            (calls.erase)(at, len, BLOCK.0, BLOCK.1);
        } else {
            (calls.program)(at, data, len);
        }
        (calls.flush)();
        (calls.remap)();
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len())?;
        for (address, byte) in (WINDOW + START + offset..).zip(bytes) {
            // SAFETY: the range is within the flash, which is mapped.
            *byte = unsafe { (address as *const u8).read_volatile() };
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        (FLASH_BYTES - START) as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 256;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to)?;
        // A sector takes several frames.
        super::sound::hush();
        self.change(from, core::ptr::null(), (to - from) as usize);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len())?;
        let pages = bytes.as_chunks::<{ Self::WRITE_SIZE }>().0;
        for (at, &page) in (offset..).step_by(Self::WRITE_SIZE).zip(pages) {
            // A copy, since `bytes` could itself be in flash.
            self.change(at, core::hint::black_box(&page).as_ptr(), page.len());
        }
        Ok(())
    }
}
