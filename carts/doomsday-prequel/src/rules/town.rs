//! The town: coming home, its people, and what they sell.

use heapless::Vec;
use kyotai::Sheet;

use super::{Beat, Cue, Done, Game, Item, Outcome, Quest, SURGERY_RANK, Speech, Trip};
use crate::assets;
use crate::data::places::{CLAIMED, GENRES, STORY, TOWN};
use crate::data::{Calling, Class, CreatureDef, Key, Place, Trigger, items};
use crate::terrain::{Layout, Pos};
use crate::text::{log, names};
use crate::words::Name;

const SURGERY_PRICES: [i32; 3] = [600, 1500, 3000];
/// Merit for the first clearing of an ancient dungeon, and for any other clearing.
const FIRST_MERIT: u16 = 3;
const LATER_MERIT: u16 = 2;
/// The shop never runs out of these.
const STAPLES: [Key; 3] = [items::POTION, items::ELIXIR, items::HOMEWARD];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Service {
    Shop,
    Guild,
    Clinic,
    Sage,
}

/// Who stands before each house.
pub(crate) const KEEPERS: [(Pos, Service, Sheet); 4] = [
    (Pos::new(1, 3), Service::Shop, assets::FOLK_MERCHANT),
    (Pos::new(4, 3), Service::Guild, assets::FOLK_CLERK),
    (Pos::new(8, 3), Service::Clinic, assets::FOLK_SURGEON),
    (Pos::new(11, 3), Service::Sage, assets::FOLK_SAGE),
];

/// Where the others stand. If there are more people than places, they take turns by the day.
#[rustfmt::skip]
const HAUNTS: [Pos; 8] = [
    Pos::new(3, 6), Pos::new(12, 6), Pos::new(0, 5), Pos::new(8, 7),
    Pos::new(4, 7), Pos::new(10, 5), Pos::new(1, 7), Pos::new(6, 7),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phantom {
    /// The dungeon whose items it has.
    pub(crate) like: Place,
    pub(crate) level: u8,
    /// A place in [`GENRES`].
    pub(crate) genre: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Town {
    /// Trips made.
    pub(crate) day: u16,
    /// How many of the story's dungeons have been cleared.
    pub(crate) cleared: u8,
    pub(crate) score: u32,
    pub(crate) phantom: Option<Phantom>,
    pub(crate) stock: Vec<Item, 11>,
    /// Today's prices, in percent.
    pub(crate) markup: u8,
    /// The place in [`GENRES`] of what is a quarter off today.
    pub(crate) sale: u8,
    pub(crate) quests: Vec<Quest, 4>,
}

impl Town {
    pub(super) const NEW: Self = Self {
        day: 0,
        cleared: 0,
        score: 0,
        phantom: None,
        stock: Vec::new(),
        markup: 100,
        sale: 0,
        quests: Vec::new(),
    };
}

impl Game {
    pub(crate) fn begin_story(&mut self, seed: u64, name: Name, calling: Calling) {
        self.create(seed, calling);
        self.hero.name = name;
        self.open_town();
    }

    /// Settles a trip that is over.
    pub(crate) fn go_home(&mut self) {
        self.reseed();
        self.burn_out();
        self.cues.clear();
        let Trip { place, outcome, score, is_lord_dead, .. } = self.trip;
        (self.trip, self.is_mid_turn) = (Trip::NONE, false);
        self.town.day = self.town.day.saturating_add(1);
        self.town.score = self.town.score.saturating_add(score);
        if outcome == Some(Outcome::Fell) {
            self.hero.gold /= 2;
            self.hero.bag.retain(|item| item.is_worn);
        }
        if is_lord_dead && STORY.get(usize::from(self.town.cleared)) == Some(&place) {
            self.town.cleared += 1;
            self.gain_merit(FIRST_MERIT);
            if let Some(next) = STORY.get(usize::from(self.town.cleared)) {
                self.note(fill!(log::OPENED, next.dungeon().name));
            }
        } else if is_lord_dead {
            self.gain_merit(LATER_MERIT);
        }
        if is_lord_dead && place == Place::Phantom {
            self.town.phantom = None;
            self.note(log::PHANTOM_GONE);
        } else if self.town.phantom.is_none() {
            let like = STORY[usize::from(self.town.cleared).min(STORY.len() - 2)];
            let level = like.dungeon().level + self.rng.range(0..=2) as u8;
            let genre = self.rng.range(0..GENRES.len() as i32) as u8;
            self.town.phantom = Some(Phantom { like, level, genre });
            self.note(log::PHANTOM);
        }
        self.open_town();
    }

    #[inline(never)]
    fn open_town(&mut self) {
        self.enemies.clear();
        self.ground.clear();
        let mut layout = Layout::blank();
        layout.draw_built_in(TOWN);
        self.adopt(&layout, None);
        let stats = self.hero_stats();
        self.hero.body.fill(&stats);
        self.hero.body.ailments.fill(0);
        self.restock();
        self.post_quests();
        self.note(log::HOME);
        self.cue(Cue::Arrival);
        self.trigger(Trigger::Town);
    }

    pub(super) fn gain_merit(&mut self, merit: u16) {
        let rank = self.hero.rank();
        self.hero.merit = self.hero.merit.saturating_add(merit);
        if self.hero.rank() > rank {
            self.note(fill!(log::PROMOTED, names::rank(self.hero.rank())));
            self.sound(assets::SFX_FANFARE);
        }
    }

    pub(crate) fn destinations(&self) -> impl Iterator<Item = Place> + use<> {
        let story = STORY.into_iter().take(usize::from(self.town.cleared) + 1);
        story.chain(self.town.phantom.map(|_| Place::Phantom))
    }

    /// The people who only talk, and where each is today.
    pub(crate) fn townsfolk(&self) -> impl Iterator<Item = (Pos, &CreatureDef)> {
        let folk = self.library.creatures().filter(|def| def.is_townsperson);
        let count = folk.clone().count();
        let first = if count > HAUNTS.len() {
            usize::from(self.town.day) * HAUNTS.len() % count
        } else {
            0
        };
        HAUNTS.into_iter().zip(folk.cycle().skip(first).take(count))
    }

    pub(crate) fn is_taken_in_town(&self, at: Pos) -> bool {
        self.is_in_town()
            && (KEEPERS.iter().any(|keeper| keeper.0 == at)
                || self.townsfolk().any(|folk| folk.0 == at))
    }

    pub(super) fn talk(&mut self) -> Done {
        let ahead = self.hero.body.at.step(self.hero.body.facing);
        let (_, def) = self.townsfolk().find(|folk| folk.0 == ahead).ok_or(log::NOTHING)?;
        self.speech = Some(Speech { name: def.name, look: Some(def.look), words: def.script });
        self.sound(assets::SFX_CHOOSE);
        Ok(Beat::Free)
    }

    fn restock(&mut self) {
        self.town.markup = self.rng.range(90..=120) as u8;
        self.town.sale = self.rng.range(0..GENRES.len() as i32) as u8;
        self.town.stock = STAPLES.into_iter().map(|kind| self.plain_item(kind)).collect();
        let (tool, equipment) = (Class::Tool, Class::Equipment);
        let is_local = self.local_groups();
        for class in [tool, tool, tool, equipment, equipment, equipment, equipment, Class::Core] {
            let stocked: Vec<Key, 11> = self.town.stock.iter().map(|item| item.kind).collect();
            let kind = self.draw_among(|def| {
                let is_stray = CLAIMED.iter().all(|claimed| !claimed.holds(def.group));
                def.price >= 0
                    && def.class() == class
                    && (is_local(def.group) || is_stray)
                    && !stocked.contains(&def.key)
            });
            if let Some(item) = kind.map(|kind| self.make_item(kind)) {
                self.town.stock.push(item).ok();
            }
        }
    }

    /// Grades and slots add to the listed price. `None` if it is not for sale.
    fn worth(&self, item: &Item, percent: i32) -> Option<i32> {
        let price = i64::from(self.def(item).price);
        let quality = 100 + 20 * i64::from(item.grade) + 15 * i64::from(item.slots);
        (price >= 0).then(|| (price * quality * i64::from(percent) / 10_000) as i32)
    }

    pub(crate) fn buying_price(&self, item: &Item) -> Option<i32> {
        let is_on_sale =
            GENRES[usize::from(self.town.sale) % GENRES.len()].0.holds(self.def(item).genre);
        self.worth(item, i32::from(self.town.markup) * if is_on_sale { 3 } else { 4 } / 4)
    }

    /// A quarter of its worth, and of its cores'.
    pub(crate) fn selling_price(&self, item: &Item) -> Option<i32> {
        let cores: i32 = item.cores().filter_map(|&core| self.worth(&core.into(), 25)).sum();
        self.worth(item, 25).map(|price| price + cores)
    }

    fn pay(&mut self, price: i32) -> Result<(), crate::words::Text> {
        self.hero.gold =
            Some(self.hero.gold - price).filter(|&left| left >= 0).ok_or(log::NO_GOLD)?;
        self.sound(assets::SFX_COIN);
        Ok(())
    }

    pub(super) fn buy(&mut self, place: u8) -> Done {
        let item = *self.town.stock.get(usize::from(place)).ok_or(log::NOTHING)?;
        if self.hero.bag.is_full() {
            return Err(log::NO_ROOM);
        }
        self.pay(self.buying_price(&item).ok_or(log::NOT_FOR_SALE)?)?;
        if usize::from(place) < STAPLES.len() {
            self.town.stock[usize::from(place)].id = self.new_id();
        } else {
            self.town.stock.remove(place.into());
        }
        self.stow(item);
        self.note(fill!(log::BOUGHT, item.name(&self.library)));
        Ok(Beat::Free)
    }

    pub(super) fn sell(&mut self, place: u8) -> Done {
        let price = self.selling_price(&self.held(place)?).ok_or(log::NOT_FOR_SALE)?;
        let item = self.take_out(place);
        self.hero.earn(price);
        self.note(fill!(log::SOLD, item.name(&self.library), price));
        self.sound(assets::SFX_COIN);
        Ok(Beat::Free)
    }

    pub(super) fn study(&mut self, key: Key) -> Done {
        let price = self.library.art(key).map(|art| art.price).filter(|&price| price >= 0);
        if self.hero.arts.is_full() {
            return Err(log::NO_ROOM);
        }
        self.pay(price.ok_or(log::NOTHING)?)?;
        self.learn(key);
        Ok(Beat::Free)
    }

    pub(crate) fn surgery_price(&self) -> Option<i32> {
        SURGERY_PRICES.get(usize::from(self.hero.body_slots)).copied()
    }

    pub(super) fn operate(&mut self) -> Done {
        if self.hero.rank() < SURGERY_RANK {
            return Err(log::RANK_TOO_LOW);
        }
        self.pay(self.surgery_price().ok_or(log::NO_ROOM)?)?;
        self.hero.body_slots += 1;
        self.note(fill!(log::OPERATED, i32::from(self.hero.body_slots)));
        self.sound(assets::SFX_CORE);
        Ok(Beat::Free)
    }
}
