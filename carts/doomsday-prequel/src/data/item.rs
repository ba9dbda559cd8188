//! What a kind of item is.

use kyotai::Sprite;

use super::{Effect, Key, Passive, Path, Stats};
use crate::words::Text;

listed! {
    /// Where equipment goes.
    Part { Head, Hand, Body, Foot, Other }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Tool,
    Eat,
    Drink,
    Read,
    Throw,
    Equip(Part),
    Core,
}

listed! {
    /// Each has its own chance of being generated.
    Class { Tool, Equipment, Core }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ItemDef {
    pub(crate) key: Key,
    pub(crate) name: Text,
    pub(crate) script: Text,
    pub(crate) icon: Sprite,
    /// Negative if it is not for sale.
    pub(crate) price: i32,
    pub(crate) effect: Effect,
    pub(crate) power: i16,
    pub(crate) usage: Usage,
    pub(crate) stats: Stats,
    pub(crate) passive: Option<Passive>,
    pub(crate) group: Path,
    pub(crate) genre: Path,
    pub(crate) rarity: u32,
}

impl ItemDef {
    /// A built-in tool that does nothing yet, and turns up anywhere.
    pub(super) const fn new(name: Text, icon: Sprite, price: i32, rarity: u32) -> Self {
        Self {
            key: Key::named(name),
            name,
            script: Text::EMPTY,
            icon,
            price,
            effect: Effect::None,
            power: 0,
            usage: Usage::Tool,
            stats: Stats::ZERO,
            passive: None,
            group: Path::ROOT,
            genre: Path::ROOT,
            rarity,
        }
    }

    pub(super) const fn used(self, usage: Usage, effect: Effect, power: i16) -> Self {
        let genre = Path::of(match usage {
            Usage::Eat => "food",
            Usage::Drink => "potion",
            Usage::Read => "scroll",
            Usage::Throw => "missile",
            _ => "tool",
        });
        Self { usage, effect, power, genre, ..self }
    }

    pub(super) const fn worn(self, part: Part, stats: Stats) -> Self {
        let genre = Path::of(match part {
            Part::Hand => "weapon",
            Part::Head => "armor/head",
            Part::Body => "armor/body",
            Part::Foot => "armor/foot",
            Part::Other => "charm",
        });
        Self { usage: Usage::Equip(part), stats, genre, ..self }
    }

    pub(super) const fn core(self, passive: Option<Passive>, stats: Stats) -> Self {
        Self { usage: Usage::Core, passive, stats, genre: Path::of("core"), ..self }
    }

    pub(super) const fn of(self, group: &str) -> Self {
        Self { group: Path::of(group), ..self }
    }

    pub(super) const fn noted(self, script: Text) -> Self {
        Self { script, ..self }
    }

    pub(crate) const fn part(&self) -> Option<Part> {
        match self.usage {
            Usage::Equip(part) => Some(part),
            _ => None,
        }
    }

    pub(crate) const fn class(&self) -> Class {
        match self.usage {
            Usage::Equip(_) => Class::Equipment,
            Usage::Core => Class::Core,
            _ => Class::Tool,
        }
    }
}
