//! All that a player keeps in the data folder, apart from a running cart's save.

use anyhow::Result;
use kyotai::Language;
use kyotai_console::{Device, Remap, Settings, Table};
use kyotai_net::{Exchange, Hand};
use kyotai_shell::Stage;

use crate::session::Inserted;
use crate::together::see_off;
use crate::{
    DataDir, Habits, Notice, Scores, Session, SettingsFile, Shared, Tick, VideoChip, all_of, warn,
};

/// The settings and the scores, and whatever still waits to be written.
pub struct Home {
    /// Where all of it is kept.
    pub data: DataDir,
    /// A language for now, over the one in the settings.
    pub passing_language: Option<Language>,
    /// A change here is written only along with one through [`Self::change_settings`].
    pub settings: Shared<SettingsFile>,
    pub(crate) habits: Shared<Habits>,
    scores: Shared<Scores>,
    /// Carts that have been removed, until their saves can be written.
    unsaved: Vec<Inserted>,
    /// Shared games that have been left, until the others know it.
    leaving: Vec<Exchange>,
    /// Of the three files.
    troubles: Vec<String>,
    notices: Vec<Notice>,
    /// The first thing that was asked for and not done, for the exit status.
    outcome: Result<()>,
    system_language: Language,
    have_remaps_changed: bool,
    fullscreen: Option<bool>,
}

impl Home {
    /// Reads the settings and the scores.
    pub fn open(data: DataDir) -> Result<Self> {
        let mut troubles = Vec::new();
        let locale = sys_locale::get_locale().unwrap_or_default();
        let spoken = |language: &Language| locale.split('-').next() == Some(language.code());
        Ok(Self {
            settings: Shared::open(&data, SettingsFile::FILE, &mut troubles)?,
            habits: Shared::open(&data, Habits::FILE, &mut troubles)?,
            scores: Shared::open(&data, Scores::FILE, &mut troubles)?,
            data,
            passing_language: None,
            unsaved: Vec::new(),
            leaving: Vec::new(),
            troubles,
            notices: Vec::new(),
            outcome: Ok(()),
            system_language: Language::ALL.into_iter().find(spoken).unwrap_or_default(),
            have_remaps_changed: true,
            fullscreen: None,
        })
    }

    /// Keeps scores apart from the player's real ones from now on.
    pub(crate) fn turn_to_drafts(&mut self) -> Result<()> {
        self.scores = Shared::open(&self.data.drafts(), Scores::FILE, &mut self.troubles)?;
        Ok(())
    }

    /// With the language that is in use.
    pub fn settings(&self) -> Settings {
        let stored = self.settings.get();
        let language = self.passing_language.or(stored.language).or(Some(self.system_language));
        Settings { language, ..stored }
    }

    /// Writes them too, taking in what another console has changed.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let stored = self.settings.get();
        let mut changed = Settings { language: None, ..stored };
        change(&mut changed);
        self.passing_language.take_if(|_| changed.language.is_some());
        self.settings.set(Settings { language: changed.language.or(stored.language), ..changed });
        self.keep_settings();
    }

    /// Keeps a device's remap, or with none forgets all.
    pub fn remap(&mut self, remap: Option<(Device, usize, Remap)>) {
        match remap {
            Some((device, player, remap)) => self.settings.buttons.set(device, player, remap),
            None => self.settings.buttons = Default::default(),
        }
        self.keep_settings();
    }

    fn keep_settings(&mut self) {
        self.have_remaps_changed = true;
        self.settings.keep(&mut self.troubles);
    }

    /// The player chose full screen when the console was last open.
    pub fn is_fullscreen(&self) -> bool {
        self.habits.fullscreen
    }

    /// The id of the one that the player chose, or nothing.
    pub fn sound_device(&self) -> &str {
        &self.habits.sound_device
    }

    pub(crate) fn set_fullscreen(&mut self, is_on: bool) {
        self.fullscreen = Some(is_on);
        self.change_habits(|habits| habits.fullscreen = is_on);
    }

    pub(crate) fn change_habits(&mut self, change: impl FnOnce(&mut Habits)) {
        change(&mut self.habits);
        self.habits.keep(&mut self.troubles);
    }

    /// A cart's table.
    pub fn scores(&self, cart: &str) -> Table {
        self.scores.of(cart)
    }

    /// Changes and writes it. What a cart can do in every frame is gathered.
    pub fn change_scores<T>(
        &mut self,
        cart: &str,
        is_by_player: bool,
        change: impl FnOnce(&mut Table) -> T,
    ) -> T {
        let before = self.scores.of(cart);
        let mut table = before.clone();
        let outcome = change(&mut table);
        if table != before {
            self.scores.set(cart, &table);
            let keep = if is_by_player { Shared::keep } else { Shared::keep_soon };
            keep(&mut self.scores, &mut self.troubles);
        }
        outcome
    }

    /// The player will be told this.
    pub fn notify(&mut self, notice: impl Into<Notice>) {
        self.notices.push(notice.into());
    }

    /// Tells of a failure now and plays on, and fails with it on [closing](Self::close).
    pub(crate) fn note_failure(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.notify(format!("{error:#}"));
            self.fail_on_closing(error);
        }
    }

    pub(crate) fn fail_on_closing(&mut self, error: anyhow::Error) {
        self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(Err(error));
    }

    /// Leaves a session's shared game, if it has one, without waiting for the others to hear of it.
    pub fn part_from(&mut self, session: &mut Session) {
        if let Some(mut exchange) = session.part() {
            exchange.leave();
            self.leaving.push(exchange);
        }
    }

    /// Ends a session. A save that cannot be written yet stays here.
    pub(crate) fn retire(&mut self, mut session: Session, video: &mut dyn VideoChip) -> Result<()> {
        self.part_from(&mut session);
        let (mut inserted, finished) = session.remove(video);
        let _ = inserted.game().write_save();
        self.notices.extend(inserted.notices());
        self.unsaved.extend(inserted.is_failing().then_some(inserted));
        finished
    }

    /// A frame has passed: tries failed writes again, and tells the player what has come up. With no
    /// stage only the terminal is told.
    pub fn pass(&mut self, mut stage: Option<&mut Stage>) {
        self.settings.tick(&mut self.troubles);
        self.habits.tick(&mut self.troubles);
        self.scores.tick(&mut self.troubles);
        for inserted in &mut self.unsaved {
            inserted.game().idle();
            self.notices.extend(inserted.notices());
        }
        self.unsaved.retain(Inserted::is_failing);
        self.leaving.iter_mut().for_each(|exchange| _ = exchange.update(Hand::default()));
        self.leaving.retain(|exchange| !exchange.is_over());
        for notice in self.troubles.drain(..).map(Notice::from).chain(self.notices.drain(..)) {
            match &mut stage {
                Some(stage) => notice.tell(stage),
                None => warn(notice),
            }
        }
    }

    /// Something could not be written, and is being tried again.
    pub fn is_failing(&self) -> bool {
        let files =
            [self.settings.is_failing(), self.habits.is_failing(), self.scores.is_failing()];
        files.contains(&true) || !self.unsaved.is_empty()
    }

    /// What the window is to play, and how the settings would have it be.
    pub fn tick<'a>(&'a mut self, stage: &'a Stage) -> Tick<'a> {
        let mut tick = Tick::new(stage.samples());
        tick.display = self.settings.get().display;
        tick.speaker = &self.habits.sound_device;
        tick.fullscreen = self.fullscreen.take();
        tick.remaps =
            std::mem::take(&mut self.have_remaps_changed).then_some(&self.settings.buttons);
        tick
    }

    /// A last try at all that waits to be written.
    pub fn close(&mut self) -> Result<()> {
        self.leaving.drain(..).for_each(see_off);
        let troubles = &mut self.troubles;
        let files = [
            self.settings.close(troubles),
            self.habits.close(troubles),
            self.scores.close(troubles),
        ];
        self.pass(None);
        let earlier = std::mem::replace(&mut self.outcome, Ok(()));
        all_of(
            self.unsaved
                .drain(..)
                .map(|mut inserted| inserted.close())
                .chain(files)
                .chain([earlier]),
        )
    }
}

impl Drop for Home {
    /// A window that loses its display is never closed.
    fn drop(&mut self) {
        self.close().unwrap_or_else(warn);
    }
}
