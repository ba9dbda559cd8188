//! Places and directions on the grid. A room is one screen.

use kyotai::prelude::*;
use kyotai_kit::slide::{self, CELL};

pub(crate) const COLUMNS: i32 = WIDTH / CELL;
pub(crate) const ROWS: i32 = HEIGHT / CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    North,
    East,
    South,
    West,
}

impl Way {
    /// From a map's `way` property.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "north" => Self::North,
            "east" => Self::East,
            "west" => Self::West,
            _ => Self::South,
        }
    }

    /// The way nearest to `direction`.
    pub(crate) fn of(direction: Vec2) -> Self {
        match (direction.x.abs() >= direction.y.abs(), direction.x > 0, direction.y > 0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::South,
            (false, _, false) => Self::North,
        }
    }

    pub(crate) const fn step(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub(crate) fn vector(self) -> Vec2 {
        self.step().into()
    }

    pub(crate) const fn back(self) -> Self {
        [Self::South, Self::West, Self::North, Self::East][self as usize]
    }

    pub(crate) const fn is_upright(self) -> bool {
        matches!(self, Self::North | Self::South)
    }
}

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell(pub(crate) i32, pub(crate) i32);

impl Cell {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Self(column, row)))
    }

    pub(crate) const fn at(point: Vec2) -> Self {
        let (column, row) = slide::cell_at(point);
        Self(column, row)
    }

    /// The cells that a box of at most a cell's size lies on, some of them repeated.
    pub(super) fn under(area: Rect) -> [Self; 4] {
        let Self(left, top) = Self::at(area.corner);
        let [right, bottom] = [area.right(), area.bottom()].map(|edge| (edge.ceil() - 1) / CELL);
        [Self(left, top), Self(right, top), Self(left, bottom), Self(right, bottom)]
    }

    pub(crate) const fn center(self) -> Vec2 {
        slide::center_of((self.0, self.1))
    }

    /// A speck in the middle, which overlaps whatever is in the cell.
    pub(super) fn probe(self) -> Rect {
        Rect::around(self.center(), Vec2::pixels(2, 2))
    }

    pub(crate) const fn is_inside(self) -> bool {
        self.0 >= 0 && self.0 < COLUMNS && self.1 >= 0 && self.1 < ROWS
    }

    pub(crate) const fn next(self, way: Way) -> Self {
        Self(self.0 + way.step().0, self.1 + way.step().1)
    }

    /// The cells beyond this one, to the edge of the room.
    pub(crate) fn ray(self, way: Way) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(self.next(way)), move |cell| Some(cell.next(way)))
            .take_while(|cell| cell.is_inside())
    }

    /// How many moves of a chess king lie between the two.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.0 - other.0).abs().max((self.1 - other.1).abs())
    }
}

/// Whether two points are under `reach` pixels apart along both axes.
pub(super) fn within(one: Vec2, other: Vec2, reach: i32) -> bool {
    (one.x - other.x).abs() < reach && (one.y - other.y).abs() < reach
}

/// `from`, moved towards `to` by at most `step` along each axis.
pub(super) fn approach(from: Vec2, to: Vec2, step: impl Into<Fix>) -> Vec2 {
    let step = step.into();
    Vec2::new(from.x.approach(to.x, step), from.y.approach(to.y, step))
}
