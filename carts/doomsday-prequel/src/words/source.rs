//! The bytes of custom files, read where they lie.

use core::fmt::{self, Write};

use kyotai::{UserFile, UserFolder};

/// The longest line of a file.
pub(crate) const LINE_BYTES: usize = 1024;

/// The sample items are read like any of the player's, and so are always in the game.
pub(crate) const SAMPLES: [(&str, &[u8]); 4] = [
    ("honey_bun.item", include_bytes!("../../assets/samples/honey_bun.item")),
    ("moon_tea.item", include_bytes!("../../assets/samples/moon_tea.item")),
    ("prickle_burr.item", include_bytes!("../../assets/samples/prickle_burr.item")),
    ("thunder_fork.item", include_bytes!("../../assets/samples/thunder_fork.item")),
];

/// Which file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Sample(u8),
    User(u16),
}

/// Part of a line of a file, packed: a file's offsets fit 21 bits, and a line's lengths 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span(u32);

impl Span {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn new(offset: u32, len: usize) -> Self {
        Self(offset << 11 | len as u32)
    }

    const fn len(self) -> usize {
        (self.0 & 0x7ff) as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.len() == 0
    }
}

/// Where files are found.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Files<'a> {
    Folder(UserFolder),
    /// One file by itself, whatever is asked for.
    Loose(&'a [u8]),
}

impl<'a> Files<'a> {
    pub(crate) fn open(self, origin: Origin) -> Source<'a> {
        match (self, origin) {
            (Self::Loose(bytes), _) => Source::Bytes(bytes),
            (_, Origin::Sample(number)) => Source::Bytes(SAMPLES[usize::from(number)].1),
            (Self::Folder(folder), Origin::User(number)) => {
                folder.file(number).map_or(Source::Bytes(&[]), Source::User)
            }
        }
    }

    pub(crate) fn write_path(self, origin: Origin, out: &mut dyn Write) -> fmt::Result {
        match (origin, self.open(origin)) {
            (Origin::Sample(number), _) => out.write_str(SAMPLES[usize::from(number)].0),
            (_, Source::User(file)) => out.write_str(&file.path()),
            (_, Source::Bytes(_)) => Ok(()),
        }
    }
}

/// An open file.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source<'a> {
    Bytes(&'a [u8]),
    User(UserFile),
}

impl Source<'_> {
    pub(crate) const fn size(self) -> u32 {
        match self {
            Self::Bytes(bytes) => bytes.len() as u32,
            Self::User(file) => file.size(),
        }
    }

    /// Fills as much of `room` as the file can from `offset` on, and returns that part.
    pub(crate) fn read(self, offset: u32, room: &mut [u8]) -> &[u8] {
        let count = match self {
            Self::User(file) => file.read(offset, room),
            Self::Bytes(bytes) => {
                let rest = bytes.get(offset as usize..).unwrap_or_default();
                let count = rest.len().min(room.len());
                room[..count].copy_from_slice(&rest[..count]);
                count
            }
        };
        &room[..count]
    }

    /// A no-break space, as in words copied from a web page, becomes one at which a line can wrap.
    pub(crate) fn text(self, span: Span, room: &mut [u8; LINE_BYTES]) -> &str {
        let mut len = 0;
        for place in 0..self.read(span.0 >> 11, &mut room[..span.len()]).len() {
            (room[len], len) = (room[place], len + 1);
            if room[..len].ends_with("\u{a0}".as_bytes()) {
                (room[len - 2], len) = (b' ', len - 1);
            }
        }
        str::from_utf8(&room[..len]).unwrap_or_default()
    }
}

/// A character as it would be typed in lower case with the input method off.
pub(crate) const fn plain(character: char) -> char {
    match character {
        '！'..='～' => ((character as u32 - 0xfee0) as u8).to_ascii_lowercase() as char,
        '\u{3000}' | '\u{a0}' => ' ',
        '−' | '‐' | '–' | '—' | '―' => '-',
        '。' => '.',
        '、' => ',',
        '〜' => '~',
        _ => character.to_ascii_lowercase(),
    }
}
