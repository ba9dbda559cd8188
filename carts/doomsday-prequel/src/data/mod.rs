//! What things are: the kinds of item, art, creature and event, and the built-in ones of each.

pub(crate) mod arts;
mod callings;
pub(crate) mod creatures;
pub(crate) mod events;
mod item;
pub(crate) mod items;
mod lairs;
pub(crate) mod pictures;
pub(crate) mod places;
mod stats;
mod tree;

pub(crate) use arts::{ArtDef, Shape};
pub(crate) use callings::Calling;
pub(crate) use creatures::{CreatureDef, Habit, Look};
pub(crate) use events::{EventDef, Trigger};
pub(crate) use item::{Class, ItemDef, Part, Usage};
pub(crate) use lairs::{GreatAttack, Pattern};
pub(crate) use places::{Dungeon, Place, Theme};
pub(crate) use stats::{Element, Stat, Stats};
pub(crate) use tree::Path;

/// Names a kind of item, art or creature, in play and in saves. It is made from the kind's name,
/// and so outlasts any change to the tables or to the user folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(pub(crate) u32);

impl Key {
    /// FNV-1a, without regard to letter case.
    pub(crate) const fn of(name: &str) -> Self {
        let (mut hash, mut rest) = (0x811c_9dc5_u32, name.as_bytes());
        while let [byte, more @ ..] = rest {
            hash = (hash ^ byte.to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193);
            rest = more;
        }
        Self(hash)
    }

    const fn named(name: crate::words::Text) -> Self {
        Self::of(name.built_in(kyotai::Language::English))
    }
}

listed! {
    /// What lasts some turns on a creature, for ill or for good.
    Ailment { Poison, Sleep, Confusion, Bind, Blind, Seal, Might, Shield, Strain }
}

impl Ailment {
    /// Cures remove it, and Ward keeps it off. Nothing helps against strain.
    pub(crate) const fn is_curable(self) -> bool {
        !self.is_boon() && !matches!(self, Self::Strain)
    }

    pub(crate) const fn is_boon(self) -> bool {
        matches!(self, Self::Might | Self::Shield)
    }
}

listed! {
    /// A skill that works by itself, lent by a core.
    Passive {
        Spellblade, DoubleCast, Vampire, Regrowth, Thorns, FarSight, Ward, Spring, Venom, Reach,
        Fortune, Phoenix,
    }
}

/// What an item, an art or an event does. How much is the `power` beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    RecoverLife,
    RecoverEnergy,
    DamageLife,
    DamageEnergy,
    /// Damage, of which the user gains half.
    Drain,
    /// Damage, and three cells backwards.
    Push,
    Cure,
    Reveal,
    Warp,
    Escape,
    /// Raises the weapon's grade.
    Temper,
    /// Adds a slot to something worn.
    Drill,
    Gold,
    Inflict(Ailment),
    Cast(Key),
    Give(Key),
    Teach(Key),
    Ambush(Key),
}
