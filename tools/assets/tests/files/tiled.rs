use kyotai_assets::{Compiled, Error};
use kyotai_format::rom::{Kind, cell};
use serde_json::json;

use crate::{assert_has, asset, colorful, compile};

pub(crate) const ROCK: &str =
    r#"<layer name="rock" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>"#;

/// Two by two cells of 4 pixels, over the four tiles of `set.png`.
pub(crate) fn map(content: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="4" tileheight="4">
<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" tilecount="4" columns="2">
<image source="set.png" width="8" height="8"/><tile id="1" type="thin ice"><animation>
<frame tileid="1" duration="100"/><frame tileid="3" duration="250"/></animation></tile></tileset>
{content}</map>"#
    )
}

fn layer(data: &str) -> String {
    map(&format!(r#"<layer name="rock" width="2" height="2">{data}</layer>"#))
}

fn compile_map(text: &str) -> Result<Compiled, Error> {
    compile(&[("cave.tmx", text.as_bytes()), ("set.png", &colorful(8, 8, 7))])
}

#[test]
fn every_encoding_and_spelling_gives_the_same_map() {
    let csv = layer(r#"<data encoding="csv">1,0,2147483650,4</data>"#);
    let plain = compile_map(&csv).unwrap();
    assert_eq!(asset(&plain, "CAVE_ROCK", Kind::LAYER).halves(), [1, 0, 2 | cell::FLIP_X, 4]);
    assert!(plain.code.contains("__animated: &[(1, &[(1, 6), (3, 15)])]"));
    assert!(plain.code.contains("__classes: &[None, Some(TileClass::ThinIce)]"));
    assert!(plain.asset("SET").is_none());

    let packed = |compression: &str, text: &str| {
        layer(&format!(r#"<data encoding="base64" compression="{compression}">{text}</data>"#))
    };
    for text in [
        layer(r#"<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data>"#),
        packed("", "AQAAAAAAAAACAACABAAAAA=="),
        packed("zlib", "eJxjZIAAJgaGBhYgDQACwACI"),
        packed("gzip", "H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA"),
        packed("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACABAAAAA=="),
        layer("<DATA Encoding=' ＣＳＶ '>１，　0,\n2147483650 ,4,</DATA>"),
        format!("\u{feff}{}", csv.replace('\n', "\r\n")),
    ] {
        let compiled = compile_map(&text).unwrap();
        assert_eq!((&compiled.rom, &compiled.code), (&plain.rom, &plain.code), "{text}");
    }
}

#[test]
fn a_tileset_that_is_also_a_sheet_is_stored_once() {
    let text = layer(r#"<data encoding="csv">1,2,3,4</data>"#).replace("set.png", "set.4x4.png");
    let files = [("cave.tmx", text.as_bytes()), ("set.4x4.png", &colorful(8, 8, 7))];
    let compiled = compile(&files).unwrap();
    let pictures = compiled.bank().entries().iter().filter(|entry| entry.kind == Kind::PICTURE);
    let offsets: Vec<_> = pictures.map(|entry| entry.offset).collect();
    assert_eq!(offsets, [asset(&compiled, "SET", Kind::PICTURE).entry.offset; 2]);
}

#[test]
fn objects_of_a_class_share_its_fields() {
    let compiled = compile_map(&map(r#"<objectgroup>
        <object id="1" type="bat"><properties><property name="Top Speed" type="int" value="2"/>
            <property name="friend" type="object" value="2"/></properties></object>
        <object id="2" class="Bat"><properties><property name="top_speed" type="float" value="0.5"/>
            </properties></object>
        <object id="3" gid="2" x="1" y="4" width="4" height="4"/><object id="4"/></objectgroup>"#))
    .unwrap();
    assert_has(
        &compiled,
        &[
            "Object::Bat { friend: Some(1), top_speed: 2 }",
            "Object::Bat { friend: None, top_speed: 0.5 }",
            r#"Object::ThinIce, ["", ""], ((1, 0), (4, 4))"#,
            "Object::Plain,",
        ],
    );
}

#[test]
fn bad_maps_are_refused_with_the_place() {
    let good = layer(r#"<data encoding="csv">1,2,3,4</data>"#);
    let object = |kind| {
        format!(
            r#"<object type="a"><properties><property name="p" type="{kind}" value="1"/></properties></object>"#
        )
    };
    for (text, wanted) in [
        (good.replace("orthogonal", "oblique"), "cave.tmx:1:1: the orientation is `oblique`"),
        (good.replace("<layer ", "<layer mode='screen' "), "cannot blend it by `screen`"),
        (map("<objectgroup><object id='7' x='40000'/></objectgroup>"), "object 7: a position"),
        (
            r#"{"orientation": "orthogonal",
 "layers": [}"#
                .into(),
            "cave.tmx:2:13: cannot read it",
        ),
        (good.replace(r#" width="2""#, r#" width="1025""#), "make it 1 to 1024"),
        (good.replace("3,4", "3"), "cave.tmx:5:41: cannot read it (the layer needs 4 cells"),
        (good.replace("3,4", "3,9"), "layer `rock`: tile (1, 1): the tileset `set` has no tile 8"),
        (good.replace("set.png", "lost.png"), "lost.png: cannot read it"),
        (good.replace("</map>", ""), "cut short"),
        (map(r#"<tileset firstgid="5" source="lost.tsx"/>"#), "lost.tsx: cannot read it"),
        (String::new(), "cave.tmx:1:1: cannot read it (it holds no XML)"),
        (map(&"<group>".repeat(9999)), "nest too deep"),
        (
            map(&format!("<objectgroup>{}{}</objectgroup>", object("int"), object("string"))),
            "agree",
        ),
    ] {
        let error = compile_map(&text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_tileset_and_a_template_may_be_files_of_their_own() {
    let rock =
        r#"<layer name="rock" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>"#;
    let objects = |object: &str| format!("{rock}<objectgroup>{object}</objectgroup>");
    let embedded = map(&objects(r#"<object id="1" type="bat" gid="2" width="4" height="4"/>"#));
    let tileset = &embedded[embedded.find("<tileset").unwrap()..embedded.find("<layer").unwrap()];
    let template = r#"<template><tileset firstgid="1" source="set.tsx"/>
        <object type="bat" gid="2" width="4" height="4"/></template>"#;
    let wanted = compile_map(&embedded).unwrap();
    for ending in ["/>", "></tileset>", ">\n</tileset>"] {
        let reference = format!(r#"<tileset firstgid="1" source="set.tsx"{ending}"#);
        let text =
            map(&objects(r#"<object id="1" template="bat.tx"/>"#)).replace(tileset, &reference);
        let compiled = compile(&[
            ("cave.tmx", text.as_bytes()),
            ("set.tsx", tileset.as_bytes()),
            ("bat.tx", template.as_bytes()),
            ("set.png", &colorful(8, 8, 7)),
        ]);
        let compiled = compiled.unwrap();
        assert_eq!((&compiled.code, &compiled.rom), (&wanted.code, &wanted.rom));
    }
}

#[test]
fn json_of_either_age_gives_the_same_map_as_xml() {
    let xml = map(&format!(
        r##"<properties><property name="laps" type="int" value="2"/></properties>
        <group name="all" offsetx="3">{ROCK}</group>
        <imagelayer name="sky" repeatx="1"><image source="set.png" trans="000008"/></imagelayer>
        <objectgroup name="things"><object id="1" gid="2" x="1" y="4" rotation="90"/>
        <object id="2" type="path" x="1"><polyline points="0,0 2,3.5"/></object>
        <object id="3"><text>Hello</text></object></objectgroup>"##
    ));
    let ice = json!({ "id": 1, "type": "thin ice", "animation":
        [{ "tileid": 1, "duration": 100 }, { "tileid": 3, "duration": 250 }] });
    let tileset = json!({ "name": "set", "tilewidth": 4, "tileheight": 4, "image": "set.png",
        "type": "tileset", "tiles": [ice] });
    let mut new = json!({
        "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 4, "tileheight": 4,
        "infinite": false, "type": "map", "tilesets": [{ "firstgid": 1, "source": "set.tsj" }],
        "properties": [{ "name": "laps", "type": "int", "value": 2 }],
        "layers": [
            { "type": "group", "name": "all", "offsetx": 3, "layers":
                [{ "type": "tilelayer", "name": "rock", "width": 2, "height": 2, "data": [1, 2, 3, 4] }] },
            { "type": "imagelayer", "name": "sky", "repeatx": true, "image": "set.png",
                "transparentcolor": "#000008" },
            { "type": "objectgroup", "name": "things", "objects": [
                { "id": 1, "template": "ice.tj", "x": 1, "y": 4, "rotation": 90 },
                { "id": 2, "type": "path", "x": 1, "polyline": [{ "x": 0, "y": 0 }, { "x": 2, "y": 3.5 }] },
                { "id": 3, "text": { "text": "Hello" } },
            ] },
        ],
    });
    let template =
        json!({ "tileset": { "firstgid": 5, "source": "set.tsj" }, "object": { "gid": 6 } });
    let wanted = compile_map(&xml).unwrap();
    assert_has(
        &wanted,
        &["laps: 2", "text: \"Hello\"", "Polyline, &[(1, 0), (3, 3.5)]", "turns(0.25)"],
    );
    let compare = |name, map: &serde_json::Value, tileset: &serde_json::Value| {
        let text = format!("\u{feff}{map:#}").replace('\n', "\r\n");
        let compiled = compile(&[
            (name, text.as_bytes()),
            ("set.tsj", tileset.to_string().as_bytes()),
            ("ice.tj", template.to_string().as_bytes()),
            ("set.png", &colorful(8, 8, 7)),
        ]);
        let compiled = compiled.unwrap();
        assert_eq!((&compiled.code, &compiled.rom), (&wanted.code, &wanted.rom));
        assert_eq!(compiled.warnings, []);
    };
    compare("cave.tmj", &new, &tileset);

    let mut old_tileset = tileset.clone();
    old_tileset["tiles"] = json!({ "1": ice });
    new["properties"] = json!({ "laps": "2" });
    new["propertytypes"] = json!({ "laps": "int" });
    new["layers"][0]["layers"][0]["encoding"] = "base64".into();
    new["layers"][0]["layers"][0]["data"] = "AQAAAAIAAAADAAAABAAAAA==".into();
    compare("cave.JSON", &new, &old_tileset);
}

#[test]
fn a_project_gives_classes_their_defaults_and_enums() {
    let project = json!({ "propertyTypes": [
        { "name": "Size", "type": "enum", "storageType": "string", "values": ["small", "very big"] },
        { "name": "Weak", "type": "enum", "storageType": "int", "values": ["fire", "ice"], "valuesAsFlags": true },
        { "name": "Path", "type": "class", "members": [
            { "name": "pace", "type": "float", "value": 1 }, { "name": "rest", "type": "int", "value": 5 }] },
        { "name": "Bat", "type": "class", "members": [
            { "name": "hp", "type": "int", "value": 3 },
            { "name": "path", "type": "class", "propertyType": "Path", "value": { "pace": 2 } },
            { "name": "size", "type": "string", "propertyType": "Size", "value": "small" },
            { "name": "weak", "type": "int", "propertyType": "Weak", "value": 2 }] },
        { "name": "thin ice", "type": "class", "members": [{ "name": "grip", "type": "float", "value": 0.25 }] },
    ] });
    let text = map(&format!(
        r#"{ROCK}<objectgroup name="foes"><object id="1" type="Bat"/><object id="2" type="Bat"><properties>
        <property name="hp" type="int" value="9"/><property name="size" propertytype="Size" value="very big"/>
        <property name="path" type="class" propertytype="Path"><properties>
        <property name="rest" type="int" value="1"/></properties></property></properties></object>
        <object id="3" gid="2"/></objectgroup>"#
    ))
    .replace("set.png", "../set.png");
    let (project, picture) = (project.to_string(), colorful(8, 8, 7));
    for place in ["game.tiled-project", "maps/game.tiled-project", "../game.tiled-project"] {
        let files = [
            ("maps/cave.tmx", text.as_bytes()),
            ("set.png", &picture),
            ("../Cargo.toml", b""),
            (place, project.as_bytes()),
        ];
        let wanted = [
            "Bat { hp: 3, path_pace: 2, path_rest: 5, size: enums::Size::Small, weak_fire: false, weak_ice: true }",
            "Bat { hp: 9, path_pace: 2, path_rest: 1, size: enums::Size::VeryBig, weak_fire: false,",
            "path_pace: Fix",
            r#"ThinIce { grip: 0.25 }, ["", "foes"]"#,
            "(2, TileProperties { grip: 0.25 })",
        ];
        assert_has(&compile(&files).unwrap(), &wanted);
    }
}

#[test]
fn classes_that_hold_each_other_are_refused() {
    let member =
        |name| json!({ "name": name, "type": "class", "propertyType": "Bat", "value": {} });
    let project =
        json!({ "propertyTypes": [{ "name": "Bat", "members": [member("a"), member("b")] }] });
    let text = map(r#"<objectgroup><object type="Bat"/></objectgroup>"#);
    let error = compile(&[
        ("cave.tmx", text.as_bytes()),
        ("a.tiled-project", project.to_string().as_bytes()),
    ]);
    assert!(error.unwrap_err().to_string().contains("hold each other"));
}

#[test]
fn layers_and_tiles_keep_their_properties_and_shapes_flip_with_their_tiles() {
    let set = |kind, value| {
        format!(r#"<properties><property name="p" type="{kind}" value="{value}"/></properties>"#)
    };
    let tile = format!(
        r#"<tile id="0">{}<objectgroup><object id="1" type="spike" x="0" y="2" width="1" height="2"
        rotation="90"/></objectgroup></tile><tile id="2">{}</tile></tileset>"#,
        set("bool", "true"),
        set("int", "7")
    );
    let rock =
        ROCK.replace("<data", &(set("color", "#ff102030") + "<data")).replace("1,2", "536870913,2");
    let compiled = compile_map(&map(&rock).replace("</tileset>", &tile)).unwrap();
    let shape = |flips: u16, area, turns| {
        let cell = 1 | flips;
        format!(
            "({cell}, &[\n    MapObject::__new(TileShape::Spike, [\"\", \"\"], {area}, (Outline::Rectangle, &[]), Angle::turns({turns})"
        )
    };
    assert_has(
        &compiled,
        &[
            r#"("rock", LayerProperties { p: Color::rgb(16, 32, 48) })"#,
            r#"(1, TileProperties { p: "true" }), (3, TileProperties { p: "7" })"#,
            &shape(0, "((0, 2), (1, 2))", 0.25),
            &shape(cell::FLIP_X, "((3, 2), (1, 2))", 0.75),
            &shape(cell::FLIP_X | cell::FLIP_Y, "((3, 0), (1, 2))", 0.25),
            &shape(cell::FLIP_DIAGONAL, "((2, 0), (2, 1))", 0.75),
        ],
    );
}

#[test]
fn an_isometric_map_lays_its_objects_on_the_floor() {
    let objects = r#"<objectgroup><object x="4" width="4" height="4"/><object gid="1" x="8" y="8"/>
        <object width="4" height="4"><ellipse/></object></objectgroup>"#;
    let text = map(objects).replace("orthogonal", "isometric").replacen(
        r#"tilewidth="4""#,
        r#"tilewidth="8""#,
        1,
    );
    let wanted = [
        "((8, 2), (8, 4)), (Outline::Polygon, &[(12, 2), (16, 4), (12, 6), (8, 4)])",
        "((6, 4), (4, 4)), (Outline::Rectangle",
        "(Outline::Polygon, &[(6, 1), ",
        "size: (16, 8)",
    ];
    assert_has(&compile_map(&text).unwrap(), &wanted);
}

#[test]
fn a_map_of_the_stated_size_fits() {
    let cells = format!("1,{}2", "0,".repeat(1024 * 1000 - 2));
    let text = layer(&format!(r#"<data encoding="csv">{cells}</data>"#));
    let compiled =
        compile_map(&text.replace(r#"width="2" height="2""#, r#"width="1024" height="1000""#));
    assert_eq!(asset(&compiled.unwrap(), "CAVE_ROCK", Kind::LAYER).halves().last(), Some(&2));
}
