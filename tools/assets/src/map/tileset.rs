//! Tilesets, and the pictures that their tiles are cut from.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use kyotai_pictures::picture::{self, Image};
use kyotai_pictures::raster;

use super::plan::{Object, Properties};
use crate::format::Format;
use crate::{Error, Result, aseprite};

/// A picture that is read when it is first needed.
pub(super) struct PictureFile {
    pub(super) path: PathBuf,
    image: OnceCell<Result<Image>>,
    pub(super) is_painted: Cell<bool>,
}

impl PictureFile {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, image: OnceCell::new(), is_painted: Cell::new(false) }
    }

    pub(super) fn image(&self) -> Result<&Image> {
        let read = || match Format::of(&self.path.to_string_lossy()) {
            Some((Format::Aseprite, _)) => aseprite::first_frame(&self.path),
            _ => raster::load(&self.path),
        };
        self.image.get_or_init(read).as_ref().map_err(|error| error.clone().in_file(&self.path))
    }

    pub(super) fn size(&self) -> Result<[i32; 2]> {
        let (width, height) = self.image()?.pixels.dimensions();
        Ok([width as i32, height as i32])
    }
}

#[derive(Clone)]
pub(super) enum Ink {
    /// With the colour that stands for clear.
    Picture(Rc<PictureFile>, Option<[u8; 3]>),
    Color([u8; 3]),
}

/// The part of a picture that a tile shows.
#[derive(Clone)]
pub(super) struct Cut {
    pub(super) ink: Ink,
    pub(super) corner: [i32; 2],
    /// `None` for the whole picture.
    pub(super) size: Option<[i32; 2]>,
    /// The size that it is spread over, if not its own.
    pub(super) drawn: Option<([i32; 2], Spread)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Spread {
    Stretch,
    /// Between borders that stay as they are: the left and the top, then the right and the bottom.
    Repeat([[i32; 2]; 2]),
}

impl Cut {
    pub(super) fn whole(ink: Ink) -> Self {
        Self { ink, corner: [0; 2], size: None, drawn: None }
    }

    pub(super) fn size(&self) -> Result<[i32; 2]> {
        let size = match (self.size, &self.ink) {
            (Some(size), _) => size,
            (None, Ink::Picture(file, _)) => file.size()?,
            (None, Ink::Color(_)) => [1; 2],
        };
        for [width, height] in [size, self.drawn.map_or(size, |(drawn, _)| drawn)] {
            picture::check_sides(width as u32, height as u32)?;
        }
        Ok(size)
    }
}

/// One picture, cut into equal tiles.
pub(super) struct Grid {
    pub(super) ink: Ink,
    pub(super) tile: [i32; 2],
    pub(super) margin: i32,
    pub(super) spacing: i32,
    /// Its columns and rows. Tiled counts them in the picture as it is now.
    pub(super) counts: Option<[i32; 2]>,
}

impl Grid {
    pub(super) fn counts(&self) -> Result<[u32; 2]> {
        let counts = match (self.counts, &self.ink) {
            (None, Ink::Picture(file, _)) => {
                let size = file.size()?;
                let pitch = self.tile.map(|side| side + self.spacing);
                [0, 1].map(|axis| (size[axis] - self.margin + self.spacing) / pitch[axis])
            }
            (counts, _) => counts.unwrap_or_default(),
        };
        Ok(counts.map(|count| count.max(0) as u32))
    }
}

#[derive(Default)]
pub(super) struct Tileset {
    pub(super) name: String,
    pub(super) grid: Option<Grid>,
    pub(super) tiles: BTreeMap<u32, Tile>,
    pub(super) offset: [i32; 2],
    /// Its tiles are scaled to the map's cells.
    pub(super) fills_cells: bool,
    /// A scaled tile keeps its proportions.
    pub(super) keeps_shape: bool,
    /// The point of a tile object that its position gives, as a share of its size.
    pub(super) anchor: Option<[f32; 2]>,
    /// What each of its tiles starts with.
    pub(super) properties: Properties,
    /// A template's or an entity's, so that no layer draws from it.
    pub(super) is_for_objects: bool,
}

#[derive(Default)]
pub(super) struct Tile {
    /// In a collection of pictures.
    pub(super) cut: Option<Cut>,
    pub(super) class: String,
    pub(super) properties: Properties,
    /// The names of those that were set on it, and are no defaults.
    pub(super) own: Vec<String>,
    pub(super) shapes: Vec<Object>,
    /// Tiles, and their milliseconds.
    pub(super) animation: Vec<(u32, u32)>,
}

impl Tileset {
    pub(super) fn cut(&self, id: u32) -> Result<Cut> {
        if let Some(cut) = self.tiles.get(&id).and_then(|tile| tile.cut.clone()) {
            return Ok(cut);
        }
        let missing = || {
            let name = &self.name;
            Error::new(format!("the tileset `{name}` has no tile {id}; erase it, or paint over it"))
        };
        let grid = self.grid.as_ref().ok_or_else(missing)?;
        let [columns, rows] = grid.counts()?;
        if id >= columns.saturating_mul(rows) {
            return Err(missing());
        }
        let place = [id % columns, id / columns];
        let corner =
            [0, 1].map(|axis| grid.margin + place[axis] as i32 * (grid.tile[axis] + grid.spacing));
        Ok(Cut { ink: grid.ink.clone(), corner, size: Some(grid.tile), drawn: None })
    }
}
