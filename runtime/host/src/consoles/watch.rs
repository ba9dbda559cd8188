//! `kyotai watch`: each new build of a cart goes on from where the last one was.

use std::sync::mpsc::Receiver;

use anyhow::Result;
use kyotai::prelude::*;
use kyotai_console::{Controls, Resumed};
use kyotai_machine::Overflow;
use kyotai_shell::{Shell, cards, look};

use super::desk::Desk;
use crate::{CartImage, Session, SoftwareChip, Source, warn};

/// Frames of the old game that a new build replays in one update, so that the window stays alive.
const CATCH_UP_FRAMES: u32 = 2000;

/// News from a compiler.
#[non_exhaustive]
pub enum Build {
    /// The source has changed.
    Started,
    /// The new cart.
    Done(CartImage),
    /// What the compiler said.
    Failed(String),
}

pub(super) struct Watch {
    builds: Receiver<Build>,
    is_building: bool,
    error: Option<String>,
    /// A new build, on its way to the moment that the old one had reached.
    catching_up: Option<Session>,
    /// All that was played, while a new build that crashed part of the way is in the console.
    played: Option<String>,
    /// Those of this build that the author has been told of.
    overflows: Vec<Overflow>,
}

impl Watch {
    pub(super) fn new(builds: Receiver<Build>) -> Self {
        Self {
            builds,
            is_building: true,
            error: None,
            catching_up: None,
            played: None,
            overflows: Vec::new(),
        }
    }

    pub(super) fn is_building(&self) -> bool {
        self.is_building
    }

    pub(super) fn give_up_catching_up(&mut self) {
        self.catching_up = None;
        self.played = None;
    }

    /// Returns whether this update is its own, and not the shell's.
    pub(super) fn follow(
        &mut self,
        desk: &mut Desk,
        shell: &mut Shell,
        controls: &Controls,
    ) -> bool {
        // An author who goes back from the crash, or starts again, has chosen another game.
        if self.catching_up.is_none() && desk.session.as_ref().and_then(Session::fault).is_none() {
            self.played = None;
        }
        if let Ok(build) = self.builds.try_recv() {
            self.is_building = matches!(build, Build::Started);
            match build {
                Build::Started => {}
                Build::Failed(error) => self.error = Some(error),
                Build::Done(cart) => {
                    self.reload(&cart, desk, shell).unwrap_or_else(|error| desk.home.notify(error));
                }
            }
        }
        let has_arrived = |session: &Session| session.is_played_out() || session.fault().is_some();
        if let Some(session) = &mut self.catching_up {
            let mut chip = SoftwareChip::default();
            for _ in 0..CATCH_UP_FRAMES {
                if !has_arrived(session) {
                    // Nothing is captured, so nothing can fail.
                    let _ = session.step(Default::default(), shell.stage.view(), &mut chip);
                }
            }
        }
        if let Some(mut session) = self.catching_up.take_if(|session| has_arrived(session)) {
            session.take_over();
            warn(format_args!("reloaded at frame {}", session.frame()));
            desk.insert(session);
            shell.play_on();
        }
        self.tell_of_overflows(desk);
        let has_game = desk.session.is_some();
        !has_game || self.catching_up.is_some() || self.error.take_if(|_| controls.home).is_some()
    }

    fn tell_of_overflows(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session.as_mut().filter(|_| self.catching_up.is_none()) else {
            return;
        };
        while let Some(overflow) = session.game().machine.program.take_overflow() {
            if !self.overflows.contains(&overflow) {
                desk.home.notify(overflow.to_string());
                self.overflows.push(overflow);
            }
        }
    }

    fn reload(&mut self, cart: &CartImage, desk: &mut Desk, shell: &mut Shell) -> Result<()> {
        self.error = None;
        self.overflows.clear();
        self.catching_up = None;
        desk.pause();
        desk.home.data.start_draft(&cart.info.id)?;
        let mut setup = desk.setup(cart);
        match desk.session.as_mut().filter(|session| session.cart().info.id == cart.info.id) {
            Some(old) => {
                let played = self.played.take().map_or_else(|| old.replay(), Ok)?;
                setup.source = Source::text(played.clone().into(), &cart.info)?.as_attract();
                self.played = Some(played);
                self.catching_up = Some(Session::start(cart, setup)?);
            }
            None => {
                self.played = None;
                desk.start(cart)?;
                shell.play(Resumed::Done);
            }
        }
        Ok(())
    }

    pub(super) fn draw(&self, screen: &mut Screen, has_game: bool) {
        if !has_game {
            look::wall(screen);
        }
        if !has_game && self.is_building {
            let wait = Phrase::new(
                "The first build takes about a minute.\nThe terminal shows how far it is.",
                "さいしょの ビルドは 1分ほど かかります。\nようすは ターミナルに でます。",
            );
            screen.text(wait, (WIDTH / 2, 110)).center().outline(look::INK);
        }
        if let Some(error) = &self.error {
            let title = Phrase::new(
                "The build failed (Esc hides this)",
                "ビルドに しっぱい (Escで とじる)",
            );
            cards::trouble(screen, title, error);
        }
        if self.is_building || self.catching_up.is_some() {
            look::panel(screen, (214, 214, 100, 22));
            screen.text(Phrase::new("Building", "ビルド中"), (240, 219)).color(look::GOLD);
            for dot in 0..3 {
                let way = Angle::cycle(screen.frame() + dot * 15, 45).direction();
                screen.circle(way * 4 + (228, 225), 1, look::MINT);
            }
        }
    }
}
