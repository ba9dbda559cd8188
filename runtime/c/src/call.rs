//! What the C can reach during one update or draw.

use core::mem::{replace, take};

use kyotai::{Io, Rng, Screen, UserFolder};

use crate::Memory;
use crate::look::{Look, Voicing};
use crate::tasks::{Ledger, Row};

const NOT_IN_DRAW: &str = "this call belongs in ky_update, not in ky_draw";
const NOT_IN_UPDATE: &str = "this call belongs in ky_draw, not in ky_update";

pub(crate) enum Side<'a> {
    Update(&'a mut Io),
    Draw(&'a mut Screen, Rng),
}

/// Every function of the cart is given this.
pub struct Call<'a> {
    /// What its pointers point at.
    pub memory: Memory<'a>,
    pub(crate) ledger: &'a mut Ledger<[Row]>,
    side: Side<'a>,
    look: Option<Look>,
    /// Something has been drawn with `look`.
    is_look_spent: bool,
    pub(crate) voicing: Voicing,
}

impl<'a> Call<'a> {
    pub(crate) fn new(memory: Memory<'a>, ledger: &'a mut Ledger<[Row]>, side: Side<'a>) -> Self {
        Self { memory, ledger, side, look: None, is_look_spent: false, voicing: Voicing::default() }
    }

    pub(crate) fn updating(&mut self) -> (&mut Io, &mut Memory<'a>) {
        match &mut self.side {
            Side::Update(io) => (io, &mut self.memory),
            Side::Draw(..) => self.memory.stop(NOT_IN_DRAW),
        }
    }

    pub(crate) fn io(&mut self) -> &mut Io {
        self.updating().0
    }

    /// Only the memory is put back after a draw, so that may not change the pool.
    pub(crate) fn ledger_mut(&mut self) -> &mut Ledger<[Row]> {
        self.updating();
        self.ledger
    }

    pub(crate) fn screen(&mut self) -> &mut Screen {
        match &mut self.side {
            Side::Draw(screen, _) => screen,
            Side::Update(_) => self.memory.stop(NOT_IN_UPDATE),
        }
    }

    /// Of the next thing that is drawn.
    pub(crate) fn look(&mut self) -> &mut Look {
        self.screen();
        if take(&mut self.is_look_spent) {
            self.look = None;
        }
        self.look.get_or_insert_default()
    }

    /// For drawing one thing, which uses up the look.
    pub(crate) fn drawing(&mut self) -> (&mut Screen, &Memory<'a>, Option<&Look>) {
        if replace(&mut self.is_look_spent, true) {
            self.look = None;
        }
        match &mut self.side {
            Side::Draw(screen, _) => (screen, &self.memory, self.look.as_ref()),
            Side::Update(_) => self.memory.stop(NOT_IN_UPDATE),
        }
    }

    pub(crate) fn rng(&mut self) -> &mut Rng {
        match &mut self.side {
            Side::Update(io) => io.rng(),
            Side::Draw(_, rng) => rng,
        }
    }

    pub(crate) fn frame(&self) -> u32 {
        match &self.side {
            Side::Update(io) => io.frame(),
            Side::Draw(screen, _) => screen.frame(),
        }
    }

    pub(crate) fn user_folder(&self) -> UserFolder {
        match &self.side {
            Side::Update(io) => io.user_folder(),
            Side::Draw(screen, _) => screen.user_folder(),
        }
    }
}
