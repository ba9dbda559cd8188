//! The enemies, part by part.

use kyotai::prelude::*;

use PartKind::{Armour, Core, Leg, Weapon};

pub(crate) const MOST_PARTS: usize = COLOSSUS.parts.len();
/// Every body's first part.
pub(crate) const CORE: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartKind {
    Core,
    Weapon,
    Leg,
    Armour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Species {
    Mite,
    Gunner,
    Beetle,
    Strider,
    Sapper,
    Mender,
    Colossus,
}

#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) kind: PartKind,
    /// Forwards and sideways from the enemy's middle.
    pub(crate) offset: Vec2,
    pub(crate) up: Fix,
}

pub(crate) struct Body {
    pub(crate) parts: &'static [Part],
    /// Of a core, a weapon, a leg and a piece of armour.
    pub(crate) hp: [i16; 4],
    pub(crate) radius: Fix,
    /// Cells a frame, on all its legs.
    pub(crate) speed: Fix,
    pub(crate) dig_frames: u16,
    /// What one bite takes from the reactor, and from how many cells away.
    pub(crate) bite: i32,
    pub(crate) bite_steps: i32,
    /// Frames between two shots of one weapon.
    pub(crate) reload_frames: u16,
    pub(crate) score: u32,
}

/// In hundredths of a cell, and of a voxel.
const fn part(kind: PartKind, forwards: i32, sideways: i32, up: i32) -> Part {
    let offset = Vec2::new(Fix::ratio(forwards, 100), Fix::ratio(sideways, 100));
    Part { kind, offset, up: Fix::ratio(up, 100) }
}

const MITE: Body = Body {
    parts: &[part(Core, 0, 0, 90), part(Leg, 0, -45, 50), part(Leg, 0, 45, 50)],
    hp: [6, 0, 3, 0],
    radius: fix!(0.35),
    speed: fix!(1.35 / 60.0),
    dig_frames: 170,
    bite: 2,
    bite_steps: 1,
    reload_frames: 0,
    score: 50,
};

const GUNNER: Body = Body {
    parts: &[
        part(Core, 0, 0, 130),
        part(Weapon, 5, 0, 220),
        part(Armour, 45, 0, 80),
        part(Leg, 15, -50, 50),
        part(Leg, 15, 50, 50),
        part(Leg, -50, 0, 50),
    ],
    hp: [12, 3, 3, 12],
    radius: fix!(0.45),
    speed: fix!(1.0 / 60.0),
    dig_frames: 190,
    bite: 1,
    bite_steps: 1,
    reload_frames: 105,
    score: 100,
};

const BEETLE: Body = Body {
    parts: &[
        part(Core, -20, 0, 150),
        part(Armour, 55, 0, 90),
        part(Armour, 10, -45, 100),
        part(Armour, 10, 45, 100),
        part(Leg, 50, -65, 45),
        part(Leg, 50, 65, 45),
        part(Leg, 0, -80, 45),
        part(Leg, 0, 80, 45),
        part(Leg, -50, -60, 45),
        part(Leg, -50, 60, 45),
    ],
    hp: [12, 0, 2, 9],
    radius: fix!(0.55),
    speed: fix!(0.75 / 60.0),
    dig_frames: 130,
    bite: 5,
    bite_steps: 1,
    reload_frames: 0,
    score: 150,
};

const STRIDER: Body = Body {
    parts: &[
        part(Core, 0, 0, 230),
        part(Weapon, 10, -65, 220),
        part(Weapon, 10, 65, 220),
        part(Armour, 35, 0, 150),
        part(Armour, -35, 0, 150),
        part(Leg, 45, -45, 80),
        part(Leg, 45, 45, 80),
        part(Leg, -45, -45, 80),
        part(Leg, -45, 45, 80),
    ],
    hp: [15, 3, 3, 15],
    radius: fix!(0.55),
    speed: fix!(0.8 / 60.0),
    dig_frames: 170,
    bite: 1,
    bite_steps: 1,
    reload_frames: 120,
    score: 200,
};

const SAPPER: Body = Body {
    parts: &[part(Core, 0, 0, 120), part(Leg, 0, -35, 45), part(Leg, 0, 35, 45)],
    hp: [4, 0, 3, 0],
    speed: fix!(1.5 / 60.0),
    dig_frames: 70,
    bite: 12,
    score: 100,
    ..MITE
};

const MENDER: Body = Body {
    parts: &[
        part(Core, 0, 0, 220),
        part(Leg, 35, 0, 80),
        part(Leg, -20, -35, 80),
        part(Leg, -20, 35, 80),
    ],
    hp: [15, 0, 3, 0],
    speed: fix!(0.7 / 60.0),
    bite: 1,
    score: 200,
    ..MITE
};

const COLOSSUS: Body = Body {
    parts: &[
        part(Core, 0, 0, 420),
        part(Weapon, 10, -135, 420),
        part(Weapon, 10, 135, 420),
        part(Weapon, -20, 0, 600),
        part(Armour, 85, 0, 240),
        part(Armour, 25, -80, 260),
        part(Armour, 25, 80, 260),
        part(Armour, -70, -50, 280),
        part(Armour, -70, 50, 280),
        part(Leg, 145, -60, 130),
        part(Leg, 145, 60, 130),
        part(Leg, 60, -145, 130),
        part(Leg, 60, 145, 130),
        part(Leg, -60, -145, 130),
        part(Leg, -60, 145, 130),
        part(Leg, -145, -60, 130),
        part(Leg, -145, 60, 130),
    ],
    hp: [160, 24, 12, 48],
    radius: fix!(1.3),
    speed: fix!(0.2 / 60.0),
    dig_frames: 60,
    bite: 6,
    bite_steps: 2,
    reload_frames: 125,
    score: 3000,
};

impl Species {
    pub(crate) const fn body(self) -> &'static Body {
        match self {
            Self::Mite => &MITE,
            Self::Gunner => &GUNNER,
            Self::Beetle => &BEETLE,
            Self::Strider => &STRIDER,
            Self::Sapper => &SAPPER,
            Self::Mender => &MENDER,
            Self::Colossus => &COLOSSUS,
        }
    }
}
