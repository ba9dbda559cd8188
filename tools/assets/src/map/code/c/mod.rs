//! The C for a cart's maps: their types in `assets.h`, and their objects and properties in `assets.c`.

mod values;

use std::collections::{BTreeMap, BTreeSet};

use kyotai_format::rom::cell;

use self::values::{Writer, braced, identifier, point, text};
use super::Names;
use super::schema::{self, Places};
use super::types::{Classes, Types};
use crate::c::{Files, prefixed};
use crate::catalog::Value;
use crate::map::plan::{Level, Object, Properties};
use crate::map::stored::Maps;
use crate::map::tiles::Placed;
use crate::{Result, code, names};

const OUTLINES: &str = "
enum {
    OUTLINE_RECTANGLE, OUTLINE_ELLIPSE, OUTLINE_CAPSULE, OUTLINE_POINT, OUTLINE_POLYGON,
    OUTLINE_POLYLINE
};
";

const OBJECT_FIELDS: &str = "    const char *name, *layer, *text;
    KyRect area; /* Before any rotation. A point has no size. */
    int outline; /* OUTLINE_* */
    const KyVec *points;
    int point_count;
    KyAngle rotation;
    KyVec pivot;
    int visible;
    KySprite sprite; /* Of a tile object. */
";

/// The first row of a table is for the tiles that it lacks, and the rest are in the order of `tile`.
const TILE_INFO: &str = "const KyTileInfo *ky_tile_info(const KyMap *map, KyTile tile)
{
    int low = 1, high = map->ky_tile_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (map->ky_tiles[middle].tile == tile) return &map->ky_tiles[middle];
        if (map->ky_tiles[middle].tile < tile) low = middle + 1; else high = middle;
    }
    return tile > KY_TILE_FRAME ? ky_tile_info(map, tile & KY_TILE_FRAME) : map->ky_tiles;
}
";

pub(super) fn write<'a>(
    files: &mut Files,
    types: &Types,
    all: impl Iterator<Item = (&'a Maps, Names)>,
) -> Result<()> {
    let mut writer = Writer::new(files);
    declare(&mut writer, types)?;
    let mut values = Vec::new();
    for (maps, names) in all {
        if let Some(list) = &names.list {
            let (name, count) = (prefixed("MAPS", list), names.levels.len());
            writer.files.header += &format!("#define {name} (ky_maps + {})\n", values.len());
            writer.files.header += &format!("#define {name}_COUNT {count}\n");
        }
        let tiles = tile_table(&mut writer, types, maps)?;
        for ((level, cells), name) in maps.levels.iter().zip(&names.levels) {
            let (define, place) = (prefixed("MAP", name), values.len());
            writer.files.header += &format!("#define {define} (ky_maps + {place})\n");
            writer.files.maps.push(format!("&{name}"));
            for (layer, _) in level.layers.iter().zip(cells).filter(|it| it.1.is_some()) {
                writer.files.sprite(Value::sheet(maps.tileset(layer), &[]).code);
            }
            values.push(map(&mut writer, types, (maps, level), place + 1, &tiles)?);
        }
    }
    files.source += &format!("const KyMap ky_maps[] = {};\n\n{TILE_INFO}", braced(values));

    let arms =
        types.tile_classes.iter().zip(1..).map(|(name, it)| format!("Self::{name} => {it}, "));
    files.rust += &format!(
        "impl ::kyotai_c::Class for TileClass {{ fn number(self) -> i32 {{ match self {{ {} }} }} }}\n",
        String::from_iter(arms)
    );
    Ok(())
}

fn enumeration<'a>(
    prefix: &str,
    first: u8,
    all: impl Iterator<Item = &'a String>,
) -> Result<String> {
    let all = all.map(|name| Ok(prefixed(prefix, &names::constant(name)?)));
    let mut all = all.collect::<Result<Vec<_>>>()?;
    let Some(name) = all.first_mut() else { return Ok(String::new()) };
    *name += &format!(" = {first}");
    Ok(format!("enum {{ {} }};\n", all.join(", ")))
}

fn declare(writer: &mut Writer, types: &Types) -> Result<()> {
    writer.files.header += OUTLINES;
    writer.files.header += &enumeration("CLASS", 1, types.tile_classes.iter())?;
    let of_classes = [&types.objects, &types.shapes].map(|classes| classes.variants.values());
    let records = [&types.map, &types.layer, &types.tile].into_iter();
    let records = records.chain(of_classes.into_iter().flatten());
    let mut declared = BTreeSet::new();
    for choices in records.flat_map(|record| record.fields.values()).filter_map(|it| it.choices()) {
        let prefix = prefixed("ENUM", &names::constant(&choices.name)?);
        if declared.insert(prefix.clone()) {
            writer.files.header += &enumeration(&prefix, 0, schema::variants(choices).iter())?;
        }
    }
    declare_objects(writer, "Object", &types.objects)?;
    declare_objects(writer, "Shape", &types.shapes)?;

    let mut member =
        |record| writer.record_type(record).map(|it| format!("    {it} properties;\n"));
    let [tile, layer, map] =
        [&types.tile, &types.layer, &types.map].map(|it| member(it).unwrap_or_default());
    writer.files.header += &format!(
        "
typedef struct {{
    KyTile tile;
    const KyShape *shapes; /* For collisions, from the corner of its cell. */
    int shape_count;
{tile}}} KyTileInfo;

typedef struct {{
    const char *name;
{layer}}} KyLayerInfo;

struct KyMap {{
    int ky_number, ky_tile_count;
    const KyTileInfo *ky_tiles;
    KyVec size, cell;
    int background; /* A KyColor, or -1. */
    const KyObject *objects;
    int object_count;
    const KyLayerInfo *layer_infos; /* Of every layer and group, from the back. */
    int layer_info_count;
{map}}};

const KyTileInfo *ky_tile_info(const KyMap *map, KyTile tile);

extern const KyMap ky_maps[];
"
    );
    Ok(())
}

/// Each class that has properties has a pointer, since C89 can fill only the first member of a union.
fn declare_objects(writer: &mut Writer, name: &str, classes: &Classes) -> Result<()> {
    let (prefix, mut members) = (name.to_uppercase(), String::new());
    for (variant, record) in &classes.variants {
        if let Some(fields) = writer.record_type(record) {
            writer.files.header += &format!("typedef {fields} Ky{name}Of{variant};\n");
            let member = identifier(&names::field(variant)?);
            members += &format!("        const Ky{name}Of{variant} *{member};\n");
        }
    }
    if !members.is_empty() {
        members =
            format!("    struct {{ /* Null, except for its own class. */\n{members}    }} as;\n");
    }
    writer.files.header += &format!(
        "\n{}typedef struct {{\n    int kind; /* {prefix}_* */\n{OBJECT_FIELDS}{members}}} Ky{name};\n",
        enumeration(&prefix, 0, classes.variants.keys())?
    );
    Ok(())
}

fn map(
    writer: &mut Writer,
    types: &Types,
    (maps, level): (&Maps, &Level),
    number: usize,
    tiles: &str,
) -> Result<String> {
    let places = Places::from_iter(level.objects().map(|(_, object)| object.id).zip(0..));
    let mut objects = Vec::new();
    for (layer, it) in level.objects() {
        let sheet = it.picture.map(|(tile, _)| &maps.pictures[&tile]);
        let sprite =
            sheet.map(|(picture, steps)| writer.files.sprite(Value::sheet(*picture, steps).code));
        let on = (&*layer.name, sprite.as_deref().unwrap_or("0"));
        objects.push(object(writer, ("Object", &types.objects), it, on, &places)?);
    }
    let mut layers = Vec::new();
    for layer in &level.layers {
        let own = writer.record(&types.layer, &layer.properties, &places)?;
        layers.push(braced([text(&layer.name)].into_iter().chain(own)));
    }
    let fields = [
        format!("{number}, {tiles}"),
        point(level.pixels.map(|side| side as f32)),
        point(maps.tiles.cell.map(|side| side as f32)),
        level.background.map_or("-1".into(), values::color),
        writer.counted("KyObject", objects),
        writer.counted("KyLayerInfo", layers),
    ];
    Ok(braced(fields.into_iter().chain(writer.record(&types.map, &level.properties, &places)?)))
}

fn object(
    writer: &mut Writer,
    (name, classes): (&str, &Classes),
    object: &Object,
    (layer, sprite): (&str, &str),
    places: &Places,
) -> Result<String> {
    let variant = Classes::variant(object)?;
    let mut pointers = Vec::new();
    for (other, record) in classes.variants.iter().filter(|it| !it.1.fields.is_empty()) {
        let own = (*other == variant).then(|| writer.record(record, &object.properties, places));
        let own = own.transpose()?.flatten();
        pointers.push(writer.array(&format!("Ky{name}Of{variant}"), Vec::from_iter(own)));
    }
    let fields = [
        prefixed(&name.to_uppercase(), &names::constant(&variant)?),
        text(&object.name),
        text(layer),
        text(&object.text),
        braced(object.area.map(point)),
        format!("OUTLINE_{:?}", object.outline).to_uppercase(),
        writer.counted("KyVec", object.points.iter().copied().map(point).collect()),
        (code::bits(object.turns()) as i16).to_string(),
        point(object.pivot),
        u8::from(object.visible).to_string(),
        sprite.into(),
    ];
    let pointers = (!pointers.is_empty()).then(|| braced(pointers));
    Ok(format!("\n    {}", braced(fields.into_iter().chain(pointers))))
}

/// The number of its rows, and the table.
fn tile_table(writer: &mut Writer, types: &Types, maps: &Maps) -> Result<String> {
    let row = |writer: &mut Writer, cell: u16, shapes, own: &Properties| -> Result<String> {
        let fields = [cell.to_string(), writer.counted("KyShape", shapes)];
        Ok(braced(fields.into_iter().chain(writer.record(&types.tile, own, &Places::new())?)))
    };
    let mut rows = BTreeMap::from([(0, row(writer, 0, Vec::new(), &Properties::new())?)]);
    for (frame, cell) in maps.frames.iter().zip(1..=cell::TILE) {
        let Some(tile) = frame.tile else { continue };
        let own = maps.properties_of(tile);
        if maps.tiles.about(tile).is_none_or(|about| about.shapes.is_empty()) {
            if !own.is_empty() {
                rows.insert(cell, row(writer, cell, Vec::new(), own)?);
            }
            continue;
        }
        for flips in maps.flips_of(tile) {
            let all = maps.tiles.shapes(Placed { flips: tile.flips | flips, ..tile })?;
            let places = Places::from_iter(all.iter().map(|shape| shape.id).zip(0..));
            let all = all
                .iter()
                .map(|it| object(writer, ("Shape", &types.shapes), it, ("", "0"), &places));
            let all = all.collect::<Result<_>>()?;
            rows.insert(cell | flips, row(writer, cell | flips, all, own)?);
        }
    }
    Ok(format!("{}, {}", rows.len(), writer.array("KyTileInfo", rows.into_values().collect())))
}
