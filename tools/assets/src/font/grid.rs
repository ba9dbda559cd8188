//! A picture with a character in each cell.

use std::collections::BTreeMap;
use std::path::Path;

use image::{GenericImageView, Pixel, Rgba, RgbaImage};
use kyotai_pictures::raster;

use super::{Letter, Letters, check_count};
use crate::catalog::Catalog;
use crate::{Error, Result};

/// `list` has the cells' characters in reading order. Without it they count up from the space.
pub(super) fn read(
    catalog: &mut Catalog,
    path: &Path,
    (width, height): (u32, u32),
    is_proportional: bool,
    list: Option<Vec<char>>,
) -> Result<Letters> {
    let pixels = raster::load(path)?.pixels;
    let (across, down) = pixels.dimensions();
    if !across.is_multiple_of(width) || !down.is_multiple_of(height) {
        return Err(Error::new(format!(
            "a picture of {across}x{down} does not divide into cells of {width}x{height}; \
             change the size in its name, or pad it"
        )));
    }
    let (columns, cells) = (across / width, (across / width * (down / height)) as usize);
    check_count(list.as_ref().map_or(cells, Vec::len))?;
    let is_listed = list.is_some();
    let mut characters = list.unwrap_or_else(|| (' '..).take(cells).collect()).into_iter();
    let (is_ink, mut letters) = (ink_of(&pixels), BTreeMap::new());
    let mut inks = pixels.pixels().filter(|&&pixel| is_ink(pixel)).map(Pixel::to_rgb);
    if inks.next().is_some_and(|first| inks.any(|ink| ink != first)) {
        catalog.warn(Error::new(
            "its colours all count as ink; draw it in one, and add outlines and shadows in the cart",
        ));
    }
    for cell in 0..cells as u32 {
        let view = pixels.view(cell % columns * width, cell / columns * height, width, height);
        let inked = view.pixels().filter(|&(.., pixel)| is_ink(pixel));
        let dots: Vec<_> = inked.map(|(x, y, _)| [x as i32, y as i32]).collect();
        // A space in the list where the cell has ink is a stray one.
        let suits = |it: &char| !is_listed || dots.is_empty() || !it.is_whitespace();
        let Some(character) = characters.find(suits) else { break };
        if character == ' ' && !dots.is_empty() {
            return Err(Error::new(
                "its first cell is not blank, so it is no space; \
                 list the cells' characters in a .txt file of the same name",
            ));
        }
        // A blank cell is a character that was not drawn.
        if !dots.is_empty() || character.is_whitespace() {
            let letter = Letter { advance: width as i32, dots };
            letters.entry(character).or_insert(if is_proportional {
                narrowed(letter)
            } else {
                letter
            });
        }
    }
    if let Some(extra) = characters.find(|it| !it.is_whitespace()) {
        return Err(Error::new(format!(
            "its {cells} cells end before {extra:?} of its list; make them agree"
        )));
    }
    if !is_proportional {
        letters.entry(' ').or_insert(Letter { advance: width as i32, dots: Vec::new() });
    }
    Ok(Letters { ascent: 0, descent: height as i32, letters })
}

/// What is not clear; or, where nothing is clear, what is not of the commonest colour.
fn ink_of(pixels: &RgbaImage) -> impl Fn(Rgba<u8>) -> bool {
    let is_solid = |pixel: Rgba<u8>| pixel[3] >= 128;
    let mut uses = BTreeMap::new();
    if pixels.pixels().copied().all(is_solid) {
        pixels.pixels().for_each(|pixel| *uses.entry(pixel.0).or_insert(0) += 1);
    }
    let paper = uses.into_iter().max_by_key(|&(_, uses)| uses).map(|(color, _)| Rgba(color));
    move |pixel| is_solid(pixel) && Some(pixel) != paper
}

/// As wide as its dots and a gap, or half a cell if it has none.
fn narrowed(Letter { advance, dots }: Letter) -> Letter {
    let columns = dots.iter().map(|dot| dot[0]);
    let Some((first, last)) = columns.clone().min().zip(columns.max()) else {
        return Letter { advance: (advance + 1) / 2, dots };
    };
    Letter {
        advance: last - first + 2,
        dots: dots.into_iter().map(|[x, y]| [x - first, y]).collect(),
    }
}
