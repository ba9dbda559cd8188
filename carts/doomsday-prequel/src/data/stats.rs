//! The nineteen numbers that make a fighter.

use core::ops::{AddAssign, Index};

/// No stat goes past this, however many custom items add to it.
const MOST: i32 = 30_000;

listed! {
    /// In the order of the keys of an `.item` file.
    Stat {
        MaxLife, MaxEnergy, Physical, Magic,
        Fire, Ice, Thunder, Holy, Darkness,
        PlainDef, FireDef, IceDef, ThunderDef, HolyDef, DarknessDef,
        Hit, Avoid, Critical, Multihit,
    }
}

listed! { Element { Plain, Fire, Ice, Thunder, Holy, Darkness } }

impl Element {
    /// The stat that adds this element to a blow.
    pub(crate) const fn attack(self) -> Option<Stat> {
        match self {
            Self::Plain => None,
            _ => Some(Stat::ALL[Stat::Magic as usize + self as usize]),
        }
    }

    pub(crate) const fn defence(self) -> Stat {
        Stat::ALL[Stat::PlainDef as usize + self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stats(pub(crate) [i16; Stat::ALL.len()]);

impl Stats {
    pub(crate) const ZERO: Self = Self([0; Stat::ALL.len()]);

    pub(crate) const fn with(mut self, stat: Stat, amount: i16) -> Self {
        self.0[stat as usize] = amount;
        self
    }

    pub(crate) fn get(&self, stat: Stat) -> i32 {
        self[stat].into()
    }

    pub(crate) fn raise(&mut self, stat: Stat, by: i32) {
        self.0[stat as usize] = (self.get(stat) + by).clamp(-MOST, MOST) as i16;
    }

    /// Each grade adds a tenth, rounded up, to the stats that help.
    pub(crate) fn graded(mut self, grade: u8) -> Self {
        for stat in Stat::ALL {
            self.raise(stat, (self.get(stat).max(0) * i32::from(grade) + 9) / 10);
        }
        self
    }
}

impl Index<Stat> for Stats {
    type Output = i16;

    fn index(&self, stat: Stat) -> &i16 {
        &self.0[stat as usize]
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        for stat in Stat::ALL {
            self.raise(stat, other.get(stat));
        }
    }
}
