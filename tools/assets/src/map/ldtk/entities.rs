//! Entities as objects, and fields as properties.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use super::Reader;
use super::node::Node;
use crate::map::plan::{self, Area, Enum, Look, Object, Properties, Property};
use crate::map::tiles::Placed;
use crate::map::tileset::{Cut, Spread, Tile};
use crate::{Error, Result};

/// A tileset, the corner and the size of a part of it, and what that is spread over.
type Part = (i32, [[i32; 2]; 2], Option<([i32; 2], Spread)>);

/// What fields refer to.
pub(super) struct Entities {
    enums: HashMap<String, Rc<Enum>>,
    /// The level of each entity, and its place among the objects there.
    places: HashMap<String, (usize, usize)>,
    pictures: HashMap<Part, Placed>,
}

impl Entities {
    pub(super) fn new(definitions: Node, levels: &[Node]) -> Self {
        let enums = definitions.list("enums").chain(definitions.list("externalEnums")).map(|it| {
            let name = it.text("identifier").to_owned();
            let values = it.list("values").map(|value| value.text("id").to_owned()).collect();
            (name.clone(), Rc::new(Enum { name, values }))
        });
        let places = levels.iter().enumerate().flat_map(|(level, node)| {
            let all = node.list("layerInstances").rev().flat_map(|it| it.list("entityInstances"));
            all.enumerate().map(move |(place, it)| (it.text("iid").to_owned(), (level, place)))
        });
        Self { enums: enums.collect(), places: places.collect(), pictures: HashMap::new() }
    }

    /// Those of a level or of an entity. A point is a cell of a grid with this corner and side.
    pub(super) fn fields(
        &self,
        owner: Node,
        level: usize,
        corner: [f32; 2],
        side: i32,
    ) -> Result<Properties> {
        let mut all = Properties::new();
        for field in owner.list("fieldInstances") {
            let (name, kind) = (field.text("__identifier"), field.text("__type"));
            let item = kind.strip_prefix("Array<").map(|item| item.trim_end_matches('>'));
            let mut add = |suffix: &str, one: &dyn Fn(Node) -> Property| {
                let value = match item {
                    None => one(field.at("__value")),
                    Some(_) => {
                        let sample = Box::new(one(Node(&Value::Null)));
                        Property::List(sample, field.list("__value").map(one).collect())
                    }
                };
                all.insert(format!("{name}{suffix}"), value);
            };
            let text = |value: Node| value.0.as_str().unwrap_or_default().to_owned();
            match item.unwrap_or(kind) {
                "Int" => add("", &|value| Property::Int(value.as_whole())),
                "Float" => {
                    add("", &|value| Property::Float(value.0.as_f64().unwrap_or(0.0) as f32))
                }
                "Bool" => add("", &|value| Property::Bool(value.0 == true)),
                "String" | "Multilines" | "FilePath" => {
                    add("", &|value| Property::Text(text(value)))
                }
                "Color" => {
                    add("", &|value| Property::Color(plan::rgb(&text(value)).unwrap_or_default()))
                }
                "Point" => add("", &|value| {
                    let middle = |axis: usize, name| {
                        corner[axis] + (value.number(name, 0.0) + 0.5) * side as f32
                    };
                    Property::Point(value.0.is_object().then(|| [middle(0, "cx"), middle(1, "cy")]))
                }),
                "Tile" => {
                    for (suffix, names) in [(" corner", ["x", "y"]), (" size", ["w", "h"])] {
                        add(suffix, &|value| {
                            Property::Point(
                                value.0.is_object().then(|| names.map(|it| value.number(it, 0.0))),
                            )
                        });
                    }
                }
                "EntityRef" => {
                    let find = |value: Node| self.places.get(value.text("entityIid")).copied();
                    add("", &|value| Property::Place(find(value).map(|(_, place)| place)));
                    let mut values = field.list("__value").chain([field.at("__value")]);
                    if values.any(|value| find(value).is_some_and(|(other, _)| other != level)) {
                        add(" level", &|value| {
                            Property::Place(find(value).map(|(level, _)| level))
                        });
                    }
                }
                other => {
                    let choices = other.split_once('.').and_then(|(_, name)| self.enums.get(name));
                    let choices = choices.ok_or_else(|| {
                        Error::new(format!(
                            "field `{name}`: a `{other}` has no Rust type here; use another"
                        ))
                    })?;
                    add("", &|value| {
                        let chosen = choices.values.iter().position(|choice| value.0 == choice);
                        Property::Choice(Rc::clone(choices), chosen)
                    });
                }
            }
        }
        Ok(all)
    }
}

impl Reader<'_> {
    pub(super) fn objects(&mut self, layer: Node, look: Look, level: usize) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for entity in layer.list("entityInstances") {
            let (at, pivot) = (entity.numbers::<2>("px"), entity.numbers::<2>("__pivot"));
            let at = [0, 1].map(|axis| at[axis] + look.offset[axis]);
            let size = ["width", "height"].map(|name| entity.number(name, 0.0));
            let area = [[0, 1].map(|axis| at[axis] - pivot[axis] * size[axis]), size];
            objects.push(Object {
                class: entity.text("__identifier").into(),
                properties: self.entities.fields(
                    entity,
                    level,
                    look.offset,
                    layer.side("__gridSize"),
                )?,
                pivot: at,
                visible: look.visible,
                picture: self.picture(entity, area, pivot),
                ..Object::rectangle(objects.len() as u32 + 1, area)
            });
        }
        Ok(objects)
    }

    /// An entity that shows one of LDtk's own icons has none.
    fn picture(
        &mut self,
        entity: Node,
        [corner, size]: Area,
        pivot: [f32; 2],
    ) -> Option<(Placed, Area)> {
        let tile = Some(entity.at("__tile")).filter(|tile| tile.0.is_object())?;
        let uid = tile.whole("tilesetUid");
        let ink = self.tiles.sets[*self.tilesets.get(&uid)?].grid.as_ref()?.ink.clone();
        let definition = self.definitions.find("entities", entity.whole("defUid"));
        let own = ["w", "h"].map(|name| tile.side(name) as f32);
        let ratios = [0, 1].map(|axis| size[axis] / own[axis]);
        let [top, right, bottom, left] =
            definition.numbers("nineSliceBorders").map(|it| it.clamp(0.0, 4096.0) as i32);
        let spread = |borders| Some((size.map(|side| side as i32), Spread::Repeat(borders)));
        let (scale, is_cropped, spread) = match definition.text("tileRenderMode") {
            "FitInside" => ([ratios[0].min(ratios[1]); 2], false, None),
            "Cover" => ([ratios[0].max(ratios[1]); 2], true, None),
            "FullSizeCropped" => ([1.0; 2], true, None),
            "FullSizeUncropped" => ([1.0; 2], false, None),
            "Repeat" => (ratios, false, spread([[0; 2]; 2])),
            "NineSlice" => (ratios, false, spread([[left, top], [right, bottom]])),
            _ => (ratios, false, None),
        };
        let kept = [0, 1].map(|axis| match is_cropped {
            true => (size[axis] / scale[axis]).round().clamp(1.0, own[axis]),
            false => own[axis],
        });
        let from = [0, 1].map(|axis| {
            tile.length(["x", "y"][axis])
                + ((own[axis] - kept[axis]) * pivot[axis].clamp(0.0, 1.0)) as i32
        });
        let part = (uid, [from, kept.map(|side| side as i32)], spread);
        let placed = *self.entities.pictures.entry(part).or_insert_with(|| {
            let cut = Cut { ink, corner: from, size: Some(part.1[1]), drawn: spread };
            self.tiles.add_alone(Tile { cut: Some(cut), ..Tile::default() })
        });
        let drawn = [0, 1].map(|axis| kept[axis] * scale[axis]);
        Some((
            placed,
            [[0, 1].map(|axis| corner[axis] + (size[axis] - drawn[axis]) * pivot[axis]), drawn],
        ))
    }
}
