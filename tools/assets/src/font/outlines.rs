//! TrueType and OpenType fonts, drawn at one size with no shades.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont};
use kyotai_format::limits::GLYPH_SIDE;
use kyotai_pictures::file::{self, FILE_BYTES};

use super::{Letter, Letters, check_count};
use crate::catalog::Catalog;
use crate::guard::guarded;
use crate::{Error, Result};

pub(super) fn read(
    catalog: &mut Catalog,
    path: &Path,
    size: u8,
    wanted: Option<&BTreeSet<char>>,
) -> Result<Letters> {
    let bytes = file::read(path, FILE_BYTES)?;
    let (letters, is_sharp) = guarded(damaged(), || draw(&bytes, size, wanted))?;
    if !is_sharp {
        catalog.warn(Error::new(format!(
            "at {size} pixels its edges fall between pixels, and may look rough; put the size that it was drawn for in its name"
        )));
    }
    Ok(letters)
}

/// Also says whether the outlines follow the pixels.
fn draw(bytes: &[u8], size: u8, wanted: Option<&BTreeSet<char>>) -> Result<(Letters, bool)> {
    let font = FontRef::try_from_slice(bytes).map_err(|_| damaged())?;
    // The library's scale is of the ascent and descent together, and people give that of the em.
    let scale =
        f32::from(size) * font.height_unscaled() / font.units_per_em().ok_or_else(damaged)?;
    let scaled = font.as_scaled(scale);
    let characters = wanted.cloned().unwrap_or_else(|| {
        // The library lists one character for each glyph, and pixel fonts often share theirs.
        let listed = font.codepoint_ids().map(|(_, it)| u32::from(it) >> 16);
        let planes: BTreeSet<_> = listed.chain([0]).collect();
        let all = planes.into_iter().flat_map(|plane| plane << 16..(plane + 1) << 16);
        all.filter_map(char::from_u32).filter(|&it| font.glyph_id(it) != GlyphId(0)).collect()
    });
    check_count(characters.len())?;
    let (mut letters, mut shaded, mut inked) = (BTreeMap::new(), 0, 0);
    for character in characters {
        let (id, mut dots) = (font.glyph_id(character), Vec::new());
        if id == GlyphId(0) {
            continue;
        }
        if let Some(outline) = font.outline_glyph(id.with_scale(scale)) {
            let bounds = outline.px_bounds();
            let reach = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map(f32::abs);
            if !reach.iter().all(|&reach| reach <= 4.0 * GLYPH_SIDE as f32) {
                return Err(Error::new(format!(
                    "{character:?} is far over {GLYPH_SIDE} pixels; put a smaller size in the font's name"
                )));
            }
            outline.draw(|x, y, coverage| {
                shaded += usize::from((0.2..0.8).contains(&coverage));
                if coverage >= 0.5 {
                    dots.push([bounds.min.x as i32 + x as i32, bounds.min.y as i32 + y as i32]);
                }
            });
        }
        inked += dots.len();
        letters.insert(character, Letter { advance: scaled.h_advance(id).round() as i32, dots });
    }
    let (ascent, descent) = (scaled.ascent().round() as i32, -scaled.descent().round() as i32);
    Ok((Letters { ascent, descent, letters }, shaded * 10 <= inked))
}

fn damaged() -> Error {
    Error::new("cannot read the font; export it again as TrueType or OpenType")
}
