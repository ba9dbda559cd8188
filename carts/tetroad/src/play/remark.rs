//! What Tetra has to say during a game.

use crate::rules::{Position, Refusal, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Refused(Refusal),
    NothingToUndo,
    /// In a lesson, she has asked for something else.
    NotAsked,
    /// Why the game's first turn has other points than the rest.
    Opening,
    /// What happens when the rounds run out.
    Limit,
}

impl Remark {
    /// What a person should know as a turn begins.
    pub(super) fn at_start_of(position: &Position) -> Option<Self> {
        let income = position.rules.get(Setting::Points);
        match (position.turn, position.rounds - position.round()) {
            (0, _) if position.points_left() != income => Some(Self::Opening),
            (_, 0 | 2) => Some(Self::Limit),
            _ => None,
        }
    }

    pub(crate) const fn is_complaint(self) -> bool {
        !matches!(self, Self::Opening | Self::Limit)
    }

    pub(super) const fn frames(self) -> u16 {
        if self.is_complaint() { 120 } else { 300 }
    }
}
