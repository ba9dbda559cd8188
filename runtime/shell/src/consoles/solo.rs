//! One cart with no launcher: `kyotai run` and `kyotai watch`.

use std::sync::mpsc::Receiver;

use anyhow::Result;
use kyotai::prelude::*;
use kyotai_host::{CartImage, Console, Controls, Picture, Session, Setup, Source, Tick, VideoChip};

use super::{LoadCart, live};
use crate::menus::Exit;
use crate::play::{Play, Turn};
use crate::{Shell, cards, look};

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

/// The console with one cart in it.
pub struct Solo {
    shell: Shell,
    play: Option<Play>,
    load: LoadCart,
    /// Stop after so many frames.
    frames: Option<u32>,
    builds: Option<Receiver<Build>>,
    building: bool,
    build_error: Option<String>,
    /// A new build, on its way to the moment that the old one had reached.
    catching_up: Option<Session>,
}

impl Solo {
    /// Runs `cart` until the player quits, or for so many frames.
    pub fn run(
        shell: Shell,
        cart: &CartImage,
        setup: Setup,
        frames: Option<u32>,
        load: LoadCart,
    ) -> Result<Self> {
        let mut solo = Self::empty(shell, load);
        solo.play = Some(Play::start(&mut solo.shell, cart, setup, Exit::Desktop)?);
        Ok(Self { frames, ..solo })
    }

    /// Runs each new build of a cart from where the last one was. Its saves and scores are drafts.
    pub fn watch(mut shell: Shell, builds: Receiver<Build>, load: LoadCart) -> Result<Self> {
        shell.turn_to_drafts()?;
        Ok(Self { builds: Some(builds), building: true, ..Self::empty(shell, load) })
    }

    fn empty(shell: Shell, load: LoadCart) -> Self {
        let (play, frames, builds, build_error, catching_up) = (None, None, None, None, None);
        Self { shell, play, load, frames, builds, building: false, build_error, catching_up }
    }

    fn insert(&mut self, cart: &CartImage, video: &mut dyn VideoChip) -> Result<()> {
        self.pause();
        let setup = live(&self.shell, cart);
        let play = Play::start(&mut self.shell, cart, setup, Exit::Desktop)?;
        (self.frames, self.catching_up) = (None, None);
        if let Some(old) = self.play.replace(play) {
            let ended = old.finish(&mut self.shell, video);
            self.shell.note_failure(ended);
        }
        Ok(())
    }

    /// Writes the present game's save, which the next session is about to read.
    fn pause(&mut self) {
        if let Some(play) = &mut self.play {
            self.shell.follow(&mut play.session, false);
        }
    }

    fn follow_builds(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        if let Some(build) = self.builds.as_ref().and_then(|builds| builds.try_recv().ok()) {
            self.building = matches!(build, Build::Started);
            match build {
                Build::Started => {}
                Build::Failed(error) => self.build_error = Some(error),
                Build::Done(cart) => self.reload(cart, video)?,
            }
        }
        let Some(session) = &mut self.catching_up else { return Ok(()) };
        let has_arrived = |session: &Session| session.is_played_out() || session.fault().is_some();
        for _ in 0..CATCH_UP_FRAMES {
            if !has_arrived(session) {
                session.step(Default::default(), self.shell.stage.view(), video)?;
            }
        }
        let arrived = self.catching_up.take_if(|session| has_arrived(session));
        if let Some((mut session, play)) = arrived.zip(self.play.as_mut()) {
            session.take_over();
            kyotai_host::warn(format_args!("reloaded at frame {}", session.frame()));
            play.replace(&mut self.shell, session);
        }
        Ok(())
    }

    fn reload(&mut self, mut cart: CartImage, video: &mut dyn VideoChip) -> Result<()> {
        self.build_error = None;
        self.pause();
        self.shell.data.start_draft(cart.info.id)?;
        // All drafts count as one build, or each would set the last one's save aside.
        cart.build = 0;
        let cart = &cart;
        let same_cart =
            self.play.as_mut().filter(|play| play.session.cart().info.id == cart.info.id);
        let Some(play) = same_cart else { return self.insert(cart, video) };
        let source = Source::text(play.session.replay()?.into(), &cart.info)?.as_attract();
        let mut setup = live(&self.shell, cart);
        (setup.source, setup.journal, setup.history) = (source, true, true);
        self.catching_up = Some(Session::start(cart, setup)?);
        Ok(())
    }
}

impl Console for Solo {
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>> {
        self.shell.begin(controls);
        let dropped = controls.dropped_file.as_deref().map(self.load);
        let inserted = dropped.map_or(Ok(()), |cart| self.insert(&cart?, video));
        inserted
            .and(self.follow_builds(video))
            .unwrap_or_else(|error| self.shell.stage.warn(error));
        let is_done = |play: &Play| {
            let stopped = |last| play.session.frame() >= last || play.session.fault().is_some();
            self.frames.is_some_and(stopped)
        };
        let Some(play) =
            self.play.as_mut().filter(|play| !is_done(play) && self.catching_up.is_none())
        else {
            let quit = self.catching_up.is_none() && (controls.home || self.frames.is_some());
            let mut tick = self.shell.end(None, true, quit);
            tick.is_waiting = self.play.is_none() && self.building;
            return Ok(tick);
        };
        if self.build_error.take_if(|_| controls.home).is_some() {
            return Ok(self.shell.end(None, true, false));
        }
        let turn = play.update(&mut self.shell, controls, video)?;
        let heard = (turn == Turn::Ran).then_some(&play.session);
        Ok(self.shell.end(heard, play.uses_pointer(), turn == Turn::Quit))
    }

    fn picture(&mut self) -> Picture<'_> {
        let (error, busy) =
            (self.build_error.as_deref(), self.building || self.catching_up.is_some());
        let news = |screen: &mut Screen| draw_build(screen, error, busy);
        if let Some(play) = &mut self.play {
            return play.picture(&mut self.shell, news);
        }
        self.shell.stage.start_drawing();
        let screen = &mut self.shell.stage.screen;
        look::wall(screen);
        if self.building {
            let wait = Phrase::new(
                "The first build takes about a minute.\nThe terminal shows how far it is.",
                "さいしょの ビルドは 1分ほど かかります。\nようすは ターミナルに でます。",
            );
            screen.text(wait, (WIDTH / 2, 110)).center().outline(look::INK);
        }
        news(screen);
        Picture { cart: None, shell: self.shell.stage.scene() }
    }

    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        let play = self.play.take();
        let crash = play.as_ref().and_then(|play| play.session.crash());
        let crash = crash.filter(|_| self.builds.is_none()).map_or(Ok(()), Err);
        let ended = play.map_or(Ok(()), |play| play.finish(&mut self.shell, video));
        kyotai_host::all_of([crash, ended, self.shell.close()])
    }
}

fn draw_build(screen: &mut Screen, error: Option<&str>, busy: bool) {
    if (error.is_some() || busy) && screen.__list().words().is_empty() {
        look::game(screen);
    }
    if let Some(error) = error {
        let title =
            Phrase::new("The build failed (Esc hides this)", "ビルドに しっぱい (Escで とじる)");
        cards::trouble(screen, title, error);
    }
    if busy {
        look::panel(screen, (214, 214, 100, 22));
        screen.text(Phrase::new("Building", "ビルド中"), (240, 219)).color(look::GOLD);
        for dot in 0..3 {
            let way = Angle::cycle(screen.frame() + dot * 15, 45).direction();
            screen.circle(way * 4 + (228, 225), 1, look::MINT);
        }
    }
}
