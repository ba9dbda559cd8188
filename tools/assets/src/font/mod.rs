//! A cart's own fonts, from a grid picture, a BDF file or a TrueType file.

mod bdf;
mod grid;
mod outlines;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use kyotai_format::font::Glyph;
use kyotai_format::limits::{FONT_GLYPHS, GLYPH_SIDE};
use kyotai_format::rom::Kind;
use kyotai_pictures::file;
use kyotai_pictures::raster::{Role, role};
use kyotai_pictures::rom::entry;
use unicode_normalization::char::compose;

use crate::catalog::{Catalog, Value};
use crate::{Error, Result};

const LIST_BYTES: u64 = 1 << 20;
/// Room for the tallest character above the baseline, and another below.
const LINE_HEIGHT: i32 = 2 * GLYPH_SIDE as i32;
/// So many of the characters that a font lacks are named.
const NAMED: usize = 20;

/// What a font's file name says of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Grid {
        cell: (u32, u32),
        is_proportional: bool,
    },
    Bdf,
    /// With so many pixels to an em.
    Outlines(Option<u8>),
}

impl Source {
    /// With the font's name. `ending` is in lower case.
    pub(crate) fn of<'a>(stem: &'a str, ending: &str) -> Option<(Self, &'a str)> {
        let marked = stem.rsplit_once('.').map(|(name, mark)| (name, mark.to_lowercase()));
        match ending {
            "bdf" => Some((Self::Bdf, stem)),
            "ttf" | "otf" => {
                let sized = marked
                    .and_then(|(name, mark)| Some((name, mark.strip_suffix("px")?.parse().ok()?)));
                Some(sized.map_or((Self::Outlines(None), stem), |(name, size)| {
                    (Self::Outlines(Some(size)), name)
                }))
            }
            "png" => {
                let (sized, mark) =
                    marked.filter(|(_, mark)| ["font", "proportional"].contains(&&**mark))?;
                let (name, Role::Sheet(width, height)) = role(sized) else { return None };
                Some((Self::Grid { cell: (width, height), is_proportional: mark != "font" }, name))
            }
            _ => None,
        }
    }
}

struct Letter {
    advance: i32,
    /// Right from the pen, and down from the baseline.
    dots: Vec<[i32; 2]>,
}

/// A font as its file has it.
struct Letters {
    ascent: i32,
    descent: i32,
    letters: BTreeMap<char, Letter>,
}

/// A font in ROM.
pub(crate) struct Stored {
    index: u16,
    height: u8,
    glyphs: Vec<Glyph>,
    missing: Glyph,
}

/// `list` is the text file of the same name, if there is one.
pub(crate) fn store(
    catalog: &mut Catalog,
    path: &Path,
    source: Source,
    list: Option<&Path>,
) -> Result<Option<Stored>> {
    let list = list.map(|list| file::read_text(list, LIST_BYTES)).transpose()?;
    let list = list.as_deref().map(characters);
    let wanted = list.clone().map(|list| list.into_iter().chain([' ']).collect::<BTreeSet<_>>());
    let font = match source {
        Source::Grid { cell, is_proportional } => {
            grid::read(catalog, path, cell, is_proportional, list)?
        }
        Source::Bdf => bdf::read(path, wanted.as_ref())?,
        Source::Outlines(Some(size)) => outlines::read(catalog, path, size, wanted.as_ref())?,
        Source::Outlines(None) => {
            catalog.warn(Error::new(
                "it is passed over; to use it, put its size in its name, as in `title.12px.ttf`",
            ));
            return Ok(None);
        }
    };
    let lacking =
        wanted.iter().flatten().filter(|&&it| it != ' ' && !font.letters.contains_key(&it));
    let named: String = lacking.clone().take(NAMED).collect();
    if !named.is_empty() {
        let count = lacking.count();
        catalog.warn(Error::new(format!(
            "it lacks {count} of the characters in its list, such as `{named}`; \
             they are drawn as boxes"
        )));
    }
    pack(catalog, font).map(Some)
}

/// Those of a list. An accent that was saved apart from its letter is joined to it.
fn characters(list: &str) -> Vec<char> {
    let mut all = Vec::new();
    for next in list.chars().filter(|&it| !it.is_control() && it != '\u{feff}') {
        let joined = all.last().and_then(|&last| compose(last, next));
        all.truncate(all.len() - usize::from(joined.is_some()));
        all.push(joined.unwrap_or(next));
    }
    all
}

fn check_count(characters: usize) -> Result<()> {
    match characters {
        0 => Err(Error::new("it has none of the characters wanted; check it, and its list")),
        1..=FONT_GLYPHS => Ok(()),
        _ => Err(Error::new(format!(
            "a font has {FONT_GLYPHS} characters at most, and this has {characters}; \
             put the ones that you want in a .txt file of the same name"
        ))),
    }
}

fn pack(catalog: &mut Catalog, mut font: Letters) -> Result<Stored> {
    check_count(font.letters.len())?;
    let rows = || font.letters.values().flat_map(|letter| letter.dots.iter().map(|dot| dot[1]));
    let top = rows().fold(font.ascent.saturating_neg(), i32::min);
    let height = rows().map(|row| row + 1).fold(font.descent, i32::max).saturating_sub(top);
    if !(1..=LINE_HEIGHT).contains(&height) {
        return Err(Error::new(format!(
            "its lines are {height} pixels high; make them 1 to {LINE_HEIGHT}"
        )));
    }
    font.letters.entry(' ').or_insert(Letter { advance: (height / 3).max(1), dots: Vec::new() });
    let mut data = Vec::new();
    let missing = glyph(char::REPLACEMENT_CHARACTER, &hollow_box(top, height), top, &mut data)?;
    let glyphs = font.letters.iter().map(|(&character, it)| glyph(character, it, top, &mut data));
    let glyphs = glyphs.collect::<Result<_>>()?;
    let index = catalog.rom.add(entry(Kind::FONT), &data)?;
    Ok(Stored { index, height: height as u8, glyphs, missing })
}

fn hollow_box(top: i32, line_height: i32) -> Letter {
    let height = (line_height * 3 / 4).clamp(1, GLYPH_SIDE as i32);
    let width = (height * 2 / 3).max(3);
    let all = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let rim = all.filter(|&[x, y]| x == 0 || y == 0 || x == width - 1 || y == height - 1);
    Letter {
        advance: width + 1,
        dots: rim.map(|[x, y]| [x, top + (line_height - height) / 2 + y]).collect(),
    }
}

/// Adds a letter's dots to `data`, cut to their box.
fn glyph(character: char, letter: &Letter, line_top: i32, data: &mut Vec<u8>) -> Result<Glyph> {
    let span = |axis: usize| {
        let along = letter.dots.iter().map(|dot| dot[axis]);
        along
            .clone()
            .min()
            .zip(along.max())
            .map(|(first, last)| (first, (last - first) as usize + 1))
    };
    let ((left, width), (top, rows)) =
        (span(0).unwrap_or_default(), span(1).unwrap_or((line_top, 0)));
    let (Ok(advance), Ok(small_left), ..=GLYPH_SIDE) =
        (letter.advance.try_into(), left.try_into(), width.max(rows))
    else {
        return Err(Error::new(format!(
            "{character:?} is too large or too far from its place; a character is \
             {GLYPH_SIDE}x{GLYPH_SIDE} pixels at most, and `scale` enlarges text as it is drawn"
        )));
    };
    let (offset, stride) = (data.len(), width.div_ceil(8));
    data.resize(offset + stride * rows, 0);
    for &[x, y] in &letter.dots {
        let (column, row) = ((x - left) as usize, (y - top) as usize);
        data[offset + row * stride + column / 8] |= 0x80 >> (column % 8);
    }
    Ok(Glyph {
        character,
        offset: offset as u32,
        advance,
        left: small_left,
        top: (top - line_top) as u8,
        width: width as u8,
        rows: rows as u8,
    })
}

impl Stored {
    /// Once nothing more goes into the ROM, since that moves its data.
    pub(crate) fn define(&self, catalog: &mut Catalog) -> Result<()> {
        let Self { index, height, glyphs, missing } = self;
        let start = catalog.rom.table_bytes() as u32 + catalog.rom.data_offset(*index);
        let code = format!(
            "{{ use ::kyotai::__private::{{Glyph, Glyphs}}; \
             static GLYPHS: Glyphs = Glyphs {{ height: {height}, glyphs: &{glyphs:?}, \
             missing: {missing:?}, dots: (__rom, {start}) }}; ::kyotai::Typeface::__new(&GLYPHS) }}"
        );
        catalog
            .define(None, Value { rust_type: "::kyotai::Typeface", code, index: Some(*index) })
            .map(drop)
    }
}
