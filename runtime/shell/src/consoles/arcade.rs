//! The launcher, and the games started from it.

use anyhow::Result;
use kyotai_host::{CartImage, Console, Controls, Picture, Tick, VideoChip};

use super::{LoadCart, live};
use crate::Shell;
use crate::launcher::{Launcher, Wish};
use crate::menus::Exit;
use crate::play::{Play, Turn};

/// The console with its shelf of carts.
pub struct Arcade {
    shell: Shell,
    launcher: Launcher,
    playing: Option<Play>,
    /// Games left for the launcher, to be resumed.
    suspended: Vec<Play>,
    load: LoadCart,
}

impl Arcade {
    /// Opens on the first of `carts`, of which there must be one.
    pub fn new(mut shell: Shell, carts: Vec<CartImage>, load: LoadCart) -> Self {
        let launcher = Launcher::new(&mut shell, carts);
        Self { shell, launcher, playing: None, suspended: Vec::new(), load }
    }

    fn take_suspended(&mut self, id: &str) -> Option<Play> {
        self.suspended.extract_if(.., |play| play.session.cart().info.id == id).next()
    }

    fn play(&mut self, number: usize) {
        let cart = self.launcher.cart(number).clone();
        self.shell.stage.swallow();
        let play = self.take_suspended(cart.info.id).map_or_else(
            || {
                let setup = live(&self.shell, &cart);
                Play::start(&mut self.shell, &cart, setup, Exit::Launcher)
            },
            Ok,
        );
        self.playing = play.map_err(|error| self.shell.stage.warn(error)).ok();
    }

    fn leave_game(&mut self, video: &mut dyn VideoChip) {
        match self.playing.take() {
            Some(crashed) if crashed.session.fault().is_some() => self.end(crashed, video),
            play => self.suspended.extend(play),
        }
    }

    fn end(&mut self, play: Play, video: &mut dyn VideoChip) {
        let ended = play.finish(&mut self.shell, video);
        self.shell.note_failure(ended);
    }
}

impl Console for Arcade {
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>> {
        self.shell.begin(controls);
        match controls.dropped_file.as_deref().map(self.load) {
            Some(Ok(cart)) => {
                self.leave_game(video);
                if let Some(replaced) = self.take_suspended(cart.info.id) {
                    self.end(replaced, video);
                }
                let number = self.launcher.add(&mut self.shell, cart);
                self.play(number);
            }
            Some(Err(error)) => self.shell.stage.warn(error),
            None => {}
        }
        for play in &mut self.suspended {
            self.shell.follow(&mut play.session, false);
        }
        let (mut ran, mut quit) = (false, false);
        match &mut self.playing {
            Some(play) => match play.update(&mut self.shell, controls, video)? {
                Turn::Quit => self.leave_game(video),
                turn => ran = turn == Turn::Ran,
            },
            None => match self.launcher.update(&mut self.shell, controls, video) {
                Some(Wish::Play(number)) => self.play(number),
                wish => quit = wish.is_some(),
            },
        }
        Ok(match &self.playing {
            Some(play) => self.shell.end(ran.then_some(&play.session), play.uses_pointer(), false),
            None => self.shell.end(self.launcher.demo(), true, quit),
        })
    }

    fn picture(&mut self) -> Picture<'_> {
        let suspended = &self.suspended;
        match &mut self.playing {
            Some(play) => play.picture(&mut self.shell, |_| {}),
            None => self.launcher.picture(&mut self.shell, |id| {
                suspended.iter().any(|play| play.session.cart().info.id == id)
            }),
        }
    }

    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        let plays = self.suspended.drain(..).chain(self.playing.take());
        let ended = kyotai_host::all_of(plays.map(|play| play.finish(&mut self.shell, video)));
        kyotai_host::all_of([ended, self.shell.close()])
    }
}
