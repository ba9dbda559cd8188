//! The Rust for a cart's maps. They share their enums, so it is written once all are read.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use tiled::PropertyValue;

use super::objects::Object;
use super::{Layer, Map};
use crate::catalog::{Catalog, Value};
use crate::{Error, Result, code, names};

/// The variant of objects with no class.
const PLAIN: &str = "Plain";

/// The type of a property.
#[derive(Clone, Copy, PartialEq)]
enum Type {
    Bool,
    Int,
    Fix,
    Color,
    Text,
    Link,
}

impl Type {
    fn of(value: &PropertyValue) -> Result<Self> {
        Ok(match value {
            PropertyValue::BoolValue(_) => Self::Bool,
            PropertyValue::IntValue(_) => Self::Int,
            PropertyValue::FloatValue(_) => Self::Fix,
            PropertyValue::ColorValue(_) => Self::Color,
            PropertyValue::StringValue(_) | PropertyValue::FileValue(_) => Self::Text,
            PropertyValue::ObjectValue(_) => Self::Link,
            _ => return Err(Error::new("a list has no Rust type here; use separate properties")),
        })
    }

    /// Its name in Tiled, its Rust type, and its value where it is not set.
    fn spelling(self) -> [&'static str; 3] {
        match self {
            Self::Bool => ["bool", "bool", "false"],
            Self::Int => ["int", "i32", "0"],
            Self::Fix => ["float", "::kyotai::Fix", "::kyotai::Fix::from_bits(0)"],
            Self::Color => ["color", "::kyotai::Color", "::kyotai::Color::rgb(0, 0, 0)"],
            Self::Text => ["string", "&'static str", r#""""#],
            Self::Link => ["object", "Option<usize>", "None"],
        }
    }
}

#[derive(Default)]
struct Schema {
    tile_classes: BTreeSet<String>,
    /// The fields of each variant.
    objects: BTreeMap<String, BTreeMap<String, Type>>,
}

/// Defines the maps, their layers and their types. Nothing may go into the ROM afterwards.
pub(crate) fn define(catalog: &mut Catalog, maps: &[(&Path, &str, Map)]) -> Result<()> {
    let mut schema = Schema::default();
    schema.objects.entry(PLAIN.to_owned()).or_default();
    for (path, stem, map) in maps {
        catalog.add_source(path, stem, |catalog| schema.learn(catalog, map))?;
    }
    for (path, stem, map) in maps {
        catalog.add_source(path, stem, |catalog| define_map(catalog, map, &schema))?;
    }
    if !maps.is_empty() {
        catalog.types = schema.code();
    }
    Ok(())
}

impl Schema {
    fn learn(&mut self, catalog: &mut Catalog, map: &Map) -> Result<()> {
        for class in map.classes.iter().filter(|class| !class.is_empty()) {
            self.tile_classes.insert(names::variant(class).map_err(|e| e.about("a tile's class"))?);
        }
        for object in &map.objects {
            let subject = format!("object {}", object.id);
            if !object.class.is_empty() {
                self.learn_class(object).map_err(|error| error.about(&subject))?;
            } else if !object.properties.is_empty() {
                catalog.warn(
                    Error::new("its properties are left out; give it a class").about(&subject),
                );
            }
        }
        Ok(())
    }

    fn learn_class(&mut self, object: &Object) -> Result<()> {
        let fields = self.objects.entry(names::variant(&object.class)?).or_default();
        let mut seen = BTreeSet::new();
        for (name, value) in &object.properties {
            let complain = |error: Error| error.about(&format!("property `{name}`"));
            let (field, new) = (names::field(name)?, Type::of(value).map_err(complain)?);
            if !seen.insert(field.clone()) {
                return Err(complain(Error::new("another has the same Rust name; rename one")));
            }
            let known = fields.entry(field).or_insert(new);
            match (*known, new) {
                (Type::Int, Type::Fix) | (Type::Fix, Type::Int) => *known = Type::Fix,
                (known, new) if known != new => {
                    let ([new, ..], [known, ..]) = (new.spelling(), known.spelling());
                    return Err(complain(Error::new(format!(
                        "it is of type {new} here, and {known} on another `{}`; make them agree",
                        object.class
                    ))));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn code(&self) -> String {
        let mut code = "/// A map of this cart.\n\
            pub type Map = ::kyotai::Map<TileClass, Object>;\n\
            /// The classes of the tiles in this cart's maps.\n\
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
            pub enum TileClass {\n"
            .to_owned();
        for class in &self.tile_classes {
            code += &format!("    /// A tile of this class.\n    {class},\n");
        }
        code += "}\n/// The classes of the objects in this cart's maps, with their properties.\n\
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
            pub enum Object {\n";
        for (class, fields) in &self.objects {
            let about = if class == PLAIN { "no" } else { "this" };
            let fields = fields.iter().map(|(field, kind)| {
                format!("\n        /// A property.\n        {field}: {}", kind.spelling()[1])
            });
            code +=
                &format!("    /// An object of {about} class.\n    {},\n", variant(class, fields));
        }
        code + "}\n"
    }
}

fn variant(name: &str, fields: impl Iterator<Item = String>) -> String {
    match fields.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => name.to_owned(),
        fields => format!("{name} {{ {fields} }}"),
    }
}

fn define_map(catalog: &mut Catalog, map: &Map, schema: &Schema) -> Result<()> {
    let mut layers = Vec::new();
    for layer in &map.layers {
        let value = layer_value(catalog, map, layer);
        let is_named = layer.name.contains(char::is_alphanumeric);
        layers.push(if is_named { catalog.define(Some(&layer.name), value)? } else { value.code });
    }
    let places = map.objects.iter().enumerate().map(|(place, object)| (object.id, place)).collect();
    let objects = map.objects.iter().map(|object| object_code(object, schema, &places));
    let classed =
        map.classes.iter().rposition(|class| !class.is_empty()).map_or(0, |last| last + 1);
    let classes = map.classes[..classed].iter().map(|class| match class.is_empty() {
        true => Ok("None".to_owned()),
        false => Ok(format!("Some(TileClass::{})", names::variant(class)?)),
    });
    let code = format!(
        "::kyotai::Map {{ layers: {}, objects: {}, size: {}, cell: {}, __classes: {} }}",
        code::slice(layers),
        code::slice(objects.collect::<Result<Vec<_>>>()?),
        code::vec2(map.pixel_size().map(|side| side as f32)),
        code::vec2([map.tileset.width.into(), map.tileset.height.into()]),
        code::slice(classes.collect::<Result<Vec<_>>>()?),
    );
    catalog.define(None, Value { rust_type: "Map", code, index: None }).map(drop)
}

fn layer_value(catalog: &Catalog, map: &Map, layer: &Layer) -> Value {
    let (Layer { index, alpha, visible, parallax, .. }, [columns, rows]) = (layer, map.size);
    let offset =
        [0, 1].map(|axis| layer.offset[axis] - map.parallax_origin[axis] * (1.0 - parallax[axis]));
    let cells = catalog.rom.table_bytes() as u32 + catalog.rom.data_offset(*index);
    let animated = layer.animated.iter().map(|(frame, steps)| format!("({frame}, &{steps:?})"));
    let code = format!(
        "::kyotai::TileLayer {{ tileset: {}, columns: {columns}, rows: {rows}, offset: {}, \
         parallax: {}, alpha: {alpha}, visible: {visible}, __index: {index}, \
         __cells: (__rom, {cells}), __animated: {} }}",
        Value::sheet(map.tileset, &[]).code,
        code::vec2(offset),
        code::vec2(*parallax),
        code::slice(animated),
    );
    Value { rust_type: "::kyotai::TileLayer", code, index: Some(*index) }
}

fn object_code(object: &Object, schema: &Schema, places: &HashMap<u32, usize>) -> Result<String> {
    let (mut class, mut set) = (PLAIN.to_owned(), BTreeMap::new());
    if !object.class.is_empty() {
        class = names::variant(&object.class)?;
        for (name, value) in &object.properties {
            set.insert(names::field(name)?, value);
        }
    }
    let fields = schema.objects[&class].iter().map(|(field, &kind)| {
        let value = set.get(field).and_then(|value| literal(value, kind, places));
        format!("{field}: {}", value.as_deref().unwrap_or(kind.spelling()[2]))
    });
    Ok(format!(
        "\n    ::kyotai::MapObject::__new(Object::{}, {:?}, {}, {})",
        variant(&class, fields),
        object.name,
        code::rect(object.corner, object.size),
        code::slice(object.points.iter().copied().map(code::vec2)),
    ))
}

fn literal(value: &PropertyValue, kind: Type, places: &HashMap<u32, usize>) -> Option<String> {
    Some(match *value {
        PropertyValue::BoolValue(value) => value.to_string(),
        PropertyValue::IntValue(value) if kind == Type::Int => value.to_string(),
        PropertyValue::IntValue(value) => code::fix(value as f32),
        PropertyValue::FloatValue(value) => code::fix(value),
        PropertyValue::ColorValue(tiled::Color { red, green, blue, .. }) => {
            format!("::kyotai::Color::rgb({red}, {green}, {blue})")
        }
        PropertyValue::StringValue(ref text) | PropertyValue::FileValue(ref text) => {
            format!("{text:?}")
        }
        PropertyValue::ObjectValue(id @ 1..) => format!("Some({})", places.get(&id)?),
        _ => return None,
    })
}
