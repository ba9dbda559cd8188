//! Tile layers into cells.

use std::collections::{BTreeMap, BTreeSet};

use kyotai_format::limits::TILE_SWAPS;

use super::atlas::{Atlas, Piece};
use super::tiles::Placed;
use crate::animation::Step;
use crate::{Error, Result};

/// The cells that the oversized tiles of one layer may cover, counting each overlap.
const PIECES: usize = 1 << 22;

pub(super) type Animated = Vec<(u16, Vec<Step>)>;

/// A layer's cells by rows, and the animations of the frames in them.
pub(super) fn cells(
    placed: &[([i32; 2], Placed)],
    size: [u32; 2],
    atlas: &mut Atlas,
) -> Result<(Vec<u16>, Animated)> {
    let mut cells = vec![0; (size[0] * size[1]) as usize];
    let mut frames = BTreeSet::new();
    for (cell, pieces) in stack(placed, size, atlas)? {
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

/// What covers each cell, from the back. In a grid, a tile is cut up among the cells that it reaches.
fn stack(
    placed: &[([i32; 2], Placed)],
    size: [u32; 2],
    atlas: &Atlas,
) -> Result<BTreeMap<usize, Vec<Piece>>> {
    let [columns, rows] = size.map(|side| side as i32);
    let (mut stacks, mut pieces) = (BTreeMap::<_, Vec<_>>::new(), 0);
    for &([column, row], tile) in placed {
        let about = |error: Error| error.about(&format!("tile ({column}, {row})"));
        let [corner, size] = atlas.tiles.extent(tile).map_err(about)?;
        let reach = |axis: usize, from: i32, count: i32| {
            let cell =
                |pixel: i32| pixel.div_euclid(atlas.tiles.cell[axis]) * i32::from(atlas.is_grid);
            let (first, last) = (cell(corner[axis]), cell(corner[axis] + size[axis] - 1));
            first.min(0).max(-from)..=last.max(0).min(count - 1 - from)
        };
        for below in reach(1, row, rows) {
            for right in reach(0, column, columns) {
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
