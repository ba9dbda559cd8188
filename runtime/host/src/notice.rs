//! Something that the player should be told.

use std::fmt;

use kyotai::Phrase;
use kyotai_shell::Stage;

use crate::{printable, warn};

/// It displays as a line for the terminal.
pub struct Notice {
    text: String,
    /// What the screen says instead, if anything.
    words: Option<Phrase>,
}

impl Notice {
    /// These words about a file.
    pub(crate) fn about(file: &std::path::Path, words: Phrase) -> Self {
        let text = format!("{}: {}", file.display(), words.get(kyotai::Language::English));
        Self::worded(text, words)
    }

    /// A line for the terminal, and other words for the screen.
    pub(crate) fn worded(text: String, words: Phrase) -> Self {
        Self { text, words: Some(words) }
    }

    /// Says it on the screen, and on standard error.
    pub(crate) fn tell(self, stage: &mut Stage) {
        warn(&self);
        match self.words {
            Some(words) => stage.say(words),
            None => stage.say(printable(self.text)),
        }
    }
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, words: None }
    }
}

impl From<anyhow::Error> for Notice {
    fn from(error: anyhow::Error) -> Self {
        format!("{error:#}").into()
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
