//! Cells and the eight directions.

pub(crate) const COLUMNS: usize = 36;
pub(crate) const ROWS: usize = 24;

listed! {
    /// Clockwise.
    Dir { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest }
}

impl Dir {
    pub(crate) const fn delta(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// The direction with the signs of `x` and `y`.
    pub(crate) fn of((x, y): (i32, i32)) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.delta() == (x.signum(), y.signum()))
    }

    /// So many eighths of a turn clockwise.
    pub(crate) const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pos {
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Pos {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x: x as i8, y: y as i8 }
    }

    /// Every cell, in reading order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS as i32).flat_map(|y| (0..COLUMNS as i32).map(move |x| Self::new(x, y)))
    }

    pub(crate) const fn moved(self, (x, y): (i32, i32)) -> Self {
        Self::new(self.x as i32 + x, self.y as i32 + y)
    }

    pub(crate) const fn step(self, dir: Dir) -> Self {
        self.moved(dir.delta())
    }

    pub(crate) const fn to(self, other: Self) -> (i32, i32) {
        (other.x as i32 - self.x as i32, other.y as i32 - self.y as i32)
    }

    /// In steps, if nothing were in the way.
    pub(crate) fn distance(self, other: Self) -> i32 {
        let (x, y) = self.to(other);
        x.abs().max(y.abs())
    }

    /// The cells up to `reach` steps away, nearest first.
    pub(crate) fn nearby(self, reach: i32) -> impl Iterator<Item = Self> {
        (0..=reach).flat_map(move |ring| {
            let square = (-ring..=ring).flat_map(move |y| (-ring..=ring).map(move |x| (x, y)));
            square.map(move |by| self.moved(by)).filter(move |&cell| self.distance(cell) == ring)
        })
    }

    /// Its row and column, if it is on the floor.
    pub(super) const fn index(self) -> Option<(usize, usize)> {
        let (row, column) = (self.y as usize, self.x as usize);
        if row < ROWS && column < COLUMNS { Some((row, column)) } else { None }
    }
}

/// A rectangle of cells, with all four edges in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) first: Pos,
    pub(crate) last: Pos,
}

impl Area {
    pub(crate) const fn contains(self, at: Pos) -> bool {
        self.first.x <= at.x && at.x <= self.last.x && self.first.y <= at.y && at.y <= self.last.y
    }

    pub(crate) const fn grown(self, by: i32) -> Self {
        Self { first: self.first.moved((-by, -by)), last: self.last.moved((by, by)) }
    }

    /// The smallest that holds both.
    pub(crate) fn with(self, other: Self) -> Self {
        let first = Pos { x: self.first.x.min(other.first.x), y: self.first.y.min(other.first.y) };
        let last = Pos { x: self.last.x.max(other.last.x), y: self.last.y.max(other.last.y) };
        Self { first, last }
    }

    pub(crate) const fn size(self) -> (i32, i32) {
        let (x, y) = self.first.to(self.last);
        (x + 1, y + 1)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos { x, y }))
    }
}
