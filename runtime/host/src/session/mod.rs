//! One cart in a computer's console, from insertion to removal: a game, with where its input comes
//! from and what is written about it.

mod inserted;
mod journal;
mod moments;
mod shared;
mod source;
mod user;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};
use jiff::Zoned;
use kyotai_console::{Game, History};
use kyotai_format::input::{Input, View};
use kyotai_format::limits::SAVE_BYTES;
use kyotai_machine::replay::Step;
use kyotai_machine::{Canvas, Estimate, Estimator, Fault, Fingerprint, Frame, Samples, Scene};
pub use source::Source;

pub(crate) use self::inserted::Inserted;
use self::journal::Journal;
use self::source::Player;
use self::user::User;
use crate::capture::{Capture, Phase};
use crate::together::{Table, see_off};
use crate::{CartImage, DataDir, Notice, OutputFile, Picture, VideoChip, all_of, black_frame};

/// How a session starts, and what it keeps.
#[non_exhaustive]
pub struct Setup {
    /// Who plays. A replay brings its own seed, save and kiosk flag.
    pub source: Source,
    /// Seeds the cart's random numbers.
    pub seed: u64,
    /// Tells the cart that it is on a kiosk.
    pub kiosk: bool,
    /// Where the cart's save is read from and committed to.
    pub saves: Option<DataDir>,
    /// The cart is being worked on. Its builds count as one, or each would set the last one's save
    /// aside.
    pub is_draft: bool,
    /// The player's own pictures and files for this cart.
    pub user_folder: Option<PathBuf>,
    /// Where to record.
    pub record: Option<PathBuf>,
    /// Give the recording a check for each frame, which costs drawing it.
    pub checks: bool,
    /// Keep the input even with no recording, for [`Session::replay`].
    pub journal: bool,
    /// Make room for rewind and a quick save.
    pub history: bool,
    /// Nobody watches it, so a shared game need guess no frames.
    pub is_headless: bool,
    /// What to write about each frame.
    pub capture: Capture,
    /// Where to write the last moment.
    pub last_moment: Option<OutputFile>,
}

impl Setup {
    /// With seed 0, keeping nothing.
    pub fn new(source: Source) -> Self {
        Self {
            source,
            seed: 0,
            kiosk: false,
            saves: None,
            is_draft: false,
            user_folder: None,
            record: None,
            checks: true,
            journal: false,
            history: false,
            is_headless: false,
            capture: Capture::default(),
            last_moment: None,
        }
    }
}

/// A running cart. Once it has started, only errors, captures, moments and the network allocate.
pub struct Session {
    inserted: Inserted,
    canvas: Box<Canvas>,
    source: Source,
    kiosk: bool,
    /// Read as the cart starts, since that allocates.
    date: u32,
    /// Of the cart together with its user files.
    build: u64,
    /// The replay being played was recorded with this revision and these user files.
    must_match: bool,
    /// The first frame in which it did not.
    mismatch: Option<u32>,
    journal: Option<Journal>,
    /// The input up to the quick save.
    quick_replay: String,
    capture: Capture,
    last_moment: Option<OutputFile>,
    estimator: Estimator,
    pixels: Box<Frame>,
    notices: Vec<String>,
    table: Option<Box<Table>>,
    was_shared: bool,
    /// Its cart came from a host, and may only be named like one of the player's.
    is_borrowed: bool,
}

/// As in 20261229.
pub fn date_of(now: &Zoned) -> u32 {
    now.year().clamp(1, 9999) as u32 * 10_000 + now.month() as u32 * 100 + now.day() as u32
}

impl Session {
    /// Inserts a cart. One that crashes as it starts gives a session with a [`fault`](Self::fault).
    pub fn start(cart: &CartImage, setup: Setup) -> Result<Self> {
        let (info, mut notices) = (&cart.info, Vec::new());
        let made_with = setup.source.playback().filter(|playback| playback.checked);
        let revision = made_with.and_then(|playback| playback.replay.header().revision);
        if let Some(revision) = revision.filter(|&revision| revision != info.revision) {
            notices.push(format!(
                "this replay was made with another revision of {} ({revision:016x}; this is \
                 {:016x}), and may play differently",
                info.id, info.revision
            ));
        }
        let user = User::read(cart, setup.user_folder.as_deref(), &setup.source, &mut notices)?;
        let build = user.roms.as_ref().map_or(cart.build, |roms| roms.stamp);
        let machine =
            cart.machine(user.roms, if setup.history { History::SNAPSHOTS } else { 0 })?;
        let saves =
            setup.saves.as_ref().map(|data| (data, if setup.is_draft { 0 } else { cart.build }));
        let start_journal = |path, checks| Journal::new(path, checks, setup.history, user.lines);
        let mut journal = match &setup.record {
            Some(path) => Some(start_journal(Some(path.as_path()), setup.checks)?),
            None if setup.last_moment.is_some() => Some(start_journal(None, false)?),
            // A full disk costs the crash report, not the game.
            None => setup.journal.then(|| start_journal(None, false).ok()).flatten(),
        };
        if let (Some(journal), Some(_), None) = (&mut journal, &setup.last_moment, cart.file()) {
            // Found now, and not at the end of the run.
            journal.text()?;
        }
        let mut session = Self {
            inserted: Inserted::new(cart, machine, saves),
            canvas: Box::new(Canvas::BLANK),
            source: setup.source,
            kiosk: setup.kiosk,
            build,
            must_match: revision == Some(info.revision) && user.is_as_recorded,
            mismatch: None,
            journal,
            quick_replay: String::new(),
            capture: setup.capture,
            last_moment: setup.last_moment,
            date: 0,
            estimator: Estimator::NEW,
            pixels: black_frame(),
            notices,
            table: None,
            was_shared: false,
            is_borrowed: false,
        };
        session.power_on(setup.seed).map(|()| session)
    }

    /// The cart's demo, for show.
    pub fn attract(cart: &CartImage) -> Result<Self> {
        Self::start(cart, Setup::new(Source::demo(cart)?.as_attract()))
    }

    fn power_on(&mut self, seed: u64) -> Result<()> {
        self.note_who_plays();
        self.date = date_of(&Zoned::now());
        let info = self.cart().info.clone();
        let mut game = self.inserted.game();
        let mut started = |boot: &kyotai_format::input::Boot| {
            if let Some(journal) = &mut self.journal {
                journal.restart(&info, boot);
            }
        };
        let opened = game.restart(seed, self.kiosk, &mut started);
        if let Some(playback) = self.source.playback() {
            let mut room = [0; SAVE_BYTES];
            let boot = playback.replay.boot(&mut room);
            game.power_on(&boot);
            started(&boot);
        }
        opened
            .map_err(|_| self.inserted.failure().unwrap_or_else(|| anyhow!("no save can be read")))
    }

    fn note_who_plays(&mut self) {
        self.inserted.progress.is_live = matches!(self.source.0, Player::Live) && !self.is_borrowed;
        self.inserted.progress.is_saving = self.source.playback().is_none() && self.keeps_saves();
    }

    /// Switches off and on again, with the latest save. The recording starts again too.
    pub fn restart(&mut self, seed: u64) {
        self.source.seek(0);
        if let Err(error) = self.power_on(seed) {
            self.notices.push(format!("{error:#}"));
        }
    }

    /// Runs and confirms one frame, unless the cart has crashed. `input` and `view` count where the
    /// source has none of its own. `video` draws only what is captured. An error is a capture's.
    /// In a shared game, a frame runs only once all its input has come.
    pub fn step(&mut self, input: Input, view: View, video: &mut dyn VideoChip) -> Result<()> {
        if self.fault().is_some() {
            return Ok(());
        }
        if self.is_shared() {
            return self.step_shared(input, video);
        }
        let input = Input { date: self.date, ..input };
        let (step, expected) = self.source.next(self.frame(), Step { input, view });
        self.run(step, expected, video)
    }

    fn run(&mut self, step: Step, expected: Option<u16>, video: &mut dyn VideoChip) -> Result<()> {
        let frame = self.frame();
        let mut game = self.inserted.game();
        let mut since = self.capture.is_timing().then(Instant::now);
        game.advance(step, &mut || self.capture.lap(Phase::Update, &mut since));
        self.capture.lap(Phase::Sound, &mut since);
        game.confirm();

        let is_compared = self.is_shared() && self.frame().is_multiple_of(shared::CHECK_EVERY);
        let is_kept = is_compared || self.journal.as_ref().is_some_and(Journal::wants_checks);
        let wants_check = is_kept || expected.is_some();
        let print =
            if self.fault().is_none() { self.observe(frame, wants_check, video)? } else { None };
        if let Some((table, print)) = self.table.as_mut().zip(print).filter(|_| is_compared) {
            table.exchange.check(frame, print.bits());
        }
        let check = print.map(Fingerprint::check);
        if let (Some(check), Player::Replay(playback)) = (check, &mut self.source.0)
            && expected.is_some_and(|expected| expected != check)
        {
            playback.checked = false;
            self.mismatch = Some(frame);
            self.notices
                .push(format!("frame {frame} is the first that differs from the recording"));
        }
        if let Some(journal) = &mut self.journal {
            journal.add(step, check.filter(|_| is_kept));
        }
        Ok(())
    }

    /// Draws as much of the frame as anyone has asked for, and gives its print if it has pixels.
    fn observe(
        &mut self,
        frame: u32,
        wants_check: bool,
        video: &mut dyn VideoChip,
    ) -> Result<Option<Fingerprint>> {
        let captured = self.capture.wants_pixels(frame);
        if !(captured || wants_check || self.capture.wants_lists()) {
            return Ok(None);
        }
        let view = self.inserted.progress.view();
        let mut since = self.capture.is_timing().then(Instant::now);
        let Some(scene) = self.inserted.game().scene(view, &mut self.canvas) else {
            return Ok(None);
        };
        self.capture.lap(Phase::Draw, &mut since);
        if captured {
            video.render(&Picture { cart: Some(scene), shell: None }, &mut self.pixels)?;
            self.capture.lap(Phase::Rasterise, &mut since);
        } else if wants_check {
            scene.render(&mut self.pixels, None);
        }
        let print =
            (captured || wants_check).then(|| Fingerprint::new(&self.pixels, self.samples()));
        self.capture.add(
            frame,
            &self.inserted.machine,
            print.map(|print| (&*self.pixels, print)),
        )?;
        Ok(print)
    }

    /// Hands a replay's game to the pads, where it is. The play is unranked.
    pub fn take_over(&mut self) {
        self.source = Source::live();
        self.note_who_plays();
        self.game().note_jump();
    }

    /// The cart's present scene, unless it has crashed or not yet run. A replay keeps its own view,
    /// and a shared game has the one that all its consoles have.
    pub fn scene(&mut self, view: View) -> Option<Scene<'_>> {
        let has_its_own = self.source.playback().is_some() || self.is_shared();
        let view = if has_its_own { self.inserted.progress.view() } else { view };
        self.inserted.game().scene(view, &mut self.canvas)
    }

    /// Draws that scene, and says what its frame would cost a board that showed the last one asked
    /// about.
    pub fn estimate(&mut self, view: View) -> Option<Estimate> {
        self.scene(view)?;
        let machine = &self.inserted.machine;
        let scene = self.canvas.scene(machine.program.banks()).ok()?;
        let fuel = machine.program.fuel();
        Some(self.estimator.estimate(self.inserted.progress.frame(), &scene, &machine.sound, fuel))
    }

    /// The game. To go back in it or restart it, use the session, which takes the recording along.
    pub fn game(&mut self) -> Game<'_> {
        self.inserted.game()
    }

    /// The cart.
    pub fn cart(&self) -> &CartImage {
        &self.inserted.cart
    }

    /// Updates so far.
    pub fn frame(&self) -> u32 {
        self.inserted.progress.frame()
    }

    /// A replay has played its last frame.
    pub fn is_played_out(&self) -> bool {
        self.source.frames().is_some_and(|frames| self.frame() >= frames)
    }

    /// The first frame that was unlike the replay's check of it.
    pub fn first_difference(&self) -> Option<u32> {
        self.mismatch
    }

    /// It is a demo, shown with nobody playing.
    pub fn is_attract(&self) -> bool {
        self.source.playback().is_some_and(|playback| playback.as_attract)
    }

    pub(crate) fn is_save_failing(&self) -> bool {
        self.inserted.is_failing()
    }

    pub(crate) fn keeps_saves(&self) -> bool {
        self.inserted.keeps_saves()
    }

    /// The [`fault`](Self::fault) as an error that names the cart and the frame.
    pub fn crash(&self) -> Option<anyhow::Error> {
        let (id, frame) = (&self.cart().info.id, self.frame().saturating_sub(1));
        self.fault().map(|fault| anyhow!("{id} stopped in frame {frame}: {fault}"))
    }

    /// Why the cart stopped, if it did.
    pub fn fault(&self) -> Option<&Fault> {
        self.inserted.progress.fault()
    }

    /// The sound of the last frame.
    pub fn samples(&self) -> &Samples {
        self.inserted.machine.samples()
    }

    /// The session so far as a replay, if it keeps its input.
    pub fn replay(&mut self) -> Result<String> {
        self.journal.as_mut().ok_or_else(|| anyhow!("the input was not recorded"))?.text()
    }

    /// Takes what the player should be told.
    pub fn notices(&mut self) -> impl Iterator<Item = Notice> {
        self.notices.drain(..).map(Notice::from).chain(self.inserted.notices())
    }

    /// Removes the cart, completing its save, the recording and the captures. It is an error too
    /// if a replay that had to go as it was recorded did not.
    pub fn finish(mut self, video: &mut dyn VideoChip) -> Result<()> {
        self.part().into_iter().for_each(see_off);
        let (mut inserted, finished) = self.remove(video);
        all_of([inserted.close(), finished])
    }

    /// The same, but for the save.
    pub(crate) fn remove(mut self, video: &mut dyn VideoChip) -> (Inserted, Result<()>) {
        let matched = self.mismatch.filter(|_| self.must_match).map_or(Ok(()), |frame| {
            Err(anyhow!(
                "this replay was recorded with this revision of {}, yet it goes differently from \
                 frame {frame} on; if it was edited, delete its `check` lines",
                self.cart().info.id
            ))
        });
        let finished = all_of([matched, self.finish_outputs(video)]);
        (self.inserted, finished)
    }

    fn finish_outputs(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        if self.fault().is_none() {
            self.capture.check_length(self.frame())?;
        }
        let last_moment = self.last_moment.take();
        let moment = last_moment.map_or(Ok(()), |output| output.write(self.moment(false)?.bytes()));
        let recorded = self.journal.take().map_or(Ok(()), Journal::finish);
        if self.capture.wants_last_frame() {
            let view = self.inserted.progress.view();
            let cart = self.inserted.game().scene(view, &mut self.canvas);
            video.render(&Picture { cart, shell: None }, &mut self.pixels)?;
        }
        let captured =
            std::mem::take(&mut self.capture).finish(&self.inserted.cart.info.id, &self.pixels);
        all_of([captured, recorded, moment])
    }
}
