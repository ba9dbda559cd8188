use crate::{Angle, Rect, Sheet, Vec2};

/// Something placed on an object layer of a [`Map`](crate::Map), or a tile's collision shape.
///
/// ```
/// # use kyotai::{MapObject, prelude::*};
/// fn spawn<O>(objects: &[MapObject<O>], mut add: impl FnMut(Sheet, Vec2)) {
///     for object in objects.iter().filter(|object| object.layer == "enemies") {
///         if let Some(picture) = object.picture() {
///             add(picture, object.area.corner);
///         }
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapObject<O> {
    /// Its class, with its properties.
    pub kind: O,
    /// Its name, often empty.
    pub name: &'static str,
    /// Where it is, before any rotation. A point has no size.
    pub area: Rect,
    /// The corners of a polygon or a polyline, in the map. Other shapes have none.
    pub points: &'static [Vec2],
    /// The name of its layer.
    pub layer: &'static str,
    /// Its shape.
    pub outline: Outline,
    /// How far it is turned clockwise about its [`pivot`](Self::pivot).
    pub rotation: Angle,
    /// Whether it and its layer are shown in the editor.
    pub visible: bool,
    pub(crate) details: Option<&'static Details>,
}

/// The shape of a [`MapObject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outline {
    /// Its whole area, as for a picture or a text.
    Rectangle,
    /// The ellipse within its area.
    Ellipse,
    /// Its area, with round ends.
    Capsule,
    /// The corner of its area.
    Point,
    /// Its points, closed.
    Polygon,
    /// Its points, open.
    Polyline,
}

/// What few objects have.
#[derive(Debug, PartialEq)]
pub struct Details {
    /// What it turns about.
    pub pivot: Vec2,
    /// Of a text object.
    pub text: &'static str,
    /// Of a tile object.
    pub picture: Option<ObjectPicture>,
}

/// How a tile object is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ObjectPicture {
    /// Its tile.
    pub sheet: Sheet,
    /// What that is stretched over.
    pub area: Rect,
    /// Its layer's.
    pub parallax: Vec2,
    /// What its layer's origin of parallax moves it by.
    pub shift: Vec2,
    /// From 0 to 32.
    pub alpha: u8,
}

impl<O> MapObject<O> {
    #[doc(hidden)]
    pub const fn __new(
        kind: O,
        [name, layer]: [&'static str; 2],
        area: Rect,
        (outline, points): (Outline, &'static [Vec2]),
        rotation: Angle,
        visible: bool,
        details: Option<&'static Details>,
    ) -> Self {
        Self { kind, name, area, points, layer, outline, rotation, visible, details }
    }

    /// The point that it is turned about. With no rotation and no picture, the corner of its area.
    pub fn pivot(&self) -> Vec2 {
        self.details.map_or(self.area.corner, |details| details.pivot)
    }

    /// The tile of a tile object, flipped, tinted and animated as in the editor, at its own size.
    pub fn picture(&self) -> Option<Sheet> {
        Some(self.details?.picture?.sheet)
    }

    /// What a text object says.
    pub fn text(&self) -> &'static str {
        self.details.map_or("", |details| details.text)
    }
}
