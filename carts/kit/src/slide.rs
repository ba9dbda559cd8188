//! Collision of a box with a grid of 16-pixel cells, one axis at a time.
//!
//! Only the cells that the box enters are asked about, so it is never trapped by one that it is
//! already in, and a ledge that is solid only for downward moves can be jumped through. A move
//! must be shorter than a cell.
//!
//! ```
//! # use kyotai::prelude::*;
//! use kyotai_kit::slide;
//!
//! let hero = Rect::pixels(4, 0, 10, 14);
//! let floor = |_column, row| row >= 1;
//! assert_eq!(slide::vertically(hero, fix!(5), floor), 2);
//! assert_eq!(slide::sideways(hero, fix!(5), floor), 5);
//! ```

use core::ops::RangeInclusive;

use kyotai::prelude::*;

/// The side of a cell, in pixels.
pub const CELL: i32 = 16;

/// The column and row that hold a point.
#[inline]
pub const fn cell_at(point: Vec2) -> (i32, i32) {
    (point.x.floor().div_euclid(CELL), point.y.floor().div_euclid(CELL))
}

/// The middle of a cell.
#[inline]
pub const fn center_of((column, row): (i32, i32)) -> Vec2 {
    Vec2::pixels(column * CELL + CELL / 2, row * CELL + CELL / 2)
}

/// Whether `test` holds for the column and row of any cell under `area`.
pub fn touches(area: Rect, test: impl Fn(i32, i32) -> bool) -> bool {
    span(area.top(), area.bottom()).any(|row| span(area.left(), area.right()).any(|x| test(x, row)))
}

/// How much of a move to the right, or left, `area` can make.
pub fn sideways(area: Rect, by: Fix, solid: impl Fn(i32, i32) -> bool) -> Fix {
    let blocked = |column| span(area.top(), area.bottom()).any(|row| solid(column, row));
    along(area.left(), area.right(), by, blocked)
}

/// How much of a move down, or up, `area` can make.
pub fn vertically(area: Rect, by: Fix, solid: impl Fn(i32, i32) -> bool) -> Fix {
    let blocked = |row| span(area.left(), area.right()).any(|column| solid(column, row));
    along(area.top(), area.bottom(), by, blocked)
}

#[inline]
fn span(from: Fix, to: Fix) -> RangeInclusive<i32> {
    from.floor().div_euclid(CELL)..=(to.ceil() - 1).div_euclid(CELL)
}

fn along(from: Fix, to: Fix, by: Fix, blocked: impl Fn(i32) -> bool) -> Fix {
    let (before, after) = (span(from, to), span(from + by, to + by));
    if after.end() > before.end() && blocked(*after.end()) {
        Fix::int(after.end() * CELL) - to
    } else if after.start() < before.start() && blocked(*after.start()) {
        Fix::int(before.start() * CELL) - from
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
    fn a_box_can_leave_a_solid_cell() {
        let pillar = |column, row| (column, row) == (0, 0);
        let hero = Rect::pixels(2, 2, 10, 10);
        assert!(touches(hero, pillar));
        assert_eq!(vertically(hero, fix!(9), pillar), 9);
    }
}
