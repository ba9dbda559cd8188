//! F9's GIFs and F10's screenshots.

use std::path::PathBuf;

use anyhow::Result;
use kyotai_format::input::View;
use kyotai_machine::Frame;

use crate::{DataDir, Gif, Picture, Session, VideoChip, black_frame, save_png};

const FOLDER: &str = "captures";

#[derive(Default)]
pub(super) struct Captures(Option<Film>);

struct Film {
    gif: Gif,
    frame: Box<Frame>,
    data: DataDir,
    cart: String,
}

impl Captures {
    pub(super) fn is_filming(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn screenshot(
        data: &DataDir,
        session: &mut Session,
        view: View,
        video: &mut dyn VideoChip,
    ) -> Result<PathBuf> {
        let mut frame = black_frame();
        video.render(&Picture { cart: session.scene(view), shell: None }, &mut frame)?;
        let path = data.fresh(FOLDER, &session.cart().info.id, "png")?;
        save_png(&path, &frame).map(|()| path)
    }

    /// Gives the file, if this ended one.
    pub(super) fn start_or_end_gif(
        &mut self,
        data: &DataDir,
        session: &Session,
    ) -> Result<Option<PathBuf>> {
        if let Some(film) = self.0.take() {
            return film.finish().map(Some);
        }
        let cart = session.cart().info.id.clone();
        let gif = Gif::create(&data.fresh(FOLDER, &cart, "gif")?)?;
        self.0 = Some(Film { gif, frame: black_frame(), data: data.clone(), cart });
        Ok(None)
    }

    pub(super) fn after_step(
        &mut self,
        session: &mut Session,
        view: View,
        video: &mut dyn VideoChip,
    ) -> Result<()> {
        let Some(Film { gif, frame, .. }) = &mut self.0 else { return Ok(()) };
        let drawn = video.render(&Picture { cart: session.scene(view), shell: None }, frame);
        drawn.and_then(|()| gif.add(frame)).inspect_err(|_| self.0 = None)
    }

    pub(super) fn end_film(&mut self) -> Result<()> {
        self.0.take().map_or(Ok(()), |film| film.finish().map(drop))
    }
}

/// A window that loses its display is never closed.
impl Drop for Captures {
    fn drop(&mut self) {
        self.end_film().unwrap_or_else(crate::warn);
    }
}

impl Film {
    /// Another console may have taken the name that was free at the start.
    fn finish(self) -> Result<PathBuf> {
        let path = self.data.fresh(FOLDER, &self.cart, "gif")?;
        self.gif.finish_as(&path).map(|()| path)
    }
}
