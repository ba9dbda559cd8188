//! The cart author's tools, on the function keys.

mod pages;

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use heapless::{Deque, String};
use kyotai_host::{Gif, Hotkey, Picture, Session, VideoChip, black_frame, save_png};
use kyotai_machine::Frame;

use crate::Shell;

const SLOWNESS: u32 = 4;
const LOG_LINES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Meters,
    Tasks,
}

#[derive(Default)]
pub(crate) struct Inspector {
    page: Option<Page>,
    paused: bool,
    slow: bool,
    /// The selected row of the task list.
    task: usize,
    log: Deque<String<64>, LOG_LINES>,
    gif: Option<(Gif, PathBuf, Box<Frame>)>,
}

impl Inspector {
    pub(crate) fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.is_open() || self.paused || self.slow || self.gif.is_some()
    }

    /// Returns whether the cart may run a frame.
    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        hotkey: Option<Hotkey>,
        session: &mut Session,
        video: &mut dyn VideoChip,
    ) -> bool {
        match hotkey {
            Some(Hotkey::Inspector) => {
                self.page = match self.page {
                    None => Some(Page::Meters),
                    Some(Page::Meters) => Some(Page::Tasks),
                    Some(Page::Tasks) => None,
                }
            }
            Some(Hotkey::Pause) => self.paused ^= true,
            Some(Hotkey::Slow) => self.slow ^= true,
            Some(Hotkey::StepForward) => self.paused = true,
            Some(Hotkey::StepBack) => {
                self.paused = true;
                session.rewind(1);
            }
            Some(Hotkey::Screenshot) => {
                let saved = screenshot(shell, session, video);
                report(shell, saved.map(Some));
            }
            Some(Hotkey::Gif) => {
                let saved = self.start_or_end_gif(shell, session);
                report(shell, saved);
            }
            _ => {}
        }
        if self.paused || self.slow {
            session.unrank();
        }
        if self.paused && self.page == Some(Page::Tasks) {
            let last = session.meter().tasks.used.saturating_sub(1) as usize;
            let step = shell.stage.io.pad(0).steps().1 as isize;
            self.task = self.task.saturating_add_signed(step).min(last);
        }
        let is_due = !self.slow || shell.stage.io.frame().is_multiple_of(SLOWNESS);
        hotkey == Some(Hotkey::StepForward) || is_due && !self.paused
    }

    pub(crate) fn after_step(
        &mut self,
        shell: &mut Shell,
        session: &mut Session,
        video: &mut dyn VideoChip,
    ) {
        for line in session.output().log.lines() {
            let mut kept = String::new();
            // What does not fit would be off the screen.
            let _ = write!(kept, "{} ", session.frame() - 1);
            let _ = line.chars().try_for_each(|character| kept.push(character));
            if self.log.is_full() {
                self.log.pop_front();
            }
            let _ = self.log.push_back(kept);
        }
        if let Some((gif, _, frame)) = &mut self.gif
            && let Err(error) = render(shell, session, video, frame).and_then(|()| gif.add(frame))
        {
            self.gif = None;
            shell.stage.warn(error);
        }
    }

    fn start_or_end_gif(&mut self, shell: &Shell, session: &Session) -> Result<Option<PathBuf>> {
        if let Some((gif, path, _)) = self.gif.take() {
            return gif.finish().map(|()| Some(path));
        }
        let path = shell.data.fresh("captures", session.cart().info.id, "gif")?;
        self.gif = Some((Gif::create(&path)?, path, black_frame()));
        Ok(None)
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.gif.map_or(Ok(()), |(gif, ..)| gif.finish())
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

fn screenshot(shell: &Shell, session: &mut Session, video: &mut dyn VideoChip) -> Result<PathBuf> {
    let (path, mut frame) =
        (shell.data.fresh("captures", session.cart().info.id, "png")?, black_frame());
    render(shell, session, video, &mut frame)?;
    save_png(&path, &frame).map(|()| path)
}

fn report(shell: &mut Shell, saved: Result<Option<PathBuf>>) {
    match saved {
        Ok(Some(path)) => shell.stage.say(path.display()),
        Ok(None) => {}
        Err(error) => shell.stage.warn(error),
    }
}
