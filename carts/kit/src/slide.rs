//! Collision of a box with a grid of cells, one axis at a time.
//!
//! Only the cells that the box enters are asked about, so it is never trapped by one that it is
//! already in, and a ledge that is solid only for downward moves can be jumped through.
//!
//! The functions are for cells of 16 pixels. A [`Grid`] has the same for any size.
//!
//! ```
//! # use kyotai::prelude::*;
//! use kyotai_kit::slide;
//!
//! let hero = Rect::pixels(4, 0, 10, 14);
//! let floor = |_column, row| row >= 1;
//! assert_eq!(slide::vertically(hero, fix!(5), floor), 2);
//! assert_eq!(slide::sideways(hero, fix!(5), floor), 5);
//! assert_eq!(slide::Grid::new(8, 20).vertically(hero, fix!(50), floor), 6);
//! ```

use core::ops::RangeInclusive;

use kyotai::prelude::*;

/// The side of a cell, in pixels.
pub const CELL: i32 = 16;

const USUAL: Grid = Grid::new(CELL, CELL);

/// The size of the cells, which start at the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
}

impl Grid {
    /// In pixels. It panics unless both are at least 1.
    pub const fn new(width: i32, height: i32) -> Self {
        assert!(width > 0 && height > 0, "a cell is at least one pixel");
        Self { width, height }
    }

    /// That of a map: `const GRID: Grid = Grid::of(&assets::CAVE)`.
    pub const fn of<C, O>(map: &kyotai::Map<C, O>) -> Self {
        Self::new(map.cell.x.floor(), map.cell.y.floor())
    }

    /// The column and row that hold a point.
    #[inline]
    pub const fn cell_at(self, point: Vec2) -> (i32, i32) {
        (point.x.floor().div_euclid(self.width), point.y.floor().div_euclid(self.height))
    }

    /// The middle of a cell.
    #[inline]
    pub const fn center_of(self, (column, row): (i32, i32)) -> Vec2 {
        Vec2::new(middle(column, self.width), middle(row, self.height))
    }

    /// Whether `test` holds for the column and row of any cell under `area`.
    #[inline]
    pub fn touches(self, area: Rect, test: impl Fn(i32, i32) -> bool) -> bool {
        self.rows(area).any(|row| self.columns(area).any(|column| test(column, row)))
    }

    /// How much of a move to the right, or left, `area` can make.
    #[inline]
    pub fn sideways(self, area: Rect, by: Fix, solid: impl Fn(i32, i32) -> bool) -> Fix {
        let blocked = |column| self.rows(area).any(|row| solid(column, row));
        along(area.left(), area.right(), by, self.width, blocked)
    }

    /// How much of a move down, or up, `area` can make.
    #[inline]
    pub fn vertically(self, area: Rect, by: Fix, solid: impl Fn(i32, i32) -> bool) -> Fix {
        let blocked = |row| self.columns(area).any(|column| solid(column, row));
        along(area.top(), area.bottom(), by, self.height, blocked)
    }

    #[inline]
    fn columns(self, area: Rect) -> RangeInclusive<i32> {
        span(area.left(), area.right(), self.width)
    }

    #[inline]
    fn rows(self, area: Rect) -> RangeInclusive<i32> {
        span(area.top(), area.bottom(), self.height)
    }
}

/// [`Grid::cell_at`].
#[inline]
pub const fn cell_at(point: Vec2) -> (i32, i32) {
    USUAL.cell_at(point)
}

/// [`Grid::center_of`].
#[inline]
pub const fn center_of(cell: (i32, i32)) -> Vec2 {
    USUAL.center_of(cell)
}

/// [`Grid::touches`].
pub fn touches(area: Rect, test: impl Fn(i32, i32) -> bool) -> bool {
    USUAL.touches(area, test)
}

/// [`Grid::sideways`].
pub fn sideways(area: Rect, by: Fix, solid: impl Fn(i32, i32) -> bool) -> Fix {
    USUAL.sideways(area, by, solid)
}

/// [`Grid::vertically`].
pub fn vertically(area: Rect, by: Fix, solid: impl Fn(i32, i32) -> bool) -> Fix {
    USUAL.vertically(area, by, solid)
}

#[inline]
const fn middle(cell: i32, side: i32) -> Fix {
    Fix::from_bits((2 * cell + 1).wrapping_mul(side) << 15)
}

#[inline]
fn span(from: Fix, to: Fix, side: i32) -> RangeInclusive<i32> {
    from.floor().div_euclid(side)..=(to.ceil() - 1).div_euclid(side)
}

#[inline]
fn along(from: Fix, to: Fix, by: Fix, side: i32, blocked: impl Fn(i32) -> bool) -> Fix {
    let (before, after) = (span(from, to, side), span(from + by, to + by, side));
    if let Some(cell) = (before.end() + 1..after.end() + 1).find(|&cell| blocked(cell)) {
        Fix::int(cell * side) - to
    } else if let Some(cell) = (*after.start()..*before.start()).rfind(|&cell| blocked(cell)) {
        Fix::int((cell + 1) * side) - from
    } else {
        by
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_stops_flush_with_a_wall_on_either_side() {
        let walls = |column, _| column != -1;
        let hero = Rect::pixels(-13, 0, 10, 10);
        assert_eq!(sideways(hero, fix!(7.5), walls), 3);
        assert_eq!(sideways(hero, fix!(-7.5), walls), -3);
        assert_eq!(sideways(hero.moved((3, 0)), fix!(0.01), walls), 0);
    }

    #[test]
    fn on_any_grid_a_long_move_stops_at_the_first_wall() {
        let (grid, hero) = (Grid::new(5, 24), Rect::pixels(1, 1, 8, 8));
        let walls = |column: i32, row: i32| matches!(column, -9 | -4 | 6 | 8) || row.abs() == 2;
        assert_eq!([90, -90, 20].map(|by| grid.sideways(hero, by.into(), walls)), [21, -16, 20]);
        assert_eq!([90, -90].map(|by| grid.vertically(hero, by.into(), walls)), [39, -25]);
        assert!(
            !grid.touches(hero.moved((21, 0)), walls) && grid.touches(hero.moved((22, 0)), walls)
        );
        assert_eq!(grid.center_of(grid.cell_at(Vec2::pixels(-1, 30))), (fix!(-2.5), 36).into());
    }

    #[test]
    fn a_box_can_leave_a_solid_cell() {
        let pillar = |column, row| (column, row) == (0, 0);
        let hero = Rect::pixels(2, 2, 10, 10);
        assert!(touches(hero, pillar));
        assert_eq!(vertically(hero, fix!(9), pillar), 9);
    }
}
