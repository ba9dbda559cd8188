//! The rules' numbers.

use core::ops::RangeInclusive;

use super::cells::{MAX_COLUMNS, MAX_ROWS};
use super::piece::MAX_PREVIEWS;

const MAX_INCOME: u8 = 10;
const MAX_CARRY: u8 = 4;
/// The most points that a player can ever have.
pub(crate) const MAX_POINTS: usize = (MAX_INCOME + MAX_CARRY) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Width,
    Height,
    Points,
    /// The points of a game's very first turn: fewer, to make up for going first.
    OpeningPoints,
    /// How many unspent points are kept for the next turn.
    Carry,
    PlaceCost,
    StepCost,
    EraseCost,
    Previews,
    /// The turn limit: how many turns each player gets.
    Rounds,
}

impl Setting {
    pub(crate) const ALL: [Self; 10] = [
        Self::Width,
        Self::Height,
        Self::Points,
        Self::OpeningPoints,
        Self::Carry,
        Self::PlaceCost,
        Self::StepCost,
        Self::EraseCost,
        Self::Previews,
        Self::Rounds,
    ];

    /// No cost can be more than the fewest points, so every action stays possible.
    pub(crate) const fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Width => 8..=MAX_COLUMNS as u8,
            Self::Height => 5..=MAX_ROWS as u8,
            Self::Points => 4..=MAX_INCOME,
            Self::OpeningPoints => 1..=MAX_INCOME,
            Self::Carry => 0..=MAX_CARRY,
            Self::PlaceCost | Self::EraseCost => 1..=4,
            Self::StepCost => 1..=3,
            Self::Previews => 0..=MAX_PREVIEWS as u8,
            Self::Rounds => 5..=50,
        }
    }
}

/// A value for every [`Setting`], in its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules([u8; Setting::ALL.len()]);

impl Rules {
    /// Tuned by self-play: see docs/games/tetroad.md. In the order of [`Setting::ALL`].
    pub(crate) const STANDARD: Self = Self([14, 8, 8, 5, 0, 3, 1, 3, 2, 15]);

    pub(crate) const fn get(self, setting: Setting) -> u8 {
        self.0[setting as usize]
    }

    /// With one setting as near to `value` as it goes.
    #[must_use]
    pub(crate) fn with(mut self, setting: Setting, value: i32) -> Self {
        let (least, most) = setting.range().into_inner();
        self.0[setting as usize] = value.clamp(least.into(), most.into()) as u8;
        self
    }
}
