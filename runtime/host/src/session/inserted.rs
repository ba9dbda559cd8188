//! What a computer lends a game. It can outlast its session, while its save cannot be written.

use anyhow::{Context, Result, anyhow};
use kyotai_console::{Game, History, Latest, Pace, Progress, Room, SaveRoom, Slot, file};
use kyotai_format::limits::SAVE_BYTES;

use crate::cart::AnyMachine;
use crate::data::{SaveFiles, whereabouts};
use crate::{CartImage, DataDir, Notice};

struct Saves {
    files: SaveFiles,
    room: Room,
    latest: Latest,
}

pub(crate) struct Inserted {
    pub(super) cart: CartImage,
    pub(super) progress: Progress,
    pub(super) machine: AnyMachine,
    history: Option<Box<History>>,
    saves: Option<Box<Saves>>,
    /// The player knows that the save is failing.
    has_told: bool,
}

impl Inserted {
    /// `build` is the one that its saves are by.
    pub(super) fn new(
        cart: &CartImage,
        machine: AnyMachine,
        saves: Option<(&DataDir, u64)>,
    ) -> Self {
        let files = saves.map(|(data, _)| SaveFiles::new(data, &cart.info.id));
        Self {
            cart: cart.clone(),
            progress: Progress::new(saves.map_or(0, |(_, build)| build), Pace::BRISK),
            history: (machine.program.snapshots() > 0).then(Box::default),
            machine,
            saves: files.map(|files| {
                Box::new(Saves { files, room: [0; SAVE_BYTES], latest: Latest::NONE })
            }),
            has_told: false,
        }
    }

    pub(crate) fn game(&mut self) -> Game<'_> {
        Game {
            about: &*self.cart.info,
            progress: &mut self.progress,
            machine: &mut *self.machine,
            history: self.history.as_deref_mut(),
            saves: self.saves.as_deref_mut().map(|Saves { files, room, latest }| SaveRoom {
                storage: files,
                room,
                latest: Some(latest),
            }),
        }
    }

    pub(super) fn keeps_saves(&self) -> bool {
        self.saves.is_some()
    }

    pub(super) fn has_quick(&self) -> bool {
        self.history.as_ref().is_some_and(|history| history.has_quick())
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.progress.save_pace().is_failing()
    }

    /// Why its storage last refused.
    pub(super) fn failure(&mut self) -> Option<anyhow::Error> {
        self.saves.as_mut()?.files.failure.take()
    }

    /// Takes what the player should be told. A write that keeps failing is told of once.
    pub(crate) fn notices(&mut self) -> impl Iterator<Item = Notice> + use<> {
        let failure = self.failure().filter(|_| !self.has_told);
        self.has_told = self.is_failing();
        let path = self.saves.as_ref().map(|saves| saves.files.path(Slot::Current));
        let news = path.zip(self.progress.news()).map(|(path, words)| Notice::about(path, words));
        failure.map(Notice::from).into_iter().chain(news)
    }

    /// A last try at the save.
    pub(crate) fn close(&mut self) -> Result<()> {
        let written = self.game().write_save();
        let failure = written.is_err().then(|| self.failure());
        self.notices().for_each(crate::warn);
        let Some((saves, failure)) = self.saves.take().zip(failure) else { return Ok(()) };
        let failure =
            failure.unwrap_or_else(|| anyhow!("a copy of a save did not read back the same"));
        Err(failure).with_context(|| {
            let file = saves.latest.get().map(|save| [&file::header(save), save.bytes].concat());
            let name = format!("{}.save", self.cart.info.id);
            whereabouts("the last save", &name, &file.unwrap_or_default())
        })
    }
}

impl Drop for Inserted {
    /// For a run that an error cuts short, and which reports that error.
    fn drop(&mut self) {
        self.close().unwrap_or_else(crate::warn);
    }
}
