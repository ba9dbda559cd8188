//! The types that all of a cart's maps share.

use std::collections::{BTreeMap, BTreeSet};

use kyotai_format::rom::cell::{FLIP_DIAGONAL, FLIP_X, FLIP_Y};

use super::schema::{self, Places, Record};
use crate::map::plan::{Object, Properties};
use crate::map::stored::Maps;
use crate::map::tiles::Placed;
use crate::{Result, names};

/// The variant of objects with no class.
const PLAIN: &str = "Plain";

/// An enum with a variant for each class of object.
pub(super) struct Classes {
    name: &'static str,
    pub(super) variants: BTreeMap<String, Record>,
}

impl Classes {
    fn new(name: &'static str) -> Self {
        Self { name, variants: [(PLAIN.to_owned(), Record::default())].into() }
    }

    pub(super) fn variant(object: &Object) -> Result<String> {
        names::variant(if object.class.is_empty() { PLAIN } else { &object.class })
    }

    fn learn(&mut self, object: &Object) -> Result<()> {
        let class = Some(&*object.class).filter(|class| !class.is_empty());
        Self::variant(object)
            .and_then(|it| self.variants.entry(it).or_default().learn(&object.properties, class))
            .map_err(|error| error.about(&format!("object {}", object.id)))
    }

    pub(super) fn value(&self, object: &Object, places: &Places) -> Result<String> {
        let variant = Self::variant(object)?;
        let fields = self.variants[&variant].value(&object.properties, places)?;
        Ok(format!("{}::{variant}{fields}", self.name))
    }

    fn definition(&self, of: &str) -> Result<String> {
        let mut code = format!(
            "/// The classes of the {of} in this cart's maps, with their properties.\n\
             #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum {} {{\n",
            self.name
        );
        for (variant, record) in &self.variants {
            let about = if variant == PLAIN { "no" } else { "this" };
            code +=
                &format!("    /// Of {about} class.\n    {variant}{},\n", record.definition("")?);
        }
        Ok(code + "}\n")
    }
}

pub(super) struct Types {
    pub(super) tile_classes: BTreeSet<String>,
    pub(super) objects: Classes,
    pub(super) shapes: Classes,
    pub(super) map: Record,
    pub(super) layer: Record,
    pub(super) tile: Record,
}

impl Types {
    pub(super) fn new() -> Result<Self> {
        let (tile_classes, map, layer, mut tile) = <(_, _, _, Record)>::default();
        // An empty cell has none.
        tile.learn(&Properties::new(), None)?;
        let (objects, shapes) = (Classes::new("Object"), Classes::new("TileShape"));
        Ok(Self { tile_classes, objects, shapes, map, layer, tile })
    }

    pub(super) fn learn(&mut self, maps: &Maps) -> Result<()> {
        for tile in maps.frames.iter().filter_map(|frame| frame.tile) {
            let subject = format!("tile {} of `{}`", tile.id, maps.tiles.set(tile).name);
            self.learn_tile(maps, tile).map_err(|error| error.about(&subject))?;
        }
        for (level, _) in &maps.levels {
            let mut learn = || {
                self.map.learn(&level.properties, None)?;
                for layer in &level.layers {
                    let learnt = self.layer.learn(&layer.properties, None);
                    learnt.map_err(|error| error.about(&format!("layer `{}`", layer.name)))?;
                }
                level.objects().try_for_each(|(_, object)| self.objects.learn(object))
            };
            learn().map_err(|error| level.name_in(error))?;
        }
        Ok(())
    }

    fn learn_tile(&mut self, maps: &Maps, tile: Placed) -> Result<()> {
        self.tile.learn(maps.properties_of(tile), None)?;
        let Some(about) = maps.tiles.about(tile) else { return Ok(()) };
        if !about.class.is_empty() {
            self.tile_classes.insert(names::variant(&about.class)?);
        }
        about.shapes.iter().try_for_each(|shape| self.shapes.learn(shape))
    }

    pub(super) fn code(&self) -> Result<String> {
        let mut code = "/// A map of this cart.\n\
            pub type Map = ::kyotai::Map<TileClass, Object>;\n\
            /// The classes of the tiles in this cart's maps.\n\
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
            pub enum TileClass {\n"
            .to_owned();
        for class in &self.tile_classes {
            code += &format!("    /// A tile of this class.\n    {class},\n");
        }
        code += "}\n";
        code += &self.objects.definition("objects")?;
        code += &self.shapes.definition("collision shapes")?;
        let records = [("Map", &self.map), ("Layer", &self.layer), ("Tile", &self.tile)];
        for (name, record) in records {
            let fields = Some(record.definition("pub ")?).filter(|fields| !fields.is_empty());
            code += &format!(
                "/// The properties that are set on any {} of this cart.\n\
                 #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub struct {name}Properties{}\n",
                name.to_lowercase(),
                fields.as_deref().unwrap_or(";")
            );
        }
        let variants = [&self.objects, &self.shapes].map(|classes| classes.variants.values());
        let all = records.into_iter().map(|it| it.1).chain(variants.into_iter().flatten());
        Ok(code + &schema::enums(all)?)
    }
}

impl Maps {
    pub(super) fn properties_of(&self, tile: Placed) -> &Properties {
        self.tiles.about(tile).map_or(&self.tiles.set(tile).properties, |about| &about.properties)
    }

    /// The flips that a cell may give this tile. A cart can set two, and only a map the third.
    pub(super) fn flips_of(&self, tile: Placed) -> impl Iterator<Item = u16> {
        let can_flip = tile.flips == 0 && self.tiles.fills_cell(tile);
        let allowed = (FLIP_X | FLIP_Y | self.flips & FLIP_DIAGONAL) * u16::from(can_flip);
        let lowest = FLIP_X.min(FLIP_Y).min(FLIP_DIAGONAL);
        (0..8).map(move |bits| bits * lowest).filter(move |flips| flips & !allowed == 0)
    }
}
