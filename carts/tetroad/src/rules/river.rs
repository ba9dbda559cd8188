//! The rivers that a game can be played on, and their rocks.

use super::{Cell, Cells, Rules, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum River {
    Ford,
    Stones,
    Island,
    Narrows,
    Channels,
    Reefs,
}

impl River {
    pub(crate) const ALL: [Self; 6] =
        [Self::Ford, Self::Stones, Self::Island, Self::Narrows, Self::Channels, Self::Reefs];

    /// The rocks of the left half.
    const fn left_rocks(self) -> &'static [(i32, i32)] {
        match self {
            Self::Ford => &[],
            Self::Stones => &[(3, 1), (4, 5), (6, 2)],
            Self::Island => &[(5, 4), (6, 3), (6, 4)],
            Self::Narrows => &[(4, 0), (5, 0), (6, 0), (5, 7), (6, 7), (6, 6)],
            Self::Channels => &[(3, 4), (4, 4), (5, 4), (6, 4)],
            Self::Reefs => &[(4, 2), (5, 2), (4, 5), (5, 5)],
        }
    }

    /// The right half is the left one turned round, so that neither player is better off.
    pub(crate) fn rocks(self) -> Cells {
        let last = |setting| i32::from(Rules::STANDARD.get(setting)) - 1;
        let (right, bottom) = (last(Setting::Width), last(Setting::Height));
        let pair = |&(x, y): &(i32, i32)| [Cell::new(x, y), Cell::new(right - x, bottom - y)];
        self.left_rocks().iter().flat_map(pair).collect()
    }

    /// The rules as they are played here: rocks are laid out for the standard size alone.
    pub(crate) fn fit(self, rules: Rules) -> Rules {
        let standard = |rules: Rules, side| rules.with(side, Rules::STANDARD.get(side).into());
        match self {
            Self::Ford => rules,
            _ => [Setting::Width, Setting::Height].into_iter().fold(rules, standard),
        }
    }
}
