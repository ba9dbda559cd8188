use core::fmt;

use super::words::Word;
use super::{MAGIC, VERSION};

/// What is wrong with a replay. It displays with its line and its fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    pub(super) line: usize,
    pub(super) problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    NotAReplay,
    Newer(u32),
    /// What should have come, and what came instead.
    Expected(&'static str, Word),
    Other(&'static str),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match &self.problem {
            Problem::NotAReplay => write!(f, "a replay starts with the line `{MAGIC} {VERSION}`"),
            Problem::Newer(version) => {
                write!(f, "this replay is of version {version}, and needs a newer Kyotai")
            }
            Problem::Expected(what, found) if found.is_empty() => {
                write!(f, "the line ends where there should be {what}")
            }
            Problem::Expected(what, found) => {
                write!(f, "`{}` should be {what}", found.escape_debug())
            }
            Problem::Other(message) => f.write_str(message),
        }
    }
}

impl core::error::Error for ReplayError {}
