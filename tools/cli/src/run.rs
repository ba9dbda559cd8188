//! `kyotai run`: one cart, in a window or headless.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use kyotai_format::input::{Input, View};
use kyotai_format::limits::REPLAY_FRAMES;
use kyotai_gpu::{GpuChip, Renderer};
use kyotai_host::{
    Capture, CaptureFiles, CartImage, DataDir, HomeConsole, MomentFile, OutputFile, Session, Setup,
    SoftwareChip, Source, Trouble, VideoChip, all_of,
};
use kyotai_net::Udp;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::inputs::Inputs;
use crate::together::{self, Together};
use crate::window::Window;
use crate::{Usage, shelf, user_folder};

#[derive(clap::Args)]
pub(crate) struct Run {
    /// A bundled cart's id, or a .cart file
    cart: PathBuf,
    /// Play the cart's attract demo
    #[arg(long, group = "input")]
    demo: bool,
    /// Play with seeded random input
    #[arg(long, group = "input")]
    monkey: bool,
    /// Play a recording
    #[arg(long, group = "input", value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Record the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Seeds the cart and the random input; a replay has its own [default: 0 if headless, else random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    window: Window,
    #[command(flatten)]
    together: Together,
    /// The player's own pictures and files for this cart
    #[arg(long, value_name = "DIR")]
    user_dir: Option<PathBuf>,
    /// Stop after N updates; without it a demo or recording plays to its end
    #[arg(long, value_name = "N")]
    frames: Option<u32>,
    /// Start from a moment that --save-state wrote; a demo or recording goes on from its frame
    #[arg(long, value_name = "F")]
    load_state: Option<PathBuf>,
    /// Write the moment at the end of the run
    #[arg(long, value_name = "F")]
    save_state: Option<PathBuf>,
    /// Use no window or device, and do not wait
    #[arg(long)]
    headless: bool,
    /// Write the last frame, at 320x240
    #[arg(long, value_name = "F.png")]
    screenshot: Option<PathBuf>,
    /// Write the run as a GIF
    #[arg(long, value_name = "F")]
    gif: Option<PathBuf>,
    /// Write its sound
    #[arg(long, value_name = "F")]
    wav: Option<PathBuf>,
    /// Write `FRAME PICTURE_HASH SOUND_HASH` for each frame; `-` is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Print peak tasks, commands, fill, dropped commands and times as JSON
    #[arg(long)]
    stats: bool,
}

impl Run {
    pub(crate) fn run(self) -> Result<()> {
        self.check_usage()?;
        let cart = shelf::find(&self.cart)?;
        self.inputs(&cart).check(self.outputs()).context(Usage("one file is named twice"))?;
        let seed = self.seed.unwrap_or_else(|| if self.headless { 0 } else { fastrand::u64(..) });
        let source = self.source(&cart, seed)?;
        let moment = self.load_state.as_deref().map(MomentFile::read).transpose()?;
        let first = moment.as_ref().map_or(0, |file| file.moment().frame());
        let counted = self.frames.map(|frames| first.saturating_add(frames));
        let frames = counted.or(source.frames());
        let setup = || self.setup(&cart, source, seed, counted);
        let start = |setup| {
            let mut session = Session::start(&cart, setup)?;
            if let Some((file, path)) = moment.zip(self.load_state.as_ref()) {
                session
                    .take_up(&file.moment(), false)
                    .with_context(|| path.display().to_string())?;
            }
            anyhow::Ok(session)
        };
        if !self.headless {
            return self.window.show(|home| {
                if !self.together.is_wanted() {
                    let console = HomeConsole::run(home, start(setup()?)?, frames);
                    return Ok(console.with_network(Rc::new(Udp)));
                }
                let language = home.settings().language.unwrap_or_default();
                let meeting = self.together.open(&cart, setup()?, language, frames.is_none())?;
                Ok(HomeConsole::meet(home, Rc::new(Udp), meeting, frames))
            });
        }
        // Opening a GPU takes longer than the software chip needs for most runs.
        let wanted = Some(self.window.renderer()).filter(|&wanted| wanted == Renderer::Gpu);
        let mut video: Box<dyn VideoChip> =
            match GpuChip::headless(wanted.unwrap_or(Renderer::Cpu))? {
                Some(gpu) => Box::new(gpu),
                None => Box::new(SoftwareChip::default()),
            };
        let view = View { language: self.window.language().unwrap_or_default(), ..View::DEFAULT };
        let (setup, is_interrupted) = (setup()?, catch_interruptions()?);
        let is_interrupted = || is_interrupted.load(Ordering::Relaxed);
        let mut session = if self.together.is_wanted() {
            let (meeting, _) = self.together.open(&cart, setup, view.language, false)?;
            together::wait(meeting, is_interrupted)?
        } else {
            start(setup)?
        };
        let mut stepped = Ok(());
        session.notices().for_each(kyotai_host::warn);
        while Some(session.frame()) < frames
            && session.fault().is_none()
            && stepped.is_ok()
            && session.parting().is_none()
            && !is_interrupted()
        {
            let before = session.frame();
            stepped = session.step(Input::default(), view, &mut *video);
            session.notices().for_each(kyotai_host::warn);
            if session.frame() == before {
                thread::sleep(together::NAP);
            }
        }
        let crash = session.crash().map_or(Ok(()), Err);
        let parted = self.judge_parting(&mut session, frames);
        all_of([crash, stepped, parted, session.finish(&mut *video)])
    }

    /// Someone who leaves as the run ends takes nothing from it.
    fn judge_parting(&self, session: &mut Session, frames: Option<u32>) -> Result<()> {
        let Some(why) = session.parting().map(Trouble::from) else { return Ok(()) };
        let data = self.window.data_dir.clone().and_then(|it| DataDir::new(Some(it)).ok());
        if let Some(note) = session.keep_desync(data.as_ref()) {
            bail!("{why} {note}");
        }
        ensure!(Some(session.frame()) >= frames, why);
        Ok(())
    }

    fn check_usage(&self) -> Result<()> {
        let has_end = self.frames.is_some() || self.demo || self.replay.is_some();
        ensure!(
            has_end || !self.headless,
            Usage("this run would never end; add --frames N, --demo or --replay FILE")
        );
        ensure!(
            self.record.is_none() || self.frames <= Some(REPLAY_FRAMES),
            Usage("--record holds 24 hours; give fewer --frames")
        );
        self.user_dir.as_deref().map_or(Ok(()), user_folder::check_exists)
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        let trace = self.trace.as_deref().filter(|&path| path != "-");
        let others = [&self.record, &self.screenshot, &self.gif, &self.wav, &self.save_state]
            .map(Option::as_deref);
        others.into_iter().chain([trace]).flatten()
    }

    fn inputs(&self, cart: &CartImage) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.add(shelf::file_of(&self.cart));
        inputs.add(&self.replay);
        inputs.add(&self.load_state);
        // What the player keeps is safe also from a run that has no use for it.
        let data = DataDir::new(self.window.data_dir.clone()).ok();
        if let Some(data) = &data {
            inputs.add(DataDir::KEPT.map(|name| data.path(name)));
        }
        let usual_folder = data.map(|data| data.user_folder(&cart.info.id));
        if let Some(folder) = self.user_dir.clone().or(usual_folder)
            && self.outputs().any(Path::is_file)
        {
            inputs.add(user_folder::files(&folder, &cart.info));
        }
        inputs
    }

    /// A window may be closed at any time, unless that leaves a count of frames or an output short.
    fn least_frames(&self, source: &Source, counted: Option<u32>) -> u32 {
        let writes = self.outputs().next().is_some() || self.trace.is_some() || self.stats;
        let whole = if writes || self.headless { source.frames().unwrap_or(1) } else { 0 };
        counted.unwrap_or(whole)
    }

    fn source(&self, cart: &CartImage, seed: u64) -> Result<Source> {
        let source = match &self.replay {
            Some(path) => Source::file(path, &cart.info)?,
            None if self.demo => Source::demo(cart)?,
            None if self.monkey => Source::monkey(seed),
            None => Source::live(),
        };
        if self.seed.is_some() && source.frames().is_some() {
            kyotai_host::warn("a replay has its own seed, so --seed is not used");
        }
        Ok(source.in_language(self.window.language()))
    }

    fn setup(
        &self,
        cart: &CartImage,
        source: Source,
        seed: u64,
        counted: Option<u32>,
    ) -> Result<Setup> {
        // Neither a script nor random input may touch what the player keeps, unless it is told to.
        let has_data = self.window.data_dir.is_some() || !(self.headless || self.monkey);
        let data = has_data.then(|| DataDir::new(self.window.data_dir.clone())).transpose()?;
        let usual_folder = data.as_ref().map(|data| data.user_folder(&cart.info.id));
        let mut files = CaptureFiles::default();
        (files.trace, files.screenshot) = (self.trace.clone(), self.screenshot.clone());
        (files.gif, files.wav) = (self.gif.clone(), self.wav.clone());
        (files.stats, files.headless) = (self.stats, self.headless);
        files.recorded = self.record.is_some();
        files.least_frames = self.least_frames(&source, counted);
        let mut setup = Setup::new(source);
        setup.seed = seed;
        setup.saves = data.filter(|_| setup.source.frames().is_none());
        setup.user_folder = self.user_dir.clone().or(usual_folder);
        setup.record = self.record.clone();
        (setup.journal, setup.history) = (!self.headless, !self.headless);
        setup.is_headless = self.headless;
        setup.last_moment = self.save_state.as_deref().map(OutputFile::create).transpose()?;
        setup.capture = Capture::open(files)?;
        Ok(setup)
    }
}

/// So that an interrupted run still ends in good order. A second signal ends it at once.
fn catch_interruptions() -> Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&is_interrupted))?;
        flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    Ok(is_interrupted)
}
