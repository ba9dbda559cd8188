//! The objects of a map, with their classes and properties.

use std::collections::BTreeMap;

use tiled::{ObjectAlignment, ObjectShape, Properties, PropertyValue};

pub(super) struct Object {
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) class: String,
    /// A member of a property that is itself of a class is named `property member`.
    pub(super) properties: BTreeMap<String, PropertyValue>,
    pub(super) corner: [f32; 2],
    pub(super) size: [f32; 2],
    pub(super) points: Vec<[f32; 2]>,
}

/// `origin` is where the corner of its layer is.
pub(super) fn read(object: &tiled::Object, origin: [f32; 2]) -> Object {
    let mut corner = [origin[0] + object.x, origin[1] + object.y];
    let (mut size, mut points) = ([0.0; 2], Vec::new());
    match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => size = [width, height],
        ObjectShape::Polyline { points: ref line } | ObjectShape::Polygon { points: ref line } => {
            points.extend(line.iter().map(|(x, y)| [corner[0] + x, corner[1] + y]));
            for axis in 0..2 {
                let along = points.iter().map(|point: &[f32; 2]| point[axis]);
                corner[axis] = along.clone().reduce(f32::min).unwrap_or(corner[axis]);
                size[axis] = along.fold(corner[axis], f32::max) - corner[axis];
            }
        }
        ObjectShape::Point(..) => {}
    }

    let (mut class, mut properties) = (object.user_type.trim().to_owned(), BTreeMap::new());
    if let Some(placed) = object.get_tile() {
        let anchor = anchor(placed.get_tileset().object_alignment);
        corner = [0, 1].map(|axis| corner[axis] - anchor[axis] * size[axis]);
        if let Some(tile) = placed.get_tile() {
            gather(&tile.properties, "", &mut properties);
            if class.is_empty() {
                class = tile.user_type.trim().to_owned();
            }
        }
    }
    gather(&object.properties, "", &mut properties);
    Object { id: object.id(), name: object.name.clone(), class, properties, corner, size, points }
}

/// The point of a tile object that its position gives, as a share of its size.
fn anchor(alignment: ObjectAlignment) -> [f32; 2] {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => [0.0, 0.0],
        Top => [0.5, 0.0],
        TopRight => [1.0, 0.0],
        Left => [0.0, 0.5],
        Center => [0.5, 0.5],
        Right => [1.0, 0.5],
        BottomLeft | Unspecified => [0.0, 1.0],
        Bottom => [0.5, 1.0],
        BottomRight => [1.0, 1.0],
    }
}

fn gather(properties: &Properties, prefix: &str, flat: &mut BTreeMap<String, PropertyValue>) {
    for (name, value) in properties {
        if let PropertyValue::ClassValue { properties, .. } = value {
            gather(properties, &format!("{prefix}{name} "), flat);
        } else {
            flat.insert(format!("{prefix}{name}"), value.clone());
        }
    }
}
