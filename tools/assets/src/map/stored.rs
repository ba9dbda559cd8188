//! A plan into ROM.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use kyotai::__private::Lattice;
use kyotai_format::command::FULL;
use kyotai_format::rom::{Entry, Kind};
use kyotai_pictures::RomBuilder;
use kyotai_pictures::picture::{self, Picture};
use kyotai_pictures::rom::{check_size, entry};

use super::atlas::{Atlas, Frame};
use super::layers::{self, Animated};
use super::plan::{Content, Layer, Level, Look, Object, Plan};
use super::tiles::{Placed, Tiles};
use crate::animation::{self, Step};
use crate::{Error, Result};

/// As far as a `Fix` goes.
const REACH: f32 = 32_768.0;

/// The levels of one file, whose tiles and cells are in ROM.
pub(crate) struct Maps {
    pub(super) tiles: Tiles,
    /// With the cells of each of its layers that has any.
    pub(super) levels: Vec<(Level, Vec<Option<Cells>>)>,
    pub(super) frames: Vec<Frame>,
    /// The flips that its cells have.
    pub(super) flips: u16,
    /// Of tile objects and image layers.
    pub(super) pictures: HashMap<Placed, (Picture, Vec<Step>)>,
    /// The other files that it is made from.
    pub(crate) sources: Vec<PathBuf>,
    /// The pictures that its tile layers are painted from.
    pub(crate) tilesets: Vec<PathBuf>,
}

pub(super) struct Cells {
    /// In the ROM's table.
    pub(super) index: u16,
    pub(super) size: [u32; 2],
    pub(super) animated: Animated,
}

impl Maps {
    pub(super) fn store(plan: Plan, rom: &mut RomBuilder) -> Result<Self> {
        let Plan { tiles, levels, files: mut sources } = plan;
        let mut atlas = Atlas::new(&tiles, levels.iter().all(|level| level.lattice.is_none()))?;
        let (mut stored, mut flips) = (Vec::new(), 0);
        for level in levels {
            let cells_of = |layer: &Layer| {
                let (size, (cells, animated)) = match &layer.content {
                    Content::Tiles(placed) => {
                        (level.size, layers::cells(placed, level.size, &mut atlas)?)
                    }
                    Content::Picture(..) => ([1; 2], (vec![1], Vec::new())),
                    _ => return Ok(None),
                };
                flips = cells.iter().fold(flips, |all, cell| all | cell);
                let [width, height] = size.map(|side| side as u16);
                let entry = Entry { width, height, ..entry(Kind::LAYER) };
                Ok(Some(Cells {
                    index: rom.add(entry, bytemuck::cast_slice(&cells))?,
                    size,
                    animated,
                }))
            };
            let cells = each_layer(&level, cells_of)?;
            stored.push((level, cells));
        }
        let frames = atlas.store(rom)?;
        let painted = |tiles: &Tiles| {
            let painted = tiles.pictures.values().filter(|file| file.is_painted.get());
            Vec::from_iter(painted.map(|file| file.path.clone()))
        };
        let (tilesets, mut pictures) = (painted(&tiles), HashMap::new());
        for (level, _) in &stored {
            each_layer(level, |layer| {
                for tile in pictures_of(layer)? {
                    if let std::collections::hash_map::Entry::Vacant(place) = pictures.entry(tile) {
                        place.insert(store_alone(&tiles, tile, rom)?);
                    }
                }
                Ok(())
            })?;
        }
        sources.extend(painted(&tiles));
        Ok(Self { tiles, levels: stored, frames, flips, pictures, sources, tilesets })
    }

    /// Every picture that it names, drawn or not.
    pub(crate) fn named_pictures(&self) -> impl Iterator<Item = PathBuf> {
        self.tiles.pictures.keys().cloned()
    }

    /// The picture that stands for those of a layer. A palette that fits it fits them all.
    pub(super) fn tileset(&self, layer: &Layer) -> Picture {
        match layer.content {
            Content::Picture(tile, _) => self.pictures[&tile].0,
            _ if self.frames.iter().any(|frame| frame.picture.bits == 8) => {
                Picture { bits: 8, ..self.frames[0].picture }
            }
            _ => self.frames[0].picture,
        }
    }

    /// The left, top, right and bottom of all the frames, from the corner of a cell.
    pub(super) fn reach(&self) -> [i32; 4] {
        let edges = self
            .frames
            .iter()
            .map(|&Frame { extent: [[x, y], [width, height]], .. }| [x, y, x + width, y + height]);
        let widest = |[a, b, c, d]: [i32; 4], [e, f, g, h]: [i32; 4]| {
            [a.min(e), b.min(f), c.max(g), d.max(h)]
        };
        edges.reduce(widest).unwrap_or_default()
    }
}

/// Its errors name the level and the layer.
fn each_layer<T>(level: &Level, mut work: impl FnMut(&Layer) -> Result<T>) -> Result<Vec<T>> {
    let done = level.layers.iter().map(|layer| {
        work(layer).map_err(|error| level.name_in(error.about(&format!("layer `{}`", layer.name))))
    });
    done.collect()
}

impl Level {
    pub(super) fn name_in(&self, error: Error) -> Error {
        self.name.iter().fold(error, |error, name| error.about(&format!("level `{name}`")))
    }

    /// Each object, with its layer.
    pub(super) fn objects(&self) -> impl Iterator<Item = (&Layer, &Object)> {
        self.layers.iter().flat_map(|layer| layer.objects().iter().map(move |it| (layer, it)))
    }

    /// What an origin of parallax moves a layer by.
    pub(super) fn shift(&self, look: &Look) -> [f32; 2] {
        [0, 1].map(|axis| -self.parallax_origin[axis] * (1.0 - look.parallax[axis]))
    }
}

impl Layer {
    pub(super) fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects { objects, .. } => objects,
            _ => &[],
        }
    }

    /// The places among its objects of those that are seen, from the back.
    pub(super) fn seen(&self) -> Vec<usize> {
        let objects = self.objects();
        let is_seen = |&place: &usize| objects[place].visible && objects[place].picture.is_some();
        let mut seen = Vec::from_iter((0..objects.len()).filter(is_seen));
        if matches!(self.content, Content::Objects { is_drawn_from_the_top: true, .. }) {
            seen.sort_by(|&a, &b| objects[a].pivot[1].total_cmp(&objects[b].pivot[1]));
        }
        seen
    }

    /// An image layer is upright in any map.
    pub(super) fn lattice(&self, level: &Level) -> Option<Lattice> {
        level.lattice.filter(|_| matches!(self.content, Content::Tiles(_)))
    }

    pub(super) fn wraps(&self) -> u8 {
        if let Content::Picture(_, wraps) = self.content { wraps } else { 0 }
    }
}

impl Look {
    pub(super) fn alpha(&self) -> u8 {
        (self.opacity.clamp(0.0, 1.0) * f32::from(FULL)).round() as u8
    }
}

fn pictures_of(layer: &Layer) -> Result<Vec<Placed>> {
    if let Content::Picture(tile, _) = layer.content {
        return Ok(vec![tile]);
    }
    let is_far = |it: &&Object| it.area[0].iter().any(|along| along.abs() >= REACH);
    if let Some(far) = layer.objects().iter().find(is_far) {
        let error = Error::new("a position reaches 32,767 pixels at most; make the map smaller");
        return Err(error.about(&format!("object {}", far.id)));
    }
    Ok(layer.objects().iter().filter_map(|object| Some(object.picture?.0)).collect())
}

/// A tile as a picture of its own, with a frame for each tile of its animation.
fn store_alone(tiles: &Tiles, tile: Placed, rom: &mut RomBuilder) -> Result<(Picture, Vec<Step>)> {
    let animation = tiles.about(tile).map_or(&[][..], |about| &about.animation);
    let mut ids = Vec::from_iter(BTreeSet::from_iter(animation.iter().map(|&(id, _)| id)));
    if ids.is_empty() {
        ids.push(tile.id);
    }
    let size @ [width, height] = tiles.size(tile)?;
    check_size(ids.len() as u64 * (width * height / 2) as u64)?;
    let frames = ids.iter().map(|&id| tiles.paint_alone(Placed { id, ..tile }, size));
    let image = tiles.image(width, frames.collect::<Result<Vec<_>>>()?.concat());
    let frame_of = |id| ids.partition_point(|&other| other < id) as u16;
    let steps = animation::steps(animation.iter().map(|&(id, time)| (frame_of(id), time)));
    Ok((picture::add(rom, &image, (width as u32, height as u32))?, steps))
}
