//! The asset compiler's readers. An input's first byte chooses its file's ending.

use std::fs;

const ENDINGS: [&str; 7] = ["aseprite", "ldtk", "mid", "tmj", "tmx", "wav", "xm"];
const TILES: &[u8] = include_bytes!("../../../carts/starter/assets/label.png");

const TMX: &str = r#"<map orientation="isometric" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="set.png"/>
<tile id="1"><animation><frame tileid="2" duration="90"/></animation></tile></tileset>
<layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer>
<objectgroup name="b"><object type="bat" gid="2" x="3" y="4" rotation="9"><properties>
<property name="hp" type="int" value="3"/></properties></object></objectgroup></map>"#;
const TMJ: &str = r#"{"orientation": "hexagonal", "hexsidelength": 4, "staggeraxis": "y",
"staggerindex": "odd", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 8, "tileheight": 8, "image": "set.png"}],
"layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1, 2]}]}"#;
const LDTK: &str = r##"{"jsonVersion": "1.5.3", "defs": {"tilesets": [], "entities": [], "enums": [],
"layers": [{"uid": 1, "gridSize": 4, "intGridValues": [{"value": 1, "color": "#ff0000"}]}]},
"levels": [{"identifier": "A", "pxWid": 8, "pxHei": 8, "layerInstances": [{"__identifier": "B",
"__type": "IntGrid", "layerDefUid": 1, "__gridSize": 4, "__cWid": 2, "intGridCsv": [1, 0, 0, 1]}]}]}"##;
const MIDI: &[u8] = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x18\0\xb0\x40\x7f\0\x90\x3c\x40\
                      \x10\xe0\0\x50\x10\x99\x24\x40\x30\x80\x3c\0\0\xff\x2f\0";
const WAV: &[u8] = b"RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x11\0\x01\0\x44\xac\0\0\0\0\0\0\x08\0\x04\0\
                     data\x08\0\0\0\0\0\x08\0\x12\x34\x56\x78";
const MODULE: &[u8] = include_bytes!("../../../carts/examples/module/assets/harbor.xm");

/// One frame of one layer, with one pixel.
fn aseprite() -> Vec<u8> {
    let mut halves = vec![0, 0, 0xa5e0, 1, 1, 1, 32];
    halves.resize(64, 0);
    halves.extend([70, 0, 0xf1fa, 2, 100, 0, 0, 0]);
    halves.extend([24, 0, 0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0]);
    halves.extend([30, 0, 0x2005, 0, 0, 0, 255, 0, 0, 0, 0, 1, 1, 0x4080, 0xff20]);
    halves[0] = 2 * halves.len() as u16;
    halves.into_iter().flat_map(u16::to_le_bytes).collect()
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let [ldtk, tmj, tmx] = [LDTK, TMJ, TMX].map(str::as_bytes);
    let files = [&aseprite(), ldtk, MIDI, tmj, tmx, WAV, MODULE];
    (0..).zip(files).map(|(ending, file)| [&[ending], file].concat()).collect()
}

/// A file, compiled beside a picture of tiles.
pub fn asset(bytes: &[u8]) -> bool {
    let Some((&ending, file)) = bytes.split_first() else { return false };
    let name = format!("it.{}", ENDINGS[usize::from(ending) % ENDINGS.len()]);
    let folder = tempfile::tempdir().expect("there is a place for temporary files");
    for (name, bytes) in [(&*name, file), ("set.png", TILES)] {
        fs::write(folder.path().join(name), bytes).expect("it has room");
    }
    kyotai_assets::compile(folder.path()).is_ok_and(|it| !it.bank().entries().is_empty())
}
