//! Reads a map's files, and screens each before the `tiled` crate sees it.
//!
//! That crate trusts sizes and gives no places, so the limits are checked here, where a line and
//! column are known. It is handed tidy XML whose cells are all there, as CSV.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use kyotai_format::limits::{MAP_SIDE, PICTURE_SIDE};
use kyotai_pictures::Place;
use kyotai_pictures::file::{self, FILE_BYTES};
use kyotai_pictures::names::narrow;
use kyotai_pictures::rom::check_size;
use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::cells;
use crate::folder;
use crate::guard::guarded;
use crate::{Error, Result};

const NESTING: usize = 64;
/// Attributes whose case and spaces are their author's.
const FREE_TEXT: [&str; 7] =
    ["name", "value", "source", "template", "type", "class", "propertytype"];
const NUMBERS: [&str; 9] =
    ["x", "y", "width", "height", "offsetx", "offsety", "parallaxx", "parallaxy", "opacity"];
/// How far from zero a chunk of an infinite map may be, in tiles.
const REACH: i64 = 1 << 20;

pub(super) struct Loaded {
    pub(super) map: tiled::Map,
    /// The tileset and template files that it uses.
    pub(super) sources: Vec<PathBuf>,
    /// Every picture that it or they name, drawn or not.
    pub(super) pictures: Vec<PathBuf>,
}

pub(super) fn load(path: &Path) -> Result<Loaded> {
    let mut loader = tiled::Loader::with_reader(Screened::default());
    let map = guarded(damaged("it is damaged"), || {
        loader.load_tmx_map(path).map_err(|error| match error {
            tiled::Error::ResourceLoadingError { err, .. } => {
                err.downcast::<Error>().map_or_else(damaged, |error| *error)
            }
            other => damaged(other),
        })
    })?;
    let Screened { read, pictures, .. } = loader.into_inner().1;
    Ok(Loaded { map, sources: read.into_iter().filter(|other| other != path).collect(), pictures })
}

#[derive(Default)]
struct Screened {
    read: BTreeSet<PathBuf>,
    pictures: Vec<PathBuf>,
    /// How often each file was asked for, by any name.
    visits: BTreeMap<PathBuf, usize>,
}

impl tiled::ResourceReader for Screened {
    type Resource = Cursor<String>;
    type Error = Error;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource> {
        self.read.insert(path.to_owned());
        let visits = self.visits.entry(folder::resolve(path)).or_default();
        *visits += 1;
        let screened = if *visits > NESTING / 4 {
            Err(Error::new("this leads back to itself; detach its template in Tiled"))
        } else {
            screen(&file::read_text(path, FILE_BYTES)?)
        };
        let Screener { out, pictures, .. } = screened.map_err(|error| error.in_file(path))?;
        self.pictures.extend(pictures.iter().map(|picture| path.with_file_name("").join(picture)));
        Ok(Cursor::new(out))
    }
}

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) attributes: BTreeMap<String, String>,
}

impl Tag {
    pub(super) fn read(start: &BytesStart) -> Result<Self> {
        let lowercase = |name: &[u8]| String::from_utf8_lossy(name).to_lowercase();
        let mut attributes = BTreeMap::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let name = lowercase(attribute.key.as_ref());
            let mut value = attribute.unescape_value().map_err(damaged)?.into_owned();
            if !FREE_TEXT.contains(&&*name) {
                value = value.trim().chars().map(narrow).collect::<String>().to_lowercase();
            }
            if NUMBERS.contains(&&*name) && !value.parse().is_ok_and(f32::is_finite) {
                return Err(Error::new(format!("`{name}` is `{value}`; make it a number")));
            }
            attributes.insert(name, value);
        }
        Ok(Self { name: lowercase(start.name().as_ref()), attributes })
    }

    pub(super) fn text(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    fn number(&self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.text(name).parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (tag, value, (least, most)) = (&self.name, self.text(name), range.into_inner());
            Error::new(format!("`{name}` of the {tag} is `{value}`; make it {least} to {most}"))
        })
    }

    fn cells(&self) -> Result<usize> {
        let side = |name| self.number(name, 1..=MAP_SIDE.into());
        Ok((side("width")? * side("height")?) as usize)
    }

    fn write(&self, out: &mut String) {
        *out += &format!("<{}", self.name);
        for (name, value) in &self.attributes {
            *out += &format!(r#" {name}="{}""#, escape(value));
        }
        out.push('>');
    }
}

fn screen(text: &str) -> Result<Screener> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut reader = Reader::from_str(&text);
    reader.expand_empty_elements(true);
    let mut screener = Screener::default();
    loop {
        let start = reader.buffer_position();
        match screener.step(&mut reader) {
            Ok(true) => {}
            Ok(false) => return Ok(screener),
            Err(error) => return Err(error.at(place(&text, start))),
        }
    }
}

#[derive(Default)]
struct Screener {
    out: String,
    /// With where the content of each starts in `out`.
    open: Vec<(Tag, usize)>,
    infinite: bool,
    cells: u64,
    pictures: Vec<String>,
}

impl Screener {
    /// Whether there is more to read.
    fn step(&mut self, reader: &mut Reader<&[u8]>) -> Result<bool> {
        match reader.read_event().map_err(damaged)? {
            Event::Start(start) => self.enter(Tag::read(&start)?, reader)?,
            Event::End(_) => self.leave(),
            Event::Text(text) => self.out += &escape(&text.unescape().map_err(damaged)?),
            Event::CData(text) => self.out += &escape(&String::from_utf8_lossy(&text)),
            Event::Eof if !self.out.contains('<') => return Err(damaged("it holds no XML")),
            Event::Eof if self.open.is_empty() => return Ok(false),
            Event::Eof => return Err(damaged("it is cut short")),
            _ => {}
        }
        Ok(true)
    }

    fn enter(&mut self, mut tag: Tag, reader: &mut Reader<&[u8]>) -> Result<()> {
        if self.open.len() == NESTING {
            return Err(Error::new("groups nest too deep here; flatten them"));
        }
        self.check(&tag)?;
        if tag.name == "image" && !tag.text("source").is_empty() {
            self.pictures.push(tag.text("source").to_owned());
        }
        // Tiled writes a colour that is not set like this, and the crate refuses it.
        if tag.name == "property" && tag.text("type") == "color" && tag.text("value").is_empty() {
            tag.attributes.insert("value".to_owned(), "#000000".to_owned());
        }
        let cells = match (self.open.last().map(|(parent, _)| parent), &*tag.name) {
            (Some(layer), "data") if layer.name == "layer" => {
                self.out += r#"<data encoding="csv">"#;
                if self.infinite { None } else { Some((&tag, layer.cells()?)) }
            }
            (parent, name) => {
                tag.write(&mut self.out);
                let data = parent.filter(|_| name == "chunk");
                data.map(|data| Ok((data, tag.cells()?))).transpose()?
            }
        };
        let Some((data, count)) = cells else {
            self.open.push((tag, self.out.len()));
            return Ok(());
        };
        self.cells += count as u64;
        check_size(self.cells * 2)?;
        let cells: Vec<_> = cells::read(reader, data, count)?.iter().map(u32::to_string).collect();
        self.out += &format!("{}</{}>", cells.join(","), tag.name);
        Ok(())
    }

    fn leave(&mut self) {
        let Some((tag, content)) = self.open.pop() else { return };
        // The crate reads on past the end tag of some elements that Tiled writes without one, and
        // takes it for the end of the map.
        if self.out.len() == content || tag.name == "tileset" && !tag.text("source").is_empty() {
            self.out.replace_range(content - 1.., "/>");
        } else {
            self.out += &format!("</{}>", tag.name);
        }
    }

    fn check(&mut self, tag: &Tag) -> Result<()> {
        let pixels = |name| tag.number(name, 1..=PICTURE_SIDE.into()).map(drop);
        match &*tag.name {
            "map" if tag.text("orientation") != "orthogonal" => Err(Error::new(format!(
                "the orientation is `{}`, and the console draws orthogonal maps only; \
                 change it in Map Properties",
                tag.text("orientation")
            ))),
            "map" => {
                self.infinite = tag.text("infinite") == "1";
                if !self.infinite {
                    tag.cells()?;
                }
                pixels("tilewidth").and(pixels("tileheight"))
            }
            "tileset" if tag.text("source").to_lowercase().ends_with(".tsj") => {
                Err(Error::new("this tileset is JSON; save it as .tsx"))
            }
            "tileset" if tag.text("source").is_empty() => {
                tag.number("tilecount", 0..=u16::MAX.into())?;
                pixels("tilewidth").and(pixels("tileheight"))
            }
            "chunk" => {
                tag.number("x", -REACH..=REACH).and(tag.number("y", -REACH..=REACH)).map(drop)
            }
            _ => Ok(()),
        }
    }
}

fn place(text: &str, offset: usize) -> Place {
    let before = &text[..text.floor_char_boundary(offset)];
    let line = before.rsplit('\n').next().unwrap_or_default();
    Place { line: before.matches('\n').count() as u32 + 1, column: line.chars().count() as u32 + 1 }
}

pub(super) fn damaged(error: impl Display) -> Error {
    Error::new(format!("cannot read it ({error}); open it in Tiled and save it again"))
}
