//! Tile layers into cells.

use std::collections::{BTreeMap, BTreeSet};

use kyotai_format::limits::{MAP_SIDE, TILE_SWAPS};
use tiled::{ChunkData, Layer, LayerType, RenderOrder, TileLayer};

use super::atlas::{Atlas, Piece};
use super::tiles::Placed;
use crate::animation::Step;
use crate::{Error, Result};

/// The cells that the oversized tiles of one layer may cover, counting each overlap.
const PIECES: usize = 1 << 22;

/// How a layer is shown, with its groups taken into account.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) offset: [f32; 2],
    pub(super) parallax: [f32; 2],
    pub(super) opacity: f32,
    pub(super) visible: bool,
    tint: [u8; 3],
}

impl Look {
    fn within(self, layer: &Layer) -> Self {
        let tint = layer.tint_color.map_or([255; 4], |c| [c.red, c.green, c.blue, c.alpha]);
        Self {
            offset: [self.offset[0] + layer.offset_x, self.offset[1] + layer.offset_y],
            parallax: [self.parallax[0] * layer.parallax_x, self.parallax[1] * layer.parallax_y],
            opacity: self.opacity * layer.opacity * (f32::from(tint[3]) / 255.0),
            visible: self.visible && layer.visible,
            tint: [0, 1, 2]
                .map(|channel| super::tiles::multiply(self.tint[channel], tint[channel])),
        }
    }
}

/// Every layer, from the back to the front.
pub(super) fn flatten(map: &tiled::Map) -> Vec<(Layer<'_>, Look)> {
    fn visit<'a>(layer: Layer<'a>, outer: Look, flat: &mut Vec<(Layer<'a>, Look)>) {
        let look = outer.within(&layer);
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|inner| visit(inner, look, flat)),
            _ => flat.push((layer, look)),
        }
    }
    let plain =
        Look { offset: [0.0; 2], parallax: [1.0; 2], opacity: 1.0, visible: true, tint: [255; 3] };
    let mut flat = Vec::new();
    map.layers().for_each(|layer| visit(layer, plain, &mut flat));
    flat
}

/// The cells that a map covers.
pub(super) struct Grid {
    /// The top left one, which in an infinite map may be before zero.
    pub(super) first: [i32; 2],
    pub(super) size: [u32; 2],
}

impl Grid {
    pub(super) fn of(map: &tiled::Map, layers: &[(Layer, Look)]) -> Result<Self> {
        if !map.infinite() {
            return Ok(Self { first: [0; 2], size: [map.width, map.height] });
        }
        let (mut first, mut end) = ([0; 2], [1; 2]);
        for (layer, _) in layers {
            let LayerType::Tiles(TileLayer::Infinite(tiles)) = layer.layer_type() else { continue };
            for ((x, y), _) in tiles.chunks() {
                let sides = [(x, ChunkData::WIDTH as i32), (y, ChunkData::HEIGHT as i32)];
                for (axis, (chunk, side)) in sides.into_iter().enumerate() {
                    first[axis] = first[axis].min(chunk * side);
                    end[axis] = end[axis].max((chunk + 1) * side);
                }
            }
        }
        let size @ [columns, rows] = [0, 1].map(|axis| end[axis].abs_diff(first[axis]));
        if columns.max(rows) > MAP_SIDE.into() {
            return Err(Error::new(format!(
                "the map spans {columns}x{rows} tiles, and a side may be {MAP_SIDE}; split it up"
            )));
        }
        Ok(Self { first, size })
    }
}

type Animated = Vec<(u16, Vec<Step>)>;

/// A layer's cells by rows, and the animations of the frames in them.
pub(super) fn cells(
    map: &tiled::Map,
    layer: TileLayer,
    look: &Look,
    grid: &Grid,
    atlas: &mut Atlas,
) -> Result<(Vec<u16>, Animated)> {
    let stacks = stack(map, layer, look, grid, atlas)?;
    let mut cells = vec![0; (grid.size[0] * grid.size[1]) as usize];
    let mut frames = BTreeSet::new();
    for (cell, pieces) in stacks {
        let (frame, flips) = atlas.frame(pieces)?;
        cells[cell] = (frame + 1) | flips;
        frames.insert(frame);
    }
    let mut animated = Vec::new();
    for frame in frames {
        animated.extend(atlas.animation(frame)?.map(|steps| (frame, steps)));
    }
    if animated.len() > TILE_SWAPS {
        return Err(Error::new(format!(
            "it has {} different animated tiles, and may have {TILE_SWAPS}; split it in two",
            animated.len()
        )));
    }
    Ok((cells, animated))
}

/// What covers each cell, from the back. A tile that is not the size of a cell stands on the
/// bottom left corner of its own, and may reach into others.
fn stack(
    map: &tiled::Map,
    layer: TileLayer,
    look: &Look,
    grid: &Grid,
    atlas: &mut Atlas,
) -> Result<BTreeMap<usize, Vec<Piece>>> {
    let [columns, rows] = grid.size.map(|side| side as i32);
    let cell = [map.tile_width as i32, map.tile_height as i32];
    let leftwards = matches!(map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp);
    let upwards = matches!(map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp);
    let (mut stacks, mut pieces) = (BTreeMap::<_, Vec<_>>::new(), 0);
    for (down, across) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let column = if leftwards { columns - 1 - across } else { across };
        let row = if upwards { rows - 1 - down } else { down };
        let (x, y) = (grid.first[0] + column, grid.first[1] + row);
        let Some(tile) = layer.get_tile(x, y) else { continue };
        let tile = Placed::new(&tile, look.tint);
        let [left, top, width, height] =
            atlas.tiles.extent(tile).map_err(|error| error.about(&format!("tile ({x}, {y})")))?;
        let reach = |start: i32, length: i32, side: i32| {
            start.div_euclid(side).min(0)..=(start + length - 1).div_euclid(side).max(0)
        };
        for below in reach(top, height, cell[1]).filter(|n| (0..rows).contains(&(row + n))) {
            for right in
                reach(left, width, cell[0]).filter(|n| (0..columns).contains(&(column + n)))
            {
                let index = ((row + below) * columns + column + right) as usize;
                stacks.entry(index).or_default().push(Piece { tile, cell: [right, below] });
                pieces += 1;
            }
        }
        if pieces > PIECES {
            return Err(Error::new("its large tiles overlap too much; place them as objects"));
        }
    }
    Ok(stacks)
}
