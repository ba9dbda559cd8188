//! Saves, on a simulated NOR flash that loses power.

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use kyotai_boards::{FlashSaves, Language, Record, SAVE_BYTES, Saved};

const START: u32 = 4096;

#[derive(Clone)]
struct Flash {
    bytes: Vec<u8>,
    /// Bytes that can still be erased or written. The next is left half done.
    power: usize,
}

impl Flash {
    fn filled(byte: u8) -> Self {
        Self { bytes: vec![byte; (START + FlashSaves::<Self>::BYTES) as usize], power: usize::MAX }
    }

    fn set(&mut self, at: usize, byte: u8) -> Result<(), NorFlashErrorKind> {
        let done = if self.power > 0 { 0xff } else { 0x5a };
        self.bytes[at] = byte & done | self.bytes[at] & !done;
        self.power = self.power.checked_sub(1).ok_or(NorFlashErrorKind::Other)?;
        Ok(())
    }

    fn keep(&mut self, record: Record) -> bool {
        FlashSaves::new(self, START).keep("game", record).is_ok()
    }

    fn holds(&mut self, record: Option<Record>) -> bool {
        FlashSaves::new(self, START).load("game", &mut [0; SAVE_BYTES]).unwrap() == record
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
    const ERASE_SIZE: usize = 1024;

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

fn record(version: u16, bytes: &[u8]) -> Record<'_> {
    Record { language: Language::English, save: Some(Saved { version, bytes }) }
}

fn pattern(len: usize) -> Vec<u8> {
    (0..len).map(|at| (at * 7 + len) as u8).collect()
}

#[test]
fn a_power_cut_at_any_byte_leaves_the_old_save_or_the_new() {
    let saves = [900, 1300, 900, 5].map(pattern);
    let (mut flash, mut old) = (Flash::filled(0xff), None);
    for (version, bytes) in (1..).zip(&saves) {
        let new = record(version, bytes);
        for power in 0.. {
            let mut cut = Flash { power, ..flash.clone() };
            let finished = cut.keep(new);
            cut.power = usize::MAX;
            assert!(cut.holds(Some(new)) || !finished && cut.holds(old), "cut after {power} bytes");
            if finished {
                assert!(power > bytes.len());
                (flash, old) = (cut, Some(new));
                break;
            }

            // Nor may a second cut, in the next attempt, take what the first one left.
            let (left, next) = (if cut.holds(old) { old } else { Some(new) }, record(9, b"next"));
            cut.power = 100;
            assert!(!cut.keep(next) && cut.holds(left));
            cut.power = usize::MAX;
            assert!(cut.keep(next) && cut.holds(Some(next)));
        }
    }
}

#[test]
fn records_of_every_size_come_back() {
    let mut flash = Flash::filled(0);
    assert!(flash.holds(None));
    for bytes in [0, 1, 255, 256, 257, SAVE_BYTES, SAVE_BYTES - 1].map(pattern) {
        assert!(flash.keep(record(3, &bytes)) && flash.holds(Some(record(3, &bytes))));
    }
    let setting_alone = Record { language: Language::Japanese, save: None };
    assert!(flash.keep(setting_alone) && flash.holds(Some(setting_alone)));
}

#[test]
fn an_unchanged_record_does_not_wear_the_flash() {
    let mut flash = Flash::filled(0xff);
    assert!(flash.keep(record(1, b"best")));
    flash.power = 0;
    assert!(flash.keep(record(1, b"best")));
}

#[test]
fn a_cart_does_not_get_another_carts_save() {
    let mut saves = FlashSaves::new(Flash::filled(0xff), START);
    saves.keep("one", record(1, b"best")).unwrap();
    assert_eq!(saves.load("other", &mut [0; SAVE_BYTES]), Ok(None));
}
