//! Tilesets, and the numbers by which a file names their tiles.

use std::path::Path;

use kyotai_format::limits::PICTURE_SIDE;
use kyotai_format::rom::cell::{FLIP_DIAGONAL, FLIP_X, FLIP_Y};

use super::Reader;
use super::element::Element;
use super::objects::Site;
use crate::map::beside;
use crate::map::plan::{self, Look, Properties};
use crate::map::tiles::Placed;
use crate::map::tileset::{Cut, Grid, Ink, Tile, Tileset};
use crate::{Error, Result, folder};

const SIDE: i32 = PICTURE_SIDE as i32;
/// The bits of a tile's number that are not flags.
const NUMBER: u32 = 0x0fff_ffff;

/// The first number of each tileset that a file has, and its place among the map's.
#[derive(Clone, Default)]
pub(super) struct Numbering(Vec<(u32, usize)>);

impl Numbering {
    /// In a hexagonal map, the flags that would swap a tile's sides turn it.
    pub(super) fn tile(&self, number: u32, is_hexagonal: bool) -> Result<Option<Placed>> {
        if number & NUMBER == 0 {
            return Ok(None);
        }
        let before = self.0.partition_point(|&(first, _)| first <= number & NUMBER);
        let &(first, set) = self.0[..before].last().ok_or_else(|| {
            Error::new(format!("tile {} is in no tileset; erase it", number & NUMBER))
        })?;
        let [x, y, diagonal, third] = [31, 30, 29, 28].map(|bit| (number >> bit & 1) as u16);
        let (swaps, sixths) = if is_hexagonal { (0, diagonal + 2 * third) } else { (diagonal, 0) };
        let flips = (x * FLIP_X) | (y * FLIP_Y) | (swaps * FLIP_DIAGONAL);
        Ok(Some(Placed {
            flips,
            sixths: sixths as u8,
            ..Placed::new(set, (number & NUMBER) - first)
        }))
    }
}

impl Reader {
    /// Reads the tilesets of a map or of a template.
    pub(super) fn tilesets(&mut self, owner: &Element, file: &Path) -> Result<Numbering> {
        let mut firsts = Vec::new();
        for listed in owner.all("tileset") {
            let source = Some(listed.get("source")).filter(|source| !source.is_empty());
            let path = source.map(|source| beside(file, source));
            let known =
                path.as_ref().and_then(|path| self.tileset_files.get(&folder::resolve(path)));
            let place = match (known, path) {
                (Some(&place), _) => place,
                (None, None) => self.tileset(listed, file, owner)?,
                (None, Some(path)) => {
                    let read = self.tileset(&Element::read(&path, "tileset")?, &path, owner);
                    let place = read.map_err(|error| error.in_file(&path))?;
                    self.tileset_files.insert(folder::resolve(&path), place);
                    self.files.push(path);
                    place
                }
            };
            firsts.push((listed.whole("firstgid", 0..=NUMBER)?, place));
        }
        firsts.sort();
        Ok(Numbering(firsts))
    }

    pub(super) fn ink(&mut self, owner: &Element, file: &Path) -> Result<Option<Ink>> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        if image.child("data").is_some() {
            return Err(
                image.error("its picture is inside the file; save it as a PNG, and choose that")
            );
        }
        let source = Some(image.get("source")).filter(|source| !source.is_empty());
        Ok(source
            .map(|it| Ink::Picture(self.tiles.picture(file, it), plan::rgb(image.get("trans")))))
    }

    /// Gives its place among the map's.
    fn tileset(&mut self, element: &Element, file: &Path, owner: &Element) -> Result<usize> {
        let mut set = Tileset {
            name: element.get("name").to_owned(),
            fills_cells: element.get("tilerendersize") == "grid",
            keeps_shape: element.get("fillmode") == "preserve-aspect-fit",
            anchor: anchor(element.get("objectalignment")),
            properties: self.project.properties(element)?,
            is_for_objects: owner.name == "template",
            ..Tileset::default()
        };
        if let Some(offset) = element.child("tileoffset") {
            set.offset = offset.wholes(["x", "y"], -SIDE..=SIDE)?;
        }
        if let Some(ink) = self.ink(element, file)? {
            let tile = element.wholes(["tilewidth", "tileheight"], 1..=SIDE)?;
            let [margin, spacing] = element.wholes(["margin", "spacing"], 0..=SIDE)?;
            set.grid = Some(Grid { ink, tile, margin, spacing, counts: None });
        }
        for listed in element.all("tile") {
            let blank = || Tile { properties: set.properties.clone(), ..Tile::default() };
            let tile = set.tiles.entry(listed.whole("id", 0..=NUMBER)?).or_insert_with(blank);
            self.describe(tile, listed, file)?;
        }
        self.tiles.sets.push(set);
        Ok(self.tiles.sets.len() - 1)
    }

    fn describe(&mut self, tile: &mut Tile, element: &Element, file: &Path) -> Result<()> {
        if let Some(ink) = self.ink(element, file)? {
            let size = element.wholes(["width", "height"], 0..=SIDE)?;
            let corner = element.wholes(["x", "y"], 0..=SIDE)?;
            tile.cut =
                Some(Cut { corner, size: (size != [0; 2]).then_some(size), ..Cut::whole(ink) });
        }
        tile.class += element.class();
        let (mut own, mut all) = (Properties::new(), self.project.properties(element)?);
        self.project.set(element, &mut own)?;
        for name in &tile.own {
            all.remove(name);
        }
        tile.properties.append(&mut all);
        tile.own.extend(own.into_keys());
        let site = Site { file, numbering: &Numbering::default(), look: Look::PLAIN, space: None };
        for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
            tile.shapes.push(self.object(shape, &site)?);
        }
        for frame in element.all("animation").flat_map(|animation| animation.all("frame")) {
            tile.animation
                .push((frame.whole("tileid", 0..=NUMBER)?, frame.whole("duration", 0..=u32::MAX)?));
        }
        Ok(())
    }
}

fn anchor(alignment: &str) -> Option<[f32; 2]> {
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    (!matches!(alignment, "" | "unspecified"))
        .then(|| [share("left", "right"), share("top", "bottom")])
}
