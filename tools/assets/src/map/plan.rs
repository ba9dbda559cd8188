//! What an editor's files say, whichever the editor.

use std::collections::BTreeMap;
use std::path::PathBuf;

use kyotai::__private::Lattice;
use kyotai::Outline;
use kyotai_format::limits::MAP_SIDE;

use super::tiles::{Placed, Tiles};
use crate::{Error, Result};

/// Levels that share their tiles.
pub(super) struct Plan {
    pub(super) tiles: Tiles,
    pub(super) levels: Vec<Level>,
    /// The other files that it was read from, pictures aside.
    pub(super) files: Vec<PathBuf>,
}

#[derive(Default)]
pub(crate) struct Level {
    /// In a project of several. A map alone has its file's.
    pub(super) name: Option<String>,
    /// Columns and rows.
    pub(super) size: [u32; 2],
    pub(super) pixels: [u32; 2],
    /// How far the offsets of its layers go left and up, and right and down.
    pub(super) margins: [[u32; 2]; 2],
    pub(super) lattice: Option<Lattice>,
    /// From the back.
    pub(super) layers: Vec<Layer>,
    pub(super) properties: Properties,
    pub(super) background: Option<[u8; 3]>,
    pub(super) parallax_origin: [f32; 2],
}

pub(super) struct Layer {
    pub(super) name: String,
    pub(super) look: Look,
    pub(super) properties: Properties,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// With their columns and rows, from the back.
    Tiles(Vec<([i32; 2], Placed)>),
    /// With the flags of its repeats.
    Picture(Placed, u8),
    Objects {
        objects: Vec<Object>,
        is_drawn_from_the_top: bool,
    },
    Nothing,
}

/// How a layer is shown, with its groups taken into account.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) offset: [f32; 2],
    pub(super) parallax: [f32; 2],
    pub(super) opacity: f32,
    pub(super) visible: bool,
    pub(super) lightens: bool,
    pub(super) tint: [u8; 3],
}

impl Look {
    pub(super) const PLAIN: Self = Self {
        offset: [0.0; 2],
        parallax: [1.0; 2],
        opacity: 1.0,
        visible: true,
        lightens: false,
        tint: [u8::MAX; 3],
    };
}

/// A corner and a size.
pub(super) type Area = [[f32; 2]; 2];

#[derive(Clone)]
pub(super) struct Object {
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) class: String,
    pub(super) properties: Properties,
    pub(super) area: Area,
    pub(super) outline: Outline,
    pub(super) points: Vec<[f32; 2]>,
    /// Clockwise.
    pub(super) degrees: f32,
    pub(super) pivot: [f32; 2],
    pub(super) text: String,
    pub(super) visible: bool,
    /// Its tile, and what that is drawn over.
    pub(super) picture: Option<(Placed, Area)>,
}

impl Object {
    pub(super) fn rectangle(id: u32, area: Area) -> Self {
        Self {
            id,
            name: String::new(),
            class: String::new(),
            properties: Properties::new(),
            area,
            outline: Outline::Rectangle,
            points: Vec::new(),
            degrees: 0.0,
            pivot: area[0],
            text: String::new(),
            visible: true,
            picture: None,
        }
    }

    pub(super) fn turns(&self) -> f32 {
        self.degrees.rem_euclid(360.0) / 360.0
    }

    /// Moves every point of it, by a shift, a stretch or a reflection.
    pub(super) fn transform(&mut self, moved: impl Fn([f32; 2]) -> [f32; 2]) {
        let [corner @ [x, y], [width, height]] = self.area;
        self.area = bounds(&[moved(corner), moved([x + width, y + height])]);
        self.points.iter_mut().for_each(|point| *point = moved(*point));
        self.pivot = moved(self.pivot);
    }
}

pub(super) fn bounds(points: &[[f32; 2]]) -> Area {
    let end = |pick: fn(f32, f32) -> f32| {
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
    };
    let (low, high) = (end(f32::min), end(f32::max));
    [low, [high[0] - low[0], high[1] - low[1]]]
}

/// A member of a property that is itself of a class is named `property member`.
pub(super) type Properties = BTreeMap<String, Property>;

#[derive(Clone)]
pub(super) enum Property {
    Bool(bool),
    Int(i32),
    Float(f32),
    Color([u8; 3]),
    Text(String),
    /// The id of an object in the same map.
    Object(u32),
    /// A place in a list.
    Place(Option<usize>),
    Point(Option<[f32; 2]>),
    Choice(std::rc::Rc<Enum>, Option<usize>),
    /// With a sample that gives the type of an empty one.
    List(Box<Property>, Vec<Property>),
}

#[derive(PartialEq)]
pub(super) struct Enum {
    pub(super) name: String,
    pub(super) values: Vec<String>,
}

pub(super) fn check_sides([columns, rows]: [u32; 2]) -> Result<()> {
    if columns.max(rows) <= u32::from(MAP_SIDE) {
        return Ok(());
    }
    Err(Error::new(format!(
        "the map spans {columns}x{rows} tiles, and a side may be {MAP_SIDE}; split it up"
    )))
}

/// `#rrggbb` or `#aarrggbb`, as red, green, blue and alpha.
pub(super) fn color(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim().trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, u8::MAX]),
        8 => Some([red, green, blue, alpha]),
        _ => None,
    }
}

pub(super) fn rgb(text: &str) -> Option<[u8; 3]> {
    color(text).map(|[red, green, blue, _]| [red, green, blue])
}
