//! One file compiled by itself, and drawn as a cart would draw it.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use kyotai::Screen;
use kyotai_format::rom::Rom;

use crate::catalog::Catalog;
use crate::format::{Format, why_unread};
use crate::map::{self, Drawing};
use crate::{Error, Result, aseprite, folder, raster};

thread_local! {
    /// That of the preview being drawn. A layer finds its cells through a plain function.
    static BANK: Cell<&'static [u8]> = const { Cell::new(&[]) };
}

/// A picture, a frame or a whole map, ready for a video chip. Like a cart, it is never freed.
pub struct Preview {
    /// What was compiled, but perhaps not as its author meant.
    pub warnings: Vec<Error>,
    /// Where the camera sees its top left corner.
    pub corner: [i32; 2],
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// The other files that it names: a map's tilesets, templates and pictures.
    pub sources: Vec<PathBuf>,
    bank: &'static [u8],
    drawings: Vec<Drawing>,
}

impl Preview {
    /// Compiles a file. `frame` chooses from a sheet, and `level` from an LDtk project.
    pub fn new(path: &Path, frame: u32, level: Option<&str>) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (mut catalog, mut sources) = (Catalog::default(), Vec::new());
        let (corner, size, drawings) = catalog.add_source(path, "", |catalog| {
            let picture = match Format::of_file(&name, path) {
                Some((Format::Map(editor), _)) => {
                    let maps = map::store(catalog, editor, path, folder::top(path))?;
                    sources.extend(maps.sources.iter().cloned().chain(maps.named_pictures()));
                    return maps.drawings(level, &catalog.rom, || BANK.get());
                }
                Some((Format::Aseprite, _)) => aseprite::store(catalog, path)?,
                Some((Format::Raster, stem)) => {
                    raster::add_picture(catalog, path, raster::Marks::of(stem))?.0
                }
                Some((Format::Font(_), _)) => {
                    return Err(Error::new("this is a font; draw some text with it in a cart"));
                }
                _ => {
                    return Err(Error::new(why_unread(&name).unwrap_or(
                        "name a .png, .jpg, .aseprite, .tmx, .tmj or .ldtk file, or a sound",
                    )));
                }
            };
            let last = u32::from(picture.frames) - 1;
            if frame > last {
                return Err(Error::new(format!(
                    "there is no frame {frame}; choose from 0 to {last}"
                )));
            }
            let size = [picture.width, picture.height].map(u32::from);
            Ok(([0; 2], size, vec![Drawing::frame(picture, frame as u16)]))
        })?;
        let compiled = catalog.finish();
        let bank = bytemuck::cast_slice(compiled.rom.leak());
        Ok(Self { warnings: compiled.warnings, corner, size, sources, bank, drawings })
    }

    /// The ROM that its commands name.
    pub fn bank(&self) -> Rom<'static> {
        Rom::parse(self.bank).expect("the compiler writes valid banks")
    }

    /// How many layers and objects it has. A picture is one.
    pub fn parts(&self) -> usize {
        self.drawings.len()
    }

    /// Draws one of them, counted from the back.
    pub fn draw(&self, part: usize, screen: &mut Screen) {
        BANK.set(self.bank);
        self.drawings[part].draw(screen);
    }
}
