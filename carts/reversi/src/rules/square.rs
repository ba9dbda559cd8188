//! Squares, and sets of them as the bits of a `u64`.

use core::fmt;

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
const NOT_FILE_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_FILE_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// A square. They are numbered by rows, from A1 at the top left to H8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    pub(crate) const A1: Self = Self(0);

    /// From a name such as `f5` or `F5`.
    pub fn parse(name: &[u8]) -> Option<Self> {
        let &[file, rank @ b'1'..=b'8'] = name else { return None };
        let file @ b'a'..=b'h' = file.to_ascii_lowercase() else { return None };
        Some(Self::at((file - b'a').into(), (rank - b'1').into()))
    }

    /// Columns and rows run from 0 to 7, and wrap round.
    pub(crate) const fn at(column: i32, row: i32) -> Self {
        Self((row.rem_euclid(8) * 8 + column.rem_euclid(8)) as u8)
    }

    pub(crate) const fn column(self) -> i32 {
        self.0 as i32 % 8
    }

    pub(crate) const fn row(self) -> i32 {
        self.0 as i32 / 8
    }

    /// The remainder spares the search a bounds check on each table.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The moves that a king would take to get there.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.0 % 8), self.row() + 1)
    }
}

/// The squares of a set, in order.
#[inline]
pub(crate) fn squares(mut set: u64) -> impl Iterator<Item = Square> + Clone {
    core::iter::from_fn(move || {
        let first = (set != 0).then(|| Square(set.trailing_zeros() as u8));
        set &= set.wrapping_sub(1);
        first
    })
}

/// The squares of a set and all that touch them.
#[inline]
pub(crate) const fn around(set: u64) -> u64 {
    let wide = set | (set << 1 & NOT_FILE_A) | (set >> 1 & NOT_FILE_H);
    wide | wide << 8 | wide >> 8
}
