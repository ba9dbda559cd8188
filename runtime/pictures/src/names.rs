//! The names that people give to files, layers and tags.

use crate::{Error, Result};

/// `ui/bigPanel 2` is `UI_BIG_PANEL_2`.
pub fn constant(name: &str) -> Result<String> {
    Ok(words(name)?.join("_").to_uppercase())
}

/// Its words, in lower case. They must make a Rust name.
pub fn words(name: &str) -> Result<Vec<String>> {
    let mut spaced = String::new();
    for character in name.chars().map(narrow) {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphanumeric() { character } else { ' ' });
    }
    let words: Vec<_> = spaced.split_whitespace().map(str::to_lowercase).collect();
    let starts_well = words.first().is_some_and(|word| word.starts_with(char::is_alphabetic));
    if !starts_well || !words.concat().chars().all(unicode_ident::is_xid_continue) {
        return Err(Error::new(format!(
            "`{name}` makes no Rust name; start it with a letter, and use letters, digits and `_`"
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
