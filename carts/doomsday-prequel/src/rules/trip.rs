//! A trip through a dungeon: entering it, stocking each floor, and the ways that it ends.

use super::loot::weighted;
use super::{Beat, Burst, Cue, Done, Duel, Game, Hero, Item, Rank, Speech, Stay};
use crate::assets;
use crate::data::places::{GENRES, PHANTOM, STORY};
use crate::data::{Calling, Dungeon, Key, Place, Theme, Trigger, items};
use crate::terrain::{Cell, Dir, Layout, Mark, Pos, dig};
use crate::text::log;
use crate::words::Text;

/// Turns from the death of a phantom dungeon's lord until it is gone.
const FADE_TURNS: u8 = 20;
const FLOOR_SCORE: u32 = 300;
const CLEAR_SCORE: u32 = 3000;

listed! { Outcome { Cleared, Escaped, Fell, TimeUp } }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trip {
    pub(crate) place: Place,
    /// From 1.
    pub(crate) floor: u8,
    pub(crate) stairs: Pos,
    /// What this floor's sigils do, if a custom map says so.
    pub(crate) sigil: Option<Key>,
    pub(crate) turns: u32,
    pub(crate) kills: u32,
    pub(crate) gold: u32,
    pub(crate) score: u32,
    pub(crate) burst: Option<Burst>,
    pub(crate) bursts: u8,
    pub(crate) has_burst_here: bool,
    pub(crate) has_risen: bool,
    pub(crate) is_lord_dead: bool,
    /// Turns until a cleared phantom dungeon is gone.
    pub(crate) fading: Option<u8>,
    pub(crate) outcome: Option<Outcome>,
}

impl Trip {
    pub(super) const NONE: Self = Self {
        place: Place::Town,
        floor: 1,
        stairs: Pos::new(0, 0),
        sigil: None,
        turns: 0,
        kills: 0,
        gold: 0,
        score: 0,
        burst: None,
        bursts: 0,
        has_burst_here: false,
        has_risen: false,
        is_lord_dead: false,
        fading: None,
        outcome: None,
    };
}

impl Game {
    pub(crate) fn is_in_town(&self) -> bool {
        self.trip.place == Place::Town
    }

    pub(super) fn away_from_town(&self) -> Result<(), Text> {
        if self.is_in_town() { Err(log::NOT_IN_TOWN) } else { Ok(()) }
    }

    /// The dungeon that the hero is in. For the town, it is the deepest that is open.
    pub(crate) fn dungeon(&self) -> Dungeon {
        self.dungeon_at(self.trip.place)
    }

    pub(crate) fn dungeon_at(&self, place: Place) -> Dungeon {
        match (place, self.town.phantom) {
            (Place::Town, _) => {
                STORY[usize::from(self.town.cleared).min(STORY.len() - 2)].dungeon()
            }
            (Place::Phantom, Some(phantom)) => Dungeon {
                level: phantom.level,
                items: phantom.like.dungeon().items,
                genre: GENRES[usize::from(phantom.genre) % GENRES.len()].0,
                ..PHANTOM
            },
            _ => place.dungeon(),
        }
    }

    /// How hard this floor is.
    pub(crate) fn level(&self) -> u8 {
        self.dungeon().level.saturating_add(self.trip.floor) - 1
    }

    pub(crate) fn theme(&self) -> Theme {
        const TOUR: [Theme; 4] = [Theme::Forest, Theme::Mine, Theme::Spire, Theme::Zero];
        match self.trip.place {
            Place::Dive => TOUR[usize::from(self.trip.floor - 1) % TOUR.len()],
            _ => self.dungeon().theme,
        }
    }

    pub(crate) fn is_lords_floor(&self) -> bool {
        !self.is_in_town() && self.trip.floor >= self.dungeon().floors
    }

    /// Starts afresh with a new hero, who is nowhere yet.
    pub(super) fn create(&mut self, seed: u64, calling: Calling) {
        (self.hero, self.town, self.trip) = (Hero::NOBODY, super::Town::NEW, Trip::NONE);
        (self.seed, self.last_id, self.hero.calling) = (seed, 0, calling);
        self.reseed();
        let (equipment, arts) = calling.kit();
        for kind in equipment {
            let item = Item { slots: 1, is_worn: true, ..self.plain_item(kind) };
            self.stow(item);
        }
        self.supply(&[items::POTION; 2]);
        arts.iter().for_each(|&key| self.learn(key));
        self.resume();
    }

    pub(super) fn supply(&mut self, kinds: &[Key]) {
        for &kind in kinds {
            let item = self.plain_item(kind);
            self.stow(item);
        }
    }

    pub(super) fn enter(&mut self, place: Place) -> Done {
        if !self.is_in_town() || !self.destinations().any(|open| open == place) {
            return Err(log::NOTHING);
        }
        self.set_out(place);
        Ok(Beat::Free)
    }

    pub(super) fn set_out(&mut self, place: Place) {
        self.trip = Trip { place, ..Trip::NONE };
        let stats = self.hero_stats();
        self.hero.body.fill(&stats);
        self.arrive();
    }

    pub(super) fn descend(&mut self) -> Done {
        if self.floor.cell(self.hero.body.at) != Cell::Stairs || self.is_in_town() {
            return Err(log::NOTHING);
        }
        self.sound(assets::SFX_STAIRS);
        if self.is_lords_floor() {
            self.finish(Outcome::Cleared);
        } else {
            (self.trip.floor, self.trip.score) =
                (self.trip.floor + 1, self.trip.score + FLOOR_SCORE);
            self.arrive();
        }
        Ok(Beat::Free)
    }

    pub(crate) fn arrive(&mut self) {
        if self.trip.place == Place::Dive {
            self.seed_dive_floor();
        }
        self.duel = Duel::NEW;
        self.enemies.clear();
        self.ground.clear();
        (self.trip.has_burst_here, self.trip.sigil) = (false, None);
        self.note(fill!(log::ARRIVED, self.dungeon().name, i32::from(self.trip.floor)));
        self.cue(Cue::Arrival);
        if self.is_lords_floor() {
            self.lay_arena();
        } else if !self.lay_custom_map() {
            self.dig_floor();
        }
        self.stay = Stay::new(self.last_id);
        self.count_floor();
        self.trigger(Trigger::Floor);
    }

    /// Makes a layout the floor, and puts on it what its signs say.
    pub(crate) fn adopt(&mut self, layout: &Layout, enemy: Option<Key>) {
        self.floor.clone_from(&layout.floor);
        self.hero.body.put(layout.start.unwrap_or(self.hero.body.at));
        self.hero.body.facing = Dir::South;
        self.trip.stairs = layout.stairs.unwrap_or(self.hero.body.at);
        for &(at, mark) in &layout.marks {
            match mark {
                Mark::Item => self.leave_item(at, None),
                Mark::Gold => self.leave_gold(at),
                Mark::Enemy => self.spawn_any(enemy, at),
            }
        }
        self.look_round();
    }

    #[inline(never)]
    fn lay_arena(&mut self) {
        let mut layout = Layout::blank();
        layout.draw_built_in(&self.trip.place.lair().arena);
        self.adopt(&layout, None);
        let (dungeon, throne) = (self.dungeon(), self.trip.stairs);
        self.floor.set(throne, Cell::Room);
        self.hero.body.facing = Dir::North;
        self.spawn(dungeon.lord, throne, Rank::Lord);
        for side in [-4, 4] {
            self.spawn_any(None, throne.moved((side, 0)));
        }
        let lord = self.library.creature(dungeon.lord);
        self.speech =
            Some(Speech { name: lord.name, look: Some(lord.look), words: dungeon.greeting });
    }

    #[inline(never)]
    fn lay_custom_map(&mut self) -> bool {
        let (is_local, floor) = (self.local_groups(), self.trip.floor);
        let maps = self
            .library
            .maps
            .iter()
            .filter(|map| is_local(map.group) && [0, floor].contains(&map.floor));
        let due: heapless::Vec<_, 16> =
            maps.filter(|map| self.rng.chance(map.chance.into(), 100)).collect();
        let (Some(&map), Some(folder)) = (self.rng.pick(&due), self.library.folder) else {
            return false;
        };
        let mut layout = Layout::blank();
        if map.lay_out(folder, &mut layout).is_err() {
            return false;
        }
        let (name, words, event, enemy) = (map.name, map.script, map.event, map.enemy);
        drop(due);
        self.speech = Some(Speech { name, look: None, words });
        self.trip.sigil = event;
        self.adopt(&layout, enemy);
        true
    }

    #[inline(never)]
    fn dig_floor(&mut self) {
        let is_dive = self.trip.place == Place::Dive;
        let level = i32::from(self.level());
        let size =
            if is_dive { (24, 17) } else { ((26 + level).min(36), (18 + level / 2).min(24)) };
        dig(&mut self.floor, &mut self.rng, size);
        let rooms = self.floor.rooms.len() as i32;
        // Where the hero was on the last floor must not sway this one.
        self.hero.body.put(Pos::new(0, 0));
        let start = self.vacant_spot().unwrap_or(self.floor.rooms[0].area.first);
        self.hero.body.put(start);
        self.trip.stairs = self.hidden_spot(start).unwrap_or(self.floor.rooms[1].area.first);
        self.floor.set(self.trip.stairs, Cell::Stairs);
        for _ in 0..rooms / 2 + self.rng.range(2..=3) {
            if let Some(at) = self.vacant_spot() {
                self.leave_item(at, None);
            }
        }
        for _ in 0..2 {
            if let Some(at) = self.vacant_spot() {
                self.leave_gold(at);
            }
        }
        for _ in 0..rooms / 2 + if is_dive { 6 } else { 3 } {
            if let Some(at) = self.hidden_spot(start) {
                self.spawn_any(None, at);
            }
        }
        if let Some(at) = self.hidden_spot(start).filter(|_| self.roll(60)) {
            self.floor.set(at, Cell::Sigil);
        }
        self.set_in_wall(Cell::Ore, Dir::North);
        self.set_in_wall(Cell::Fish, Dir::South);
        self.look_round();
    }

    /// Puts a vein or a pool in the north or south wall of a room, where it blocks nothing.
    fn set_in_wall(&mut self, cell: Cell, side: Dir) {
        let Some(mut at) = self.vacant_spot().filter(|_| self.roll(70)) else { return };
        while self.floor.room_at(at).is_some() {
            at = at.step(side);
        }
        if [Dir::East, Dir::West].iter().all(|&dir| self.floor.cell(at.step(dir)) == Cell::Wall)
            && self.floor.cell(at) == Cell::Wall
        {
            self.floor.set(at, cell);
        }
    }

    /// A cell of a room with nothing on it. A few tries may all fail on a crowded floor.
    pub(super) fn vacant_spot(&mut self) -> Option<Pos> {
        (0..12).find_map(|_| {
            let area = self.rng.pick(&self.floor.rooms)?.area;
            let (width, height) = area.size();
            let at = area.first.moved((self.rng.range(0..width), self.rng.range(0..height)));
            let is_bare =
                self.floor.cell(at) == Cell::Room && self.ground.iter().all(|heap| heap.at != at);
            (is_bare && self.who_at(at).is_none()).then_some(at)
        })
    }

    /// As [`vacant_spot`](Self::vacant_spot), out of sight of `from`.
    pub(super) fn hidden_spot(&mut self, from: Pos) -> Option<Pos> {
        let sight = self.floor.sight(from, false);
        (0..12).find_map(|_| self.vacant_spot().filter(|&at| !sight.covers(at)))
    }

    pub(super) fn look_round(&mut self) {
        self.floor.remember(self.sight());
    }

    /// Lets one of the events that are due here happen.
    pub(super) fn trigger(&mut self, trigger: Trigger) {
        let (is_local, floor) = (self.local_groups(), self.trip.floor);
        let named = self.trip.sigil.filter(|_| trigger == Trigger::Sigil);
        let due = self.library.events().filter(|event| match named {
            Some(key) => event.key == key,
            None if trigger == Trigger::Town => event.trigger == trigger,
            None => {
                event.trigger == trigger
                    && is_local(event.group)
                    && [0, floor].contains(&event.floor)
            }
        });
        let due = due.map(|event| (*event, if named.is_some() { 1 } else { event.chance.into() }));
        // A sigil always does something. Elsewhere, the chances add up to that of any event at all.
        let total: u32 = due.clone().map(|(_, chance)| chance).sum();
        let event = weighted(&mut self.rng, due);
        if let Some(event) =
            event.filter(|_| trigger == Trigger::Sigil || self.rng.chance(total, 100))
        {
            self.happen(&event);
        }
    }

    pub(super) fn lord_falls(&mut self) {
        self.trip.is_lord_dead = true;
        self.duel = Duel::NEW;
        self.trip.score += CLEAR_SCORE;
        self.cue(Cue::Quake);
        if matches!(self.trip.place, Place::Rift | Place::Dive) {
            return self.finish(Outcome::Cleared);
        }
        self.floor.set(self.trip.stairs, Cell::Stairs);
        self.note(log::WAY_OUT);
        if self.trip.place == Place::Phantom {
            self.trip.fading = Some(FADE_TURNS);
            self.note(fill!(log::FADING, i32::from(FADE_TURNS)));
        }
    }

    pub(crate) fn finish(&mut self, outcome: Outcome) {
        if self.trip.outcome.is_none() {
            let is_clear = self.trip.is_lord_dead && outcome == Outcome::Escaped;
            self.trip.outcome = Some(if is_clear { Outcome::Cleared } else { outcome });
            self.trip.score += self.trip.gold;
        }
    }
}
