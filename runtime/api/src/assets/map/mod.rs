//! Maps from Tiled and LDtk.

mod lattice;
mod layer;
mod object;
mod properties;

pub use lattice::{Form, Lattice};
pub use layer::{Tile, TileLayer};
pub use object::{Details, MapObject, ObjectPicture, Outline};
pub use properties::Properties;

use crate::{Color, Fix, Rect, Vec2};

/// A Tiled map or an LDtk level. `assets/cave.tmx` is `assets::CAVE`, and its layer `rock` is `assets::CAVE_ROCK`.
///
/// `C` is the cart's `assets::TileClass` and `O` its `assets::Object`, enums that are generated
/// from the classes used in its maps; `assets::Map` is this type with both filled in.
///
/// ```
/// # use kyotai::prelude::*;
/// # mod assets {
/// #     #[derive(Clone, Copy, PartialEq)] pub enum TileClass { Solid }
/// #     pub enum Object { Start }
/// #     pub type Map = kyotai::Map<TileClass, Object>;
/// # }
/// use assets::{Map, Object, TileClass};
///
/// fn is_solid(map: &Map, at: Vec2) -> bool {
///     let (column, row) = map.cell_at(at);
///     map.class(column, row) == Some(TileClass::Solid)
/// }
///
/// fn start(map: &Map) -> Option<Vec2> {
///     let start = map.objects.iter().find(|object| matches!(object.kind, Object::Start))?;
///     Some(start.area.center())
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Map<C: 'static, O: 'static> {
    /// Its tile layers, from the back to the front.
    pub layers: &'static [TileLayer],
    /// The objects of all its object layers.
    pub objects: &'static [MapObject<O>],
    /// Its width and height in pixels.
    pub size: Vec2,
    /// The width and height of a cell.
    pub cell: Vec2,
    /// The colour that the editor shows behind it, if one was chosen.
    pub background: Option<Color>,
    /// The class of each frame of the tileset that its layers share.
    #[doc(hidden)]
    pub __classes: &'static [Option<C>],
    /// From the back, each with the number of tile layers that are behind it.
    #[doc(hidden)]
    pub __between: &'static [(u16, Between)],
    #[doc(hidden)]
    pub __lattice: Option<&'static Lattice>,
    /// Its places in the tables of [`Properties`]: its own, and its tileset's.
    #[doc(hidden)]
    pub __numbers: [u16; 2],
}

impl<C: Copy, O> Map<C, O> {
    /// The class of the frontmost tile in a cell that has one, hidden layers included.
    pub fn class(&self, column: i32, row: i32) -> Option<C> {
        let class = |tile: Tile| *self.__classes.get(usize::from(tile.frame()?))?;
        self.layers.iter().rev().find_map(|layer| class(layer.tile(column, row)))
    }

    /// The column and row of the cell that holds a point.
    pub fn cell_at(&self, point: Vec2) -> (i32, i32) {
        if let Some(lattice) = self.__lattice {
            return lattice.cell_at(point.floor().into());
        }
        let along = |at: Fix, side: Fix| at.floor().div_euclid(side.floor());
        (along(point.x, self.cell.x), along(point.y, self.cell.y))
    }

    /// The box around a cell, which in an isometric map is a diamond.
    pub fn cell_area(&self, column: i32, row: i32) -> Rect {
        let corner = match self.__lattice {
            Some(lattice) => {
                let [x, y] = lattice.corner(lattice.place(column, row));
                Vec2::pixels(x, y)
            }
            None => Vec2::new(self.cell.x * column, self.cell.y * row),
        };
        Rect::at(corner, self.cell)
    }
}

/// What is drawn among a map's tile layers.
#[derive(Clone, Copy, Debug)]
pub enum Between {
    /// An image layer.
    Picture(&'static TileLayer),
    /// The object at this place.
    Object(u16),
}
