//! Distances and directions between any two places. They are worked out in wider numbers than a
//! `Fix`, so none of them can overflow.

use super::{Fix, Rect, Vec2};

/// The bits of each side of a vector, of which the difference of two places has 33.
type Wide = [i128; 2];

fn wide(vector: Vec2) -> Wide {
    [vector.x.bits().into(), vector.y.bits().into()]
}

fn between(from: Vec2, to: Vec2) -> Wide {
    let side = |from: Fix, to: Fix| i128::from(i64::from(to.bits()) - i64::from(from.bits()));
    [side(from.x, to.x), side(from.y, to.y)]
}

fn dot([ax, ay]: Wide, [bx, by]: Wide) -> i128 {
    ax * bx + ay * by
}

/// The square of a distance in bits, or `u64::MAX` if that is less.
fn square_between(from: Vec2, to: Vec2) -> u64 {
    let square = |from: Fix, to: Fix| u64::from(from.bits().abs_diff(to.bits())).pow(2);
    square(from.x, to.x).saturating_add(square(from.y, to.y))
}

impl Vec2 {
    /// How far it is to another place, or [`Fix::MAX`] if that is less.
    pub fn distance(self, to: impl Into<Self>) -> Fix {
        Fix::from_bits(square_between(self, to.into()).isqrt().try_into().unwrap_or(i32::MAX))
    }

    /// Whether it is less than `radius` from `center`. It is exact, and quicker than
    /// [`distance`](Self::distance). Two circles overlap if their centres are within the sum of
    /// their radii.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// let (hero, bomb) = (Vec2::pixels(10, 10), Vec2::pixels(310, 230));
    /// assert!(!hero.is_within(40, bomb));
    /// assert!(hero.is_within(373, bomb));
    /// ```
    pub fn is_within(self, radius: impl Into<Fix>, center: impl Into<Self>) -> bool {
        let radius = u64::try_from(radius.into().bits()).unwrap_or(0);
        square_between(self, center.into()) < radius * radius
    }

    /// 1 if the two point more the same way than not, -1 if the opposite, and 0 at a right angle.
    pub fn dot_sign(self, other: impl Into<Self>) -> i32 {
        dot(wide(self), wide(other.into())).signum() as i32
    }

    /// Which side of the line from `from` through `to` it is on: 1 for the right as one walks it on
    /// the screen, -1 for the left, and 0 on it.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// let has_crossed = |kart: Vec2| kart.side_of((900, 0), (900, 200)) < 0;
    /// assert!(!has_crossed(Vec2::pixels(100, 50)) && has_crossed(Vec2::pixels(901, 50)));
    /// ```
    pub fn side_of(self, from: impl Into<Self>, to: impl Into<Self>) -> i32 {
        let from = from.into();
        let [x, y] = between(from, to.into());
        dot([-y, x], between(from, self)).signum() as i32
    }

    /// The nearest place to it on the straight piece between two others.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// let bat = Vec2::pixels(200, 105);
    /// let is_hit = bat.nearest_on((0, 100), (320, 100)).is_within(8, bat);
    /// assert!(is_hit);
    /// ```
    pub fn nearest_on(self, from: impl Into<Self>, to: impl Into<Self>) -> Self {
        let from = from.into();
        let way = between(from, to.into());
        let whole = dot(way, way).max(1);
        let part = dot(way, between(from, self)).clamp(0, whole);
        let along = |start: Fix, side: i128| {
            Fix::from_bits((i128::from(start.bits()) + side * part / whole) as i32)
        };
        Self::new(along(from.x, way[0]), along(from.y, way[1]))
    }
}

impl Rect {
    /// The nearest place to `point` in it or on its edges.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// let (bat, ball) = (Rect::pixels(100, 220, 48, 6), Vec2::pixels(151, 218));
    /// let is_hit = bat.nearest(ball).is_within(4, ball);
    /// assert!(is_hit);
    /// ```
    pub fn nearest(self, point: impl Into<Vec2>) -> Vec2 {
        let along = |at: Fix, start: Fix, size: Fix| {
            at.min(Fix::from_bits(start.bits().saturating_add(size.bits()))).max(start)
        };
        let (Self { corner, size }, point) = (self, point.into());
        Vec2::new(along(point.x, corner.x, size.x), along(point.y, corner.y, size.y))
    }
}
