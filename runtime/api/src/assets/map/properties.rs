use kyotai_format::rom::cell;

use super::{Map, MapObject, Tile};

/// Names the types that the asset compiler makes from the properties in a cart's maps. It is
/// implemented for `assets::TileClass`. A table that a cart never asks for is not linked.
pub trait Properties: 'static {
    /// `assets::MapProperties`.
    type Map: Copy;
    /// `assets::LayerProperties`.
    type Layer;
    /// `assets::TileProperties`.
    type Tile: Copy;
    /// `assets::TileShape`: the classes of collision shapes.
    type Shape;

    #[doc(hidden)]
    const __MAPS: &'static [Self::Map];
    #[doc(hidden)]
    const __LAYERS: &'static [&'static [(&'static str, Self::Layer)]];
    /// For each tileset, in the order of the cells' values.
    #[doc(hidden)]
    const __TILES: &'static [ByCell<Self::Tile>];
    #[doc(hidden)]
    const __SHAPES: &'static [ByCell<&'static [MapObject<Self::Shape>]>];
    #[doc(hidden)]
    const __UNSET: Self::Tile;
}

type ByCell<T> = &'static [(u16, T)];

fn find<T: Copy>(table: ByCell<T>, cell: u16) -> Option<T> {
    Some(table[table.binary_search_by_key(&cell, |entry| entry.0).ok()?].1)
}

impl<C: Properties, O> Map<C, O> {
    /// The map's own properties: `assets::TRACK.properties().laps`.
    pub fn properties(&self) -> C::Map {
        C::__MAPS[usize::from(self.__numbers[0])]
    }

    /// The name and the properties of every layer and group, from the back.
    pub fn layer_properties(&self) -> &'static [(&'static str, C::Layer)] {
        C::__LAYERS[usize::from(self.__numbers[0])]
    }

    /// The properties of a tile from one of its layers: `map.tile_properties(tile).solid`.
    pub fn tile_properties(&self, tile: Tile) -> C::Tile {
        find(C::__TILES[usize::from(self.__numbers[1])], tile.0 & cell::TILE).unwrap_or(C::__UNSET)
    }

    /// The collision shapes of such a tile, flipped as it is, from the corner of its
    /// [cell](Self::cell_area).
    pub fn shapes(&self, tile: Tile) -> &'static [MapObject<C::Shape>] {
        find(C::__SHAPES[usize::from(self.__numbers[1])], tile.0).unwrap_or(&[])
    }
}
