//! Who plays each side, and what the people among them ask for.

use core::ops::Range;

use kyotai::prelude::*;

use crate::computer::Level;
use crate::layout;
use crate::rules::{Game, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seats {
    /// One person, who has this side, against the computer.
    Solo(Side, Level),
    /// Two people who pass a pad between them. Either of the first two will do.
    OnePad,
    /// Black has the first pad and White the second.
    TwoPads,
}

impl Seats {
    pub(crate) const fn rival(self) -> Option<Level> {
        match self {
            Self::Solo(_, level) => Some(level),
            _ => None,
        }
    }

    /// The level that plays this side, unless a person does.
    pub(crate) fn computer(self, side: Side) -> Option<Level> {
        self.rival().filter(|&level| self != Self::Solo(side, level))
    }

    /// The pads that move the cursor during a side's turn.
    pub(crate) const fn pads(self, side: Side) -> Range<usize> {
        match self {
            Self::Solo(..) => 0..1,
            Self::OnePad => 0..2,
            Self::TwoPads => side as usize..side as usize + 1,
        }
    }

    /// Whether anyone at the table pressed the button, in their turn or not.
    pub(crate) fn pressed(self, io: &Io, button: Button) -> bool {
        self.all_pads().any(|pad| io.pad(pad).pressed(button))
    }

    pub(crate) const fn all_pads(self) -> Range<usize> {
        0..if self.rival().is_some() { 1 } else { 2 }
    }

    /// With a pad each, only whoever made a move may take it back.
    pub(crate) fn undoing_pads(self, game: &Game) -> Range<usize> {
        match (self, game.played().checked_sub(1)) {
            (Self::TwoPads, Some(last)) => self.pads(game.turn(last).side),
            _ => self.all_pads(),
        }
    }
}

/// What the pads and the pointer ask for in one update.
#[derive(Clone, Copy, Default)]
pub(super) struct Controls {
    pub(super) step: (i32, i32),
    /// To the next red dot, or back to the one before.
    pub(super) hop: i32,
    pub(super) point: Option<Square>,
    pub(super) place: bool,
    pub(super) undo: bool,
    pub(super) hint: bool,
}

impl Controls {
    pub(super) fn read(io: &Io, seats: Seats, game: &Game) -> Self {
        let is_undo_clicked = io.pointer().pressed(PointerButton::Secondary)
            || layout::clicked(io, layout::UNDO_PROMPT);
        // Over a network the pointer is the first player's alone.
        let may_point = !io.is_apart() || seats.pads(game.side()).contains(&0);
        let mut controls = Self {
            point: layout::pointed(io).and_then(layout::square_at).filter(|_| may_point),
            place: may_point && layout::clicked(io, layout::FELT),
            undo: seats.undoing_pads(game).any(|pad| io.pad(pad).pressed(Button::B))
                || is_undo_clicked && seats != Seats::TwoPads,
            hint: seats.pressed(io, Button::Y) || layout::clicked(io, layout::HINT_PROMPT),
            ..Self::default()
        };
        for pad in seats.pads(game.side()).map(|number| io.pad(number)) {
            controls.step = (controls.step.0 + pad.steps().0, controls.step.1 + pad.steps().1);
            controls.hop += i32::from(pad.repeated(Button::R)) - i32::from(pad.repeated(Button::L));
            controls.place |= pad.pressed(Button::A);
        }
        controls
    }
}
