//! The player's own files and pictures.

use bytemuck::Pod;
use heapless::{String, Vec};
use kyotai_format::rom::Bank;
use kyotai_format::user::{Header, NAME_BYTES, Record, plain};

use crate::Sprite;

/// What the player put in the cart's user folder, as it was when the cart went in. A cart sees the
/// files and pictures that it asks for in [`cart!`](crate::cart!). Demos and boards have none.
///
/// Keep numbers in the state, and names in saves: the numbers change when the folder does.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen) {
/// let user = screen.user_folder();
/// for number in 0..user.files() {
///     let (file, mut start) = (user.file(number).unwrap(), [0; 32]);
///     let read = file.read(0, &mut start);
///     let words = core::str::from_utf8(&start[..read]).unwrap_or("?");
///     screen.text(format_args!("{}: {words}", file.path()), (8, 14 * i32::from(number)));
/// }
/// if let Some(face) = user.picture("My Face") {
///     screen.sprite(face, (280, 8));
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct UserFolder(#[cfg_attr(feature = "sandbox", allow(dead_code))] &'static [u8]);

/// A file of the [`UserFolder`].
#[derive(Clone, Copy, Debug)]
pub struct UserFile {
    folder: UserFolder,
    record: Record,
}

impl UserFolder {
    pub(crate) const fn new(directory: &'static [u8]) -> Self {
        Self(directory)
    }

    /// How many files there are, with the endings that the cart asked for.
    pub fn files(self) -> u16 {
        self.read::<Header>(0).files
    }

    /// One of them. They are in the order of their paths.
    pub fn file(self, number: u16) -> Option<UserFile> {
        (number < self.files()).then(|| UserFile { folder: self, record: self.record(number) })
    }

    /// The picture whose file has this name before its ending, in whatever folder. Letter case,
    /// full-width Latin letters and spaces around the name make no difference.
    pub fn picture(self, name: &str) -> Option<Sprite> {
        let mut wanted = String::<NAME_BYTES>::new();
        for character in name.trim().chars() {
            wanted.push(plain(character)).ok()?;
        }
        let Header { files, pictures } = self.read(0);
        let (mut low, mut high) = (files, files + pictures);
        while low < high {
            let middle = low.midpoint(high);
            let record @ Record { at, size, .. } = self.record(middle);
            match self.name(record).cmp(&wanted) {
                core::cmp::Ordering::Less => low = middle + 1,
                core::cmp::Ordering::Greater => high = middle,
                core::cmp::Ordering::Equal => {
                    let sprite = Sprite::__new(at as u16, 0, size as u16, (size >> 16) as u16);
                    return Some(sprite.__in_bank(Bank::User));
                }
            }
        }
        None
    }

    fn record(self, number: u16) -> Record {
        self.read((size_of::<Header>() + usize::from(number) * size_of::<Record>()) as u32)
    }

    fn name(self, record: Record) -> String<NAME_BYTES> {
        let mut bytes = Vec::from_array([0; NAME_BYTES]);
        bytes.truncate(record.name_len as usize);
        self.copy(record.name_at, &mut bytes);
        String::from_utf8(bytes).unwrap_or_default()
    }

    fn read<T: Pod>(self, at: u32) -> T {
        let mut value = T::zeroed();
        self.copy(at, bytemuck::bytes_of_mut(&mut value));
        value
    }

    #[cfg(not(feature = "sandbox"))]
    fn copy(self, at: u32, to: &mut [u8]) {
        if let Some(from) = self.0.get(at as usize..at as usize + to.len()) {
            to.copy_from_slice(from);
        }
    }

    #[cfg(feature = "sandbox")]
    fn copy(self, at: u32, to: &mut [u8]) {
        crate::sandbox::read_user(at, to);
    }
}

impl UserFile {
    /// Its path inside the user folder, with `/` between folders. A path of over 128 bytes loses
    /// its start.
    pub fn path(self) -> String<NAME_BYTES> {
        self.folder.name(self.record)
    }

    /// Its length in bytes, which is at most 1 MiB.
    pub const fn size(self) -> u32 {
        self.record.size
    }

    /// Copies its bytes from `offset` on, as the player saved them, and returns how many there were
    /// room for.
    pub fn read(self, offset: u32, to: &mut [u8]) -> usize {
        let count = to.len().min(self.size().saturating_sub(offset) as usize);
        self.folder.copy(self.record.at + offset.min(self.size()), &mut to[..count]);
        count
    }
}
