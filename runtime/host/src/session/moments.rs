//! Going back in a session, and taking its recording along.

use anyhow::{Context, Result, ensure};
use kyotai_console::moment::{Moment, Origin};

use super::Session;
use crate::MomentFile;

impl Session {
    /// Goes back by up to so many frames, also from a crash, and cuts the recording to match.
    pub fn rewind(&mut self, frames: u32) {
        let before = self.frame();
        self.game().rewind(frames);
        if self.frame() < before {
            self.source.seek(self.frame());
            if let Some(journal) = &mut self.journal {
                journal.cut(self.inserted.progress.frame());
            }
        }
    }

    /// This moment. With the cart's file in it, it outlasts that file.
    pub(crate) fn moment(&mut self, with_cart_file: bool) -> Result<MomentFile> {
        ensure!(self.fault().is_none(), "a cart that has stopped has no moment to keep");
        let cart = self.cart().clone();
        // A `.cart` needs its input only for a later recording.
        let replay = match (self.replay(), cart.file()) {
            (Err(_), Some(_)) => String::new(),
            (replay, _) => replay?,
        };
        let cart_file = cart.file().filter(|_| with_cart_file).unwrap_or_default();
        let (origin, mut bytes) =
            (Origin { build: self.build, replay: &replay, cart_file }, Vec::new());
        let out = &mut |part: &[u8]| bytes.extend_from_slice(part);
        self.inserted.game().write_moment(origin, &mut self.canvas, out);
        Ok(MomentFile::new(bytes))
    }

    /// Goes on from a moment of this build. `may_rank` is for a game that is resumed.
    pub fn take_up(&mut self, moment: &Moment, may_rank: bool) -> Result<()> {
        let (theirs, ours) = (moment.cart.escape_debug(), self.cart().info.id.clone());
        ensure!(
            moment.cart == ours,
            "this moment is of the cart {theirs}, not {ours}; run that one"
        );
        let taken = self.inserted.game().take_up(moment, self.build, may_rank, &mut self.canvas);
        taken.with_context(|| {
            format!("this moment belongs to another build of {ours}, or to other user files")
        })?;
        self.arrive(moment.origin.replay);
        Ok(())
    }

    /// Keeps this moment in memory.
    pub fn quick_save(&mut self) {
        self.game().keep_quick();
        self.quick_replay = self.replay().unwrap_or_default();
    }

    pub(crate) fn has_quick_save(&self) -> bool {
        self.inserted.has_quick()
    }

    /// Goes back to it, and says whether there was one.
    pub fn quick_load(&mut self) -> bool {
        let is_back = self.game().back_to_quick();
        if is_back {
            self.arrive(&self.quick_replay.clone());
        }
        is_back
    }

    fn arrive(&mut self, replay: &str) {
        self.source.seek(self.frame());
        if let Some(journal) = &mut self.journal {
            journal.replace(&self.inserted.cart.info, replay);
        }
    }
}
