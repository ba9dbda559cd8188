use bytemuck::{Pod, Zeroable};
use kyotai_format::rom::{AssetId, Bank, cell};

use crate::assets::{InRom, Step, read};
use crate::screen::Staggered;
use crate::{Sheet, Vec2};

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
pub struct Tile(pub(super) u16);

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

/// A tile layer or an image layer of a [`Map`](crate::Map), in ROM. Draw it with [`Screen::tiles`](crate::Screen::tiles).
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
    /// The flags of a layer that repeats.
    #[doc(hidden)]
    pub __wraps: u8,
    /// Whether it is added to what is under it.
    #[doc(hidden)]
    pub __lightens: bool,
    #[doc(hidden)]
    pub __staggered: Option<&'static Staggered>,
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
        if let Some(staggered) = self.__staggered {
            return staggered.size;
        }
        let tile = self.tileset.size();
        Vec2::new(tile.x * i32::from(self.columns), tile.y * i32::from(self.rows))
    }
}
