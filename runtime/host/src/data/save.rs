//! A cart's save RAM on disk: a header, then the bytes that the cart wrote.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bytemuck::{Pod, Zeroable};
use kyotai_format::input::Saved;
use kyotai_format::limits::SAVE_BYTES;
use xxhash_rust::xxh32::xxh32;

use super::{DataDir, rename_synced, set_aside, write_synced};

const MAGIC: [u8; 4] = *b"KSAV";
const FORMAT: u16 = 1;

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    format: u16,
    cart_version: u16,
    /// XXH32 of the bytes, seeded with `cart_version`.
    checksum: u32,
}

impl Header {
    fn of(save: Saved) -> Self {
        let checksum = xxh32(save.bytes, save.version.into());
        Self { magic: MAGIC, format: FORMAT, cart_version: save.version, checksum }
    }
}

/// One cart's save and the copy before it. Committing allocates nothing.
pub(crate) struct SaveFile {
    current: PathBuf,
    previous: PathBuf,
    draft: PathBuf,
    version: Option<u16>,
    bytes: Vec<u8>,
}

impl SaveFile {
    /// Reads the newest sound copy. A damaged one is set aside, with a line in `notices`.
    pub(crate) fn open(data: &DataDir, id: &str, notices: &mut Vec<String>) -> Result<Self> {
        let current = data.path("saves").join(id).with_extension("save");
        let [previous, draft] = ["previous", "new"].map(|end| current.with_added_extension(end));
        let bytes = Vec::with_capacity(SAVE_BYTES + 1);
        let mut file = Self { current, previous, draft, version: None, bytes };
        for path in [file.current.clone(), file.previous.clone()] {
            match file.read(&path).with_context(|| path.display().to_string())? {
                Found::Sound => break,
                Found::Missing => {}
                Found::Damaged => {
                    let aside = set_aside(&path).with_context(|| path.display().to_string())?;
                    notices.push(format!(
                        "a damaged save was kept as {}; the one before it is used, if there is one",
                        aside.display()
                    ));
                }
            }
        }
        Ok(file)
    }

    fn read(&mut self, path: &Path) -> Result<Found> {
        let mut file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Missing),
            opened => opened?,
        };
        let mut header = Header::zeroed();
        match file.read_exact(bytemuck::bytes_of_mut(&mut header)) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Found::Damaged),
            read => read?,
        }
        if header.magic == MAGIC && header.format > FORMAT {
            bail!("this save is of format {}, and needs a newer Kyotai", header.format);
        }
        self.bytes.clear();
        file.take(SAVE_BYTES as u64 + 1).read_to_end(&mut self.bytes)?;
        let save = Saved { version: header.cart_version, bytes: &self.bytes };
        if header != Header::of(save) || save.bytes.len() > SAVE_BYTES {
            return Ok(Found::Damaged);
        }
        self.version = Some(save.version);
        Ok(Found::Sound)
    }

    pub(crate) fn saved(&self) -> Option<Saved<'_>> {
        self.version.map(|version| Saved { version, bytes: &self.bytes })
    }

    pub(crate) fn commit(&mut self, save: Saved) -> Result<()> {
        if self.saved() == Some(save) {
            return Ok(());
        }
        self.write(save).with_context(|| format!("cannot write {}", self.current.display()))?;
        self.version = Some(save.version);
        save.bytes.clone_into(&mut self.bytes);
        Ok(())
    }

    /// Cut off between the renames, it leaves the last save as the previous copy, which is read.
    fn write(&self, save: Saved) -> io::Result<()> {
        write_synced(&self.draft, &[bytemuck::bytes_of(&Header::of(save)), save.bytes])?;
        match fs::rename(&self.current, &self.previous) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => rename_synced(&self.draft, &self.current),
        }
    }
}

enum Found {
    Sound,
    Missing,
    Damaged,
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Saved = Saved { version: 1, bytes: b"first" };
    const SECOND: Saved = Saved { version: 2, bytes: b"second" };

    fn saved_twice() -> (tempfile::TempDir, DataDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into())).unwrap();
        let mut file = SaveFile::open(&data, "game", &mut Vec::new()).unwrap();
        assert_eq!(file.saved(), None);
        for save in [FIRST, SECOND, SECOND] {
            file.commit(save).unwrap();
        }
        (folder, data, file.current)
    }

    #[test]
    fn the_last_save_comes_back() {
        let (_folder, data, _) = saved_twice();
        assert_eq!(SaveFile::open(&data, "game", &mut Vec::new()).unwrap().saved(), Some(SECOND));
    }

    #[test]
    fn any_damage_is_reported_and_kept_and_the_previous_save_is_used() {
        let (_folder, data, path) = saved_twice();
        let sound = fs::read(&path).unwrap();
        let cut = (0..sound.len()).map(|len| sound[..len].to_vec());
        // Bytes 4 and 5 are the format, where a higher number is a newer file.
        let flipped = (0..sound.len()).filter(|at| !(4..6).contains(at)).map(|at| {
            let mut bytes = sound.clone();
            bytes[at] ^= 0x10;
            bytes
        });
        for (damaged, number) in cut.chain(flipped).zip(1..) {
            fs::write(&path, &damaged).unwrap();
            let mut notices = Vec::new();
            assert_eq!(SaveFile::open(&data, "game", &mut notices).unwrap().saved(), Some(FIRST));
            assert_eq!(notices.len(), 1);
            let aside = path.with_added_extension(format!("damaged-{number}"));
            assert_eq!(fs::read(aside).unwrap(), damaged);
        }
    }

    #[test]
    fn a_newer_save_is_refused_and_left_alone() {
        let (_folder, data, path) = saved_twice();
        let mut bytes = fs::read(&path).unwrap();
        bytes[4] = 2;
        fs::write(&path, &bytes).unwrap();
        let error = SaveFile::open(&data, "game", &mut Vec::new()).err().unwrap();
        assert!(format!("{error:#}").contains("needs a newer Kyotai"));
        assert_eq!(fs::read(path).unwrap(), bytes);
    }

    #[test]
    fn the_sample_of_format_1_opens() {
        let data = DataDir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/data-1").into());
        let file = SaveFile::open(&data, "sample", &mut Vec::new()).unwrap();
        assert_eq!(file.saved(), Some(Saved { version: 3, bytes: b"\x01\x02sample" }));
    }
}
