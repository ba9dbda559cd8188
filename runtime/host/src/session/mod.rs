//! One cart in the console, from insertion to removal.

mod history;
mod journal;
mod saving;
mod source;
mod user;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use kyotai::__private::{Info, TaskView};
use kyotai_format::input::{Boot, Input, View};
use kyotai_format::limits::SAVE_BYTES;
use kyotai_format::output::{Output, PlayResult};
use kyotai_machine::replay::Step;
use kyotai_machine::{Banks, Fault, Fingerprint, Frame, Meter, Samples, Scene};
pub use source::Source;

use self::history::History;
use self::journal::Journal;
use self::source::Player;
use self::user::User;
use crate::capture::{Capture, Phase};
use crate::cart::AnyMachine;
use crate::{CartImage, DataDir, Notice, Picture, Saves, VideoChip, black_frame};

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
    /// What to write about each frame.
    pub capture: Capture,
}

impl Setup {
    /// With seed 0, keeping nothing.
    pub fn new(source: Source) -> Self {
        Self {
            source,
            seed: 0,
            kiosk: false,
            saves: None,
            user_folder: None,
            record: None,
            checks: true,
            journal: false,
            history: false,
            capture: Capture::default(),
        }
    }
}

/// A running cart. Once it has started, only errors and captures allocate.
pub struct Session {
    cart: CartImage,
    machine: AnyMachine,
    banks: Banks,
    source: Source,
    seed: u64,
    kiosk: bool,
    frame: u32,
    view: View,
    ranked: bool,
    result: Option<PlayResult>,
    fault: Option<Fault>,
    saves: Option<Saves>,
    /// The replay being played was recorded with this revision and these user files.
    must_match: bool,
    /// The first frame in which it did not.
    mismatch: Option<u32>,
    journal: Option<Journal>,
    history: Option<History>,
    capture: Capture,
    pixels: Box<Frame>,
    notices: Vec<String>,
}

impl Session {
    /// Inserts a cart. One that crashes as it starts gives a session with a [`fault`](Self::fault).
    pub fn start(cart: &CartImage, setup: Setup) -> Result<Self> {
        let Setup {
            source,
            seed,
            kiosk,
            saves,
            user_folder,
            record,
            checks,
            journal,
            history,
            capture,
        } = setup;
        let (info, mut notices) = (&cart.info, Vec::new());
        let made_with = source.playback().filter(|playback| playback.checked);
        let revision = made_with.and_then(|playback| playback.replay.header().revision);
        if let Some(revision) = revision
            && revision != info.revision
        {
            notices.push(format!(
                "this replay was made with another revision of {} ({revision:016x}; this is \
                 {:016x}), and may play differently",
                info.id, info.revision
            ));
        }
        let saves = saves.map(|data| Saves::open(&data, info.id, cart.build)).transpose()?;
        let User { banks, directory, lines, is_as_recorded } =
            User::read(cart, user_folder.as_deref(), &source, &mut notices)?;
        let must_match = revision == Some(info.revision) && is_as_recorded;
        let mut machine = cart.machine()?;
        machine.program.offer(directory);
        let mut session = Self {
            cart: cart.clone(),
            machine,
            banks,
            source,
            seed,
            kiosk,
            frame: 0,
            view: View::DEFAULT,
            ranked: true,
            result: None,
            fault: None,
            saves,
            must_match,
            mismatch: None,
            journal: None,
            history: None,
            capture,
            pixels: black_frame(),
            notices,
        };
        session.power_on(|kept, info, boot| match record {
            Some(path) => {
                Journal::start(Some(&path), checks, info, boot, lines).map(|new| *kept = Some(new))
            }
            // A full disk costs the crash report, not the game.
            None => {
                *kept =
                    journal.then(|| Journal::start(None, false, info, boot, lines).ok()).flatten();
                Ok(())
            }
        })?;
        session.history = history.then(|| History::new(&session.machine, session.journal.as_ref()));
        Ok(session)
    }

    /// The cart's demo, for show.
    pub fn attract(cart: &CartImage) -> Result<Self> {
        Self::start(cart, Setup::new(Source::demo(&cart.info)?.as_attract()))
    }

    fn power_on<T>(&mut self, record: impl FnOnce(&mut Option<Journal>, &Info, &Boot) -> T) -> T {
        let mut room = [0; SAVE_BYTES];
        let save = self.saves.as_ref().and_then(Saves::latest);
        let boot = match self.source.playback() {
            Some(playback) => playback.replay.boot(&mut room),
            None => Boot { seed: self.seed, kiosk: self.kiosk, save },
        };
        self.fault = self.machine.reset(self.banks, &boot).err();
        (self.frame, self.ranked) = (0, matches!(self.source.0, Player::Live));
        record(&mut self.journal, &self.cart.info, &boot)
    }

    /// Switches off and on again, with the latest save. The recording starts again too.
    pub fn restart(&mut self, seed: u64) {
        self.seed = seed;
        self.source.seek(0);
        if let Some(saves) = &mut self.saves {
            saves.refresh();
        }
        self.power_on(|journal, info, boot| journal.as_mut().map(|kept| kept.restart(info, boot)));
        if let Some(history) = &mut self.history {
            history.start_at(0);
        }
        self.note_jump();
    }

    /// Runs one frame, unless the cart has crashed. `input` and `view` count where the source has
    /// none of its own. `video` draws only what is captured. An error is a capture's.
    pub fn step(&mut self, input: Input, view: View, video: &mut dyn VideoChip) -> Result<()> {
        self.result = None;
        if self.fault.is_some() {
            return Ok(());
        }
        let frame = self.frame;
        let (step, expected) = self.source.next(frame, Step { input, view });
        if let Some(history) = &mut self.history {
            history.before(frame, &self.machine, self.journal.as_ref());
        }
        (self.frame, self.view) = (frame.saturating_add(1), step.view);
        let mut check = None;
        self.fault = self.capture.time(Phase::Update, || self.machine.update(&step.input).err());
        if self.fault.is_none() {
            self.capture.time(Phase::Sound, || _ = self.machine.mix());
            self.commit_save();
            self.result = self.output().play_ended.filter(|_| self.ranked);
            self.ranked |= self.output().play_started && matches!(self.source.0, Player::Live);
            let wants_check = self.journal.as_ref().is_some_and(Journal::wants_checks);
            check = self.observe(frame, wants_check || expected.is_some(), video)?;
        }
        if let (Some(check), Player::Replay(playback)) = (check, &mut self.source.0)
            && expected.is_some_and(|expected| expected != check)
        {
            playback.checked = false;
            self.mismatch = Some(frame);
            self.notices
                .push(format!("frame {frame} is the first that differs from the recording"));
        }
        if let Some(journal) = &mut self.journal {
            journal.add(step, check);
        }
        if let Some(history) = &mut self.history {
            history.after(frame, step, check);
        }
        Ok(())
    }

    /// Draws as much of the frame as anyone has asked for, and returns its check if it has pixels.
    fn observe(
        &mut self,
        frame: u32,
        wants_check: bool,
        video: &mut dyn VideoChip,
    ) -> Result<Option<u16>> {
        let captured = self.capture.wants_pixels(frame);
        if !(captured || wants_check || self.capture.wants_lists()) {
            return Ok(None);
        }
        let scene = match self.capture.time(Phase::Draw, || self.machine.draw(self.view)) {
            Ok(scene) => scene,
            Err(fault) => {
                self.fault = Some(fault);
                return Ok(None);
            }
        };
        if captured {
            let picture = Picture { cart: Some(scene), shell: None };
            self.capture.time(Phase::Rasterise, || video.render(&picture, &mut self.pixels))?;
        } else if wants_check {
            scene.render(&mut self.pixels, None);
        }
        let samples = self.machine.samples();
        let print = (captured || wants_check).then(|| Fingerprint::new(&self.pixels, samples));
        self.capture.add(frame, &self.machine, print.map(|print| (&*self.pixels, print)))?;
        Ok(print.map(Fingerprint::check))
    }

    /// Hands a replay's game to the pads, where it is. The play is unranked.
    pub fn take_over(&mut self) {
        self.source = Source::live();
        self.note_jump();
    }

    /// The cart's present scene, unless it has crashed or not yet run. A replay that is not an
    /// attract demo keeps its own view.
    pub fn scene(&mut self, view: View) -> Option<Scene<'_>> {
        if self.frame == 0 || self.fault.is_some() {
            return None;
        }
        let view = if self.source.playback().is_some() { self.view } else { view };
        self.machine.draw(view).map_err(|fault| self.fault = Some(fault)).ok()
    }

    /// The cart.
    pub fn cart(&self) -> &CartImage {
        &self.cart
    }

    /// Updates so far.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// A replay has played its last frame.
    pub fn is_played_out(&self) -> bool {
        self.source.frames().is_some_and(|frames| self.frame >= frames)
    }

    /// It is a demo, shown with nobody playing.
    pub fn is_attract(&self) -> bool {
        self.source.playback().is_some_and(|playback| playback.as_attract)
    }

    /// The result of a play that ended in the last update, if its score may be kept: people played
    /// all of it, with no rewind, quick load or demo.
    pub fn ranked_result(&self) -> Option<PlayResult> {
        self.result
    }

    /// Keeps the present play out of the score tables.
    pub fn unrank(&mut self) {
        self.ranked = false;
    }

    /// The [`fault`](Self::fault) as an error that names the cart and the frame.
    pub fn crash(&self) -> Option<anyhow::Error> {
        let (id, frame) = (self.cart.info.id, self.frame.saturating_sub(1));
        self.fault.as_ref().map(|fault| anyhow!("{id} stopped in frame {frame}: {fault}"))
    }

    /// Why the cart stopped, if it did.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// What the last update put out.
    pub fn output(&self) -> &Output {
        self.machine.program.output()
    }

    /// The sound of the last frame.
    pub fn samples(&self) -> &Samples {
        self.machine.samples()
    }

    /// The meters, after the last update and the last scene.
    pub fn meter(&self) -> Meter {
        self.machine.meter()
    }

    /// Shows each live task, with the camera of the last scene.
    pub fn visit_tasks(&mut self, mut visit: impl FnMut(TaskView, (i32, i32))) {
        let camera = self.machine.camera();
        self.machine.program.visit_tasks(&mut |task| visit(task, camera));
    }

    /// The session so far as a replay, if it keeps its input.
    pub fn replay(&mut self) -> Result<String> {
        self.journal.as_mut().ok_or_else(|| anyhow!("the input was not recorded"))?.text()
    }

    /// Takes what the player should be told.
    pub fn notices(&mut self) -> impl Iterator<Item = Notice> {
        let of_saves = self.saves.iter_mut().flat_map(Saves::notices);
        self.notices.drain(..).map(Notice::from).chain(of_saves)
    }

    /// Removes the cart, completing its save, the recording and the captures. It is an error too
    /// if a replay that had to go as it was recorded did not.
    pub fn finish(mut self, video: &mut dyn VideoChip) -> Result<()> {
        let saved = self.saves.take().map_or(Ok(()), Saves::close);
        let matched = self.mismatch.filter(|_| self.must_match).map_or(Ok(()), |frame| {
            Err(anyhow!(
                "this replay was recorded with this revision of {}, yet it goes differently from \
                 frame {frame} on; if it was edited, delete its `check` lines",
                self.cart.info.id
            ))
        });
        crate::all_of([saved, matched, self.finish_outputs(video)])
    }

    fn finish_outputs(mut self, video: &mut dyn VideoChip) -> Result<()> {
        if self.fault.is_none() {
            self.capture.check_length(self.frame)?;
        }
        let recorded = self.journal.take().map_or(Ok(()), Journal::finish);
        if self.capture.wants_last_frame() {
            let mut pixels = black_frame();
            video.render(&Picture { cart: self.scene(self.view), shell: None }, &mut pixels)?;
            self.pixels = pixels;
        }
        crate::all_of([self.capture.finish(self.cart.info.id, &self.pixels), recorded])
    }
}
