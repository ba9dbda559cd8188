//! A session's side of its cart's save.

use anyhow::{Context, Result};
use kyotai_console::Kept;

use super::Session;
use crate::Saves;

impl Session {
    pub(super) fn commit_save(&mut self) {
        let program = &self.machine.program;
        if let Some(saves) = self.saves.as_mut().filter(|_| self.source.playback().is_none()) {
            saves.played(program.saved().filter(|_| program.output().saved));
        }
    }

    pub(super) fn note_jump(&mut self) {
        if let Some(saves) = &mut self.saves {
            saves.jumped(self.machine.program.saved());
        }
    }

    /// The cart's save, if it is kept. It is to be told of each frame without a [step](Self::step).
    pub fn saves(&mut self) -> Option<&mut Saves> {
        self.saves.as_mut()
    }

    /// Writes the save, and hands it over if that fails, so that it can outlast the session.
    pub fn take_unsaved(&mut self) -> Option<Saves> {
        self.saves.take_if(|saves| {
            saves.flush();
            saves.is_failing()
        })
    }

    /// The saves that were set aside, as last [listed](Saves::list_kept).
    pub fn kept_saves(&self) -> &[Kept] {
        self.saves.as_ref().map_or(&[], |saves| &saves.kept)
    }

    /// Restarts the cart with one of them.
    pub fn bring_back(&mut self, wanted: &Kept, seed: u64) -> Result<()> {
        self.saves.as_mut().context("this run keeps no saves")?.bring_back(wanted)?;
        self.restart(seed);
        Ok(())
    }
}
