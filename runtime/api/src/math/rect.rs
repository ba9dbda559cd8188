use super::{Fix, Vec2};

/// An upright box. It holds its left and top edges, but not its right and bottom ones. Functions
/// that take one also take `(x, y, width, height)`.
///
/// ```
/// # use kyotai::prelude::*;
/// let door = Rect::pixels(16, 16, 16, 32);
/// assert!(door.overlaps(Rect::around(Vec2::pixels(12, 20), Vec2::pixels(10, 10))));
/// assert!(!door.contains(Vec2::pixels(32, 20)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its top left corner.
    pub corner: Vec2,
    /// Its width and height.
    pub size: Vec2,
}

impl Rect {
    /// The whole screen.
    pub const SCREEN: Self = Self::pixels(0, 0, crate::WIDTH, crate::HEIGHT);

    /// From its top left corner and its size.
    #[inline]
    pub const fn at(corner: Vec2, size: Vec2) -> Self {
        Self { corner, size }
    }

    /// From whole numbers.
    #[inline]
    pub const fn pixels(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::at(Vec2::pixels(x, y), Vec2::pixels(width, height))
    }

    /// From its centre and its size.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::at(center - size / 2, size)
    }

    /// Its left edge.
    #[inline]
    pub const fn left(self) -> Fix {
        self.corner.x
    }

    /// Its top edge.
    #[inline]
    pub const fn top(self) -> Fix {
        self.corner.y
    }

    /// Its right edge.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn right(self) -> Fix {
        self.corner.x + self.size.x
    }

    /// Its bottom edge.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn bottom(self) -> Fix {
        self.corner.y + self.size.y
    }

    /// Its centre.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn center(self) -> Vec2 {
        self.corner + self.size / 2
    }

    /// Whether the point is inside.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn contains(self, point: Vec2) -> bool {
        (self.left()..self.right()).contains(&point.x)
            && (self.top()..self.bottom()).contains(&point.y)
    }

    /// Whether the two share any area. Boxes that only touch do not, nor does one of no size.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn overlaps(self, other: Self) -> bool {
        self.left().max(other.left()) < self.right().min(other.right())
            && self.top().max(other.top()) < self.bottom().min(other.bottom())
    }

    /// The same box somewhere else.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn moved(self, by: impl Into<Vec2>) -> Self {
        Self::at(self.corner + by.into(), self.size)
    }

    /// With a margin on every side; a negative one shrinks it.
    #[inline]
    #[cfg_attr(feature = "overflows", track_caller)]
    pub fn grown(self, margin: impl Into<Fix>) -> Self {
        let margin = margin.into();
        let margin = Vec2::new(margin, margin);
        Self::at(self.corner - margin, self.size + margin * 2)
    }
}

impl<X: Into<Fix>, Y: Into<Fix>, W: Into<Fix>, H: Into<Fix>> From<(X, Y, W, H)> for Rect {
    #[inline]
    fn from((x, y, width, height): (X, Y, W, H)) -> Self {
        Self::at((x, y).into(), (width, height).into())
    }
}
