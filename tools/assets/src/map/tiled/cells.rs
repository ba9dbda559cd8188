//! The cells of a layer in each of Tiled's encodings, never unpacked past the layer's size.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use kyotai_format::limits::MAP_SIDE;
use kyotai_pictures::names::narrow;
use ruzstd::decoding::StreamingDecoder;

use super::element::{Element, damaged};
use crate::map::tiles::Extent;
use crate::{Error, Result};

/// How far from zero a chunk of an infinite map may be, in tiles.
pub(super) const REACH: i32 = 1 << 20;
/// What the chunks of one layer may hold together, since they could overlap.
const MOST_CELLS: usize = 4 * MAP_SIDE as usize * MAP_SIDE as usize;

/// In tiles. A layer that is not in chunks is at zero.
pub(super) fn chunk_area(chunk: &Element) -> Result<Extent> {
    let corner =
        if chunk.name == "chunk" { chunk.wholes(["x", "y"], -REACH..=REACH)? } else { [0; 2] };
    Ok([corner, chunk.wholes(["width", "height"], 1..=MAP_SIDE.into())?])
}

/// Gives the column, the row and the number of each cell of a layer.
pub(super) fn each(
    layer: &Element,
    mut take: impl FnMut([i32; 2], u32) -> Result<()>,
) -> Result<()> {
    let Some(data) = layer.child("data") else { return Ok(()) };
    let is_whole = !data.cells.is_empty() || !data.text.trim().is_empty();
    let chunks = data.all("chunk").map(|chunk| (chunk, chunk));
    let mut total = 0;
    for (sized, holder) in chunks.chain(is_whole.then_some((layer, data))) {
        let [[left, top], [columns, rows]] = chunk_area(sized)?;
        total += (columns * rows) as usize;
        if total > MOST_CELLS {
            return Err(holder.locate(damaged("its chunks overlap")));
        }
        let cells =
            read(holder, data, (columns * rows) as usize).map_err(|it| holder.locate(it))?;
        for (number, place) in cells.into_iter().zip(0..) {
            take([left + place % columns, top + place / columns], number)?;
        }
    }
    Ok(())
}

/// The `count` cells in `holder`, which are encoded as `data` says.
fn read(holder: &Element, data: &Element, count: usize) -> Result<Vec<u32>> {
    let text: String = holder.text.chars().map(narrow).collect();
    let cells = match data.get("encoding") {
        "" => holder.cells.clone(),
        "csv" => {
            let numbers = text.trim().trim_end_matches(',').split(',');
            numbers.map(|text| number(text.trim())).collect::<Result<_>>()?
        }
        "base64" => {
            let text: String = text.split_whitespace().collect();
            let packed = BASE64_STANDARD.decode(text).map_err(damaged)?;
            unpack(&packed, data.get("compression"), count)?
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
