//! The hero, whose strength is in what they wear.

use heapless::Vec;

use super::{Core, Game, Item, Known};
use crate::data::{Ailment, Calling, Passive, Stat, Stats};
use crate::terrain::{Dir, Pos};
use crate::words::Name;

/// The merit at which each rank, E to A, begins.
pub(crate) const RANKS: [u16; 5] = [0, 3, 8, 16, 28];
/// The middle one.
pub(crate) const SURGERY_RANK: usize = 2;
/// Dungeon turns until a core in the body is the hero's own.
pub(crate) const ABSORB_TURNS: u16 = 600;
const MOST_GOLD: i32 = 99_999_999;

listed! {
    /// The life skills.
    Craft { Mining, Fishing }
}

/// What the hero and enemies both have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) at: Pos,
    /// Where it was when the beat began.
    pub(crate) from: Pos,
    pub(crate) facing: Dir,
    pub(crate) life: i16,
    pub(crate) energy: i16,
    /// Turns left of each.
    pub(crate) ailments: [u8; Ailment::ALL.len()],
}

impl Body {
    pub(super) const fn new(at: Pos) -> Self {
        Self { at, from: at, facing: Dir::South, life: 1, energy: 0, ailments: [0; _] }
    }

    pub(crate) const fn has(&self, ailment: Ailment) -> bool {
        self.ailments[ailment as usize] > 0
    }

    /// Moves it with no walk between.
    pub(crate) const fn put(&mut self, at: Pos) {
        (self.at, self.from) = (at, at);
    }

    pub(super) fn fill(&mut self, stats: &Stats) {
        (self.life, self.energy) = (stats[Stat::MaxLife], stats[Stat::MaxEnergy]);
    }
}

/// A core in a body slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Implant {
    pub(crate) core: Core,
    pub(crate) turns: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    pub(crate) name: Name,
    pub(crate) calling: Calling,
    pub(crate) body: Body,
    /// Only absorbed cores raise these.
    pub(crate) base: Stats,
    /// A bit for each passive skill that came with an absorbed core.
    pub(crate) own_passives: u16,
    pub(crate) gold: i32,
    pub(crate) merit: u16,
    /// What is worn is in it too.
    pub(crate) bag: Vec<Item, 24>,
    pub(crate) arts: Vec<Known, 32>,
    pub(crate) body_slots: u8,
    pub(crate) implants: Vec<Implant, 3>,
    /// Tries at each craft.
    pub(crate) practice: [u16; Craft::ALL.len()],
}

impl Hero {
    pub(super) const NOBODY: Self = Self {
        name: *b"ASH   ",
        calling: Calling::Fighter,
        body: Body::new(Pos::new(0, 0)),
        base: stats![MaxLife 44, MaxEnergy 30, Physical 3, Magic 3, Critical 4],
        own_passives: 0,
        gold: 100,
        merit: 0,
        bag: Vec::new(),
        arts: Vec::new(),
        body_slots: 0,
        implants: Vec::new(),
        practice: [0; _],
    };

    pub(crate) fn rank(&self) -> usize {
        RANKS.iter().rposition(|&merit| self.merit >= merit).unwrap_or(0)
    }

    /// From 1 to 9.
    pub(crate) fn level(&self, craft: Craft) -> i32 {
        (i32::from(self.practice[craft as usize]).isqrt() + 1).min(9)
    }

    /// The chance in percent that a try at a craft yields something.
    pub(crate) fn yield_chance(&self, craft: Craft) -> i32 {
        55 + 5 * self.level(craft)
    }

    /// The chance in percent that a yield is one step richer, and again for the step after.
    pub(crate) fn rich_chance(&self, craft: Craft) -> i32 {
        10 + 5 * self.level(craft)
    }

    pub(super) fn earn(&mut self, gold: i32) {
        self.gold = self.gold.saturating_add(gold).min(MOST_GOLD);
    }
}

impl Game {
    /// The cores at work: in what is worn, and in the body.
    fn active_cores(&self) -> impl Iterator<Item = &Core> {
        let worn = self.hero.bag.iter().filter(|item| item.is_worn).flat_map(Item::cores);
        worn.chain(self.hero.implants.iter().map(|implant| &implant.core))
    }

    pub(crate) fn has(&self, passive: Passive) -> bool {
        self.hero.own_passives >> passive as u8 & 1 == 1
            || self.active_cores().any(|core| self.library.item(core.kind).passive == Some(passive))
    }

    pub(crate) fn hero_stats(&self) -> Stats {
        let mut stats = self.hero.base;
        for item in self.hero.bag.iter().filter(|item| item.is_worn) {
            stats += item.stats(&self.library);
        }
        for core in self.active_cores() {
            stats += core.stats(&self.library);
        }
        if self.has(Passive::Spellblade) {
            stats.raise(Stat::Physical, stats.get(Stat::Magic).max(0));
            stats = stats.with(Stat::Magic, 0);
        }
        let (life, energy) = (stats[Stat::MaxLife].max(1), stats[Stat::MaxEnergy].max(0));
        stats.with(Stat::MaxLife, life).with(Stat::MaxEnergy, energy)
    }
}
