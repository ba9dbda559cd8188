//! The names that people give to files, layers and tags.

use crate::{Error, Result};

/// `ui/bigPanel 2` is `UI_BIG_PANEL_2`, and `1up` is `_1UP`.
pub fn constant(name: &str) -> Result<String> {
    Ok(words(name)?.join("_").to_uppercase())
}

/// Its words, in lower case. They must make a Rust name, so a first digit gets a `_`.
pub fn words(name: &str) -> Result<Vec<String>> {
    let mut spaced = String::new();
    for character in name.chars().map(narrow) {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphanumeric() { character } else { ' ' });
    }
    let mut words: Vec<_> = spaced.split_whitespace().map(str::to_lowercase).collect();
    if let Some(first) = words.first_mut().filter(|it| !it.starts_with(unicode_ident::is_xid_start))
    {
        first.insert(0, '_');
    }
    if words.is_empty() || !words.concat().chars().all(unicode_ident::is_xid_continue) {
        return Err(Error::new(format!(
            "`{name}` makes no Rust name; use letters, digits and `_`"
        )));
    }
    Ok(words)
}

/// The ASCII character for one that a Japanese keyboard types full-width.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}
