use crate::assets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Meadow,
    Candy,
    Castle,
    Roof,
}

impl Stage {
    pub(crate) const fn map(self) -> &'static assets::Map {
        match self {
            Self::Meadow => &assets::MEADOW,
            Self::Candy => &assets::CANDY,
            Self::Castle => &assets::CASTLE,
            Self::Roof => &assets::ROOF,
        }
    }
}

/// The stages of one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    Whole,
    /// The meadow and the whale, for small children and long queues.
    Short,
}

impl Course {
    pub(crate) const fn stages(self) -> &'static [Stage] {
        match self {
            Self::Whole => &[Stage::Meadow, Stage::Candy, Stage::Castle, Stage::Roof],
            Self::Short => &[Stage::Meadow, Stage::Roof],
        }
    }

    pub(super) fn after(self, stage: Stage) -> Option<Stage> {
        self.stages().iter().copied().skip_while(|&each| each != stage).nth(1)
    }
}
