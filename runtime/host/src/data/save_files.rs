//! One cart's saves as files in the data folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result, bail};
use kyotai_console::file::{self, Refusal};
use kyotai_console::{Found, MOST_KEPT, Refused, Room, Slot, Storage};
use kyotai_format::input::Saved;

use super::{DataDir, disk};

/// Only errors allocate.
pub(crate) struct SaveFiles {
    paths: BTreeMap<Slot, PathBuf>,
    draft: PathBuf,
    lock: PathBuf,
    held: Option<File>,
    /// Why it last refused.
    pub(crate) failure: Option<Error>,
}

impl SaveFiles {
    pub(crate) fn new(data: &DataDir, id: &str) -> Self {
        let path = |ending: &str| data.path("saves").join(format!("{id}{ending}"));
        let kept = (0..MOST_KEPT as u8).map(Slot::Kept);
        let slots = [Slot::Current, Slot::Previous, Slot::Notes].into_iter().chain(kept);
        Self {
            paths: slots.map(|slot| (slot, path(&format!(".save{slot}")))).collect(),
            draft: path(".save.new"),
            lock: path(".lock"),
            held: None,
            failure: None,
        }
    }

    pub(crate) fn path(&self, slot: Slot) -> &Path {
        &self.paths[&slot]
    }

    fn replace(
        &self,
        slot: Slot,
        keeps_previous: bool,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<()> {
        let path = self.path(slot);
        let replace = || {
            disk::write_synced(&self.draft, fill)?;
            // Cut off between the renames, it leaves the last save as the previous one, which is read.
            if keeps_previous && path.exists() {
                fs::rename(path, self.path(Slot::Previous))?;
            }
            disk::rename_synced(&self.draft, path)
        };
        replace().with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Returns how much of `room` the rest of the file filled.
fn fill(file: &mut File, room: &mut [u8]) -> io::Result<usize> {
    let mut from = file.take(room.len() as u64);
    io::copy(&mut from, &mut &mut *room).map(|len| len as usize)
}

fn read<'a>(path: &Path, slot: Slot, room: &'a mut Room) -> Result<Found<'a>> {
    let mut opened = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Found::Nothing);
        }
        opened => opened?,
    };
    let mut head = [0; file::HEADER_BYTES];
    let (head_len, len) = (fill(&mut opened, &mut head)?, fill(&mut opened, room)?);
    let is_too_long = fill(&mut opened, &mut [0])? > 0;
    match file::parse(&head[..head_len], &room[..len]).map(|save| save.version) {
        Ok(version) if !is_too_long => Ok(Found::Save(Saved { version, bytes: &room[..len] })),
        Err(Refusal::Newer(format)) if slot == Slot::Current => {
            bail!("this save is of format {format}, and needs a newer Kyotai")
        }
        _ => {
            io::Seek::rewind(&mut opened)?;
            let len = fill(&mut opened, room)?;
            Ok(Found::Unreadable(&room[..len]))
        }
    }
}

impl SaveFiles {
    fn note<T>(&mut self, outcome: Result<T>) -> Result<T, Refused> {
        outcome.map_err(|error| self.failure = Some(error)).map_err(|()| Refused)
    }
}

impl Storage for SaveFiles {
    fn kept_slots(&self) -> u8 {
        MOST_KEPT as u8
    }

    fn read<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Result<Found<'a>, Refused> {
        let path = self.path(slot);
        self.note(read(path, slot, room).with_context(|| path.display().to_string()))
    }

    fn write(&mut self, slot: Slot, save: Saved) -> Result<(), Refused> {
        self.note(self.replace(slot, slot == Slot::Current, |draft| {
            draft.write_all(&file::header(save))?;
            draft.write_all(save.bytes)
        }))
    }

    fn copy(&mut self, from: Slot, to: Slot, _: &mut Room) -> Result<(), Refused> {
        let copy = |draft: &mut File| io::copy(&mut File::open(self.path(from))?, draft).map(drop);
        self.note(self.replace(to, false, copy))
    }

    fn lock(&mut self) -> Result<(), Refused> {
        let cannot_write = || format!("cannot write {}", self.path(Slot::Current).display());
        self.held = Some(self.note(disk::lock(&self.lock).with_context(cannot_write))?);
        Ok(())
    }

    fn unlock(&mut self) {
        self.held = None;
    }

    fn minute(&self) -> Option<u32> {
        Some((SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs() / 60) as u32)
    }
}
