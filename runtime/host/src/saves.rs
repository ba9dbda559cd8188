//! A running cart's save, between the save policy and the data folder.

use std::fmt;

use anyhow::{Context, Error, Result, anyhow};
use kyotai::{Language, Phrase};
use kyotai_console::{Failure, Keeper, Kept, KeptSaves, Room, Slot, file, words};
use kyotai_format::input::Saved;
use kyotai_format::limits::SAVE_BYTES;

use crate::DataDir;
use crate::data::{SaveFiles, whereabouts};

/// Something that the player should be told. It displays as a line for the terminal.
pub struct Notice {
    text: String,
    /// What the screen says instead, if anything.
    pub words: Option<Phrase>,
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, words: None }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A copy of a save that a rewind or a restart leaves alone.
struct Latest {
    version: Option<u16>,
    bytes: Vec<u8>,
}

impl Latest {
    fn get(&self) -> Option<Saved<'_>> {
        self.version.map(|version| Saved { version, bytes: &self.bytes })
    }

    fn set(&mut self, save: Option<Saved>) {
        self.version = save.map(|save| save.version);
        save.map_or(&[][..], |save| save.bytes).clone_into(&mut self.bytes);
    }
}

/// One cart's save. Only notices and errors allocate.
pub struct Saves {
    id: &'static str,
    keeper: Keeper,
    files: SaveFiles,
    latest: Latest,
    room: Box<Room>,
    /// As last listed.
    pub(crate) kept: KeptSaves,
    notices: Vec<Notice>,
    is_closed: bool,
}

impl Saves {
    pub(crate) fn open(data: &DataDir, id: &'static str, build: u64) -> Result<Self> {
        let mut saves = Self {
            id,
            keeper: Keeper::new::<SaveFiles>(build),
            files: SaveFiles::new(data, id),
            latest: Latest { version: None, bytes: Vec::with_capacity(SAVE_BYTES) },
            room: Box::new([0; SAVE_BYTES]),
            kept: KeptSaves::new(),
            notices: Vec::new(),
            is_closed: false,
        };
        saves.read().map(|()| saves)
    }

    fn read(&mut self) -> Result<()> {
        let opened = self.keeper.open(&mut self.files, &mut self.room)?;
        self.latest.set(opened.save);
        if opened.is_damaged {
            self.tell(words::DAMAGED);
        }
        Ok(())
    }

    pub(crate) fn latest(&self) -> Option<Saved<'_>> {
        self.latest.get()
    }

    /// The cart ran a frame, in which it committed this save.
    pub(crate) fn played(&mut self, committed: Option<Saved>) {
        self.keeper.played(1);
        if committed.is_some() {
            self.latest.set(committed);
            self.keeper.committed();
        }
        if self.keeper.pace().is_due(false) {
            self.flush();
        }
    }

    /// A frame has passed without the cart.
    pub fn paused(&mut self) {
        self.keeper.paused(1);
        if self.keeper.pace().is_due(true) {
            self.flush();
        }
    }

    /// The cart's state was replaced, and its save RAM is now `ram`.
    pub(crate) fn jumped(&mut self, ram: Option<Saved>) {
        if self.keeper.pace().is_due(true) {
            self.flush();
        }
        self.keeper.jumped(ram, self.latest.get());
    }

    /// Before a restart, takes up what another console may have saved.
    pub(crate) fn refresh(&mut self) {
        self.flush();
        if !self.is_failing() {
            self.read().unwrap_or_else(|error| self.notices.push(format!("{error:#}").into()));
        }
    }

    /// The latest save could not be written.
    pub fn is_failing(&self) -> bool {
        self.keeper.pace().is_failing()
    }

    /// Takes what the player should be told.
    pub fn notices(&mut self) -> impl Iterator<Item = Notice> {
        self.notices.drain(..)
    }

    fn tell(&mut self, words: Phrase) {
        let path = self.files.path(Slot::Current).display();
        let text = format!("{path}: {}", words.get(Language::English));
        self.notices.push(Notice { text, words: Some(words) });
    }

    /// Writes what waits. A failure is told once.
    pub(crate) fn flush(&mut self) {
        let was_failing = self.is_failing();
        match self.write() {
            Ok(()) if was_failing => self.tell(words::SAVED_AT_LAST),
            Err(error) if !was_failing => self.notices.push(format!("{error:#}").into()),
            _ => {}
        }
    }

    fn write(&mut self) -> Result<()> {
        let Some(latest) = self.latest.get() else { return Ok(()) };
        let written = self.keeper.write(&mut self.files, latest, &mut self.room);
        if let Some(why) = self.keeper.news() {
            self.tell(why.notice());
        }
        written.map_err(|failure| self.explain(failure))
    }

    fn explain(&self, failure: Failure<Error>) -> Error {
        match failure {
            Failure::Storage(error) => error,
            Failure::CannotKeep => {
                let path = self.files.path(Slot::Current).display();
                anyhow!("{path}: a copy of a save did not read back the same")
            }
        }
    }

    /// Looks for the saves that were set aside, for [`Session::kept_saves`](crate::Session).
    pub fn list_kept(&mut self) {
        self.flush();
        match Keeper::kept(&mut self.files, &mut self.room) {
            Ok(kept) => self.kept = kept,
            Err(error) => self.notices.push(format!("{error:#}").into()),
        }
    }

    pub(crate) fn bring_back(&mut self, wanted: &Kept) -> Result<()> {
        self.write()?;
        let swapped = self.keeper.bring_back(&mut self.files, wanted, &mut self.room);
        swapped.map_err(|failure| self.explain(failure))
    }

    /// A last try at what waits.
    pub fn close(mut self) -> Result<()> {
        self.write_or_rescue()
    }

    fn write_or_rescue(&mut self) -> Result<()> {
        self.is_closed = true;
        let written = self.write();
        self.notices().for_each(crate::warn);
        written.with_context(|| {
            let file = self.latest.get().map(|save| [&file::header(save), save.bytes].concat());
            whereabouts("the last save", &format!("{}.save", self.id), &file.unwrap_or_default())
        })
    }
}

impl Drop for Saves {
    /// For a run that an error cuts short, and which reports that error.
    fn drop(&mut self) {
        if !self.is_closed {
            self.write_or_rescue().unwrap_or_else(crate::warn);
        }
    }
}
