//! The Rust for a cart's maps. They share their types, so it is written once all are read.

mod c;
mod schema;
mod types;

use std::collections::BTreeMap;
use std::path::Path;

use self::schema::Places;
use self::types::{Classes, Types};
use super::plan::{Area, Content, Layer, Level, Look, Object, Properties};
use super::stored::{Cells, Maps};
use super::tiles::Placed;
use crate::catalog::{Catalog, Value};
use crate::{Error, Result, code, names};

const PRIVATE: &str = "::kyotai::__private";

/// Defines the maps, their layers and their types. Nothing may go into the ROM afterwards.
pub(crate) fn define(catalog: &mut Catalog, all: &[(&Path, &str, Maps)]) -> Result<()> {
    let Some((first, ..)) = all.first() else { return Ok(()) };
    let mut types = Types::new()?;
    for (path, _, maps) in all {
        types.learn(maps).map_err(|error| error.in_file(path))?;
    }
    let mut tables = Tables::default();
    let mut names = Vec::new();
    for (number, (path, stem, maps)) in all.iter().enumerate() {
        let writer = Writer { maps, types: &types, number };
        names.push(catalog.add_source(path, stem, |catalog| writer.define(catalog, &mut tables))?);
    }
    catalog.types += &types.code().map_err(|error| error.in_file(first))?;
    catalog.types += &tables.code(&types)?;
    if let Some(files) = &mut catalog.c {
        c::write(files, &types, all.iter().map(|(.., maps)| maps).zip(names))?;
    }
    Ok(())
}

/// What `kyotai::Properties` has.
#[derive(Default)]
struct Tables {
    maps: Vec<String>,
    layers: Vec<String>,
    /// The properties and the shapes of each different tileset.
    tilesets: Vec<(String, String)>,
}

impl Tables {
    fn code(self, types: &Types) -> Result<String> {
        let (tiles, shapes): (Vec<_>, Vec<_>) = self.tilesets.into_iter().unzip();
        let [maps, layers, tiles, shapes] =
            [self.maps, self.layers, tiles, shapes].map(code::slice);
        let unset = types.tile.value(&Properties::new(), &Places::new())?;
        Ok(format!(
            "impl ::kyotai::Properties for TileClass {{
    type Map = MapProperties;
    type Layer = LayerProperties;
    type Tile = TileProperties;
    type Shape = TileShape;
    const __MAPS: &'static [MapProperties] = {maps};
    const __LAYERS: &'static [&'static [(&'static str, LayerProperties)]] = {layers};
    const __TILES: &'static [&'static [(u16, TileProperties)]] = {tiles};
    const __SHAPES: &'static [&'static [(u16, &'static [::kyotai::MapObject<TileShape>])]] = {shapes};
    const __UNSET: TileProperties = TileProperties{unset};
}}\n"
        ))
    }
}

/// The constants of one file: each level's, and that of their list if they have one.
struct Names {
    levels: Vec<String>,
    list: Option<String>,
}

/// Writes the levels of one file.
struct Writer<'a> {
    maps: &'a Maps,
    types: &'a Types,
    /// Among the cart's files of maps.
    number: usize,
}

impl Writer<'_> {
    fn define(&self, catalog: &mut Catalog, tables: &mut Tables) -> Result<Names> {
        let tileset = self.tileset()?;
        let known = tables.tilesets.iter().position(|other| *other == tileset);
        let tileset = known.unwrap_or_else(|| {
            tables.tilesets.push(tileset);
            tables.tilesets.len() - 1
        });
        let mut names = Vec::new();
        for (level, cells) in &self.maps.levels {
            let ids = level.objects().map(|(_, object)| object.id);
            let places = Places::from_iter(ids.zip(0..));
            let value = self.level(catalog, level, cells, &places, [tables.maps.len(), tileset])?;
            names.push(match &level.name {
                Some(name) => catalog.define_part(name, value)?,
                None => catalog.define(None, value)?,
            });
            let own = self.types.map.value(&level.properties, &places)?;
            tables.maps.push(format!("MapProperties{own}"));
            let layers = level.layers.iter().map(|Layer { name, properties, .. }| {
                Ok(format!(
                    "({name:?}, LayerProperties{})",
                    self.types.layer.value(properties, &places)?
                ))
            });
            tables.layers.push(code::slice(layers.collect::<Result<Vec<_>>>()?));
        }
        let mut list = None;
        if self.maps.levels.iter().all(|(level, _)| level.name.is_some()) {
            let code = code::slice(names.clone());
            list = Some(catalog.define(None, Value { rust_type: "&[Map]", code, index: None })?);
        }
        Ok(Names { levels: names, list })
    }

    fn level(
        &self,
        catalog: &mut Catalog,
        level: &Level,
        cells: &[Option<Cells>],
        places: &Places,
        numbers: [usize; 2],
    ) -> Result<Value> {
        let (mut lattice, size) = ("None".to_owned(), code::vec2(level.pixels.map(|it| it as f32)));
        if let Some(shape) = level.lattice {
            let value = format!("{PRIVATE}::{shape:?}")
                .replace("form: ", &format!("form: {PRIVATE}::Form::"));
            catalog.types += &self.staggered(&value, &size);
            lattice = format!("Some(&{value})");
        }
        let (mut layers, mut between, mut objects) = (Vec::new(), Vec::new(), Vec::new());
        for (layer, cells) in level.layers.iter().zip(cells) {
            let mut add = |what: String| {
                between.push(format!("({}, {PRIVATE}::Between::{what})", layers.len()))
            };
            for place in layer.seen() {
                let place = u16::try_from(objects.len() + place).map_err(|_| {
                    Error::new("a map draws 65,536 objects at most; use tile layers")
                })?;
                add(format!("Object({place})"));
            }
            for object in layer.objects() {
                let on = Some((level, layer));
                objects.push(self.object(object, &self.types.objects, on, places)?);
            }
            let Some(cells) = cells else { continue };
            let value = self.layer(catalog, level, layer, cells);
            let name = format!("{} {}", level.name.as_deref().unwrap_or(""), layer.name);
            let is_named = layer.name.contains(char::is_alphanumeric);
            let value =
                if is_named { catalog.define_part(name.trim(), value)? } else { value.code };
            match layer.content {
                Content::Picture(..) if layer.look.visible => add(format!("Picture(&{value})")),
                Content::Picture(..) => {}
                _ => layers.push(value),
            }
        }
        let background =
            level.background.map_or("None".into(), |it| format!("Some({})", code::color(it)));
        let code = format!(
            "::kyotai::Map {{ layers: {}, objects: {}, size: {size}, cell: {}, background: {background}, \
             __classes: {}, __between: {}, __lattice: {lattice}, __numbers: {numbers:?} }}",
            code::slice(layers),
            code::slice(objects),
            code::vec2(self.maps.tiles.cell.map(|side| side as f32)),
            self.classes()?,
            code::slice(between),
        );
        Ok(Value { rust_type: "Map", code, index: None })
    }

    fn classes(&self) -> Result<String> {
        let class = |tile: Option<Placed>| {
            Some(&*self.maps.tiles.about(tile?)?.class).filter(|it| !it.is_empty())
        };
        let classes = Vec::from_iter(self.maps.frames.iter().map(|frame| class(frame.tile)));
        let classed = classes.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let classes = classes[..classed].iter().map(|class| match class {
            None => Ok("None".to_owned()),
            Some(class) => Ok(format!("Some(TileClass::{})", names::variant(class)?)),
        });
        Ok(code::slice(classes.collect::<Result<Vec<_>>>()?))
    }

    /// The tables of the frames' properties and shapes, by the values of cells.
    fn tileset(&self) -> Result<(String, String)> {
        let (mut properties, mut shapes, nowhere) = (Vec::new(), BTreeMap::new(), Places::new());
        for (frame, cell) in self.maps.frames.iter().zip(1_u16..) {
            let Some(tile) = frame.tile else { continue };
            let own = self.maps.properties_of(tile);
            if !own.is_empty() {
                let fields = self.types.tile.value(own, &nowhere)?;
                properties.push(format!("({cell}, TileProperties{fields})"));
            }
            if self.maps.tiles.about(tile).is_none_or(|about| about.shapes.is_empty()) {
                continue;
            }
            for flips in self.maps.flips_of(tile) {
                let all = self.maps.tiles.shapes(Placed { flips: tile.flips | flips, ..tile })?;
                let places = Places::from_iter(all.iter().map(|shape| shape.id).zip(0..));
                let all = all.iter().map(|it| self.object(it, &self.types.shapes, None, &places));
                shapes.insert(cell | flips, code::slice(all.collect::<Result<Vec<_>>>()?));
            }
        }
        let shapes = shapes.iter().map(|(cell, all)| format!("({cell}, {all})"));
        Ok((code::slice(properties), code::slice(shapes)))
    }

    /// The constant that the layers of a map with a lattice share.
    fn staggered(&self, lattice: &str, size: &str) -> String {
        let frames = self.maps.frames.iter().map(|frame| {
            let sheet = Value::sheet(frame.picture, &[]).code;
            format!("({sheet}.frame({}), {:?})", frame.number, frame.extent[0])
        });
        format!(
            "const __STAGGERED_{}: {PRIVATE}::Staggered = {PRIVATE}::Staggered::__new({lattice}, {size}, {}, {:?});\n",
            self.number,
            code::slice(frames),
            self.maps.reach()
        )
    }

    fn layer(&self, catalog: &Catalog, level: &Level, layer: &Layer, cells: &Cells) -> Value {
        let Cells { index, size: [columns, rows], animated } = cells;
        let (Look { visible, lightens, parallax, offset, .. }, shift) =
            (layer.look, level.shift(&layer.look));
        let start = catalog.rom.table_bytes() as u32 + catalog.rom.data_offset(*index);
        let animated = animated.iter().map(|(frame, steps)| format!("({frame}, &{steps:?})"));
        let staggered = layer.lattice(level).map(|_| format!("Some(&__STAGGERED_{})", self.number));
        let code = format!(
            "::kyotai::TileLayer {{ tileset: {}, columns: {columns}, rows: {rows}, offset: {}, \
             parallax: {}, alpha: {}, visible: {visible}, __index: {index}, \
             __cells: (__rom, {start}), __animated: {}, __wraps: {}, __lightens: {lightens}, \
             __staggered: {} }}",
            Value::sheet(self.maps.tileset(layer), &[]).code,
            code::vec2([0, 1].map(|axis| offset[axis] + shift[axis])),
            code::vec2(parallax),
            layer.look.alpha(),
            code::slice(animated),
            layer.wraps(),
            staggered.as_deref().unwrap_or("None"),
        );
        Value { rust_type: "::kyotai::TileLayer", code, index: Some(*index) }
    }

    fn object(
        &self,
        object: &Object,
        classes: &Classes,
        on: Option<(&Level, &Layer)>,
        places: &Places,
    ) -> Result<String> {
        let Object { name, outline, text, visible, area: [corner, size], .. } = object;
        let picture = object.picture.zip(on).map(|(picture, on)| self.picture(picture, on));
        let is_plain = picture.is_none() && text.is_empty() && object.degrees == 0.0;
        let details = if is_plain {
            "None".to_owned()
        } else {
            let (pivot, picture) = (code::vec2(object.pivot), picture.as_deref().unwrap_or("None"));
            format!(
                "Some(&{PRIVATE}::Details {{ pivot: {pivot}, text: {text:?}, picture: {picture} }})"
            )
        };
        Ok(format!(
            "\n    ::kyotai::MapObject::__new({}, [{name:?}, {:?}], {}, \
             (::kyotai::Outline::{outline:?}, {}), ::kyotai::Angle::turns({}), {visible}, {details})",
            classes.value(object, places)?,
            on.map_or("", |(_, layer)| &layer.name),
            code::rect(*corner, *size),
            code::slice(object.points.iter().copied().map(code::vec2)),
            code::fix(object.turns()),
        ))
    }

    fn picture(
        &self,
        (tile, [corner, size]): (Placed, Area),
        (level, layer): (&Level, &Layer),
    ) -> String {
        let (picture, steps) = &self.maps.pictures[&tile];
        format!(
            "Some({PRIVATE}::ObjectPicture {{ sheet: {}, area: {}, parallax: {}, shift: {}, alpha: {} }})",
            Value::sheet(*picture, steps).code,
            code::rect(corner, size),
            code::vec2(layer.look.parallax),
            code::vec2(level.shift(&layer.look)),
            layer.look.alpha(),
        )
    }
}
