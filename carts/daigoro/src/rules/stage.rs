use kyotai::prelude::*;
use kyotai_kit::Medals;

use crate::assets::{self, Object};

/// Saves keep their records in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Meadow,
    Candy,
    Castle,
    Roof,
    Coast,
    Volcano,
    Deep,
    Lair,
}

/// Who has Eritan. Each has a world of three stages and an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Villain {
    Whale,
    Angler,
}

impl Stage {
    pub(crate) const ALL: &[Self; 8] = &[
        Self::Meadow,
        Self::Candy,
        Self::Castle,
        Self::Roof,
        Self::Coast,
        Self::Volcano,
        Self::Deep,
        Self::Lair,
    ];

    pub(crate) const fn map(self) -> &'static assets::Map {
        match self {
            Self::Meadow => &assets::MEADOW,
            Self::Candy => &assets::CANDY,
            Self::Castle => &assets::CASTLE,
            Self::Roof => &assets::ROOF,
            Self::Coast => &assets::COAST,
            Self::Volcano => &assets::VOLCANO,
            Self::Deep => &assets::DEEP,
            Self::Lair => &assets::LAIR,
        }
    }

    pub(crate) const fn medals(self) -> Medals {
        Medals::seconds(match self {
            Self::Meadow => [60, 38, 28],
            Self::Candy => [60, 36, 26],
            Self::Castle => [70, 42, 29],
            Self::Roof => [80, 45, 26],
            Self::Coast => [70, 38, 24],
            Self::Volcano => [80, 46, 31],
            Self::Deep => [90, 52, 36],
            Self::Lair => [90, 50, 31],
        })
    }

    pub(crate) const fn villain(self) -> Villain {
        match self {
            Self::Meadow | Self::Candy | Self::Castle | Self::Roof => Villain::Whale,
            Self::Coast | Self::Volcano | Self::Deep | Self::Lair => Villain::Angler,
        }
    }

    pub(crate) const fn is_arena(self) -> bool {
        matches!(self, Self::Roof | Self::Lair)
    }

    pub(crate) const fn is_underwater(self) -> bool {
        matches!(self, Self::Deep | Self::Lair)
    }

    /// Where his feet are at first.
    pub(super) fn start(self) -> Vec2 {
        let start = self.map().objects.iter().find(|object| object.kind == Object::Start);
        start.map_or(Vec2::ZERO, |start| start.area.center() + (0, 8))
    }

    pub(crate) fn balls(self) -> usize {
        self.map().objects.iter().filter(|object| object.kind == Object::Ball).count()
    }
}

/// The stages of one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    Whole,
    /// The meadow and the whale, for small children and long queues.
    Short,
    /// The second world.
    Sea,
    /// One stage, against the clock and a ghost.
    Trial(Stage),
}

impl Course {
    pub(crate) fn stages(self) -> &'static [Stage] {
        match self {
            Self::Whole => &Stage::ALL[..Stage::Coast as usize],
            Self::Short => &[Stage::Meadow, Stage::Roof],
            Self::Sea => &Stage::ALL[Stage::Coast as usize..],
            Self::Trial(stage) => core::slice::from_ref(&Stage::ALL[stage as usize]),
        }
    }

    pub(crate) fn villain(self) -> Villain {
        self.stages()[0].villain()
    }

    pub(crate) const fn is_trial(self) -> bool {
        matches!(self, Self::Trial(_))
    }

    pub(super) fn after(self, stage: Stage) -> Option<Stage> {
        self.stages().iter().copied().skip_while(|&each| each != stage).nth(1)
    }
}
