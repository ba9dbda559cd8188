//! LDtk's projects. Each level is a map, and all share one tileset.

mod entities;
mod node;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use kyotai_format::command::{WRAP_X, WRAP_Y};
use kyotai_format::rom::cell::{FLIP_X, FLIP_Y};
use kyotai_pictures::rom::check_size;
use serde_json::Value;

use self::entities::Entities;
use self::node::Node;
use super::plan::{self, Content, Layer, Level, Look, Plan, Property};
use super::tiles::{Placed, Tiles};
use super::tileset::{Cut, Grid, Ink, Spread, Tile, Tileset};
use super::{beside, json};
use crate::{Error, Result};

struct Reader<'a> {
    path: &'a Path,
    definitions: Node<'a>,
    tiles: Tiles,
    /// The place among `tiles` of each tileset that has a picture.
    tilesets: HashMap<i32, usize>,
    /// The tile for each value of each layer of numbers.
    values: HashMap<[i32; 2], Placed>,
    entities: Entities,
    /// In all the layers so far.
    cells: u64,
}

fn parse(path: &Path) -> Result<Value> {
    json::parse(&json::text(path)?, "LDtk").map_err(|error| error.in_file(path))
}

pub(super) fn read(path: &Path) -> Result<Plan> {
    let project = parse(path)?;
    let project = Node(&project);
    if project.text("jsonVersion").split('.').next().is_none_or(|it| matches!(it, "" | "0")) {
        return Err(Error::new(
            "this is not from LDtk 1.0 or later; open it there and save it again",
        ));
    }
    let worlds = project.list("worlds").flat_map(|world| world.list("levels"));
    let (mut files, mut levels) = (Vec::<PathBuf>::new(), Vec::new());
    for level in project.list("levels").chain(worlds) {
        levels.push(match level.text("externalRelPath") {
            "" => level.0.clone(),
            name => {
                files.push(beside(path, name));
                parse(&beside(path, name))?
            }
        });
    }
    let levels = Vec::from_iter(levels.iter().map(Node));
    let definitions = project.at("defs");
    // Cells that every layer's grid is a whole number of.
    let grids = definitions.list("layers").filter(|layer| layer.text("__type") != "Entities");
    let cell = grids.map(|layer| layer.side("gridSize")).reduce(common_divisor);
    let cell = cell.unwrap_or(project.side("defaultGridSize"));
    let mut reader = Reader {
        path,
        definitions,
        tiles: Tiles::new([cell; 2]),
        tilesets: HashMap::new(),
        values: HashMap::new(),
        entities: Entities::new(definitions, &levels),
        cells: 0,
    };
    definitions.list("tilesets").for_each(|tileset| reader.tileset(tileset, &levels));
    let read = |(place, level): (usize, &Node)| {
        let about = |error: Error| error.about(&format!("level `{}`", level.text("identifier")));
        reader.level(*level, place).map_err(about)
    };
    let levels = levels.iter().enumerate().map(read).collect::<Result<_>>()?;
    Ok(Plan { tiles: reader.tiles, levels, files })
}

fn common_divisor(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Reader<'_> {
    fn tileset(&mut self, definition: Node, levels: &[Node]) {
        let (uid, side) = (definition.whole("uid"), definition.side("tileGridSize"));
        if definition.text("relPath").is_empty() {
            return;
        }
        let mut tiles = BTreeMap::<_, Tile>::new();
        for tag in definition.list("enumTags") {
            for id in tag.list("tileIds") {
                let (tile, name) =
                    (tiles.entry(id.as_whole() as u32).or_default(), tag.text("enumValueId"));
                tile.properties.insert(name.into(), Property::Bool(true));
                if tile.class.is_empty() {
                    tile.class = name.into();
                }
            }
        }
        for data in definition.list("customData") {
            let tile = tiles.entry(data.whole("tileId") as u32).or_default();
            tile.properties.insert("data".into(), Property::Text(data.text("data").into()));
        }
        let grid = Grid {
            ink: Ink::Picture(self.tiles.picture(self.path, definition.text("relPath")), None),
            tile: [side; 2],
            margin: definition.length("padding"),
            spacing: definition.length("spacing"),
            counts: Some(["__cWid", "__cHei"].map(|name| definition.length(name))),
        };
        let mut layers = levels.iter().flat_map(|level| level.list("layerInstances"));
        self.tilesets.insert(uid, self.tiles.sets.len());
        self.tiles.sets.push(Tileset {
            name: definition.text("identifier").into(),
            grid: Some(grid),
            tiles,
            // A tile hangs from the top of its cell.
            offset: [0, side - self.tiles.cell[1]],
            is_for_objects: !layers.any(|layer| layer.at("__tilesetDefUid").0 == uid),
            ..Tileset::default()
        });
    }

    fn level(&mut self, node: Node, place: usize) -> Result<Level> {
        let pixels = ["pxWid", "pxHei"].map(|name| node.whole(name).max(1) as u32);
        let size = pixels.map(|side| side.div_ceil(self.tiles.cell[0] as u32));
        plan::check_sides(size)?;
        let mut properties = self.entities.fields(node, place, [0.0; 2], self.tiles.cell[0])?;
        for (name, key) in
            [("world x", "worldX"), ("world y", "worldY"), ("world depth", "worldDepth")]
        {
            properties.entry(name.into()).or_insert(Property::Int(node.whole(key)));
        }
        let mut layers = Vec::from_iter(self.background(node));
        for layer in node.list("layerInstances").rev() {
            let about =
                |error: Error| error.about(&format!("layer `{}`", layer.text("__identifier")));
            self.layer(layer, place, &mut layers).map_err(about)?;
            self.cells +=
                u64::from(size[0] * size[1]) * u64::from(layer.text("__type") != "Entities");
            check_size(self.cells * 2)?;
        }
        let (name, background) =
            (node.text("identifier").into(), plan::rgb(node.text("__bgColor")));
        Ok(Level {
            name: Some(name),
            size,
            pixels,
            layers,
            properties,
            background,
            ..Level::default()
        })
    }

    fn background(&mut self, level: Node) -> Option<Layer> {
        let name = Some(level.text("bgRelPath")).filter(|name| !name.is_empty())?;
        let mut cut = Cut::whole(Ink::Picture(self.tiles.picture(self.path, name), None));
        let (position, is_repeated) = (level.at("__bgPos"), level.text("bgPos") == "Repeat");
        if !is_repeated {
            let [x, y, width, height] = position.numbers("cropRect");
            let [across, down] = position.numbers("scale");
            cut.corner = [x, y].map(|along| along.round() as i32);
            cut.size = Some([width, height].map(|side| side.round() as i32));
            let drawn = [width * across, height * down].map(|side| side.round() as i32);
            cut.drawn = Some((drawn, Spread::Stretch));
        }
        let tile = self.tiles.add_alone(Tile { cut: Some(cut), ..Tile::default() });
        let look = Look { offset: position.numbers("topLeftPx"), ..Look::PLAIN };
        let content = Content::Picture(tile, (WRAP_X | WRAP_Y) * u8::from(is_repeated));
        Some(Layer { name: "background".into(), look, properties: BTreeMap::new(), content })
    }

    fn layer(&mut self, node: Node, level: usize, layers: &mut Vec<Layer>) -> Result<()> {
        let definition = self.definitions.find("layers", node.whole("layerDefUid"));
        let look = Look {
            offset: ["__pxTotalOffsetX", "__pxTotalOffsetY"].map(|name| node.number(name, 0.0)),
            parallax: ["parallaxFactorX", "parallaxFactorY"]
                .map(|it| 1.0 - definition.number(it, 0.0)),
            opacity: node.number("__opacity", 1.0),
            visible: node.at("visible").0 != false,
            ..Look::PLAIN
        };
        let name = node.text("__identifier");
        let mut add = |name: String, look, content| {
            layers.push(Layer { name, look, properties: BTreeMap::new(), content });
        };
        let has_art = node.at("__tilesetDefUid").0.is_number();
        match node.text("__type") {
            "Entities" => {
                let objects = self.objects(node, look, level)?;
                add(name.into(), look, Content::Objects { objects, is_drawn_from_the_top: false });
            }
            "IntGrid" if !has_art => add(name.into(), look, self.numbers(node, definition)),
            kind => {
                add(name.into(), look, self.art(node)?);
                if kind == "IntGrid" {
                    let look = Look { visible: false, ..look };
                    add(format!("{name} values"), look, self.numbers(node, definition));
                }
            }
        }
        Ok(())
    }

    fn art(&self, layer: Node) -> Result<Content> {
        let side = self.tiles.cell[0];
        let placed = layer.list("gridTiles").chain(layer.list("autoLayerTiles")).map(|tile| {
            let set = self.tilesets.get(&layer.whole("__tilesetDefUid")).ok_or_else(|| {
                Error::new("its tileset has no picture file; give it one of your own")
            })?;
            let at = tile.numbers::<2>("px").map(|along| along.clamp(-1e6, 1e6) as i32);
            let flips = tile.whole("f") as u16;
            let placed = Placed {
                flips: ((flips & 1) * FLIP_X) | ((flips >> 1 & 1) * FLIP_Y),
                tint: [255, 255, 255, (tile.number("a", 1.0) * 255.0).round() as u8],
                shift: at.map(|along| along.rem_euclid(side) as i16),
                ..Placed::new(*set, tile.whole("t") as u32)
            };
            Ok((at.map(|along| along.div_euclid(side)), placed))
        });
        Ok(Content::Tiles(placed.collect::<Result<_>>()?))
    }

    /// Each value is a tile of its colour, whose class is its name.
    fn numbers(&mut self, layer: Node, definition: Node) -> Content {
        let across = (layer.side("__gridSize") / self.tiles.cell[0]).clamp(1, 16);
        let (columns, mut placed) = (layer.whole("__cWid").max(1), Vec::new());
        for (value, place) in
            layer.list("intGridCsv").map(Node::as_whole).zip(0..).filter(|it| it.0 != 0)
        {
            let tile = *self.values.entry([definition.whole("uid"), value]).or_insert_with(|| {
                let about = definition.list("intGridValues").find(|it| it.whole("value") == value);
                let about = about.unwrap_or(Node(&Value::Null));
                let class = match about.text("identifier") {
                    "" => format!("{} {value}", definition.text("identifier")),
                    name => name.into(),
                };
                let ink = Ink::Color(plan::rgb(about.text("color")).unwrap_or_default());
                let cut = Some(Cut { size: Some(self.tiles.cell), ..Cut::whole(ink) });
                let properties = [("value".into(), Property::Int(value))].into();
                self.tiles.add_alone(Tile { cut, class, properties, ..Tile::default() })
            });
            let [column, row] = [place % columns, place / columns].map(|along| along * across);
            let parts =
                (0..across * across).map(|part| [column + part % across, row + part / across]);
            placed.extend(parts.map(|cell| (cell, tile)));
        }
        Content::Tiles(placed)
    }
}
