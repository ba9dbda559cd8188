//! A TOML file that several consoles may change at once.

use std::ops::{Deref, DerefMut};

use anyhow::{Context, Result};
use kyotai_console::{Merge, Pace};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{DataDir, disk};

/// The contents of a file, to be changed in place and then kept. Each write takes in what others
/// have written meanwhile. What the player should be told goes into `notices`.
pub struct Shared<T> {
    value: T,
    /// As last read or written.
    base: T,
    data: DataDir,
    name: &'static str,
    pace: Pace,
}

impl<T: Merge + Serialize + DeserializeOwned> Shared<T> {
    /// Reads it as [`DataDir::load`] does.
    pub fn open(data: &DataDir, name: &'static str, notices: &mut Vec<String>) -> Result<Self> {
        let base: T = data.load(name, notices)?;
        let pace = Pace::BRISK;
        Ok(Self { value: base.clone(), base, data: data.clone(), name, pace })
    }

    /// Writes it now. If that fails, [`tick`](Self::tick) tries again.
    pub fn keep(&mut self, notices: &mut Vec<String>) {
        let was_failing = self.is_failing();
        let failure = self.write(notices).err().filter(|_| !was_failing);
        notices.extend(failure.map(|error| format!("{error:#}")));
    }

    /// The same for a change that a cart makes, and so might make in every frame.
    pub fn keep_soon(&mut self, notices: &mut Vec<String>) {
        self.pace.ask();
        self.keep_if_due(notices);
    }

    /// A frame has passed.
    pub fn tick(&mut self, notices: &mut Vec<String>) {
        self.pace.pass(1);
        self.keep_if_due(notices);
    }

    fn keep_if_due(&mut self, notices: &mut Vec<String>) {
        if self.pace.is_due(false) {
            self.keep(notices);
        }
    }

    /// A change could not be written.
    pub fn is_failing(&self) -> bool {
        self.pace.is_failing()
    }

    /// A last try at what waits, as the console closes.
    pub fn close(&mut self, notices: &mut Vec<String>) -> Result<()> {
        if !self.pace.is_waiting() {
            return Ok(());
        }
        let written = self.write(notices);
        self.pace = Pace::BRISK;
        written.with_context(|| {
            let text = super::to_toml(&self.value).unwrap_or_default();
            super::whereabouts("the latest changes", self.name, text.as_bytes())
        })
    }

    fn write(&mut self, notices: &mut Vec<String>) -> Result<()> {
        let merged = self.write_merged(notices);
        self.pace.tried(merged.is_ok());
        self.base = merged?;
        self.value = self.base.clone();
        Ok(())
    }

    fn write_merged(&mut self, notices: &mut Vec<String>) -> Result<T> {
        let path = self.data.path(self.name);
        let lock = disk::lock(&path.with_extension("lock"));
        let _lock = lock.with_context(|| format!("cannot write {}", path.display()))?;
        // With the file gone or damaged, all that this console knows is worth writing.
        let theirs = self.data.find(self.name, notices)?.unwrap_or_else(|| self.base.clone());
        let merged = self.value.merged(&self.base, theirs);
        self.data.store(self.name, &merged).map(|()| merged)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
