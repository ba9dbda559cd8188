//! The cart author's tools, on the function keys.

mod captures;
mod pages;

use std::fmt::Write;

use anyhow::Result;
use heapless::{Deque, String};
use kyotai_host::{Hotkey, Session, VideoChip};

use self::captures::Captures;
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
    captures: Captures,
}

impl Inspector {
    pub(crate) fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.is_open() || self.paused || self.slow || self.captures.is_filming()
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
            Some(Hotkey::Screenshot) => self.captures.screenshot(shell, session, video),
            Some(Hotkey::Gif) => self.captures.start_or_end_gif(shell, session),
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
        self.captures.after_step(shell, session, video);
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.captures.finish()
    }
}
