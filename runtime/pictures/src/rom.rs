//! Laying out ROM banks.

use std::collections::HashMap;

use bytemuck::Zeroable;
use kyotai_format::limits::{ROM_ASSETS, ROM_BYTES};
use kyotai_format::rom::{Entry, Header, Kind, MAGIC, VERSION};

use crate::{Error, Result};

/// Lays out a ROM bank.
///
/// ```
/// use kyotai_format::rom::{Entry, Kind, Rom};
///
/// let mut builder = kyotai_pictures::RomBuilder::new();
/// let palette = Entry { kind: Kind::PALETTE, ..bytemuck::Zeroable::zeroed() };
/// assert_eq!(builder.push(palette, &[0; 32]), 0);
/// let words = builder.finish();
/// assert!(Rom::parse(bytemuck::cast_slice(&words)).is_ok());
/// ```
#[derive(Clone, Debug, Default)]
pub struct RomBuilder {
    entries: Vec<Entry>,
    data: Vec<u8>,
    /// Where each distinct piece of data is.
    offsets: HashMap<Vec<u8>, u32>,
}

impl RomBuilder {
    /// A bank with no assets.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an asset, filling in its `offset` and `len`, and gives its index. Assets with the same
    /// data share one copy. Nothing is checked: `Rom::parse` does that.
    pub fn push(&mut self, entry: Entry, data: &[u8]) -> u16 {
        let offset = *self.offsets.entry(data.to_vec()).or_insert_with(|| {
            let offset = self.data.len();
            self.data.extend(data);
            self.data.resize(self.data.len().next_multiple_of(4), 0);
            offset as u32
        });
        self.entries.push(Entry { offset, len: data.len() as u32, ..entry });
        (self.entries.len() - 1) as u16
    }

    /// The bank, as words so that it is aligned.
    pub fn finish(self) -> Vec<u32> {
        let header = Header { magic: MAGIC, version: VERSION, count: self.entries.len() as u16 };
        let mut bytes = bytemuck::bytes_of(&header).to_vec();
        for entry in &self.entries {
            let offset = entry.offset + self.table_bytes() as u32;
            bytes.extend(bytemuck::bytes_of(&Entry { offset, ..*entry }));
        }
        bytes.extend(self.data);
        bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect()
    }

    /// As `push`, within the machine's limits.
    pub fn add(&mut self, entry: Entry, data: &[u8]) -> Result<u16> {
        let index = self.push(entry, data);
        if self.entries.len() > ROM_ASSETS {
            return Err(Error::new(format!(
                "the ROM holds {ROM_ASSETS} assets, and this is one more; join pictures into sheets"
            )));
        }
        check_size(self.bytes() as u64)?;
        Ok(index)
    }

    /// Where an asset's data starts, counted from the end of the table.
    pub fn data_offset(&self, index: u16) -> u32 {
        self.entries[usize::from(index)].offset
    }

    /// The size of the whole bank.
    pub fn bytes(&self) -> usize {
        self.table_bytes() + self.data.len()
    }

    /// The size of the header and the table.
    pub fn table_bytes(&self) -> usize {
        size_of::<Header>() + self.entries.len() * size_of::<Entry>()
    }
}

/// An entry with nothing set but its kind.
pub fn entry(kind: Kind) -> Entry {
    Entry { kind, ..Entry::zeroed() }
}

/// Refuses what a ROM cannot hold. Readers call it with a lower bound before they decode.
pub fn check_size(bytes: u64) -> Result<()> {
    if bytes <= ROM_BYTES as u64 {
        return Ok(());
    }
    Err(Error::new(format!(
        "with this the ROM needs at least {} KiB, and it holds {} KiB; \
         make this or other assets smaller, shorter or of fewer colours",
        bytes.div_ceil(1024),
        ROM_BYTES / 1024
    )))
}
