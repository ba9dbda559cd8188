use std::fmt;
use std::path::{Path, PathBuf};

/// Something wrong with an asset: the file, the place where that is known, and the fix.
/// A warning takes the same form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: Option<PathBuf>,
    place: Option<Place>,
    message: String,
}

/// A line and a column, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The line.
    pub line: u32,
    /// The character in it.
    pub column: u32,
}

impl Place {
    /// An error here.
    pub fn error(self, message: impl Into<String>) -> Error {
        Error::new(message).at(self)
    }
}

impl Error {
    /// The message ends with the fix.
    pub fn new(message: impl Into<String>) -> Self {
        Self { file: None, place: None, message: message.into() }
    }

    /// Names the place.
    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// The place, where that is known.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// Adds to the fix.
    pub fn and(self, advice: &str) -> Self {
        Self { message: format!("{}; {advice}", self.message), ..self }
    }

    /// Names the layer, object or tile that it is about, unless it is from another file.
    pub fn about(self, subject: &str) -> Self {
        if self.file.is_some() {
            return self;
        }
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    /// Names the file, unless one that this file refers to is named already.
    pub fn in_file(mut self, file: &Path) -> Self {
        self.file.get_or_insert_with(|| file.to_owned());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}:", file.display())?;
        }
        if let Some(Place { line, column }) = self.place {
            write!(f, "{line}:{column}:")?;
        }
        write!(f, " {}", self.message)
    }
}

impl std::error::Error for Error {}
