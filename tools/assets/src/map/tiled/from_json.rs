//! Tiled's JSON, as the elements that its XML has for the same. Before Tiled 1.2, properties and
//! tiles were listed by their names.

use serde_json::{Map, Value, json};

use super::element::{Element, damaged};
use crate::Result;
use crate::map::json::items;

pub(super) fn element(name: &str, json: &Value) -> Result<Element> {
    let mut element = Element::new(name);
    let empty = Map::new();
    let members = json.as_object().unwrap_or(&empty);
    for item in items(json) {
        element.children.push(self::element(name.trim_end_matches('s'), item)?);
    }
    for (key, value) in members {
        match (&**key, value) {
            ("properties" | "members", _) => {
                element.children.push(properties(value, &json["propertytypes"]))
            }
            ("data", _) => element.children.push(data(json, value)?),
            ("chunks", _) => {
                let mut all = data(json, &Value::Null)?;
                for chunk in items(value) {
                    let mut chunk = self::element("chunk", chunk)?;
                    let Element { cells, text, .. } = chunk.children.pop().unwrap_or_default();
                    (chunk.cells, chunk.text) = (cells, text);
                    all.children.push(chunk);
                }
                element.children.push(all);
            }
            ("image", Value::String(source)) => {
                let trans = json["transparentcolor"].as_str().unwrap_or_default();
                element
                    .children
                    .push(self::element("image", &json!({ "source": source, "trans": trans }))?);
            }
            ("layers", _) => {
                for layer in items(value) {
                    let kind = layer["type"].as_str().unwrap_or_default().replace("tile", "");
                    element.children.push(self::element(&kind, layer)?);
                }
            }
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                for (id, tile) in tiles {
                    let types = &json["tilepropertytypes"][id];
                    let with_types = json!({ "properties": tile, "propertytypes": types });
                    let mut tile =
                        self::element("tile", if key == "tiles" { tile } else { &with_types })?;
                    tile.set("id", id);
                    element.children.push(tile);
                }
            }
            ("tiles" | "tilesets" | "objects", _) => {
                element.children.extend(self::element(key, value)?.children);
            }
            ("animation", _) => {
                let frames = self::element("frames", value)?.children;
                element.children.push(Element::new(key));
                element.children.last_mut().into_iter().for_each(|it| it.children = frames.clone());
            }
            ("polygon" | "polyline", _) => {
                let points = items(value).iter().map(|it| format!("{},{} ", it["x"], it["y"]));
                element
                    .children
                    .push(self::element(key, &json!({ "points": String::from_iter(points) }))?);
            }
            ("ellipse" | "point" | "capsule", Value::Bool(true)) => {
                element.children.push(Element::new(key));
            }
            ("text", Value::Object(_)) => {
                let mut text = Element::new(key);
                text.text = value["text"].as_str().unwrap_or_default().into();
                element.children.push(text);
            }
            ("objectgroup" | "tileoffset" | "tileset" | "object", _) => {
                element.children.push(self::element(key, value)?);
            }
            // Only for these is it the class.
            ("type", _) if !matches!(name, "object" | "tile") => {}
            (_, Value::Array(_) | Value::Object(_) | Value::Null) => {}
            _ => element.set(key, &plain(value)),
        }
    }
    Ok(element)
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn data(layer: &Value, cells: &Value) -> Result<Element> {
    let mut data = Element::new("data");
    for name in ["encoding", "compression"] {
        data.set(name, layer[name].as_str().filter(|&it| it != "csv").unwrap_or_default());
    }
    data.text = cells.as_str().unwrap_or_default().into();
    let cell = |cell: &Value| {
        let number = cell.as_u64().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| damaged("a layer has something that is no tile number"))
    };
    data.cells = items(cells).iter().map(cell).collect::<Result<_>>()?;
    Ok(data)
}

/// `types` is for those that are listed by their names. The members of a class have none.
pub(super) fn properties(all: &Value, types: &Value) -> Element {
    let mut properties = Element::new("properties");
    for listed in items(all) {
        properties.children.push(property("property", listed));
    }
    for (name, value) in all.as_object().into_iter().flatten() {
        let listed = json!({ "name": name, "type": types[name], "value": value });
        properties.children.push(property("property", &listed));
    }
    properties
}

fn property(name: &str, listed: &Value) -> Element {
    let (mut property, value) = (Element::new(name), &listed["value"]);
    for key in ["name", "type", "propertytype", "propertyType"] {
        listed[key].as_str().inspect(|text| property.set(key, text));
    }
    let guess = match value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "int",
        Value::Object(_) => "class",
        Value::Array(_) => "list",
        Value::String(_) | Value::Null => "string",
    };
    if !listed["type"].is_string() {
        property.set("guess", guess);
    }
    match value {
        Value::Object(_) => property.children.push(properties(value, &Value::Null)),
        Value::Array(all) => {
            property.children.extend(all.iter().map(|it| self::property("item", it)))
        }
        Value::Null => {}
        _ => property.set("value", &plain(value)),
    }
    property
}
