use kyotai_format::rom::{Kind, cell};
use serde_json::{Value, json};

use crate::{assert_has, asset, colorful, compile};

fn level(name: &str, target: &str) -> Value {
    let field =
        |name, kind, value| json!({ "__identifier": name, "__type": kind, "__value": value });
    let bat = json!({
        "__identifier": "Bat", "iid": format!("{name} bat"), "defUid": 5, "px": [4, 8],
        "__pivot": [0.5, 1], "width": 8, "height": 4,
        "__tile": { "tilesetUid": 1, "x": 4, "y": 0, "w": 4, "h": 4 },
        "fieldInstances": [
            field("hp", "Int", json!(3)),
            field("loot", "LocalEnum.Item", if name == "Cave" { json!("Key") } else { Value::Null }),
            field("patrol", "Array<Point>", json!([{ "cx": 1, "cy": 0 }])),
            field("mate", "EntityRef", json!({ "entityIid": format!("{target} bat") })),
        ],
    });
    json!({
        "identifier": name, "pxWid": 8, "pxHei": 8, "worldX": 16, "__bgColor": "#102030",
        "fieldInstances": [field("laps", "Float", json!(1.5))],
        "layerInstances": [
            { "__identifier": "Things", "__type": "Entities", "__gridSize": 4, "entityInstances": [bat] },
            { "__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 4,
                "__cWid": 2, "intGridCsv": [1, 0, 0, 2], "__tilesetDefUid": 1,
                "autoLayerTiles": [{ "px": [0, 0], "t": 3, "f": 1 }, { "px": [4, 4], "t": 1, "f": 0 }] },
            { "__identifier": "Water", "__type": "IntGrid", "layerDefUid": 3, "__gridSize": 8,
                "__cWid": 1, "intGridCsv": [1], "__opacity": 0.5 },
        ],
    })
}

fn project(levels: Value) -> Value {
    json!({
        "jsonVersion": "1.5.3", "levels": levels,
        "defs": {
            "tilesets": [{ "uid": 1, "identifier": "Set", "relPath": "set.png", "tileGridSize": 4,
                "__cWid": 2, "__cHei": 2, "enumTags": [{ "enumValueId": "Ice", "tileIds": [1] }] }],
            "layers": [
                { "uid": 2, "identifier": "Walls", "__type": "IntGrid", "gridSize": 4,
                    "intGridValues": [{ "value": 1, "identifier": "stone", "color": "#000000" }] },
                { "uid": 3, "identifier": "Water", "__type": "IntGrid", "gridSize": 8,
                    "parallaxFactorX": 0.25 },
            ],
            "entities": [{ "uid": 5, "tileRenderMode": "FitInside" }],
            "enums": [{ "identifier": "Item", "values": [{ "id": "Gem" }, { "id": "Key" }] }],
        },
    })
}

#[test]
fn each_level_is_a_typed_map_wherever_it_is_saved() {
    let (cave, hill, picture) = (level("Cave", "Hill"), level("Hill", "Hill"), colorful(8, 8, 7));
    let whole = project(json!([cave, hill])).to_string();
    let compiled = compile(&[("world.ldtk", whole.as_bytes()), ("set.png", &picture)]).unwrap();
    let cells = |name| asset(&compiled, name, Kind::LAYER).halves();
    assert_eq!(cells("WORLD_CAVE_WALLS"), [4 | cell::FLIP_X, 0, 0, 2]);
    assert_eq!(cells("WORLD_CAVE_WATER"), [5; 4]);
    assert_eq!(cells("WORLD_HILL_WALLS_VALUES"), [6, 0, 0, 7]);
    assert_has(
        &compiled,
        &[
            "const WORLD: &[Map] = &[WORLD_CAVE, WORLD_HILL];",
            "&[WORLD_CAVE_WATER, WORLD_CAVE_WALLS, WORLD_CAVE_WALLS_VALUES]",
            "parallax: (0.75, 1), alpha: 16",
            "Some(TileClass::Ice), None, None, Some(TileClass::Water1), Some(TileClass::Stone)",
            "Bat { hp: 3, loot: Some(enums::Item::Key), mate: Some(0), mate_level: Some(1), patrol: &[(6, 2)] }",
            "loot: None, mate: Some(0), mate_level: None,",
            r#"["", "Things"], ((0, 4), (8, 4))"#,
            "area: ((2, 4), (4, 4))",
            "MapProperties { laps: 1.5, world_depth: 0, world_x: 16, world_y: 0 }",
            "background: Some(Color::rgb(16, 32, 48))",
        ],
    );

    let mut apart = project(json!([]));
    apart["worlds"] =
        json!([{ "levels": [{ "externalRelPath": "world/Cave.ldtkl" }] }, { "levels": [hill] }]);
    let apart = compile(&[
        ("world.ldtk", format!("\u{feff}{apart:#}").replace('\n', "\r\n").as_bytes()),
        ("world/Cave.ldtkl", cave.to_string().as_bytes()),
        ("world/backups/then/world.ldtk", b"?"),
        ("set.png", &picture),
    ]);
    let apart = apart.unwrap();
    assert_eq!((apart.code, apart.rom, apart.warnings), (compiled.code, compiled.rom, vec![]));
}

#[test]
fn a_bad_project_is_refused_with_the_cause() {
    let good = project(json!([level("Cave", "Cave")])).to_string();
    for (text, wanted) in [
        (good.replace("1.5.3", "0.9.3"), "LDtk 1.0 or later"),
        (good[..200].to_owned(), "world.ldtk:1:200: cannot read it (it is cut short)"),
        (
            good.replace(r#""set.png""#, "null"),
            "level `Cave`: layer `Walls`: its tileset has no picture",
        ),
        (
            good.replace(r#""t":3"#, r#""t":9"#),
            "`Walls`: tile (0, 0): the tileset `Set` has no tile 9",
        ),
        (good.replace(r#""pxWid":8"#, r#""pxWid":4100"#), "the map spans 1025x2 tiles"),
    ] {
        let error = compile(&[("world.ldtk", text.as_bytes()), ("set.png", &colorful(8, 8, 7))]);
        let error = error.unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}
