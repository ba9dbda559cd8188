//! Folders of pictures and maps into ROMs and names.

mod ldtk;
mod midi;
mod names;
mod pictures;
mod recordings;
mod sheets;
mod tiled;

use std::fs;

use image::{Rgba, RgbaImage};
use kyotai_assets::{Compiled, Error};
use kyotai_format::rom::{Asset, Kind};

fn compile(files: &[(&str, &[u8])]) -> Result<Compiled, Error> {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join("assets").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    kyotai_assets::compile(dir.path().join("assets"))
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let image = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)));
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn colorful(width: u32, height: u32, colors: u32) -> Vec<u8> {
    png(width, height, |x, y| {
        let color = (y * width + x) % colors;
        [(color >> 11 << 3) as u8, (color >> 5 << 2) as u8, (color << 3) as u8, 255]
    })
}

fn asset<'a>(compiled: &'a Compiled, name: &str, kind: Kind) -> Asset<'a> {
    compiled.bank().get(compiled.asset(name).unwrap().index(), kind).unwrap()
}

/// The generated code, with numbers and paths as people write them.
fn readable(compiled: &Compiled) -> String {
    let code = compiled.code.replace("::kyotai::", "").replace("r#", "").replace("__private::", "");
    let mut parts = code.split("Fix::from_bits(");
    let start = parts.next().unwrap().to_owned();
    let with_number = |code: String, part: &str| {
        let (bits, rest) = part.split_once(')').unwrap();
        format!("{code}{}{rest}", bits.parse::<f32>().unwrap() / 65_536.0)
    };
    parts.fold(start, with_number).replace("Vec2::new", "").replace("Rect::at", "")
}

#[track_caller]
fn assert_has(compiled: &Compiled, wanted: &[&str]) {
    let code = readable(compiled);
    for wanted in wanted {
        assert!(code.contains(wanted), "{wanted} in {code}");
    }
}
