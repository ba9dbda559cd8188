//! Fonts in the Glyph Bitmap Distribution Format.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;

use bdf2::{Font, Glyph, Property};
use kyotai_pictures::file::{self, FILE_BYTES};

use super::{Letter, Letters};
use crate::guard::guarded;
use crate::{Error, Result};

/// The reader takes each row as one 64-bit number.
const BOX_REACH: u64 = 64;

pub(super) fn read(path: &Path, wanted: Option<&BTreeSet<char>>) -> Result<Letters> {
    let text = tidied(&file::read(path, FILE_BYTES)?)?;
    let font = guarded(damaged("it is damaged"), || bdf2::read(text.as_bytes()).map_err(damaged))?;
    check_encoding(&font)?;
    let number = |name: &str| match font.properties().get(name)? {
        &Property::Integer(number) => number.try_into().ok(),
        Property::String(_) => None,
    };
    let bounds = font.bounds();
    let glyphs = font.glyphs().iter().filter(|(it, _)| wanted.is_none_or(|all| all.contains(it)));
    Ok(Letters {
        ascent: number("FONT_ASCENT").unwrap_or(bounds.height as i32 + bounds.y),
        descent: number("FONT_DESCENT").unwrap_or(-bounds.y),
        letters: glyphs.map(|(&character, glyph)| (character, letter(&font, glyph))).collect(),
    })
}

/// As the reader needs it: UTF-8, with single spaces, no comments, and no spare digits in a row,
/// which it would take for the leftmost. Lines keep their numbers.
fn tidied(bytes: &[u8]) -> Result<String> {
    let (mut tidy, mut digits, mut is_in_bitmap) = (String::new(), 2, false);
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    for line in text.trim_start_matches('\u{feff}').lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        is_in_bitmap &= words != ["ENDCHAR"];
        match words[..] {
            [row] if is_in_bitmap => tidy += &format!("{row:0<digits$.digits$}"),
            ["COMMENT" | "ATTRIBUTES", ..] => {}
            // FontForge adds the bits of a pixel.
            ["SIZE", _, _, _, "1"] => tidy += &words[..4].join(" "),
            ["BBX" | "FONTBOUNDINGBOX", ref sizes @ ..] => {
                let sizes: Vec<i64> = sizes.iter().filter_map(|it| it.parse().ok()).collect();
                if sizes.iter().any(|size| size.unsigned_abs() > BOX_REACH) {
                    return Err(Error::new(format!(
                        "`{}` is past {BOX_REACH} pixels; use a smaller font",
                        words.join(" ")
                    )));
                }
                digits = sizes.first().map_or(1, |&width| width.max(1) as usize).div_ceil(8) * 2;
                tidy += &words.join(" ");
            }
            _ => tidy += &words.join(" "),
        }
        is_in_bitmap |= words == ["BITMAP"];
        tidy.push('\n');
    }
    Ok(tidy)
}

/// Characters are taken by their numbers, which mean other characters in other sets.
fn check_encoding(font: &Font) -> Result<()> {
    let text = |name: &str| match font.properties().get(name) {
        Some(Property::String(text)) => text.to_uppercase(),
        Some(Property::Integer(number)) => number.to_string(),
        None => String::new(),
    };
    let (registry, encoding) = (text("CHARSET_REGISTRY"), text("CHARSET_ENCODING"));
    let is_other = ["JIS", "GB", "KSC", "BIG5", "KOI"].iter().any(|set| registry.starts_with(set));
    if is_other || registry == "ISO8859" && encoding != "1" {
        return Err(Error::new(format!(
            "its characters are numbered by {registry}-{encoding}; convert it to Unicode (ISO10646-1)"
        )));
    }
    Ok(())
}

fn letter(font: &Font, glyph: &Glyph) -> Letter {
    let (bounds, map) = (glyph.bounds(), glyph.map());
    // The box is placed by its bottom left corner, and y goes up.
    let top = -bounds.y - map.height() as i32;
    let all = (0..map.height()).flat_map(|y| (0..map.width()).map(move |x| (x, y)));
    let dots =
        all.filter(|&(x, y)| map.get(x, y)).map(|(x, y)| [bounds.x + x as i32, top + y as i32]);
    let advance = glyph.device_width().or(font.device_width()).map_or(map.width(), |width| width.0);
    Letter { advance: advance as i32, dots: dots.collect() }
}

fn damaged(error: impl Display) -> Error {
    Error::new(format!("cannot read the font ({error}); export it again as BDF"))
}
