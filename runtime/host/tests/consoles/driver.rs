//! A player's hands and eyes on a console.

use kyotai::Button;
use kyotai_console::{Controls, Hotkey};
use kyotai_format::input::Input;
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;
use kyotai_host::{Console, SoftwareChip, VideoChip, black_frame};
use kyotai_machine::Frame;

pub(crate) struct Driver<C> {
    pub(crate) console: C,
    pub(crate) video: SoftwareChip,
    pub(crate) has_quit: bool,
    /// The loudest sample since it was last set to 0.
    pub(crate) peak: u16,
    pub(crate) frames: u64,
    /// What the last update asked of each pad.
    pub(crate) rumble: [Option<Rumble>; PADS],
}

impl<C: Console> Driver<C> {
    pub(crate) fn new(console: C) -> Self {
        Self {
            console,
            video: SoftwareChip::default(),
            has_quit: false,
            peak: 0,
            frames: 0,
            rumble: [None; PADS],
        }
    }

    pub(crate) fn send(&mut self, work: impl FnOnce(&mut Controls)) {
        let mut controls = Controls::default();
        work(&mut controls);
        let tick = self.console.update(&controls, &mut self.video).unwrap();
        self.rumble = tick.rumble;
        self.has_quit |= tick.quit;
        self.peak = tick
            .samples
            .as_flattened()
            .iter()
            .fold(self.peak, |peak, sample| peak.max(sample.unsigned_abs()));
        self.frames += 1;
    }

    pub(crate) fn hold(&mut self, buttons: &[Button], frames: u32) {
        (0..frames).for_each(|_| self.send(|controls| controls.input = Input::holding(buttons)));
    }

    pub(crate) fn wait(&mut self, frames: u32) {
        self.hold(&[], frames);
    }

    /// Presses each in turn. The words are buttons, `home`, and numbers of frames to wait.
    pub(crate) fn press(&mut self, script: &str) {
        for word in script.split_whitespace() {
            match Button::ALL.into_iter().find(|button| button.name() == word) {
                Some(button) => self.hold(&[button], 1),
                None if word == "home" => self.send(|controls| controls.home = true),
                None => self.wait(word.parse::<u32>().unwrap() - 1),
            }
            self.wait(1);
        }
    }

    pub(crate) fn key(&mut self, hotkey: Hotkey) {
        self.send(|controls| controls.hotkey = Some(hotkey));
    }

    pub(crate) fn frame(&mut self) -> Box<Frame> {
        let mut frame = black_frame();
        self.video.render(&self.console.picture(), &mut frame).unwrap();
        frame
    }
}
