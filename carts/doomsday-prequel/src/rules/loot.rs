//! Drawing items and enemies from the trees, and rolling their own numbers.

use kyotai::Rng;

use super::bag::MOST_SLOTS;
use super::{Core, Game, Heap, Item, Rank};
use crate::data::places::CLAIMED;
use crate::data::{Class, ItemDef, Key, Part, Passive, Path, Place, Stat};
use crate::terrain::Pos;

/// In percent, that a common enemy leaves something.
const DROP_CHANCE: i32 = 22;

/// One of `things`, each with a chance in proportion to its weight.
pub(super) fn weighted<T>(rng: &mut Rng, things: impl Iterator<Item = (T, u32)>) -> Option<T> {
    // One pass: each thing takes the place of the choice so far with its share of the total so far.
    let (mut choice, mut total) = (None, 0);
    for (thing, weight) in things {
        total += weight;
        if rng.chance(weight, total) {
            choice = Some(thing);
        }
    }
    choice
}

/// 1 / (rarity + correction), in whole numbers whose sum over any library fits 32 bits.
const fn weight(rarity: u32, correction: u32) -> u32 {
    (1 << 27) / (rarity + correction)
}

impl Game {
    /// The larger it is, the less rarity counts for.
    pub(crate) fn correction(&self) -> u32 {
        20 + 10 * u32::from(self.dungeon().level)
    }

    /// Tells whether this dungeon draws from a group of items, events or maps. A phantom dungeon
    /// also takes in every group that no other claims.
    pub(super) fn local_groups(&self) -> impl Fn(Path) -> bool + use<> {
        let (own, is_phantom) = (self.dungeon().items, self.trip.place == Place::Phantom);
        move |group| {
            own.shares_branch(group)
                || is_phantom && CLAIMED.iter().all(|other| !other.holds(group))
        }
    }

    pub(super) fn draw_among(&mut self, fits: impl Fn(&ItemDef) -> bool) -> Option<Key> {
        let correction = self.correction();
        let items = self.library.items().filter(|def| fits(def));
        weighted(&mut self.rng, items.map(|def| (def.key, weight(def.rarity, correction))))
    }

    /// A kind from the dungeon's group, and from its genre if that has any of this class.
    pub(crate) fn draw_kind(&mut self, class: Class) -> Option<Key> {
        let (genre, is_local) = (self.dungeon().genre, self.local_groups());
        let is_local = |def: &ItemDef| def.class() == class && is_local(def.group);
        let of_genre = self.draw_among(|def| is_local(def) && genre.holds(def.genre));
        of_genre.or_else(|| self.draw_among(is_local))
    }

    pub(crate) fn draw_class(&mut self) -> Class {
        let chances = self.dungeon().chances;
        weighted(&mut self.rng, Class::ALL.into_iter().zip(chances)).unwrap_or(Class::Tool)
    }

    pub(super) fn draw_item(&mut self, class: Class) -> Option<Item> {
        self.draw_kind(class).map(|kind| self.make_item(kind))
    }

    /// With no grade, bonus or slot.
    pub(crate) fn plain_item(&mut self, kind: Key) -> Item {
        Core { id: self.new_id(), kind, grade: 0 }.into()
    }

    /// Equipment and cores get better numbers on deeper floors.
    pub(crate) fn make_item(&mut self, kind: Key) -> Item {
        let (def, level) = (*self.library.item(kind), i32::from(self.level()));
        let mut item = self.plain_item(kind);
        if def.class() != Class::Tool {
            item.grade = (0..9).take_while(|_| self.roll(35 + level)).count() as u8;
        }
        if let Some(part) = def.part() {
            let first = u8::from(part == Part::Hand);
            item.slots =
                first + (first..MOST_SLOTS).take_while(|_| self.roll(30 + level)).count() as u8;
            let stat = Stat::ALL[self.rng.range(0..Stat::ALL.len() as i32) as usize];
            let is_attack = (Stat::Physical as u8..=Stat::PlainDef as u8).contains(&(stat as u8));
            let amount = self.rng.range(1..=2 + level / 6) * if is_attack { 1 } else { 3 };
            item.bonus = self.roll(45).then_some((stat, amount as u8));
        }
        item
    }

    pub(crate) fn draw_enemy(&mut self) -> Option<Key> {
        let (dungeon, level, correction) = (self.dungeon(), self.level(), self.correction());
        let is_phantom = self.trip.place == Place::Phantom;
        let worlds = const { [Path::of("home"), Path::of("zero")] };
        let lords = crate::data::places::STORY.into_iter().chain([Place::Phantom, Place::Dive]);
        let enemies = self.library.creatures().filter(|def| {
            let is_stray = is_phantom && worlds.iter().all(|world| !world.holds(def.group));
            !def.is_townsperson
                && def.level <= level
                && (is_stray || dungeon.enemies.iter().any(|group| group.shares_branch(def.group)))
                && lords.clone().all(|place| place.dungeon().lord != def.key)
        });
        weighted(&mut self.rng, enemies.map(|def| (def.key, weight(def.rarity, correction))))
    }

    pub(super) fn leave_item(&mut self, at: Pos, class: Option<Class>) {
        let class = class.unwrap_or_else(|| self.draw_class());
        if let Some(item) = self.draw_item(class) {
            self.scatter(Heap { at, item: Some(item), gold: 0 });
        }
    }

    pub(super) fn leave_gold(&mut self, at: Pos) {
        let gold = (12 + 5 * i32::from(self.level())) * self.rng.range(50..=150) / 100;
        self.scatter(Heap { at, item: None, gold: gold as u16 });
    }

    pub(super) fn drop_loot(&mut self, at: Pos, rank: Rank, own: Option<Key>) {
        let chance = DROP_CHANCE * if self.has(Passive::Fortune) { 2 } else { 1 };
        match rank {
            Rank::Lord => {
                self.leave_item(at, Some(Class::Core));
                self.leave_item(at, Some(Class::Equipment));
                self.leave_gold(at);
            }
            Rank::Elite => self.leave_item(at, None),
            Rank::Common if !self.roll(chance) => {}
            Rank::Common => match own.filter(|_| self.roll(50)) {
                Some(kind) => {
                    let item = Some(self.make_item(kind));
                    self.scatter(Heap { at, item, gold: 0 });
                }
                None => self.leave_gold(at),
            },
        }
    }
}
