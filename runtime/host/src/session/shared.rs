//! A session whose input comes from several consoles.

use anyhow::{Context, Result};
use kyotai::Screen;
use kyotai_format::input::{Boot, Input, View};
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;
use kyotai_machine::Scene;
use kyotai_machine::replay::Step;
use kyotai_net::{Exchange, Parting};

use super::Session;
use super::source::Player;
use crate::together::Table;
use crate::{DataDir, VideoChip, rescue};

/// The consoles compare one frame in so many.
pub(super) const CHECK_EVERY: u32 = 20;

impl Session {
    /// Starts again as the host did. A cart that is borrowed stays out of the score tables.
    pub(crate) fn share(&mut self, table: Table, boot: &Boot, is_borrowed: bool) {
        self.table = Some(Box::new(table));
        self.was_shared = true;
        self.is_borrowed = is_borrowed;
        self.note_who_plays();
        self.inserted.game().power_on(boot);
        if let Some(journal) = &mut self.journal {
            journal.restart(&self.inserted.cart.info, boot);
        }
    }

    /// Sends this console's pad, and runs what is sure: usually one frame, and sometimes none.
    pub(super) fn step_shared(&mut self, input: Input, video: &mut dyn VideoChip) -> Result<()> {
        let Some(table) = &mut self.table else { return Ok(()) };
        match self.source.0 {
            Player::Live => table.play_live(input),
            _ => table.play_scripted(|| self.source.next(0, Step::default()).0.input),
        }
        let view = table.shared_view();
        for _ in 0..table.frames_to_run() {
            let Some(input) = self.table.as_mut().and_then(|table| table.next_frame()) else {
                break;
            };
            self.run(Step { input, view }, None, video)?;
            // Whoever called must see these frames.
            let output = self.inserted.machine.program.output();
            let is_last = self.fault().is_some() || self.frame() == self.capture.least_frames();
            if is_last || output.play_started || output.play_ended.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Ends each of a window's updates. If it was not stepped, the others wait for this player.
    pub fn keep_in_touch(&mut self, is_unplugged: bool) {
        self.table.iter_mut().for_each(|table| table.keep_in_touch(is_unplugged));
    }

    /// Other consoles play it too.
    pub fn is_shared(&self) -> bool {
        self.table.is_some()
    }

    /// It began so, and is no game of this player's own to be kept for later.
    pub(crate) fn was_shared(&self) -> bool {
        self.was_shared
    }

    /// Why no more frames will come.
    pub fn parting(&self) -> Option<Parting> {
        self.table.as_ref()?.parting()
    }

    /// Makes it this console's alone. What it gives has yet to tell the others.
    pub(crate) fn part(&mut self) -> Option<Exchange> {
        self.table.take().map(|table| table.exchange)
    }

    /// After a desync, writes this side's replay, in the data folder if there is one, and says where.
    pub fn keep_desync(&mut self, data: Option<&DataDir>) -> Option<String> {
        let Parting::Desync(_) = self.parting()? else { return None };
        let seat = self.table.as_ref()?.exchange.seat();
        let name = format!("{}-desync-player{}", self.cart().info.id, seat + 1);
        let kept = self.replay().and_then(|replay| match data {
            Some(data) => data.keep_crash(&name, &replay),
            None => rescue(&format!("{name}.replay"), replay.as_bytes()).context("cannot write it"),
        });
        Some(match kept {
            Ok(path) => format!("This console's replay is {}", path.display()),
            Err(error) => format!("This console's replay is lost: {error:#}"),
        })
    }

    /// The scene for this console's screen. In a shared game it is ahead of [`scene`](Self::scene),
    /// and is drawn for this player alone.
    pub fn picture(&mut self, view: View) -> Option<Scene<'_>> {
        let Some(table) = &mut self.table else { return self.scene(view) };
        if self.inserted.progress.fault().is_none() && table.draw_guess(view, &mut self.canvas) {
            return self.canvas.scene(self.inserted.machine.program.banks()).ok();
        }
        self.inserted.game().scene(table.own_view(view), &mut self.canvas)
    }

    /// Draws the delay of a shared game, and unless a menu covers it, whom it waits for.
    pub fn draw_signs(&self, screen: &mut Screen, is_covered: bool) {
        self.table.iter().for_each(|table| table.draw(screen, is_covered));
    }

    /// What the cart asks of its pads, for this console's.
    pub fn own_rumble(&self, asked: [Option<Rumble>; PADS]) -> [Option<Rumble>; PADS] {
        self.table.as_ref().map_or(asked, |table| table.own_rumble(asked))
    }
}
