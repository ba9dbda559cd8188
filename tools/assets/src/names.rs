//! Rust names from the names that people give to files, layers and tags.

pub(crate) use kyotai_pictures::names::constant;
use kyotai_pictures::names::words;

use crate::Result;

/// `big panel` is `BigPanel`.
pub(crate) fn variant(name: &str) -> Result<String> {
    let capital = |word: &String| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    Ok(unreserved(words(name)?.iter().map(capital).collect()))
}

/// `Top Speed` is `r#top_speed`: raw, since `type` and `loop` are likely names.
pub(crate) fn field(name: &str) -> Result<String> {
    Ok(format!("r#{}", unreserved(words(name)?.join("_"))))
}

fn unreserved(name: String) -> String {
    if ["Self", "self", "super", "crate"].contains(&&*name) { name + "_" } else { name }
}
