//! The cart author's tools, on the function keys.

mod board;
mod pages;

use core::fmt::Write;

use heapless::{Deque, String};
use kyotai_console::{Host, Hotkey};

use crate::Stage;

const SLOWNESS: u32 = 4;
const LOG_LINES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Meters,
    Tasks,
    Board,
}

#[derive(Default)]
pub(crate) struct Inspector {
    page: Option<Page>,
    paused: bool,
    slow: bool,
    /// The selected row of the task list.
    task: usize,
    log: Deque<String<64>, LOG_LINES>,
}

impl Inspector {
    pub(crate) fn is_open(&self) -> bool {
        self.page.is_some()
    }

    /// Returns whether the cart may run a frame.
    pub(crate) fn update(
        &mut self,
        stage: &Stage,
        hotkey: Option<Hotkey>,
        host: &mut dyn Host,
    ) -> bool {
        match hotkey {
            Some(Hotkey::Inspector) => {
                self.page = match self.page {
                    None => Some(Page::Meters),
                    Some(Page::Meters) => Some(Page::Tasks),
                    Some(Page::Tasks) => Some(Page::Board),
                    Some(Page::Board) => None,
                }
            }
            Some(Hotkey::Pause) => self.paused ^= true,
            Some(Hotkey::Slow) => self.slow ^= true,
            Some(Hotkey::StepForward) => self.paused = true,
            Some(Hotkey::StepBack) => {
                self.paused = true;
                host.rewind(1);
            }
            _ => {}
        }
        let Some(game) = host.game() else { return false };
        if self.paused || self.slow {
            game.progress.unrank();
        }
        if self.paused && self.page == Some(Page::Tasks) {
            let last = game.machine.meter().tasks.used.saturating_sub(1) as usize;
            let step = stage.pad().steps().1 as isize;
            self.task = self.task.saturating_add_signed(step).min(last);
        }
        let is_due = !self.slow || stage.frame().is_multiple_of(SLOWNESS);
        hotkey == Some(Hotkey::StepForward) || is_due && !self.paused
    }

    pub(crate) fn after_step(&mut self, host: &mut dyn Host) {
        let Some(game) = host.game() else { return };
        for line in game.output().log.lines() {
            let mut kept = String::new();
            // What does not fit would be off the screen.
            let _ = write!(kept, "{} ", game.progress.frame() - 1);
            let _ = line.chars().try_for_each(|character| kept.push(character));
            if self.log.is_full() {
                self.log.pop_front();
            }
            let _ = self.log.push_back(kept);
        }
    }
}
