//! What a computer's console does for the shell.

use std::rc::Rc;

use anyhow::Result;
use kyotai_console::{
    Device, Display, Exit, Game, Host, Hotkey, Offers, Remap, Resumed, Settings, Shelf, Table,
};
use kyotai_machine::Estimate;
use kyotai_machine::replay::Step;
use kyotai_net::Network;
use kyotai_shell::Stage;

use super::captures::Captures;
use super::shelf::Library;
use crate::data::Kind;
use crate::{
    CartImage, DataDir, Home, Session, Setup, SoftwareChip, Source, Speaker, VideoChip, all_of,
    warn,
};

pub(super) struct Desk {
    pub(super) home: Home,
    pub(super) library: Option<Library>,
    pub(super) is_for_drafts: bool,
    /// A game, or the launcher's demo.
    pub(super) session: Option<Session>,
    /// The cart that was asked for, while the session is of an earlier build that a moment kept.
    pub(super) current_build: Option<CartImage>,
    /// The save of a moment that could not be taken up, with its version.
    pub(super) moments_save: Option<(u16, Vec<u8>)>,
    /// Of the frame that the inspector shows.
    pub(super) estimate: Option<Estimate>,
    /// As the window last listed them.
    pub(super) speakers: Vec<Speaker>,
    pub(super) wants_speakers: bool,
    pub(super) network: Option<Rc<dyn Network>>,
    /// The player has asked for the lobby, over the game or over this cart of the shelf.
    pub(super) wants_company: Option<Option<usize>>,
    has_quick_file: bool,
    captures: Captures,
    /// The present crash has been written down, and where.
    crash_note: Option<String>,
    /// Of a capture, which ends the console.
    failure: Result<()>,
}

impl Desk {
    pub(super) fn new(home: Home, library: Option<Library>) -> Self {
        Self {
            home,
            library,
            is_for_drafts: false,
            session: None,
            current_build: None,
            moments_save: None,
            estimate: None,
            speakers: Vec::new(),
            wants_speakers: false,
            network: None,
            wants_company: None,
            has_quick_file: false,
            captures: Captures::default(),
            crash_note: None,
            failure: Ok(()),
        }
    }

    /// People playing, with their saves and a new seed.
    pub(super) fn plain_setup(&self) -> Setup {
        let data = &self.home.data;
        let mut setup = Setup::new(Source::live());
        setup.seed = fastrand::u64(..);
        setup.saves = Some(if self.is_for_drafts { data.drafts() } else { data.clone() });
        setup.is_draft = self.is_for_drafts;
        setup.journal = true;
        setup.history = true;
        setup
    }

    /// The same, with their own files for this cart.
    pub(super) fn setup(&self, cart: &CartImage) -> Setup {
        let mut setup = self.plain_setup();
        setup.user_folder = Some(self.home.data.user_folder(&cart.info.id));
        setup
    }

    /// Writes the present game's save, which the next session is about to read.
    pub(super) fn pause(&mut self) {
        if let Some(session) = &mut self.session {
            session.game().idle();
        }
    }

    /// Puts a cart in, from power-on.
    pub(super) fn start(&mut self, cart: &CartImage) -> Result<()> {
        self.pause();
        Session::start(cart, self.setup(cart)).map(|session| self.insert(session))
    }

    pub(super) fn insert(&mut self, session: Session) {
        self.end_session();
        self.session = Some(session);
        let file =
            self.moments().zip(self.cart()).map(|(data, id)| data.moment_path(id, Kind::Quick));
        self.has_quick_file = file.is_some_and(|file| file.exists());
    }

    pub(super) fn take_session(&mut self) -> Option<Session> {
        let filmed = self.captures.end_film();
        self.home.note_failure(filmed);
        self.crash_note = None;
        self.current_build = None;
        self.session.take()
    }

    pub(super) fn end_session(&mut self) {
        if let Some(session) = self.take_session() {
            self.retire(session);
        }
    }

    pub(super) fn retire(&mut self, session: Session) {
        let retired = self.home.retire(session, &mut SoftwareChip::default());
        self.home.note_failure(retired);
    }

    pub(super) fn cart(&self) -> Option<&str> {
        self.session.as_ref().map(|session| session.cart().info.id.as_str())
    }

    /// Where the game's moments go. Those of a draft or a replay are only in memory.
    pub(super) fn moments(&self) -> Option<&DataDir> {
        let is_kept =
            self.session.as_ref().is_some_and(Session::keeps_saves) && !self.is_for_drafts;
        is_kept.then_some(&self.home.data)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.is_attract())
    }

    pub(super) fn capture(&mut self, key: Hotkey, stage: &mut Stage, video: &mut dyn VideoChip) {
        let Some(session) = self.session.as_mut().filter(|session| !session.is_attract()) else {
            return;
        };
        let saved = match key {
            Hotkey::Gif => self.captures.start_or_end_gif(&self.home.data, session),
            _ => Captures::screenshot(&self.home.data, session, stage.view(), video).map(Some),
        };
        self.home.note_failure(
            saved.map(|path| path.into_iter().for_each(|path| stage.say(path.display()))),
        );
    }

    /// Ends an update.
    pub(super) fn pass(&mut self, stage: &mut Stage) -> Result<()> {
        self.take_notices();
        self.look_after_the_library();
        self.home.pass(Some(stage));
        std::mem::replace(&mut self.failure, Ok(()))
    }

    fn take_notices(&mut self) {
        let Some(session) = &mut self.session else { return };
        if session.fault().is_none() {
            self.crash_note = None;
        }
        session.notices().for_each(|notice| self.home.notify(notice));
    }

    pub(super) fn close(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        let suspended = self.close_the_library();
        let session = self.take_session();
        let retired = session.map_or(Ok(()), |session| self.home.retire(session, video));
        all_of([retired, suspended, self.home.close()])
    }
}

/// A desk, with the window's video chip while there is an update.
pub(super) struct AtDesk<'a> {
    pub(super) desk: &'a mut Desk,
    pub(super) video: Option<&'a mut dyn VideoChip>,
}

impl Host for AtDesk<'_> {
    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        offers.scores = true;
        let session = self.desk.session.as_ref();
        let is_own_game = !session.is_some_and(Session::was_shared);
        let is_alone = !session.is_some_and(Session::is_shared);
        offers.quick_saves = is_own_game;
        offers.restart = is_alone;
        offers.together = is_alone && self.desk.network.is_some();
        offers.settings = true;
        offers.displays = &Display::ALL;
        offers.fullscreen = true;
        offers.speakers = true;
        offers.remap = true;
        let has_launcher = self.desk.library.is_some() && self.desk.is_playing();
        let launcher = if is_own_game { Exit::Launcher } else { Exit::Shelf };
        offers.exit = Some(if has_launcher { launcher } else { Exit::Console });
        offers
    }

    fn settings(&self) -> Settings {
        self.desk.home.settings()
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.desk.home.change_settings(change);
    }

    fn scores(&self, cart: &str) -> Table {
        self.desk.home.scores(cart)
    }

    fn change_scores(&mut self, change: &mut dyn FnMut(&mut Table), is_by_player: bool) {
        if let Some(session) = &self.desk.session {
            self.desk.home.change_scores(&session.cart().info.id, is_by_player, change);
        }
    }

    fn has_remaps(&self) -> bool {
        !self.desk.home.settings.buttons.is_empty()
    }

    fn remap(&mut self, remap: Option<(Device, usize, Remap)>) {
        self.desk.home.remap(remap);
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        self.desk.home.set_fullscreen(is_on);
    }

    fn list_speakers(&mut self) {
        self.desk.wants_speakers = true;
    }

    fn speaker(&self, place: usize) -> Option<(&str, bool)> {
        let Speaker { id, name } = self.desk.speakers.get(place)?;
        Some((name, *id == self.desk.home.habits.sound_device))
    }

    fn choose_speaker(&mut self, place: Option<usize>) {
        let speaker = place.and_then(|place| self.desk.speakers.get(place));
        let id = speaker.map(|speaker| speaker.id.clone()).unwrap_or_default();
        self.desk.home.change_habits(|habits| habits.sound_device = id);
    }

    fn is_failing(&self) -> bool {
        self.desk.home.is_failing() || self.desk.library.as_ref().is_some_and(Library::is_failing)
    }

    fn game(&mut self) -> Option<Game<'_>> {
        self.desk.session.as_mut().map(Session::game)
    }

    fn step(&mut self, step: Step) {
        let Desk { session, captures, home, failure, .. } = self.desk;
        let Some((session, video)) = session.as_mut().zip(self.video.as_deref_mut()) else {
            return;
        };
        *failure = session.step(step.input, step.view, video);
        home.note_failure(captures.after_step(session, step.view, video));
        self.desk.take_notices();
    }

    fn idle(&mut self) {
        self.desk.pause();
        self.desk.take_notices();
    }

    fn rewind(&mut self, frames: u32) {
        self.desk.session.iter_mut().for_each(|session| session.rewind(frames));
    }

    fn restart(&mut self) {
        self.desk.restart();
    }

    fn has_quick_save(&self) -> bool {
        self.desk.has_quick_file || self.desk.session.as_ref().is_some_and(Session::has_quick_save)
    }

    fn quick_save(&mut self) -> bool {
        let saved = self.desk.quick_save();
        let is_saved = saved.is_ok();
        self.desk.home.note_failure(saved);
        is_saved
    }

    fn quick_load(&mut self) -> Resumed {
        self.desk.quick_load()
    }

    fn take_up_moments_save(&mut self) {
        self.desk.take_up_moments_save();
    }

    fn play_together(&mut self, cart: Option<usize>) {
        self.desk.wants_company = Some(cart);
    }

    fn crash_note(&mut self) -> &str {
        let Desk { session: Some(session), crash_note, home, .. } = self.desk else { return "" };
        crash_note.get_or_insert_with(|| {
            let replay = session.replay();
            let kept =
                replay.and_then(|replay| home.data.keep_crash(&session.cart().info.id, &replay));
            let note =
                kept.map_or_else(|error| format!("{error:#}"), |path| path.display().to_string());
            session.crash().inspect(|crash| warn(format_args!("{crash}\nits replay: {note}")));
            note
        })
    }

    fn is_filming(&self) -> bool {
        self.desk.captures.is_filming()
    }

    fn estimate(&self) -> Option<&Estimate> {
        self.desk.estimate.as_ref()
    }

    fn shelf(&mut self) -> Option<&mut dyn Shelf> {
        self.desk.library.is_some().then_some(&mut *self.desk)
    }
}
