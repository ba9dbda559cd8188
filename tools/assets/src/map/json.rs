//! JSON files.

use std::path::Path;

use kyotai_pictures::Place;
use kyotai_pictures::file::{self, FILE_BYTES};
use serde_json::Value;

use crate::Result;

pub(super) fn text(path: &Path) -> Result<String> {
    Ok(file::read_text(path, FILE_BYTES)?.trim_start_matches('\u{feff}').to_owned())
}

pub(super) fn parse(text: &str, editor: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|error| {
        let place = Place { line: error.line() as u32, column: error.column() as u32 };
        let why = if error.is_eof() { "it is cut short" } else { "this is not JSON" };
        place.error(format!("cannot read it ({why}); open it in {editor} and save it again"))
    })
}

/// The items of an array. Anything else has none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
