//! The stage, together with what the player keeps on disk.

use anyhow::Result;
use kyotai::Language;
use kyotai_host::{Controls, DataDir, Saves, Scores, Session, Settings, Shared, Tick};

use crate::Stage;

/// What every screen of a console works with.
pub struct Shell {
    /// Input, drawing and sound.
    pub stage: Stage,
    /// The player's choices. [`Self::keep_settings`] makes a change last.
    pub settings: Shared<Settings>,
    /// The high scores. [`Self::keep_scores`] makes a change last.
    pub scores: Shared<Scores>,
    /// Where all of it is kept.
    pub data: DataDir,
    /// A language for now, over the one in the settings.
    pub passing_language: Option<Language>,
    /// A disk's troubles are kept off the screen, as they are no business of a visitor's.
    pub is_discreet: bool,
    /// Where the carts' saves and scores go.
    pub(crate) saves: DataDir,
    /// The saves of carts that have been removed, until they can be written.
    pub(crate) unsaved: Vec<Saves>,
    troubles: Vec<String>,
    /// The first thing that was asked for and not done, for the exit status.
    outcome: Result<()>,
    system_language: Language,
    remaps_changed: bool,
}

impl Shell {
    /// Reads the settings and the scores.
    pub fn open(data: DataDir) -> Result<Self> {
        let mut troubles = Vec::new();
        let settings = Shared::open(&data, Settings::FILE, &mut troubles)?;
        let scores = Shared::open(&data, Scores::FILE, &mut troubles)?;
        let locale = sys_locale::get_locale().unwrap_or_default();
        let spoken = |language: &Language| locale.split('-').next() == Some(language.code());
        let system_language = Language::ALL.into_iter().find(spoken).unwrap_or_default();
        Ok(Self {
            stage: Stage::new(),
            settings,
            scores,
            saves: data.clone(),
            data,
            passing_language: None,
            is_discreet: false,
            unsaved: Vec::new(),
            troubles,
            outcome: Ok(()),
            system_language,
            remaps_changed: true,
        })
    }

    /// Keeps saves and scores apart from the player's real ones from now on.
    pub(crate) fn turn_to_drafts(&mut self) -> Result<()> {
        self.saves = self.data.drafts();
        self.scores = Shared::open(&self.saves, Scores::FILE, &mut self.troubles)?;
        Ok(())
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.passing_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    /// The language that follows it, or precedes it if `step` is -1.
    pub fn language_after(&self, step: i32) -> Language {
        crate::menus::cycle(&Language::ALL, self.language(), step)
    }

    /// Starts an update.
    pub fn begin(&mut self, controls: &Controls) {
        self.stage.begin(controls, &self.settings, self.language());
        self.settings.tick(&mut self.troubles);
        self.scores.tick(&mut self.troubles);
        for saves in &mut self.unsaved {
            saves.paused();
            saves.notices().for_each(|notice| self.stage.tell(notice));
        }
        self.unsaved.retain(Saves::is_failing);
        for trouble in self.troubles.drain(..) {
            if self.is_discreet { kyotai_host::warn(trouble) } else { self.stage.warn(trouble) }
        }
        self.stage.is_unsaved = self.is_failing() && !self.is_discreet;
    }

    /// Settings, scores or a removed cart's save could not be written, and are being tried again.
    pub fn is_failing(&self) -> bool {
        self.settings.is_failing() || self.scores.is_failing() || !self.unsaved.is_empty()
    }

    /// Looks after a session's save and its notices, in every update whether or not it `has_run`.
    pub(crate) fn follow(&mut self, session: &mut Session, has_run: bool) {
        if let Some(saves) = session.saves() {
            if !has_run {
                saves.paused();
            }
            self.stage.is_unsaved |= saves.is_failing();
        }
        session.notices().for_each(|notice| self.stage.tell(notice));
    }

    /// Ends an update. `heard` is the session that ran a frame in it; a demo is played quietly and
    /// shakes no pad.
    pub fn end(&mut self, heard: Option<&Session>, uses_pointer: bool, quit: bool) -> Tick<'_> {
        let heard = heard.filter(|session| session.fault().is_none());
        let played = heard.filter(|session| !session.is_attract());
        let hush = if played.is_some() { 1 } else { 3 };
        let samples = self.stage.mix(heard.map(Session::samples), hush, self.settings.volume);
        let mut tick = Tick::new(samples);
        tick.rumble = played.map(|session| session.output().rumble).unwrap_or_default();
        tick.remaps = std::mem::take(&mut self.remaps_changed).then_some(&self.settings.buttons);
        (tick.display, tick.uses_pointer, tick.quit) = (self.settings.display, uses_pointer, quit);
        tick
    }

    /// Writes the settings, taking in what another console has changed.
    pub fn keep_settings(&mut self) {
        self.remaps_changed = true;
        self.settings.keep(&mut self.troubles);
    }

    /// The same for the scores.
    pub fn keep_scores(&mut self) {
        self.scores.keep(&mut self.troubles);
    }

    pub(crate) fn keep_scores_soon(&mut self) {
        self.scores.keep_soon(&mut self.troubles);
    }

    /// Tells of a failure now and plays on, and fails with it on [closing](Self::close).
    pub(crate) fn note_failure(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.stage.warn(&error);
            self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(Err(error));
        }
    }

    /// A last try at all that waits to be written.
    pub fn close(&mut self) -> Result<()> {
        let files =
            [self.settings.close(&mut self.troubles), self.scores.close(&mut self.troubles)];
        self.troubles.drain(..).for_each(kyotai_host::warn);
        let earlier = std::mem::replace(&mut self.outcome, Ok(()));
        kyotai_host::all_of(self.unsaved.drain(..).map(Saves::close).chain(files).chain([earlier]))
    }
}

impl Drop for Shell {
    /// A window that loses its display is never closed.
    fn drop(&mut self) {
        self.close().unwrap_or_else(kyotai_host::warn);
    }
}
