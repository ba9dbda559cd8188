//! Cells, and sets of them as one number, which the computer player's search depends on for speed.

use core::ops::{BitAnd, BitOr, Range, Sub};

pub(crate) const MAX_COLUMNS: i32 = 16;
pub(crate) const MAX_ROWS: i32 = 8;

/// A place on the largest field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self((x * MAX_ROWS + y) as u8)
    }

    pub(crate) fn checked(x: i32, y: i32) -> Option<Self> {
        ((0..MAX_COLUMNS).contains(&x) && (0..MAX_ROWS).contains(&y)).then(|| Self::new(x, y))
    }

    pub(crate) const fn x(self) -> i32 {
        self.0 as i32 / MAX_ROWS
    }

    pub(crate) const fn y(self) -> i32 {
        self.0 as i32 % MAX_ROWS
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells: a byte for each column, with the top row in its lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells(u128);

const TOP_ROW: u128 = u128::MAX / 0xff;
const BOTTOM_ROW: u128 = TOP_ROW << (MAX_ROWS - 1);

impl Cells {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) const fn of(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    pub(crate) const fn column(x: i32) -> Self {
        Self(0xff << (x * MAX_ROWS))
    }

    /// As many of these columns as there are.
    pub(crate) fn columns(range: Range<i32>) -> Self {
        let from = |x: i32| u128::MAX.checked_shl((x.max(0) * MAX_ROWS) as u32).unwrap_or(0);
        Self(from(range.start) & !from(range.end))
    }

    /// The top `count` rows.
    pub(crate) fn rows(count: i32) -> Self {
        Self(TOP_ROW * ((1 << count.clamp(0, MAX_ROWS)) - 1))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The top cell of the leftmost column.
    pub(crate) fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// Takes the [`first`](Self::first) out.
    pub(crate) fn pop(&mut self) -> Option<Cell> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Cell> {
        core::iter::from_fn(move || self.pop())
    }

    /// Moved a cell up, right, down and left.
    #[inline]
    pub(crate) const fn nudged(self) -> [Self; 4] {
        let (up, down) = ((self.0 & !TOP_ROW) >> 1, (self.0 & !BOTTOM_ROW) << 1);
        [Self(up), Self(self.0 << MAX_ROWS), Self(down), Self(self.0 >> MAX_ROWS)]
    }

    /// Moved right and down. What leaves the largest field is lost.
    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        let ways = [(0, -y), (1, x), (2, y), (3, -x)];
        ways.into_iter()
            .fold(self, |cells, (way, far)| (0..far).fold(cells, |cells, _| cells.nudged()[way]))
    }

    /// The cells that share a side with one of these.
    #[inline]
    pub(crate) fn beside(self) -> Self {
        let [up, right, down, left] = self.nudged();
        up | right | down | left
    }

    /// These, and all that they are joined to through `through`.
    pub(crate) fn spread(mut self, through: Self) -> Self {
        loop {
            let wider = self | (self.beside() & through);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    /// The columns of the largest field that are wholly in the set.
    pub(crate) const fn whole_columns(self) -> Self {
        let halves = self.0 & (self.0 >> 4);
        let quarters = halves & (halves >> 2);
        Self((quarters & (quarters >> 1) & TOP_ROW) * 0xff)
    }

    /// Stirs the set into a hash.
    pub(crate) fn hashed(self, hash: u32) -> u32 {
        [0, 32, 64, 96].into_iter().fold(hash, |hash, shift| {
            (hash ^ (self.0 >> shift) as u32).wrapping_mul(0x9e37_79b1).rotate_left(15)
        })
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}
