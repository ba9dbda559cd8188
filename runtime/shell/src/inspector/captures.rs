//! F9's GIFs and F10's screenshots.

use std::path::PathBuf;

use anyhow::Result;
use kyotai_host::{DataDir, Gif, Picture, Session, VideoChip, all_of, black_frame, save_png};
use kyotai_machine::Frame;

use crate::Shell;

const FOLDER: &str = "captures";

#[derive(Default)]
pub(super) struct Captures {
    film: Option<Film>,
    /// The latest capture that was lost, for the exit status.
    failure: Option<anyhow::Error>,
}

struct Film {
    gif: Gif,
    frame: Box<Frame>,
    data: DataDir,
    cart: &'static str,
}

impl Captures {
    pub(super) fn is_filming(&self) -> bool {
        self.film.is_some()
    }

    pub(super) fn screenshot(
        &mut self,
        shell: &mut Shell,
        session: &mut Session,
        video: &mut dyn VideoChip,
    ) {
        let mut frame = black_frame();
        let saved = render(shell, session, video, &mut frame)
            .and_then(|()| shell.data.fresh(FOLDER, session.cart().info.id, "png"))
            .and_then(|path| save_png(&path, &frame).map(|()| path));
        self.report(shell, saved);
    }

    pub(super) fn start_or_end_gif(&mut self, shell: &mut Shell, session: &Session) {
        if let Some(film) = self.film.take() {
            return self.report(shell, film.finish());
        }
        match Film::start(shell.data.clone(), session.cart().info.id) {
            Ok(film) => self.film = Some(film),
            Err(error) => self.fail(shell, error),
        }
    }

    pub(super) fn after_step(
        &mut self,
        shell: &mut Shell,
        session: &mut Session,
        video: &mut dyn VideoChip,
    ) {
        let Some(Film { gif, frame, .. }) = &mut self.film else { return };
        if let Err(error) = render(shell, session, video, frame).and_then(|()| gif.add(frame)) {
            self.film = None;
            self.fail(shell, error);
        }
    }

    pub(super) fn finish(mut self) -> Result<()> {
        all_of([self.failure.take().map_or(Ok(()), Err), self.end_film()])
    }

    fn end_film(&mut self) -> Result<()> {
        self.film.take().map_or(Ok(()), |film| film.finish().map(drop))
    }

    fn report(&mut self, shell: &mut Shell, saved: Result<PathBuf>) {
        match saved {
            Ok(path) => shell.stage.say(path.display()),
            Err(error) => self.fail(shell, error),
        }
    }

    fn fail(&mut self, shell: &mut Shell, error: anyhow::Error) {
        shell.stage.warn(&error);
        self.failure = Some(error);
    }
}

/// A window that loses its display is never closed.
impl Drop for Captures {
    fn drop(&mut self) {
        self.end_film().unwrap_or_else(kyotai_host::warn);
    }
}

impl Film {
    fn start(data: DataDir, cart: &'static str) -> Result<Self> {
        let gif = Gif::create(&data.fresh(FOLDER, cart, "gif")?)?;
        Ok(Self { gif, frame: black_frame(), data, cart })
    }

    /// Another console may have taken the name that was free at the start.
    fn finish(self) -> Result<PathBuf> {
        let path = self.data.fresh(FOLDER, self.cart, "gif")?;
        self.gif.finish_as(&path).map(|()| path)
    }
}

fn render(
    shell: &Shell,
    session: &mut Session,
    video: &mut dyn VideoChip,
    frame: &mut Frame,
) -> Result<()> {
    video.render(&Picture { cart: session.scene(shell.stage.view()), shell: None }, frame)
}
