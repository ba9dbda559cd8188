//! What the game says, in English and Japanese.

pub(crate) mod advice;
pub(crate) mod headings;
pub(crate) mod log;
pub(crate) mod names;
pub(crate) mod problems;
pub(crate) mod story;
pub(crate) mod ui;
