//! The stage, together with what the player keeps on disk.

use anyhow::Result;
use kyotai::Language;
use kyotai_host::{Controls, DataDir, Scores, Session, Settings, Tick};

use crate::Stage;

/// What every screen of a console works with.
pub struct Shell {
    /// Input, drawing and sound.
    pub stage: Stage,
    /// The player's choices. [`Self::keep_settings`] makes a change last.
    pub settings: Settings,
    /// The high scores.
    pub scores: Scores,
    /// Where all of it is kept.
    pub data: DataDir,
    /// A language for now, over the one in the settings.
    pub passing_language: Option<Language>,
    system_language: Language,
    remaps_changed: bool,
}

impl Shell {
    /// Reads the settings and the scores.
    pub fn open(data: DataDir) -> Result<Self> {
        let (mut stage, mut notices) = (Stage::new(), Vec::new());
        let settings = data.load(Settings::FILE, &mut notices)?;
        let scores = data.load(Scores::FILE, &mut notices)?;
        notices.into_iter().for_each(|notice| stage.warn(notice));
        let locale = sys_locale::get_locale().unwrap_or_default();
        let spoken = |language: &Language| locale.split('-').next() == Some(language.code());
        let system_language = Language::ALL.into_iter().find(spoken).unwrap_or_default();
        let (passing_language, remaps_changed) = (None, true);
        Ok(Self {
            stage,
            settings,
            scores,
            data,
            passing_language,
            system_language,
            remaps_changed,
        })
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

    /// Writes the settings. If that fails they still hold until the console closes.
    pub fn keep_settings(&mut self) {
        self.remaps_changed = true;
        let kept = self.data.store(Settings::FILE, &self.settings);
        kept.unwrap_or_else(|error| self.stage.warn(error));
    }

    pub(crate) fn keep_scores(&mut self) {
        let kept = self.data.store(Scores::FILE, &self.scores);
        kept.unwrap_or_else(|error| self.stage.warn(error));
    }
}
