//! What a cart is shown of its user folder: a [`Header`], a [`Record`] for each file and then for
//! each picture, and the names and contents that they point to. Past its end it reads as zeros.

use bytemuck::{Pod, Zeroable};

/// The longest name, in bytes.
pub const NAME_BYTES: usize = 128;

/// How many records follow.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// Files, in the order of their paths.
    pub files: u16,
    /// Pictures, in the order of their names' bytes.
    pub pictures: u16,
}

/// A file or a picture.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    /// Where its name starts.
    pub name_at: u32,
    /// The length of that in bytes.
    pub name_len: u32,
    /// Where a file's contents start, or a picture's index in the user bank.
    pub at: u32,
    /// A file's length, or a picture's width and, in the high half, its height.
    pub size: u32,
}

/// A character of a picture's name in the form that is compared: half width, and lower case.
pub fn plain(character: char) -> char {
    match character {
        '\u{3000}' => ' ',
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        other => other,
    }
    .to_ascii_lowercase()
}
