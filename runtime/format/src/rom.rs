//! A ROM bank: a header, a table of assets, and their data.
//!
//! Every asset's data starts on a multiple of four bytes, and the bank's length is one too.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use crate::limits::{MAP_SIDE, PICTURE_SIDE, ROM_ASSETS, ROM_BYTES, TRACKER_VOICES};

/// The first four bytes of a bank.
pub const MAGIC: [u8; 4] = *b"KROM";
/// The version of this layout.
pub const VERSION: u16 = 1;

/// The start of a bank. The table of [`Entry`] follows it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// [`MAGIC`].
    pub magic: [u8; 4],
    /// [`VERSION`].
    pub version: u16,
    /// Entries in the table.
    pub count: u16,
}

/// One of the three read-only banks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    /// The cart's assets.
    Cart,
    /// The fonts.
    System,
    /// Pictures that the host adds.
    User,
}

/// Names an asset: the bank in the top two bits, and the place in its table in the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct AssetId(pub u16);

impl AssetId {
    /// Names nothing.
    pub const NONE: Self = Self(u16::MAX);

    /// The asset at `index` in `bank`.
    pub const fn new(bank: Bank, index: u16) -> Self {
        Self((bank as u16) << 14 | index)
    }

    /// The asset of the [`Carry`](crate::command::Carry) that starts so many words into the list.
    pub const fn carried(place: u16) -> Self {
        Self(3 << 14 | place)
    }

    /// Whether it names an asset of the list's.
    pub const fn is_carried(self) -> bool {
        self.bank() == 3 && self.0 != Self::NONE.0
    }

    /// The [`Bank`] as a number, or 3 for the list.
    pub const fn bank(self) -> usize {
        (self.0 >> 14) as usize
    }

    /// The place in the bank's table.
    pub const fn index(self) -> usize {
        self.0 as usize % ROM_ASSETS
    }
}

/// What an [`Entry`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Kind(pub u8);

impl Kind {
    /// `frames` pictures of `width` by `height`, one after another, at 4, 8 or 16 `bits` a pixel.
    /// Rows start on a byte, and the left of two 4-bit pixels is the low half. 16-bit pixels are
    /// RGB565; others index the palette `link`, in the same bank. Pixels equal to `key` are clear.
    /// A sprite, a sheet and a tileset are all pictures. One with translucent pixels goes on with
    /// its [`levels`](Asset::levels).
    pub const PICTURE: Self = Self(1);
    /// 16 or 256 RGB565 colours.
    pub const PALETTE: Self = Self(2);
    /// `width` by `height` 16-bit cells, by rows: see [`cell`].
    pub const LAYER: Self = Self(3);
    /// Glyphs: see [`crate::font`].
    pub const FONT: Self = Self(4);
    /// Music or an effect: see [`crate::score`].
    pub const SCORE: Self = Self(5);
    /// Recorded sound: see [`crate::score`].
    pub const SAMPLE: Self = Self(6);
    /// Text with a line `INDEX NAME` for each picture that a player may replace.
    pub const NAMES: Self = Self(7);
    /// A tracker module that plays on `frames` voices: see [`crate::tracker`].
    pub const MODULE: Self = Self(8);
}

/// The bits of a tile layer's cell. The diagonal flip comes first, as in Tiled.
pub mod cell {
    /// The tileset's frame plus one. 0, or a number past the last frame, draws nothing.
    pub const TILE: u16 = 0x1fff;
    /// Swaps columns and rows. Tiles that are not square ignore it.
    pub const FLIP_DIAGONAL: u16 = 0x2000;
    /// Turns the tile upside down.
    pub const FLIP_Y: u16 = 0x4000;
    /// Mirrors the tile.
    pub const FLIP_X: u16 = 0x8000;
}

/// A `key` that no pixel equals.
pub const NO_KEY: u32 = u32::MAX;

/// One row of the asset table. Fields that its [`Kind`] does not name are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs, reason = "each kind says what the fields mean for it")]
pub struct Entry {
    pub kind: Kind,
    pub bits: u8,
    pub frames: u16,
    pub width: u16,
    pub height: u16,
    pub key: u32,
    pub link: u32,
    /// Where the data starts, in bytes from the start of the bank.
    pub offset: u32,
    /// The length of the data in bytes.
    pub len: u32,
}

impl Entry {
    /// Bytes in one row of a picture.
    #[inline]
    pub const fn stride(&self) -> usize {
        (self.width as usize * self.bits as usize).div_ceil(8)
    }

    /// Bytes in all the frames of a sound picture, without any levels.
    #[inline]
    pub const fn color_bytes(&self) -> usize {
        self.stride() * self.height as usize * self.frames as usize
    }

    /// Whether it is a picture, a palette or a layer, whose `len` suits its other fields.
    pub fn is_drawable(&self) -> bool {
        let sides = |most| (1..=most).contains(&self.width) && (1..=most).contains(&self.height);
        let (len, rows) = (u64::from(self.len), u64::from(self.height));
        match self.kind {
            Kind::PICTURE if matches!(self.bits, 4 | 8 | 16) => {
                let colors = self.stride() as u64 * rows * u64::from(self.frames);
                let levels = ((colors * 8) >> self.bits.trailing_zeros()).div_ceil(2);
                let is_whole = len == colors || len == colors.next_multiple_of(4) + levels;
                sides(PICTURE_SIDE) && self.frames > 0 && is_whole
            }
            Kind::PALETTE => len == 32 || len == 512,
            Kind::LAYER => sides(MAP_SIDE) && len == u64::from(self.width) * rows * 2,
            _ => false,
        }
    }
}

/// Bytes placed so that a bank can be read from them in place.
#[repr(C, align(4))]
pub struct Aligned<T: ?Sized>(pub T);

/// A bank whose table has been checked: the data of every picture, palette and layer is all there.
#[derive(Clone, Copy)]
pub struct Rom<'a> {
    bytes: &'a [u8],
    entries: &'a [Entry],
}

/// An asset in a checked bank.
#[derive(Clone, Copy)]
pub struct Asset<'a> {
    /// Its row of the table.
    pub entry: &'a Entry,
    /// Its data, aligned to four bytes.
    pub data: &'a [u8],
}

impl<'a> Asset<'a> {
    /// The data as 16-bit values.
    #[inline]
    pub fn halves(&self) -> &'a [u16] {
        bytemuck::cast_slice(&self.data[..self.data.len() & !1])
    }

    /// How solid each pixel of a picture is; empty if none is translucent. They start on a multiple
    /// of four bytes after the colours, in the same order and with the same padding of rows, two to
    /// a byte with the first in the low half. The value n is level 2n + 2.
    #[inline]
    pub fn levels(&self) -> &'a [u8] {
        self.data.get(self.entry.color_bytes().next_multiple_of(4)..).unwrap_or_default()
    }
}

impl<'a> Rom<'a> {
    /// A bank with no assets.
    pub const EMPTY: Self = Self { bytes: &[], entries: &[] };

    /// Checks `bytes`, which must be aligned to four.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, RomError> {
        let (header, rest) = bytes.split_at_checked(size_of::<Header>()).ok_or(RomError::Table)?;
        let header: Header = bytemuck::pod_read_unaligned(header);
        if header.magic != MAGIC || !bytes.len().is_multiple_of(4) {
            return Err(RomError::Table);
        }
        if header.version != VERSION {
            return Err(RomError::Version(header.version));
        }
        if bytes.len() > ROM_BYTES || usize::from(header.count) > ROM_ASSETS {
            return Err(RomError::TooLarge);
        }
        let table = rest.get(..usize::from(header.count) * size_of::<Entry>());
        let entries = table.and_then(|table| bytemuck::try_cast_slice(table).ok());
        let rom = Self { bytes, entries: entries.ok_or(RomError::Table)? };
        match rom.entries.iter().position(|entry| !rom.holds(entry)) {
            Some(index) => Err(RomError::Entry(index)),
            None => Ok(rom),
        }
    }

    /// Bytes that have passed [`parse`](Self::parse), without checking every entry again.
    pub fn reopen(bytes: &'a [u8]) -> Self {
        let Some((header, rest)) = bytes.split_at_checked(size_of::<Header>()) else {
            return Self::EMPTY;
        };
        let count = usize::from(bytemuck::pod_read_unaligned::<Header>(header).count);
        Self { bytes, entries: bytemuck::cast_slice(&rest[..count * size_of::<Entry>()]) }
    }

    fn holds(&self, entry: &Entry) -> bool {
        let has_palette = || {
            let palette = self.entries.get(entry.link as usize);
            palette.is_some_and(|it| it.kind == Kind::PALETTE && it.len >= 2 << entry.bits)
        };
        entry.offset.is_multiple_of(4)
            && u64::from(entry.offset) + u64::from(entry.len) <= self.bytes.len() as u64
            && match entry.kind {
                Kind::PICTURE => entry.is_drawable() && (entry.bits == 16 || has_palette()),
                // The chip draws only the system's fonts, and the sound chip checks as it reads.
                Kind::FONT | Kind::SCORE | Kind::SAMPLE | Kind::NAMES => true,
                Kind::MODULE => usize::from(entry.frames) <= TRACKER_VOICES,
                _ => entry.is_drawable(),
            }
    }

    /// The whole bank.
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The asset table.
    pub const fn entries(&self) -> &'a [Entry] {
        self.entries
    }

    /// The asset at `index`, if it is of that kind.
    #[inline]
    pub fn get(&self, index: usize, kind: Kind) -> Option<Asset<'a>> {
        let entry = self.entries.get(index).filter(|entry| entry.kind == kind)?;
        Some(Asset { entry, data: &self.bytes[entry.offset as usize..][..entry.len as usize] })
    }
}

/// Why a bank was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RomError {
    /// The header or the table is missing, cut short or misplaced.
    Table,
    /// The layout is of another version.
    Version(u16),
    /// It is past [`ROM_BYTES`] or [`ROM_ASSETS`].
    TooLarge,
    /// This entry does not describe its data.
    Entry(usize),
}

impl fmt::Display for RomError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Table => f.write_str("the ROM's asset table is damaged"),
            Self::Version(version) => {
                write!(f, "the ROM is of version {version}, and this console reads {VERSION}")
            }
            Self::TooLarge => write!(f, "the ROM is over 2 MiB or {ROM_ASSETS} assets"),
            Self::Entry(index) => write!(f, "asset {index} of the ROM is damaged"),
        }
    }
}

impl core::error::Error for RomError {}
