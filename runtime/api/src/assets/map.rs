use bytemuck::{Pod, Zeroable};
use kyotai_format::rom::{AssetId, Bank, cell};

use super::{InRom, Sheet, Step, read};
use crate::{Fix, Rect, Vec2};

/// One cell of a tile layer: a frame of the tileset, perhaps flipped, or nothing.
///
/// ```
/// # use kyotai::prelude::*;
/// let mut board = [Tile::EMPTY; 64];
/// board[9] = Tile::new(3).flip_x();
/// assert_eq!(board[9].frame(), Some(3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Tile(u16);

impl Tile {
    /// Draws nothing.
    pub const EMPTY: Self = Self(0);

    /// The tileset's frame with this number, from 0 to 8,190.
    pub const fn new(frame: u16) -> Self {
        Self(frame.wrapping_add(1) & cell::TILE)
    }

    /// Which frame of the tileset it shows.
    pub const fn frame(self) -> Option<u16> {
        (self.0 & cell::TILE).checked_sub(1)
    }

    /// The same tile, mirrored.
    pub const fn flip_x(self) -> Self {
        Self(self.0 ^ cell::FLIP_X)
    }

    /// The same tile, upside down.
    pub const fn flip_y(self) -> Self {
        Self(self.0 ^ cell::FLIP_Y)
    }
}

/// A tile layer of a [`Map`], in ROM. Draw it with [`Screen::tiles`](crate::Screen::tiles).
///
/// ```
/// # use kyotai::prelude::*;
/// fn is_ground(ground: TileLayer, at: Vec2) -> bool {
///     let (x, y) = at.floor();
///     ground.tile(x >> 4, y >> 4) != Tile::EMPTY
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileLayer {
    /// Its tiles.
    pub tileset: Sheet,
    /// Its width in tiles.
    pub columns: u16,
    /// Its height in tiles.
    pub rows: u16,
    /// Where its top left corner is drawn.
    pub offset: Vec2,
    /// How far it moves for each pixel that the camera moves.
    pub parallax: Vec2,
    /// Its opacity, from 0 to 32.
    pub alpha: u8,
    /// Whether [`Screen::map`](crate::Screen::map) draws it.
    pub visible: bool,
    #[doc(hidden)]
    pub __index: u16,
    /// The ROM, and where the cells start in it.
    #[doc(hidden)]
    pub __cells: InRom,
    /// For each animated tile, its frame of the tileset and the frames that it shows instead.
    #[doc(hidden)]
    pub __animated: &'static [(u16, &'static [Step])],
}

impl TileLayer {
    pub(crate) const fn asset(&self) -> AssetId {
        AssetId::new(Bank::Cart, self.__index)
    }

    /// The tile in a cell. Outside the layer, it is empty.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        let (column, row) = (column as u32, row as u32);
        if column >= self.columns.into() || row >= self.rows.into() {
            return Tile::EMPTY;
        }
        let mut cell = [0; 2];
        read(self.__cells, (row * u32::from(self.columns) + column) * 2, &mut cell);
        bytemuck::cast(cell)
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> Vec2 {
        let tile = self.tileset.size();
        Vec2::new(tile.x * i32::from(self.columns), tile.y * i32::from(self.rows))
    }
}

/// Something placed on an object layer of a [`Map`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapObject<O> {
    /// Its class, with its properties.
    pub kind: O,
    /// Its name, often empty.
    pub name: &'static str,
    /// Where it is. A point has no size.
    pub area: Rect,
    /// The corners of a polygon or a polyline, in the map. Other shapes have none.
    pub points: &'static [Vec2],
}

impl<O> MapObject<O> {
    #[doc(hidden)]
    pub const fn __new(kind: O, name: &'static str, area: Rect, points: &'static [Vec2]) -> Self {
        Self { kind, name, area, points }
    }
}

/// A Tiled map. `assets/cave.tmx` is `assets::CAVE`, and its layer `rock` is `assets::CAVE_ROCK`.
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
    /// The class of each frame of the tileset that its layers share.
    #[doc(hidden)]
    pub __classes: &'static [Option<C>],
}

impl<C: Copy, O> Map<C, O> {
    /// The class of the frontmost tile in a cell that has one, hidden layers included.
    pub fn class(&self, column: i32, row: i32) -> Option<C> {
        let class = |tile: Tile| *self.__classes.get(usize::from(tile.frame()?))?;
        self.layers.iter().rev().find_map(|layer| class(layer.tile(column, row)))
    }

    /// The column and row of the cell that holds a point.
    pub fn cell_at(&self, point: Vec2) -> (i32, i32) {
        let along = |at: Fix, side: Fix| at.floor().div_euclid(side.floor());
        (along(point.x, self.cell.x), along(point.y, self.cell.y))
    }
}
