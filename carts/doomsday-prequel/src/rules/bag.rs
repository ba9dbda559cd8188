//! Items: holding, wearing, using and throwing them, and fitting cores.

use super::{Beat, Cue, Done, Game, Implant, Missile, Tone, Who};
use crate::assets;
use crate::custom::Library;
use crate::data::{Effect, ItemDef, Key, Part, Stat, Stats, Usage};
use crate::terrain::{Cell, Pos};
use crate::text::log;
use crate::words::Filler;

pub(super) const MOST_SLOTS: u8 = 3;
pub(super) const MOST_GRADE: u8 = 20;
const THROW_CELLS: usize = 8;

/// A core in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Core {
    pub(crate) id: u32,
    pub(crate) kind: Key,
    pub(crate) grade: u8,
}

impl Core {
    pub(crate) fn stats(&self, library: &Library) -> Stats {
        Item::from(*self).stats(library)
    }

    pub(crate) fn name(&self, library: &Library) -> Filler {
        Item::from(*self).name(library)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub(crate) id: u32,
    pub(crate) kind: Key,
    pub(crate) grade: u8,
    /// A stat that this one alone has more of.
    pub(crate) bonus: Option<(Stat, u8)>,
    pub(crate) slots: u8,
    pub(crate) fitted: [Option<Core>; MOST_SLOTS as usize],
    pub(crate) is_worn: bool,
}

impl From<Core> for Item {
    fn from(Core { id, kind, grade }: Core) -> Self {
        Self { id, kind, grade, bonus: None, slots: 0, fitted: [None; _], is_worn: false }
    }
}

impl Item {
    pub(crate) fn cores(&self) -> impl Iterator<Item = &Core> {
        self.fitted.iter().flatten()
    }

    pub(crate) fn has_free_slot(&self) -> bool {
        self.cores().count() < self.slots.into()
    }

    /// Its own, without its cores'.
    pub(crate) fn stats(&self, library: &Library) -> Stats {
        let mut stats = library.item(self.kind).stats.graded(self.grade);
        if let Some((stat, amount)) = self.bonus {
            stats.raise(stat, amount.into());
        }
        stats
    }

    pub(crate) fn name(&self, library: &Library) -> Filler {
        Filler::Graded(library.item(self.kind).name, self.grade)
    }

    /// A rough sum of its stats, to tell which of two is the better.
    pub(crate) fn merit(&self, library: &Library) -> i32 {
        const WEIGHTS: [i32; Stat::ALL.len()] =
            [4, 1, 20, 8, 18, 18, 18, 18, 18, 12, 1, 1, 1, 1, 1, 3, 6, 2, 3];
        let stats = self.stats(library);
        Stat::ALL.into_iter().map(|stat| stats.get(stat) * WEIGHTS[stat as usize]).sum()
    }
}

/// What lies on a cell: an item, or else gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heap {
    pub(crate) at: Pos,
    pub(crate) item: Option<Item>,
    pub(crate) gold: u16,
}

impl Game {
    pub(crate) fn def(&self, item: &Item) -> &ItemDef {
        self.library.item(item.kind)
    }

    /// The place in the bag of what is worn there.
    pub(crate) fn worn(&self, part: Part) -> Option<usize> {
        self.hero.bag.iter().position(|item| item.is_worn && self.def(item).part() == Some(part))
    }

    pub(crate) fn is_upgrade(&self, item: &Item) -> bool {
        let Some(part) = self.def(item).part() else { return false };
        let worn = self.worn(part).map_or(0, |place| self.hero.bag[place].merit(&self.library));
        item.merit(&self.library) > worn
    }

    /// Takes off what can no longer be worn, and keeps life and energy within their limits.
    pub(super) fn check_equipment(&mut self) {
        for place in 0..self.hero.bag.len() {
            let part = self.def(&self.hero.bag[place]).part();
            self.hero.bag[place].is_worn = part.and_then(|part| self.worn(part)) == Some(place);
        }
        let (stats, body) = (self.hero_stats(), &mut self.hero.body);
        body.life = body.life.min(stats[Stat::MaxLife]);
        body.energy = body.energy.min(stats[Stat::MaxEnergy]);
    }

    /// Puts it in the bag, where tools come first and like stays with like. Says if there was room.
    pub(crate) fn stow(&mut self, item: Item) -> bool {
        let order = |item: &Item| {
            (self.def(item).class() as u8, self.def(item).part().map(|part| part as u8))
        };
        let bag = &self.hero.bag;
        let twin = bag.iter().position(|other| other.kind == item.kind);
        let place = twin.or_else(|| bag.iter().position(|other| order(other) > order(&item)));
        let place = place.unwrap_or(bag.len());
        self.hero.bag.insert(place, item).is_ok()
    }

    /// Into the bag, or else onto the ground.
    pub(super) fn receive(&mut self, item: Item) {
        let name = item.name(&self.library);
        let is_better = self.is_upgrade(&item);
        if self.stow(item) {
            self.find = is_better.then_some(item.id).or(self.find);
            self.note(fill!(if is_better { log::GOT_BETTER } else { log::GOT }, name));
            self.sound(assets::SFX_ITEM);
        } else {
            self.note(fill!(log::BAG_FULL, name));
            self.scatter(Heap { at: self.hero.body.at, item: Some(item), gold: 0 });
        }
    }

    pub(super) fn receive_gold(&mut self, gold: i32) {
        self.hero.earn(gold);
        self.trip.gold += gold as u32;
        self.note(fill!(log::GOT_GOLD, gold));
        self.cue(Cue::Number(self.hero.body.at, gold, Tone::Gold));
        self.sound(assets::SFX_COIN);
    }

    pub(super) fn pick_up(&mut self) {
        let Some(place) = self.ground.iter().position(|heap| heap.at == self.hero.body.at) else {
            return;
        };
        match self.ground.remove(place) {
            Heap { item: Some(item), .. } => self.receive(item),
            Heap { gold, .. } => self.receive_gold(gold.into()),
        }
    }

    /// Lays it on the nearest bare cell. On a floor that is full, the oldest heap makes way.
    pub(super) fn scatter(&mut self, heap: Heap) {
        let is_bare = |&at: &Pos| {
            matches!(self.floor.cell(at), Cell::Room | Cell::Corridor)
                && self.ground.iter().all(|other| other.at != at)
        };
        if let Some(at) = heap.at.nearby(3).find(is_bare) {
            if self.ground.is_full() {
                self.ground.remove(0);
            }
            self.ground.push(Heap { at, ..heap }).ok();
        }
    }

    pub(super) fn held(&self, place: u8) -> Result<Item, crate::words::Text> {
        self.hero.bag.get(usize::from(place)).copied().ok_or(log::NOTHING)
    }

    /// As [`held`](Self::held), for a change that a burst forbids to what is worn.
    fn loose(&self, place: u8) -> Result<Item, crate::words::Text> {
        let item = self.held(place)?;
        if item.is_worn && self.trip.burst.is_some() { Err(log::BURSTING) } else { Ok(item) }
    }

    pub(super) fn take_out(&mut self, place: u8) -> Item {
        let item = self.hero.bag.remove(place.into());
        self.check_equipment();
        Item { is_worn: false, ..item }
    }

    pub(super) fn use_item(&mut self, place: u8) -> Done {
        let item = self.held(place)?;
        let def = *self.def(&item);
        let (verb, sound) = match def.usage {
            Usage::Tool => (log::USES, assets::SFX_USE),
            Usage::Eat => (log::EATS, assets::SFX_EAT),
            Usage::Drink => (log::DRINKS, assets::SFX_DRINK),
            Usage::Read => (log::READS, assets::SFX_USE),
            Usage::Throw | Usage::Equip(_) | Usage::Core => return Err(log::NOTHING),
        };
        if self.is_in_town() && !matches!(def.effect, Effect::Temper | Effect::Drill) {
            return Err(log::NOT_IN_TOWN);
        }
        self.take_out(place);
        self.note(fill!(verb, self.name_of(Who::Hero), def.name));
        self.cue(Cue::Gesture(self.hero.body.at));
        self.sound(sound);
        self.apply(def.effect, def.power.into(), Who::Hero);
        Ok(Beat::Action)
    }

    pub(super) fn throw(&mut self, place: u8) -> Done {
        self.away_from_town()?;
        self.loose(place)?;
        let item = self.take_out(place);
        let def = *self.def(&item);
        self.aim(THROW_CELLS);
        let from = self.hero.body.at;
        let to = self.flight(Who::Hero, THROW_CELLS);
        self.note(fill!(log::THROWS, self.name_of(Who::Hero), item.name(&self.library)));
        self.cue(Cue::Lunge(from));
        self.cue(Cue::Shot { from, to, missile: Missile::Item(def.icon) });
        match (self.who_at(to).filter(|&who| who != Who::Hero), def.effect) {
            (None, _) => self.scatter(Heap { at: to, item: Some(item), gold: 0 }),
            (Some(target), Effect::None) => {
                let weight = item.stats(&self.library).get(Stat::Physical).max(2);
                self.apply(Effect::DamageLife, weight, target);
                self.scatter(Heap { at: to, item: Some(item), gold: 0 });
            }
            (Some(target), effect) => self.apply(effect, def.power.into(), target),
        }
        Ok(Beat::Action)
    }

    pub(super) fn drop_item(&mut self, place: u8) -> Done {
        self.loose(place)?;
        let item = self.take_out(place);
        self.note(fill!(log::DROPPED, item.name(&self.library)));
        self.scatter(Heap { at: self.hero.body.at, item: Some(item), gold: 0 });
        self.sound(assets::SFX_DROP);
        Ok(Beat::Action)
    }

    /// Puts it on, or takes it off. The cores of what it replaces move over, as far as they fit.
    pub(super) fn wear(&mut self, place: u8) -> Done {
        let mut item = self.loose(place)?;
        let part = self.def(&item).part().ok_or(log::NOTHING)?;
        if let Some(old) = self.worn(part).filter(|_| !item.is_worn) {
            self.loose(old as u8)?;
            let old = &mut self.hero.bag[old];
            old.is_worn = false;
            let free = item.fitted.iter_mut().take(item.slots.into()).filter(|slot| slot.is_none());
            for (slot, core) in free.zip(old.fitted.iter_mut().filter(|slot| slot.is_some())) {
                *slot = core.take();
            }
        }
        item.is_worn = !item.is_worn;
        self.hero.bag[usize::from(place)] = item;
        self.note(fill!(
            if item.is_worn { log::WORE } else { log::TOOK_OFF },
            item.name(&self.library)
        ));
        self.refitted(assets::SFX_EQUIP)
    }

    pub(super) fn fit(&mut self, core: u8, host: u8) -> Done {
        let (fitted, item) = (self.core_at(core)?, self.loose(host)?);
        let free = item.fitted.iter().take(item.slots.into()).position(Option::is_none);
        self.hero.bag[usize::from(host)].fitted[free.ok_or(log::NO_ROOM)?] = Some(fitted);
        self.take_out(core);
        self.note(fill!(log::FITTED, fitted.name(&self.library), item.name(&self.library)));
        self.refitted(assets::SFX_CORE)
    }

    /// Takes the last core out of an item.
    pub(super) fn unfit(&mut self, host: u8) -> Done {
        let item = self.loose(host)?;
        let slot = item.fitted.iter().rposition(Option::is_some).ok_or(log::NOTHING)?;
        if self.hero.bag.is_full() {
            return Err(log::NO_ROOM);
        }
        if let Some(core) = self.hero.bag[usize::from(host)].fitted[slot].take() {
            self.stow(core.into());
            self.note(fill!(log::UNFITTED, core.name(&self.library)));
        }
        self.refitted(assets::SFX_EQUIP)
    }

    pub(super) fn implant(&mut self, place: u8) -> Done {
        let core = self.core_at(place)?;
        if self.hero.implants.len() >= self.hero.body_slots.into() {
            return Err(log::NO_ROOM);
        }
        self.hero.implants.push(Implant { core, turns: 0 }).map_err(|_| log::NO_ROOM)?;
        self.take_out(place);
        self.note(fill!(log::IMPLANTED, core.name(&self.library), self.name_of(Who::Hero)));
        self.refitted(assets::SFX_CORE)
    }

    fn core_at(&self, place: u8) -> Result<Core, crate::words::Text> {
        let item @ Item { id, kind, grade, .. } = self.held(place)?;
        if self.def(&item).usage == Usage::Core {
            Ok(Core { id, kind, grade })
        } else {
            Err(log::NOTHING)
        }
    }

    fn refitted(&mut self, sound: kyotai::Sound) -> Done {
        self.check_equipment();
        self.cue(Cue::Gesture(self.hero.body.at));
        self.cue(Cue::Glitter(self.hero.body.at));
        self.sound(sound);
        Ok(Beat::Action)
    }
}
