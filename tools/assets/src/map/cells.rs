//! The cells of a layer in each of Tiled's encodings, never unpacked past the layer's size.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use kyotai_pictures::names::narrow;
use quick_xml::Reader;
use quick_xml::events::Event;
use ruzstd::decoding::StreamingDecoder;

use super::source::{Tag, damaged};
use crate::{Error, Result};

/// Reads to the end of the open element, which holds `count` cells encoded as `data` says.
pub(super) fn read(reader: &mut Reader<&[u8]>, data: &Tag, count: usize) -> Result<Vec<u32>> {
    let (mut text, mut listed, mut depth) = (String::new(), Vec::new(), 1);
    while depth > 0 {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tile) => {
                let tile = Tag::read(&tile)?;
                listed.push(tile.attributes.get("gid").map_or(Ok(0), |gid| number(gid))?);
                depth += 1;
            }
            Event::End(_) => depth -= 1,
            Event::Text(part) => text += &part.unescape().map_err(damaged)?,
            Event::CData(part) => text += &String::from_utf8_lossy(&part),
            Event::Eof => return Err(damaged("it is cut short")),
            _ => {}
        }
    }
    let text: String = text.chars().map(narrow).collect();
    let cells = match data.text("encoding") {
        "" => listed,
        "csv" => {
            let numbers = text.trim().trim_end_matches(',').split(',');
            numbers.map(|text| number(text.trim())).collect::<Result<_>>()?
        }
        "base64" => {
            let text: String = text.split_whitespace().collect();
            let packed = BASE64_STANDARD.decode(text).map_err(damaged)?;
            unpack(&packed, data.text("compression"), count)?
        }
        other => return Err(unknown(other)),
    };
    if cells.len() != count {
        let amount = if cells.len() < count { "few" } else { "many" };
        return Err(damaged(format!("the layer needs {count} cells, and has too {amount}")));
    }
    Ok(cells)
}

fn unpack(packed: &[u8], compression: &str, count: usize) -> Result<Vec<u32>> {
    let decoder: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(damaged)?),
        other => return Err(unknown(other)),
    };
    let mut bytes = Vec::new();
    decoder.take((count as u64 + 1) * 4).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

fn number(text: &str) -> Result<u32> {
    let start: String = text.chars().take(20).flat_map(char::escape_debug).collect();
    text.parse().map_err(|_| damaged(format!("`{start}` is no tile number")))
}

fn unknown(format: &str) -> Error {
    Error::new(format!("`{format}` is no layer format; choose CSV in Map Properties"))
}
