//! Tiled's maps, in XML or JSON.

mod cells;
mod element;
mod from_json;
mod objects;
mod project;
mod space;
mod tilesets;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use kyotai_format::command::{WRAP_X, WRAP_Y};
use kyotai_pictures::rom::check_size;
pub(crate) use project::class_files;

use self::element::Element;
use self::objects::Site;
use self::project::Project;
use self::space::Space;
use self::tilesets::Numbering;
use super::plan::{self, Content, Layer, Level, Look, Plan};
use super::tiles::{Placed, Tiles, multiply};
use super::tileset::{Cut, Tile};
use crate::{Error, Result};

struct Reader {
    project: Project,
    tiles: Tiles,
    /// The place of the tileset in each file.
    tileset_files: BTreeMap<PathBuf, usize>,
    /// Each one's object, or `None` while it is being read.
    templates: BTreeMap<PathBuf, Option<Rc<(Element, Numbering)>>>,
    files: Vec<PathBuf>,
    /// In all the layers so far.
    cells: u64,
}

/// What the layers of a map have in common.
struct Map<'a> {
    path: &'a Path,
    space: Space,
    numbering: Numbering,
    render_order: &'a str,
}

pub(super) fn read(path: &Path, top: &Path) -> Result<Plan> {
    let element = Element::read(path, "map")?;
    let space = Space::of(&element)?;
    let project = Project::find(path, top)?;
    let (tileset_files, templates, files) = Default::default();
    let tiles = Tiles::new(space.lattice.map_or(space.cell, |lattice| lattice.cell));
    let mut reader = Reader { project, tiles, tileset_files, templates, files, cells: 0 };
    let numbering = reader.tilesets(&element, path)?;
    let map = Map { path, space, numbering, render_order: element.get("renderorder") };
    let mut level = Level {
        size: map.space.size.map(|side| side as u32),
        pixels: map.space.pixels(),
        lattice: map.space.lattice,
        properties: reader.project.properties(&element)?,
        background: plan::rgb(element.get("backgroundcolor")),
        parallax_origin: element.numbers(["parallaxoriginx", "parallaxoriginy"], 0.0)?,
        ..Level::default()
    };
    reader.layers(&element, Look::PLAIN, &map, &mut level)?;
    let Reader { tiles, mut files, project, .. } = reader;
    // One in the cart's own folder is watched there.
    files.extend(project.files.into_iter().filter(|file| file.starts_with(top)));
    Ok(Plan { tiles, levels: vec![level], files })
}

impl Reader {
    fn layers(&mut self, group: &Element, outer: Look, map: &Map, level: &mut Level) -> Result<()> {
        let is_layer =
            |it: &&Element| matches!(&*it.name, "layer" | "imagelayer" | "objectgroup" | "group");
        for element in group.children.iter().filter(is_layer) {
            let mut look = within(outer, element)?;
            if element.name != "group" {
                for (side, sign) in level.margins.iter_mut().zip([-1.0, 1.0]) {
                    *side = [0, 1]
                        .map(|it| side[it].max((sign * look.offset[it]).ceil() as u16 as u32));
                }
            }
            let name = element.get("name").to_owned();
            let content = match &*element.name {
                "layer" => self.tile_layer(element, look, map)?,
                "imagelayer" => self.image_layer(element, &mut look, map)?,
                "objectgroup" => {
                    let site = Site {
                        file: map.path,
                        numbering: &map.numbering,
                        look,
                        space: Some(&map.space),
                    };
                    let objects = element.all("object").map(|object| self.object(object, &site));
                    let is_drawn_from_the_top = element.get("draworder") != "index";
                    Content::Objects {
                        objects: objects.collect::<Result<_>>()?,
                        is_drawn_from_the_top,
                    }
                }
                _ => Content::Nothing,
            };
            level.layers.push(Layer {
                name,
                look,
                properties: self.project.properties(element)?,
                content,
            });
            self.layers(element, look, map, level)?;
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: &Element, look: Look, map: &Map) -> Result<Content> {
        let Space { first, size, lattice, .. } = map.space;
        self.cells += (size[0] * size[1]) as u64;
        check_size(self.cells * 2).map_err(|error| layer.locate(error))?;
        let ([red, green, blue], mut placed) = (look.tint, Vec::new());
        let is_hexagonal = lattice.is_some_and(|lattice| lattice.is_hexagonal);
        cells::each(layer, |at @ [x, y], number| {
            let about = |error: Error| {
                error.about(&format!("layer `{}`: tile ({x}, {y})", layer.get("name")))
            };
            let tile = map.numbering.tile(number, is_hexagonal).map_err(about)?;
            let cell = [0, 1].map(|axis| at[axis] - first[axis]);
            if let Some(tile) =
                tile.filter(|_| (0..2).all(|axis| (0..size[axis]).contains(&cell[axis])))
            {
                placed.push((cell, Placed { tint: [red, green, blue, u8::MAX], ..tile }));
            }
            Ok(())
        })?;
        let way = |backwards: &str| if map.render_order.contains(backwards) { -1 } else { 1 };
        let (across, down) = (way("left"), way("up"));
        placed.sort_by_key(|([column, row], _)| (row * down, column * across));
        placed.dedup_by_key(|(cell, _)| *cell);
        Ok(Content::Tiles(placed))
    }

    fn image_layer(&mut self, layer: &Element, look: &mut Look, map: &Map) -> Result<Content> {
        let Some(ink) = self.ink(layer, map.path)? else { return Ok(Content::Nothing) };
        // Before Tiled 0.15 its offset had these names.
        let (older, origin) = (layer.numbers(["x", "y"], 0.0)?, map.space.origin());
        let older = if layer.get("offsetx").is_empty() { older } else { [0.0; 2] };
        look.offset = [0, 1].map(|axis| look.offset[axis] + older[axis] + origin[axis]);
        let tile = self.tiles.add_alone(Tile { cut: Some(Cut::whole(ink)), ..Tile::default() });
        let [red, green, blue] = look.tint;
        let wraps = [("repeatx", WRAP_X), ("repeaty", WRAP_Y)]
            .map(|(name, flag)| flag * u8::from(layer.flag(name, false)));
        Ok(Content::Picture(
            Placed { tint: [red, green, blue, u8::MAX], ..tile },
            wraps[0] | wraps[1],
        ))
    }
}

/// How a layer is shown in a group that is shown as `outer`.
fn within(outer: Look, layer: &Element) -> Result<Look> {
    let tint = plan::color(layer.get("tintcolor")).unwrap_or([u8::MAX; 4]);
    let offset = layer.numbers(["offsetx", "offsety"], 0.0)?;
    let parallax = layer.numbers(["parallaxx", "parallaxy"], 1.0)?;
    let lightens = match (layer.get("mode"), &*layer.name) {
        ("" | "normal", _) => outer.lightens,
        ("add", "layer" | "imagelayer" | "group") => true,
        (mode, _) => {
            let name = layer.get("name");
            return Err(layer.error(format!(
                "layer `{name}`: the console cannot blend it by `{mode}`; make its mode Normal"
            )));
        }
    };
    Ok(Look {
        offset: [0, 1].map(|axis| outer.offset[axis] + offset[axis]),
        parallax: [0, 1].map(|axis| outer.parallax[axis] * parallax[axis]),
        opacity: outer.opacity * layer.number("opacity", 1.0)? * (f32::from(tint[3]) / 255.0),
        visible: outer.visible && layer.flag("visible", true),
        lightens,
        tint: [0, 1, 2].map(|channel| multiply(outer.tint[channel], tint[channel])),
    })
}
