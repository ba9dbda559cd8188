//! The console of a computer at home: the shell, with a desk behind it.

mod captures;
mod company;
mod desk;
mod going_back;
mod shelf;
mod watch;

use std::path::Path;
use std::sync::mpsc::Receiver;

use anyhow::Result;
use kyotai::Phrase;
use kyotai_console::{Controls, Hotkey, Resumed, Shelf};
use kyotai_machine::Canvas;
use kyotai_shell::{Heard, Shell, Stage};
pub use watch::Build;

use self::company::Company;
use self::desk::{AtDesk, Desk};
use self::shelf::Library;
use self::watch::Watch;
use crate::{
    CartImage, Catalogue, Console, Home, News, Notice, Picture, Session, Tick, VideoChip, all_of,
    warn,
};

const SOUND_TROUBLE: Phrase = Phrase::new(
    "The sound device does not work. Settings has the others.",
    "音の出力先がつかえません。せっていで えらべます。",
);

/// The launcher, `kyotai run` or `kyotai watch`.
pub struct HomeConsole {
    shell: Box<Shell>,
    canvas: Box<Canvas>,
    desk: Desk,
    /// Stop at this frame.
    last_frame: Option<u32>,
    watch: Option<Watch>,
    company: Option<Company>,
}

impl HomeConsole {
    fn new(desk: Desk) -> Self {
        let (shell, canvas) = (Box::new(Shell::NEW), Box::new(Canvas::BLANK));
        Self { shell, canvas, desk, last_frame: None, watch: None, company: None }
    }

    /// Opens on the last game played.
    pub fn launcher(mut home: Home, catalogue: Catalogue) -> Self {
        let library = Library::new(&mut home, catalogue);
        Self::new(Desk::new(home, Some(library)))
    }

    /// Plays a session until the player quits, or until its `last_frame`. For all of the menu, it
    /// needs a journal and a history.
    pub fn run(home: Home, session: Session, last_frame: Option<u32>) -> Self {
        let mut console = Self { last_frame, ..Self::new(Desk::new(home, None)) };
        console.desk.insert(session);
        console.shell.play(Resumed::Done);
        console
    }

    /// Runs each new build of a cart from where the last one was. Its saves and scores are drafts.
    pub fn watch(mut home: Home, builds: Receiver<Build>) -> Result<Self> {
        home.turn_to_drafts()?;
        let mut desk = Desk::new(home, None);
        desk.is_for_drafts = true;
        Ok(Self { watch: Some(Watch::new(builds)), ..Self::new(desk) })
    }

    fn has_ended(&self) -> bool {
        let has_ended =
            |(session, last): (&Session, u32)| session.frame() >= last || session.fault().is_some();
        self.desk.session.as_ref().zip(self.last_frame).is_some_and(has_ended)
    }

    fn insert_dropped(&mut self, cart: CartImage) -> Result<()> {
        self.company = None;
        if self.desk.library.is_some() {
            self.desk.eject();
            let place = self.desk.library().catalogue.add_dropped(cart);
            self.shell.start(&mut AtDesk { desk: &mut self.desk, video: None }, place);
        } else {
            self.desk.start(&cart)?;
            self.last_frame = None;
            self.watch.iter_mut().for_each(Watch::give_up_catching_up);
            self.shell.play(Resumed::Done);
        }
        Ok(())
    }
}

impl Console for HomeConsole {
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>> {
        let is_held = self
            .watch
            .as_mut()
            .is_some_and(|watch| watch.follow(&mut self.desk, &mut self.shell, controls));
        let has_ended = self.has_ended();
        let asked = if is_held || has_ended || self.company.is_some() {
            self.shell.stage.begin(controls, self.desk.home.settings());
            let has_left = match self.company {
                Some(_) => self.update_company(controls),
                None => controls.home && self.desk.session.is_none(),
            };
            self.shell.stage.mix(Heard::Nothing, self.desk.home.settings().volume);
            let mut asked = kyotai_shell::Tick::default();
            asked.quit = has_ended || has_left;
            asked.uses_pointer = true;
            asked
        } else {
            if let Some(key @ (Hotkey::Gif | Hotkey::Screenshot)) = controls.hotkey {
                self.desk.capture(key, &mut self.shell.stage, video);
            }
            // Before the launcher moves, so that it is never drawn on a cart that has gone.
            self.desk.look_at_the_carts_folder();
            // A look at another window must not stop the others' game.
            let mut controls = *controls;
            controls.has_left &= !self.desk.session.as_ref().is_some_and(Session::is_shared);
            let at_desk = &mut AtDesk { desk: &mut self.desk, video: Some(video) };
            let asked = self.shell.update(at_desk, &controls);
            if !self.has_ended() {
                self.look_for_company(&controls);
            }
            asked
        };
        self.desk.pass(&mut self.shell.stage)?;
        let mut tick = self.desk.home.tick(&self.shell.stage);
        tick.lists_speakers = std::mem::take(&mut self.desk.wants_speakers);
        tick.rumble =
            self.desk.session.as_ref().map_or(asked.rumble, |it| it.own_rumble(asked.rumble));
        tick.uses_pointer = asked.uses_pointer;
        tick.quit = asked.quit;
        tick.is_waiting =
            self.desk.session.is_none() && self.watch.as_ref().is_some_and(Watch::is_building);
        Ok(tick)
    }

    fn drop_file(&mut self, path: &Path) {
        if let Err(error) = CartImage::load(path).and_then(|cart| self.insert_dropped(cart)) {
            self.desk.home.notify(error);
        }
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Speakers(speakers) => self.desk.speakers = speakers,
            // Whoever opened the launcher may have no terminal to read.
            News::Sound(Some(trouble)) if self.desk.library.is_some() => {
                self.desk.home.notify(Notice::worded(trouble, SOUND_TROUBLE));
            }
            News::Sound(Some(trouble)) | News::Graphics(trouble) => warn(trouble),
            News::Sound(None) => {}
        }
    }

    fn picture(&mut self) -> Picture<'_> {
        let Self { shell, canvas, desk, watch, company, .. } = self;
        let view = shell.stage.view();
        if let Some(session) = desk.session.as_mut().filter(|_| shell.is_inspecting()) {
            desk.estimate = session.estimate(view);
        }
        let is_drawn = shell.stage.draw_apart(&mut canvas.screen, |screen| {
            if let Some(company) = company {
                return company.draw(screen);
            }
            shell.draw(&mut AtDesk { desk, video: None }, screen);
            desk.session.iter().for_each(|session| session.draw_signs(screen, shell.is_open()));
            watch.iter().for_each(|watch| watch.draw(screen, desk.session.is_some()));
        });
        let banks = desk.library.as_ref().map_or(Stage::banks(), |library| library.labels.banks());
        Picture {
            cart: desk.session.as_mut().and_then(|session| session.picture(view)),
            shell: is_drawn.then(|| canvas.shell_scene(banks)),
        }
    }

    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        let is_one_run = self.desk.library.is_none() && self.watch.is_none();
        let crash = self.desk.session.as_ref().filter(|_| is_one_run).and_then(Session::crash);
        all_of([crash.map_or(Ok(()), Err), self.desk.close(video)])
    }
}
