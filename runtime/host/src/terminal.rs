//! Messages for the person at the terminal, which no name or text from a file can steer.

use std::fmt::Display;
use std::io::{self, Write};

/// One line, with no character that a terminal would obey in place of showing it.
pub fn printable(text: impl Display) -> String {
    let shown = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        // These turn round the text that follows.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.to_string().chars().map(shown).collect()
}

/// Writes [`printable`] lines to standard error. Unlike `eprintln!`, it survives a full disk or a
/// closed pipe.
pub fn tell(message: impl Display) {
    let lines: String = format!("{message:#}").lines().map(|line| printable(line) + "\n").collect();
    let _ = io::stderr().write_all(lines.as_bytes());
}

/// The same, under the program's name.
pub fn warn(message: impl Display) {
    tell(format_args!("kyotai: {message:#}"));
}

/// Whoever read standard output, such as `head`, has all that they wanted. The error of any other
/// pipe names it, and is a failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|error| error.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
