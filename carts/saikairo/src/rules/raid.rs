//! The raids that a wave can be: who comes, when, and from where.

use super::Species::{self, Beetle, Colossus, Gunner, Mender, Mite, Sapper, Strider};
use super::wave::WAVES;

/// The second at which it comes, from one side of the board, and who is in it.
pub(super) type Squad = (u32, &'static [Species]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Raid {
    Scouts,
    Swarm,
    FiringLine,
    Pincer,
    Stampede,
    Sappers,
    Starfall,
    Siege,
    Menders,
    Colossus,
    Retinue,
}

/// Which side each squad takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Front {
    One,
    Opposite,
    Any,
}

impl Raid {
    /// What each wave is drawn from.
    pub(crate) const CHOICES: [&[Self]; WAVES] = [
        &[Self::Scouts],
        &[Self::Swarm, Self::FiringLine, Self::Pincer],
        &[Self::Stampede, Self::Sappers, Self::Starfall],
        &[Self::Siege, Self::Menders],
        &[Self::Colossus, Self::Retinue],
    ];

    pub(super) const fn front(self) -> Front {
        match self {
            Self::FiringLine | Self::Stampede | Self::Retinue => Front::One,
            Self::Pincer | Self::Menders => Front::Opposite,
            _ => Front::Any,
        }
    }

    pub(super) const fn squads(self) -> &'static [Squad] {
        match self {
            Self::Scouts => &[
                (0, &[Mite, Mite]),
                (6, &[Mite, Mite]),
                (12, &[Gunner]),
                (17, &[Mite, Mite, Mite]),
                (24, &[Gunner, Mite]),
                (28, &[Mite, Mite]),
            ],
            Self::Swarm => &[
                (0, &[Mite; 3]),
                (6, &[Mite; 4]),
                (13, &[Mite; 4]),
                (20, &[Mite; 5]),
                (27, &[Mite; 4]),
                (33, &[Mite; 6]),
            ],
            Self::FiringLine => &[
                (0, &[Gunner]),
                (6, &[Gunner, Mite]),
                (13, &[Gunner, Gunner]),
                (23, &[Gunner, Gunner, Mite]),
                (33, &[Gunner; 3]),
            ],
            Self::Pincer => &[
                (0, &[Mite, Mite]),
                (2, &[Gunner]),
                (12, &[Beetle]),
                (14, &[Mite; 3]),
                (23, &[Gunner, Mite]),
                (25, &[Mite, Mite]),
                (33, &[Beetle]),
                (35, &[Gunner, Mite]),
            ],
            Self::Stampede => &[
                (0, &[Beetle, Beetle]),
                (8, &[Beetle, Mite, Mite]),
                (15, &[Beetle, Beetle, Gunner]),
                (26, &[Beetle, Beetle, Mite, Mite]),
                (37, &[Beetle; 4]),
            ],
            Self::Sappers => &[
                (0, &[Sapper]),
                (4, &[Mite, Sapper, Mite]),
                (10, &[Gunner, Gunner, Sapper]),
                (17, &[Beetle, Beetle, Sapper]),
                (25, &[Strider, Sapper]),
                (31, &[Mite, Mite, Sapper, Mite]),
                (38, &[Gunner, Beetle, Sapper, Sapper]),
            ],
            Self::Starfall => &[
                (0, &[Beetle, Mite, Mite]),
                (5, &[Strider]),
                (11, &[Gunner, Gunner, Mite]),
                (17, &[Beetle, Beetle]),
                (25, &[Strider, Gunner]),
                (31, &[Mite; 4]),
                (38, &[Beetle, Gunner, Gunner]),
            ],
            Self::Siege => &[
                (0, &[Strider, Strider]),
                (5, &[Mite, Mite, Mite, Sapper]),
                (11, &[Beetle, Beetle, Gunner]),
                (17, &[Strider, Gunner, Gunner]),
                (25, &[Beetle, Mite, Mite, Sapper]),
                (32, &[Strider, Strider]),
                (42, &[Gunner, Gunner, Mite, Mite]),
            ],
            Self::Menders => &[
                (0, &[Beetle, Mender]),
                (5, &[Gunner, Gunner, Mender]),
                (13, &[Strider, Mite, Mite]),
                (17, &[Beetle, Beetle, Mender]),
                (27, &[Mite, Mite, Sapper, Mite]),
                (33, &[Strider, Strider, Mender]),
                (42, &[Beetle, Gunner, Mender]),
            ],
            Self::Colossus => &[
                (0, &[Colossus]),
                (2, &[Gunner, Mite, Mite, Gunner]),
                (8, &[Beetle, Strider]),
                (15, &[Mite, Mite, Mite, Sapper]),
                (22, &[Strider, Strider]),
                (29, &[Beetle, Beetle, Mender]),
                (36, &[Gunner, Gunner, Mite, Mite]),
                (42, &[Strider, Beetle]),
            ],
            Self::Retinue => &[
                (0, &[Colossus]),
                (2, &[Mender, Gunner, Mender]),
                (10, &[Beetle, Mender, Beetle]),
                (18, &[Sapper, Mite, Mite, Sapper]),
                (25, &[Strider, Mender, Strider]),
                (34, &[Beetle, Mender, Gunner]),
                (42, &[Strider, Sapper, Beetle]),
            ],
        }
    }
}
