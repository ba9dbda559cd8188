//! The real `kyotai` program, in a window.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

use super::display::Display;
use super::pads::{A, Control, GUIDE, Model, Pad, Pads, UP};
use super::{Process, run, speakers, wait_for};

/// One window at a time: each keeps a software GPU busy.
static TURN: Mutex<()> = Mutex::new(());

/// A display, a socket for pads and a home folder, with the console in their midst.
pub(crate) struct Desk {
    program: Option<Process>,
    pub(crate) window: String,
    pub(crate) pads: Pads,
    pub(crate) display: Display,
    pub(crate) folder: TempDir,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self::in_turn(Some(TURN.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// A second computer, within this one's turn.
    pub(crate) fn another(&self) -> Self {
        Self::in_turn(None)
    }

    fn in_turn(_turn: Option<MutexGuard<'static, ()>>) -> Self {
        Self {
            _turn,
            program: None,
            window: String::new(),
            pads: Pads::start(),
            display: Display::start(),
            folder: TempDir::new().unwrap(),
        }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// `kyotai` with space-separated arguments, cut off from the user's devices and files.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_kyotai"));
        command.args(arguments.split_whitespace());
        command
    }

    /// Any program, in the same way.
    pub(crate) fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(&self.folder).env_clear().env("DISPLAY", &self.display.name);
        speakers::attach(&mut command, self.folder.path());
        self.pads.attach(&mut command);
        command
    }

    /// Runs a cart with its input going to the file `replay`, and its trace to `trace`.
    pub(crate) fn recording(&self, cart: &str, renderer: &str) -> Command {
        let _ = fs::remove_file(self.path("trace"));
        self.command(&format!(
            "run {cart} --renderer {renderer} --record replay --trace trace --data-dir data"
        ))
    }

    /// Starts the program and waits until it is ready for input.
    pub(crate) fn launch(&mut self, mut command: Command) {
        command.stderr(File::create(self.path("stderr")).unwrap());
        command.stdout(File::create(self.path("stdout")).unwrap());
        self.program = Some(Process::start(&mut command));
        let has_pads =
            command.get_envs().any(|(name, value)| name == "LD_PRELOAD" && value.is_some());
        wait_for("the console to listen for pads", || {
            self.assert_running();
            !has_pads || self.pads.are_watched()
        });
        self.focus();
    }

    /// Finds the console's window, and sends the keys there.
    pub(crate) fn focus(&mut self) {
        self.window = self.display.window();
        self.display.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    /// A new desk with `cart` running and being recorded.
    pub(crate) fn playing(cart: &str, renderer: &str) -> Self {
        let mut desk = Self::new();
        desk.launch(desk.recording(cart, renderer));
        desk.run_frames(2);
        desk
    }

    /// What a headless run prints.
    pub(crate) fn headless(&self, cart: &str, arguments: &str) -> String {
        let mut command = self.command(&format!("run {cart} --headless {arguments}"));
        String::from_utf8(run(&mut command)).unwrap()
    }

    /// The last frame of a headless run.
    pub(crate) fn screenshot(&self, cart: &str, arguments: &str) -> RgbImage {
        self.headless(cart, &format!("{arguments} --screenshot frame.png"));
        image::open(self.path("frame.png")).unwrap().into_rgb8()
    }

    pub(crate) fn capture(&self) -> RgbImage {
        self.display.capture(&self.window)
    }

    /// What the console has mapped into its memory.
    pub(crate) fn libraries(&mut self) -> String {
        fs::read_to_string(format!("/proc/{}/maps", self.process().0.id())).unwrap()
    }

    pub(crate) fn resize(&self, width: u32, height: u32) {
        self.display.xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    /// How many frames the cart has run.
    pub(crate) fn frames(&self) -> usize {
        self.read("trace").matches('\n').count()
    }

    #[track_caller]
    pub(crate) fn run_frames(&mut self, count: usize) {
        let goal = self.frames() + count;
        wait_for("the cart to run", || {
            self.assert_running();
            self.frames() >= goal
        });
    }

    #[track_caller]
    pub(crate) fn wait_for_pause(&mut self) {
        let mut latest = (self.frames(), Instant::now());
        wait_for("a pause", || {
            self.assert_running();
            if self.frames() != latest.0 {
                latest = (self.frames(), Instant::now());
            }
            latest.1.elapsed() > Duration::from_secs(1)
        });
    }

    /// Plugs a pad in and waits until the console has opened it.
    pub(crate) fn plug(&mut self, model: &Model, socket: &str) -> Pad {
        let pad = self.pads.plug(model, socket);
        self.wait_until_open(pad);
        pad
    }

    pub(crate) fn wait_until_open(&mut self, pad: Pad) {
        let (file, id) = (self.pads.file(pad), self.process().0.id());
        let mut sightings = 0;
        // It is open for a moment too when the console only lists the pads.
        wait_for("the console to open a pad", || {
            let mut open = fs::read_dir(format!("/proc/{id}/fd")).unwrap().flatten();
            let is_open = open.any(|entry| entry.path().read_link().is_ok_and(|to| to == file));
            sightings = if is_open { sightings + 1 } else { 0 };
            sightings > 10
        });
    }

    /// Holds a control while the cart runs at least this many frames.
    #[track_caller]
    pub(crate) fn hold(&mut self, pad: Pad, control: Control, frames: usize) {
        self.pads.send(pad, control, control.pushed);
        self.run_frames(frames);
        self.pads.send(pad, control, control.rest);
        self.run_frames(8);
    }

    /// Presses and lets go at once, then leaves time for a menu to answer.
    pub(crate) fn tap(&mut self, pad: Pad, control: Control) {
        self.pads.send(pad, control, control.pushed);
        self.pads.send(pad, control, control.rest);
        std::thread::sleep(Duration::from_millis(500));
    }

    /// Quits from the pause menu with an Xbox pad.
    pub(crate) fn quit_with(&mut self, pad: Pad) {
        self.tap(pad, GUIDE);
        self.wait_for_pause();
        // The last row, and then the answer above the first.
        [UP, A, UP, A].into_iter().for_each(|control| self.tap(pad, control));
        self.assert_clean_exit();
    }

    /// Quits from the pause menu with the keyboard.
    pub(crate) fn quit(&mut self) {
        self.display.xdotool("key Escape");
        self.wait_for_pause();
        self.display.xdotool("key Up sleep 0.5 key z sleep 0.5 key Up sleep 0.5 key z");
        self.assert_clean_exit();
    }

    pub(crate) fn has_ended(&mut self) -> bool {
        self.process().0.try_wait().unwrap().is_some()
    }

    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the console to end", || self.has_ended());
        self.process().0.wait().unwrap()
    }

    pub(crate) fn signal(&mut self, name: &str) {
        self.process().signal(name);
    }

    /// Each set of words in the recording, in order, without the idle frames.
    pub(crate) fn recorded(&self) -> Vec<String> {
        let replay = self.read("replay");
        let counted = replay.lines().filter_map(|line| line.split_once(' '));
        let inputs = counted.filter(|(count, _)| count.parse::<u32>().is_ok());
        let mut words: Vec<_> = inputs.map(|(_, words)| input_words(words)).collect();
        words.retain(|words| !words.is_empty());
        words.dedup();
        words
    }

    pub(crate) fn assert_clean_exit(&mut self) {
        let status = self.wait_for_exit();
        assert!(status.success(), "{status}: {}", self.read("stderr"));
    }

    #[track_caller]
    pub(crate) fn assert_running(&mut self) {
        let status = self.process().0.try_wait().unwrap();
        assert!(status.is_none(), "the console ended with {status:?}: {}", self.read("stderr"));
    }

    fn process(&mut self) -> &mut Process {
        self.program.as_mut().expect("the console was launched")
    }
}

/// Leaves out comments, and the notes that a recording keeps beside the input.
fn input_words(line: &str) -> String {
    let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
    let is_input = |word: &&str| !word.contains('=') || word.contains("pointer=");
    words.filter(is_input).collect::<Vec<_>>().join(" ")
}
